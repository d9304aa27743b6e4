add_library(railwright_resources OBJECT)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} theme.qss icons/* samples/* shaders/*)
qt_add_resources(railwright_resources railwright PREFIX / FILES ${files})
# Nothing refers to the object by name, so it is handed to every program that links this.
target_link_libraries(railwright_resources PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:railwright_resources>)
