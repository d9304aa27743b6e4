cmake_minimum_required(VERSION 3.25)
project(Railwright VERSION 0.2.0 DESCRIPTION "An editor for game camera rails" LANGUAGES C CXX)

# A game that fetches this repository wants the player alone, and has no Qt.
if(NOT PROJECT_IS_TOP_LEVEL)
    add_subdirectory(core/runtime)
    return()
endif()

option(BUILD_TESTING "Build the test suites" ON)
option(RAILWRIGHT_BENCHMARKS "Build the benchmarks too, which need Google Benchmark and Boost" OFF)
option(RAILWRIGHT_UNITY "Compile each library as one file, which makes a first build several times faster" ON)
option(RAILWRIGHT_QUICK_BUILD "Fully optimise only the geometry, which takes minutes off a first build" OFF)
set(RAILWRIGHT_SANITIZE "" CACHE STRING "Build only what is tested under clang's sanitizers: address or thread")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD ${RAILWRIGHT_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(MSVC)
    # The sources are UTF-8, and a library compiled as one file has more sections than MSVC allows by default.
    add_compile_options(/utf-8 /bigobj /permissive- /Zc:preprocessor)
else()
    # No fused multiply-adds: a project must export the same bytes on every processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
    # g++ takes every file of a unity build for a header, and then warns about its unnamed namespace.
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
endif()
add_compile_definitions(QT_NO_KEYWORDS $<$<PLATFORM_ID:Windows>:NOMINMAX>)

# The linker keeps one copy of an inline function, which may be one of these. So what ships is never a quick build.
set(quick_build $<AND:$<BOOL:${RAILWRIGHT_QUICK_BUILD}>,$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>)
set(some_optimisation $<${quick_build}:-O1>)
set(light_optimisation $<${quick_build}:-Og>)

if(RAILWRIGHT_SANITIZE STREQUAL "address")
    set(sanitizers -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
    # Tracing comparisons takes most of the fuzzer's time, and tells its mutator nothing.
    add_compile_options(-fno-sanitize-coverage=trace-cmp)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
elseif(RAILWRIGHT_SANITIZE STREQUAL "thread")
    set(sanitizers -fsanitize=thread)
endif()
if(RAILWRIGHT_SANITIZE)
    # clang takes libstdc++ 12's own stable_sort for deprecated code.
    add_compile_options(${sanitizers} -gline-tables-only -Wno-deprecated-declarations)
    add_link_options(${sanitizers})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg WebSockets 3DCore 3DRender OPTIONAL_COMPONENTS Multimedia)
find_package(Threads REQUIRED)
find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(CLI11 2 REQUIRED)
# Eigen 3.4 and 5 both work, as do Embree 3.13 and 4. Their packages accept only a request for their own major version.
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(embree REQUIRED)
include(resources/packaging/TinyGltf.cmake)
# Debian's libsndfile has no CMake package.
find_path(SNDFILE_INCLUDE_DIR sndfile.h REQUIRED)
find_library(SNDFILE_LIBRARY sndfile REQUIRED)
add_library(sndfile UNKNOWN IMPORTED)
set_target_properties(sndfile PROPERTIES
    IMPORTED_LOCATION ${SNDFILE_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${SNDFILE_INCLUDE_DIR})

# With g++ 15, the Qt 6.7 of scripts/environment.yml defines the constant IsFloatType_v in every file that includes it.
if(Qt6_VERSION VERSION_LESS 6.8 AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU"
   AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
    add_link_options(LINKER:--allow-multiple-definition)
endif()

# The standard headers that every library reads are compiled once. Only g++ 12 takes them at every optimisation level.
function(use_standard_headers target)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_precompile_headers(${target} REUSE_FROM railwright_standard_headers)
    endif()
endfunction()
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
add_library(railwright_standard_headers OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/nothing.cpp)
target_link_libraries(railwright_standard_headers PRIVATE fmt::fmt)
target_precompile_headers(railwright_standard_headers PRIVATE
    <algorithm> <array> <atomic> <chrono> <cmath> <filesystem> <functional> <map> <memory> <mutex> <numeric> <optional>
    <set> <span> <string> <unordered_map> <variant> <vector> <fmt/format.h>)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(widgets)
if(NOT RAILWRIGHT_SANITIZE)
    add_subdirectory(app)
    include(resources/packaging/Install.cmake)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
