#pragma once

#include <railwright/Space.h>

#include <array>
#include <cstdint>
#include <string_view>

namespace railwright {

enum class Runtime : std::uint8_t { None, Cpp, CSharp, GdScript, JavaScript, Blender };

/// The export settings for one engine. `space` is chosen so that an export lines up with the level file as the engine's
/// usual importer places the level.
struct EnginePreset {
    std::string_view key;
    std::string_view label;
    runtime::Space space;
    Runtime usualRuntime = Runtime::None;
};

inline constexpr std::array enginePresets{
    EnginePreset{"gltf", "Any other (glTF axes)", runtime::spaces::gltf},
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
