add_subdirectory(runtime)

add_library(railwright_base INTERFACE)
target_include_directories(railwright_base INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(railwright_base INTERFACE railwright_runtime fmt::fmt Threads::Threads)

# Each folder is a library that links only to the layers below it. A sub-folder may be a library of its own, which is
# then left out of its parent.
function(add_layer folder)
    cmake_parse_arguments(LAYER "" "WITHOUT" "ON;WRAPS" ${ARGN})
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "^${LAYER_WITHOUT}/")
    list(TRANSFORM LAYER_ON PREPEND railwright_)
    add_library(railwright_${name} STATIC ${sources})
    target_link_libraries(railwright_${name} PUBLIC ${LAYER_ON} PRIVATE ${LAYER_WRAPS})
    use_standard_headers(railwright_${name})
endfunction()

add_layer(document ON base)
add_layer(rail ON document WRAPS Eigen3::Eigen)
add_layer(scene ON document WRAPS Eigen3::Eigen embree meshoptimizer::meshoptimizer)
add_layer(bake ON rail scene)
add_layer(check ON bake)
add_layer(survey ON check)
add_layer(solve ON survey WRAPS Eigen3::Eigen)
add_layer(tools ON solve)
add_layer(io/level ON bake WRAPS Eigen3::Eigen assimp::assimp Qt6::Gui TinyGLTF::TinyGLTF draco::draco
    meshoptimizer::meshoptimizer)
add_layer(io WITHOUT "io/(level|schema)" ON level resources solve WRAPS nlohmann_json::nlohmann_json Qt6::Gui sndfile)
add_layer(io/schema ON io WRAPS nlohmann_json::nlohmann_json)

foreach(layer io solve tools)
    target_compile_options(railwright_${layer} PRIVATE ${some_optimisation})
endforeach()
foreach(layer document schema)
    target_compile_options(railwright_${layer} PRIVATE ${light_optimisation})
endforeach()
# An export spends most of its time printing numbers.
set_source_files_properties(io/export/LineText.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<${quick_build}:-O2>)

if(RAILWRIGHT_SANITIZE STREQUAL "address")
    # Optimising these under the sanitizers takes minutes longer than it saves in the tests.
    foreach(layer document io level schema tools)
        target_compile_options(railwright_${layer} PRIVATE -O0)
    endforeach()
    # These read no files, and ASan stops a read or a write through a bad pointer. UBSan's own checks of each
    # pointer would make them take over a third longer to compile.
    foreach(layer rail bake check survey solve)
        target_compile_options(railwright_${layer} PRIVATE -fno-sanitize=null,alignment,object-size,pointer-overflow,vptr)
    endforeach()
endif()
