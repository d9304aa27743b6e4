#pragma once

#include "RigSettings.h"
#include "SettingsTable.h"
#include "Space.h"

#include <algorithm>
#include <cmath>
#include <type_traits>

namespace railwright::runtime {

/// Changes the number that has a key such as "body.distance". The value is in the engine's units, and is clamped to the
/// setting's range. Returns false, and changes nothing, for an unknown key or a value that is not finite.
inline bool setSetting(RigSettings& rig, std::string_view key, double value, const Space& space) {
    bool found = false;
    settingsTable::forEach(rig, [&]([[maybe_unused]] const auto& row, [[maybe_unused]] auto& member) {
        if constexpr (std::is_same_v<decltype(row), const settingsTable::Number&>) {
            if (row.settable && row.path.is(key) && std::isfinite(value)) {
                member = std::clamp(row.conversion == settingsTable::Conversion::Length ? value / space.unit : value,
                                    row.least, row.most);
                found = true;
            }
        }
    });
    return found;
}

} // namespace railwright::runtime
