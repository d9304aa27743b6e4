#pragma once

// For source files alone.

#include "core/base/Maths.h"

#include <nlohmann/json.hpp>

namespace railwright {

/// What is written keeps its keys in the order in which they were added.
using Json = nlohmann::ordered_json;
/// What is read needs no order, and is of the type that the runtime reads.
using ParsedJson = nlohmann::json;

/// Parsed JSON takes many times the memory of its text, so a reader says how much it is prepared to hold.
struct JsonLimits {
    std::size_t containers = SIZE_MAX; ///< Objects and lists.
    std::size_t values = SIZE_MAX;     ///< Numbers, texts, flags and nulls.
    std::string whenOver;              ///< The cause that the Error gives.
};

/// Strict JSON, which also refuses a key given twice. Throws an Error with the line and the cause. It gives up as soon
/// as it passes a limit, before it has built anything.
[[nodiscard]] ParsedJson parseJson(std::string_view text, const JsonLimits& limits);

/// Lays a value out for people and for git: an object that holds no list of objects takes one line.
[[nodiscard]] std::string printJson(const Json& json);

[[nodiscard]] std::string printOnOneLine(const Json& json);

/// Holds an object that is already printed, as one line of a list. That takes a tenth of the memory of the object
/// itself. Only `printJson` reads it.
[[nodiscard]] Json asLine(std::string_view printed);
[[nodiscard]] inline Json lineOf(const Json& object) {
    return asLine(printOnOneLine(object));
}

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
