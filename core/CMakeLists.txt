add_subdirectory(runtime)

add_library(railwright_base INTERFACE)
target_include_directories(railwright_base INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(railwright_base INTERFACE railwright_runtime fmt::fmt)

# Each folder is a library that links only to the layers below it.
function(add_layer name)
    cmake_parse_arguments(LAYER "" "" "ON;WRAPS" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    list(TRANSFORM LAYER_ON PREPEND railwright_)
    add_library(railwright_${name} STATIC ${sources})
    target_link_libraries(railwright_${name} PUBLIC ${LAYER_ON} PRIVATE ${LAYER_WRAPS})
    use_standard_headers(railwright_${name})
endfunction()

add_layer(document ON base)
add_layer(rail ON document WRAPS Eigen3::Eigen)
add_layer(scene ON document WRAPS Eigen3::Eigen assimp::assimp embree Qt6::Gui)
add_layer(bake ON rail scene)
add_layer(review ON bake WRAPS Eigen3::Eigen)
add_layer(tools ON review)
add_layer(io ON review WRAPS nlohmann_json::nlohmann_json Qt6::Gui)

foreach(layer document io tools)
    target_compile_options(railwright_${layer} PRIVATE ${some_optimisation})
endforeach()
