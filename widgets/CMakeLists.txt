# The only library that sees Qt 3D is railwright_viewport.
function(add_widgets name)
    cmake_parse_arguments(PART "" "" "FOLDERS;ON;WRAPS" ${ARGN})
    list(TRANSFORM PART_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE source_patterns)
    list(TRANSFORM PART_FOLDERS APPEND /*.h OUTPUT_VARIABLE header_patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${source_patterns})
    file(GLOB headers CONFIGURE_DEPENDS ${header_patterns})
    # AUTOMOC keeps its output out of a unity build, and compiling it apart took a third as long as the library.
    qt_wrap_cpp(moc_sources ${headers} OPTIONS --no-notes)
    # As a target of its own, moc does not wait for the libraries below to be linked, and so neither does the compiler.
    add_custom_target(railwright_${name}_moc DEPENDS ${moc_sources})
    list(TRANSFORM PART_ON PREPEND railwright_)
    add_library(railwright_${name} STATIC ${sources} ${headers} ${moc_sources})
    add_dependencies(railwright_${name} railwright_${name}_moc)
    use_standard_headers(railwright_${name})
    target_compile_options(railwright_${name} PRIVATE ${light_optimisation})
    target_link_libraries(railwright_${name} PUBLIC ${PART_ON} Qt6::Widgets PRIVATE ${PART_WRAPS})
endfunction()

add_widgets(workspace FOLDERS controls link workspace ON tools io WRAPS Qt6::WebSockets)
if(TARGET Qt6::Multimedia) # Without it the editor is silent, and says so.
    target_link_libraries(railwright_workspace PRIVATE Qt6::Multimedia)
endif()
add_widgets(viewport FOLDERS viewport ON workspace WRAPS Qt6::3DCore Qt6::3DRender)
add_widgets(window FOLDERS commands dialogs findings inspector outliner timeline window ON viewport)
