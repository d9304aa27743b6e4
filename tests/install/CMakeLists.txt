# A game's own project, which gets the runtime in either of the two ways and knows nothing of Qt.
cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES CXX)

if(RAILWRIGHT_GIT)
    include(FetchContent)
    FetchContent_Declare(railwright GIT_REPOSITORY ${RAILWRIGHT_GIT} GIT_TAG main)
    FetchContent_MakeAvailable(railwright)
else()
    find_package(RailwrightRuntime 1 REQUIRED)
endif()

add_executable(game Game.cpp)
target_link_libraries(game PRIVATE Railwright::Runtime)
