# A game's own project: it finds the installed runtime, and knows nothing of Qt or of this repository's build.
cmake_minimum_required(VERSION 3.16)
project(Game LANGUAGES CXX)

find_package(RailwrightRuntime 1 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

set(CMAKE_CXX_STANDARD 17)
add_compile_options(-fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Wshadow -Werror)

file(READ ${CMAKE_CURRENT_SOURCE_DIR}/../../../docs/engines/cpp.md page)
string(REGEX MATCH "```cpp\n([^`]*)```" block "${page}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/recipe.cpp "${CMAKE_MATCH_1}")

add_executable(conformance ../../conformance/CheckConformance.cpp)
add_executable(recipe ${CMAKE_CURRENT_BINARY_DIR}/recipe.cpp)
foreach(program conformance recipe)
    target_link_libraries(${program} PRIVATE Railwright::Runtime nlohmann_json::nlohmann_json)
endforeach()
