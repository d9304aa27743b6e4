cmake_minimum_required(VERSION 3.25)
project(Railwright VERSION 0.1.0 DESCRIPTION "An editor for game camera rails" LANGUAGES C CXX)

# A game that fetches this repository wants the player alone, and has no Qt.
if(NOT PROJECT_IS_TOP_LEVEL)
    add_subdirectory(core/runtime)
    return()
endif()

option(BUILD_TESTING "Build the test suites" ON)
option(RAILWRIGHT_SANITIZE "Build core alone with clang's address and undefined-behaviour sanitizers, and its fuzzers" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
    # ccache needs this much leeway to work with precompiled headers, and with them to serve another checkout.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

if(NOT MSVC)
    # No fused multiply-adds: a project must export the same bytes on every processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
endif()
add_compile_definitions(QT_NO_KEYWORDS)
if(RAILWRIGHT_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
    # Tracing comparisons takes most of the fuzzer's time, and tells its mutator nothing. clang takes libstdc++ 12's
    # own stable_sort for deprecated code.
    add_compile_options(${sanitizers} -fno-sanitize-coverage=trace-cmp -gline-tables-only -Wno-deprecated-declarations)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(${sanitizers})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets Svg 3DCore 3DRender)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(assimp 5.2 REQUIRED)
find_package(embree 3.13 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(CLI11 2 REQUIRED)

add_subdirectory(core)
if(NOT RAILWRIGHT_SANITIZE)
    add_subdirectory(resources)
    add_subdirectory(widgets)
    add_subdirectory(app)
    include(resources/packaging/Install.cmake)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
