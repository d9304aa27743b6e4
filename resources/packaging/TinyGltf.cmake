# Finds tinygltf. conda-forge has no package of it, so where it is not installed, its source is downloaded and built.
# To use a copy that you already have, set FETCHCONTENT_SOURCE_DIR_TINYGLTF to the folder that holds tiny_gltf.h.
find_package(TinyGLTF QUIET)
if(TARGET tinygltf::tinygltf AND NOT TARGET TinyGLTF::TinyGLTF)
    add_library(TinyGLTF::TinyGLTF ALIAS tinygltf::tinygltf)
endif()
foreach(installed tinygltf::tinygltf TinyGLTF::TinyGLTF)
    if(TARGET ${installed})
        # Draco's library exports another version of tinygltf's functions. This makes it come later in every link.
        set_property(TARGET ${installed} APPEND PROPERTY INTERFACE_LINK_LIBRARIES draco::draco)
        return()
    endif()
endforeach()

include(FetchContent)
# This is the one header of release 2.9.3. Its hash cannot change, as that of an archive made on demand can.
FetchContent_Declare(tinygltf
    URL https://raw.githubusercontent.com/syoyo/tinygltf/fda7422022ff058b1b7b501d373a97b1cc377bfd/tiny_gltf.h
    URL_HASH SHA256=58ac0cd3605e5fa03b78d89070228a01986cc03675f4c0d11763e339bb262c23 DOWNLOAD_NO_EXTRACT ON)
FetchContent_MakeAvailable(tinygltf)
file(CONFIGURE OUTPUT tiny_gltf.cpp CONTENT
    "#include <nlohmann/json.hpp>\n#define TINYGLTF_NO_INCLUDE_JSON\n#define TINYGLTF_IMPLEMENTATION\n#include <tiny_gltf.h>\n")
add_library(tinygltf STATIC ${CMAKE_CURRENT_BINARY_DIR}/tiny_gltf.cpp)
add_library(TinyGLTF::TinyGLTF ALIAS tinygltf)
target_include_directories(tinygltf SYSTEM PUBLIC ${tinygltf_SOURCE_DIR})
target_compile_definitions(tinygltf PUBLIC TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
target_link_libraries(tinygltf PRIVATE nlohmann_json::nlohmann_json)
