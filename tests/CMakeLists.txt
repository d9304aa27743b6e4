find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)

add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Makes a library of helpers, and a suite of each *Test.cpp in the folders, which share its precompiled header.
function(add_suites support)
    cmake_parse_arguments(SUITE "" "HEADER" "SOURCES;FOLDERS;ON" ${ARGN})
    add_library(${support} STATIC ${SUITE_SOURCES})
    target_link_libraries(${support} PUBLIC ${SUITE_ON})
    target_precompile_headers(${support} PRIVATE ${SUITE_HEADER})
    list(TRANSFORM SUITE_FOLDERS APPEND /*Test.cpp)
    file(GLOB suites CONFIGURE_DEPENDS ${SUITE_FOLDERS})
    foreach(source IN LISTS suites)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fPIC -O0>)
        target_link_libraries(${name} PRIVATE ${support})
        target_precompile_headers(${name} REUSE_FROM ${support})
        add_test(NAME ${name} COMMAND ${name})
    endforeach()
    # The suites only drive optimised libraries, and build several times faster unoptimised.
    target_compile_options(${support} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
endfunction()

add_suites(core_support
    SOURCES fuzz/Readers.cpp support/Faults.cpp support/Mazes.cpp support/Support.cpp
    HEADER <QtTest>
    FOLDERS bake document fuzz io rail review runtime scene tools
    ON railwright_tools railwright_io Qt6::Test rapidcheck nlohmann_json::nlohmann_json)

# Elsewhere it is only compiled, so that it is linted.
add_library(fuzzer_main OBJECT fuzz/Fuzzer.cpp)
target_link_libraries(fuzzer_main PUBLIC core_support)
if(RAILWRIGHT_SANITIZE)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzzer_main -fsanitize=fuzzer)
    return()
endif()

add_suites(widgets_support
    SOURCES support/Editor.cpp
    HEADER <QtTest>
    FOLDERS app widgets
    ON core_support railwright_window)
add_dependencies(CommandLineTest railwright-cli railwright play_take)
add_dependencies(VideoTest railwright)
add_test(NAME CameraViewTestAt200Percent COMMAND CameraViewTest)
set_tests_properties(CameraViewTestAt200Percent PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=2)

# With its own copy of the helpers, or the linker would take the player's inline functions from the unoptimised one.
file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(benchmarks ${benchmark_sources} support/Faults.cpp support/Mazes.cpp support/Support.cpp)
target_link_libraries(benchmarks PRIVATE railwright_window Qt6::Test benchmark::benchmark assimp::assimp embree)

add_executable(make_conformance conformance/MakeConformance.cpp)
target_link_libraries(make_conformance PRIVATE railwright_io nlohmann_json::nlohmann_json)

add_executable(check_conformance conformance/CheckConformance.cpp)
set_target_properties(check_conformance PROPERTIES CXX_STANDARD 17)
target_compile_options(check_conformance PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
target_link_libraries(check_conformance PRIVATE railwright_runtime nlohmann_json::nlohmann_json)

set(data ${CMAKE_CURRENT_BINARY_DIR}/conformance-data)
add_test(NAME MakeConformanceData COMMAND make_conformance ${data})
add_test(NAME Conformance COMMAND check_conformance ${data})
set_tests_properties(MakeConformanceData PROPERTIES FIXTURES_SETUP data)
set_tests_properties(Conformance PROPERTIES FIXTURES_REQUIRED data)

# Each runtime on its real host, and the engines as real consumers. `scripts/test --engines` runs them.
file(GLOB engines CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/engines engines/*/run)
foreach(script IN LISTS engines)
    cmake_path(GET script PARENT_PATH engine)
    add_test(NAME Engine.${engine} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/engines/${script} ${data})
    set_tests_properties(Engine.${engine} PROPERTIES FIXTURES_REQUIRED data LABELS engines TIMEOUT 600)
endforeach()

# Its own project builds it too. Here it is only so that it is linted.
add_library(outside_game OBJECT install/Game.cpp)
target_link_libraries(outside_game PRIVATE railwright_runtime)
add_test(NAME Install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/run ${PROJECT_BINARY_DIR})
set_tests_properties(Install PROPERTIES LABELS engines TIMEOUT 1500)

# The example in the export format's page, built from the page itself.
set(page ${PROJECT_SOURCE_DIR}/docs/export-format.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX MATCH "```cpp\n([^`]*)```" block "${text}")
file(CONFIGURE OUTPUT play_take.cpp CONTENT "${CMAKE_MATCH_1}" @ONLY)
add_executable(play_take ${CMAKE_CURRENT_BINARY_DIR}/play_take.cpp)
set_target_properties(play_take PROPERTIES CXX_STANDARD 17)
target_link_libraries(play_take PRIVATE railwright_runtime nlohmann_json::nlohmann_json)
