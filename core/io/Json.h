#pragma once

// For source files alone.

#include "core/base/Maths.h"

#include <nlohmann/json.hpp>

namespace railwright {

using Json = nlohmann::ordered_json;

/// Strict JSON, which also refuses a key given twice. Throws an Error with the line and the cause. It gives up at
/// once after `mostObjects`, with `tooMany` as the cause.
[[nodiscard]] Json parseJson(std::string_view text, std::size_t mostObjects = SIZE_MAX,
                             const std::string& tooMany = {});

/// Lays a value out for people and for git: an object that holds no list of objects takes one line.
[[nodiscard]] std::string printJson(const Json& json);

/// An object already printed as one line of a list, which takes a tenth of the memory. Only `printJson` reads it.
[[nodiscard]] Json lineOf(const Json& object);

/// As exports and commands write a vector.
[[nodiscard]] inline Json xyz(Vec3 v) {
    return {{"x", v.x}, {"y", v.y}, {"z", v.z}};
}

[[nodiscard]] inline Json xyzw(Quat q) {
    return {{"x", q.x}, {"y", q.y}, {"z", q.z}, {"w", q.w}};
}

template <class Range, class Function>
[[nodiscard]] Json arrayOf(const Range& range, const Function& function) {
    Json array = Json::array();
    for (const auto& item : range)
        array.push_back(function(item));
    return array;
}

/// The same for a long list of objects, each as `lineOf` has it.
template <class Range, class Function>
[[nodiscard]] Json linesOf(const Range& range, const Function& function) {
    return arrayOf(range, [&](const auto& item) { return lineOf(function(item)); });
}

} // namespace railwright
