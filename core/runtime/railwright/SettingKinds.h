#pragma once

// The kinds of row in SettingsTable.h, which describes each of a camera's settings as an export holds it.

#include "Vec3.h"

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace railwright::runtime::settingsTable {

/// Where a setting is in an exported camera: "lens.fov" is the member `fov` of the object `lens`.
struct Path {
    const char* group;
    const char* name;
};

/// How a value in the engine's space becomes one in the project's.
enum class Conversion : std::uint8_t { None, Length, Position, Size };

// In each kind, `whenMissing` is the value that an export without the key is played with, in the project's space. It is
// empty for a key that every export has.

struct Number {
    Path path;
    Conversion conversion;
    std::optional<double> whenMissing;
    double leastExported; ///< An export with a lower value is refused.
};

struct Flag {
    Path path;
    std::optional<bool> whenMissing;
};

struct Whole {
    Path path;
    std::optional<int> whenMissing;
};

struct Vector {
    Path path;
    Conversion conversion;
    std::optional<Vec3> whenMissing;
};

struct Choice {
    Path path;
    std::optional<int> whenMissing;
    std::initializer_list<std::string_view> names; ///< In the order of the enum.
};

} // namespace railwright::runtime::settingsTable
