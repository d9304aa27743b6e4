#pragma once

#include <railwright/Space.h>

#include <array>
#include <cstdint>
#include <string_view>

namespace railwright {

/// An export lines up with the same level file as that engine's usual importer places it.
struct EnginePreset {
    std::string_view key;
    std::string_view label;
    runtime::Space space;
};

inline constexpr std::array enginePresets{
    EnginePreset{"gltf", "glTF space", runtime::spaces::gltf},
    EnginePreset{"godot", "Godot", runtime::spaces::gltf},
    EnginePreset{"threejs", "three.js", runtime::spaces::gltf},
    EnginePreset{"unity", "Unity", runtime::spaces::unity},
    EnginePreset{"babylon", "Babylon.js", runtime::spaces::unity},
    EnginePreset{"unreal", "Unreal", runtime::spaces::unreal},
    EnginePreset{"blender", "Blender", runtime::spaces::blender},
};

/// An index into `enginePresets`.
enum class Engine : std::uint8_t {};

[[nodiscard]] constexpr const EnginePreset& presetOf(Engine engine) {
    return enginePresets.at(static_cast<std::size_t>(engine));
}

} // namespace railwright
