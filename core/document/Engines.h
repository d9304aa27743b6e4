#pragma once

#include <railwright/Space.h>

#include <array>
#include <cstdint>
#include <string_view>

namespace railwright {

enum class Runtime : std::uint8_t { None, Cpp, CSharp, GdScript, JavaScript, Blender };

/// An export lines up with the same level file as that engine's usual importer places it.
struct EnginePreset {
    std::string_view key;
    std::string_view label;
    runtime::Space space;
    Runtime usualRuntime = Runtime::None;
};

inline constexpr std::array enginePresets{
    EnginePreset{"gltf", "glTF space", runtime::spaces::gltf},
    EnginePreset{"godot", "Godot", runtime::spaces::gltf, Runtime::GdScript},
    EnginePreset{"threejs", "three.js", runtime::spaces::gltf, Runtime::JavaScript},
    EnginePreset{"unity", "Unity", runtime::spaces::unity, Runtime::CSharp},
    EnginePreset{"babylon", "Babylon.js", runtime::spaces::unity, Runtime::JavaScript},
    EnginePreset{"unreal", "Unreal", runtime::spaces::unreal, Runtime::Cpp},
    EnginePreset{"blender", "Blender", runtime::spaces::blender, Runtime::Blender},
};

/// An index into `enginePresets`.
enum class Engine : std::uint8_t {};

[[nodiscard]] constexpr const EnginePreset& presetOf(Engine engine) {
    return enginePresets.at(static_cast<std::size_t>(engine));
}

} // namespace railwright
