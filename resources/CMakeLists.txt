add_library(railwright_resources OBJECT)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} theme.qss icons/* shaders/*
    samples/*.railwright samples/files/* samples/pictures/*)
qt_add_resources(railwright_resources railwright PREFIX / FILES ${files})
# The runtimes, which the editor writes beside an export.
file(GLOB_RECURSE ports CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} runtimes/*)
list(FILTER ports EXCLUDE REGEX __pycache__)
qt_add_resources(railwright_resources ports PREFIX / FILES ${ports})
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/runtime/railwright/*.h)
qt_add_resources(railwright_resources headers PREFIX /runtimes/cpp BASE ${PROJECT_SOURCE_DIR}/core/runtime/railwright FILES ${headers})

# Nothing refers to the objects by name, so they are handed to every program that links this.
target_link_libraries(railwright_resources PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:railwright_resources>)
