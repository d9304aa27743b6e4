#pragma once

#include "RigSettings.h"
#include "SettingsTable.h"
#include "Space.h"

#include <algorithm>
#include <cmath>
#include <string_view>

namespace railwright::runtime {

/// Finds the number that has a key such as "body.distance", or returns null.
[[nodiscard]] inline const Settable* settableNamed(std::string_view key) {
    for (const Settable& each : settingsTable::settables)
        if (each.key == key)
            return &each;
    return nullptr;
}

/// Changes the number that has a key. The value is in the engine's units, and is clamped to the setting's range.
/// Returns false, and changes nothing, for an unknown key or a value that is not finite.
inline bool setSetting(RigSettings& rig, std::string_view key, double value, const Space& space) {
    const Settable* setting = settableNamed(key);
    if (setting == nullptr || !std::isfinite(value))
        return false;
    setting->in(rig) = std::clamp(setting->isLength ? value / space.unit : value, setting->least, setting->most);
    return true;
}

} // namespace railwright::runtime
