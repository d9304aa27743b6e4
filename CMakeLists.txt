cmake_minimum_required(VERSION 3.25)
project(Railwright VERSION 0.1.0 DESCRIPTION "An editor for game camera rails" LANGUAGES C CXX)

option(BUILD_TESTING "Build the test suites" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
    # ccache needs this much leeway to work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

if(NOT MSVC)
    # No fused multiply-adds: a project must export the same bytes on every processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
endif()
add_compile_definitions(QT_NO_KEYWORDS)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets Svg 3DCore 3DRender)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(assimp 5.2 REQUIRED)
find_package(embree 3.13 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(CLI11 2 REQUIRED)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(widgets)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
