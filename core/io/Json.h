#pragma once

// Parsing and printing of JSON. Include this header only from source files.

#include "core/base/Maths.h"

#include <nlohmann/json.hpp>

namespace railwright {

/// The type for JSON that is written. Objects keep their keys in the order in which the keys were added.
using Json = nlohmann::ordered_json;
/// The type for JSON that is read. Keys need no order, and this is the type that the runtime reads.
using ParsedJson = nlohmann::json;

/// Limits on the size of a JSON document. Parsed JSON takes many times the memory of its text, so each reader says how
/// much it is prepared to hold.
struct JsonLimits {
    std::size_t containers = SIZE_MAX; ///< The most objects and lists.
    std::size_t values = SIZE_MAX;     ///< The most numbers, strings, booleans and nulls.
    std::string whenOver;              ///< The cause that the Error gives when a limit is passed.
};

/// Parses strict JSON, and also refuses a key that is given twice. Throws an Error with the line and the cause. Parsing
/// stops as soon as a limit is passed, before any value has been built.
[[nodiscard]] ParsedJson parseJson(std::string_view text, const JsonLimits& limits);

/// Prints a value in a layout that suits people and git: an object that holds no list of objects takes one line.
[[nodiscard]] std::string printJson(const Json& json);

[[nodiscard]] std::string printOnOneLine(const Json& json);

/// Appends a value to `out` as `printJson` would print it inside `depth` objects and lists.
void appendJson(std::string& out, const Json& json, std::size_t depth);

/// Prints an object now, to be one line of a list. Only `printJson` understands the result.
[[nodiscard]] Json lineOf(const Json& object);

/// Returns a vector in the form that exports and commands write.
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

} // namespace railwright
