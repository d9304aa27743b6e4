# The player that games embed: headers alone, C++17, and nothing but the standard library. This folder is a project
# of its own, so a game can add, fetch or install it without Qt.
cmake_minimum_required(VERSION 3.16)
project(RailwrightRuntime VERSION 1.0.0 LANGUAGES CXX)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_library(railwright_runtime INTERFACE)
add_library(Railwright::Runtime ALIAS railwright_runtime)
set_target_properties(railwright_runtime PROPERTIES EXPORT_NAME Runtime)
target_compile_features(railwright_runtime INTERFACE cxx_std_17)
target_include_directories(railwright_runtime INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/RailwrightRuntime)
write_basic_package_version_file(RailwrightRuntimeConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(DIRECTORY railwright TYPE INCLUDE)
install(TARGETS railwright_runtime EXPORT RailwrightRuntimeConfig)
install(EXPORT RailwrightRuntimeConfig NAMESPACE Railwright:: DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/RailwrightRuntimeConfigVersion.cmake DESTINATION ${package_folder})
