add_compile_definitions(RAILWRIGHT_VERSION="${PROJECT_VERSION}")

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(railwright-cli ${cli_sources})
target_link_libraries(railwright-cli PRIVATE railwright_io CLI11::CLI11)

file(GLOB editor_sources CONFIGURE_DEPENDS editor/*.cpp editor/*.h)
add_executable(railwright ${editor_sources})
target_link_libraries(railwright PRIVATE railwright_window)
