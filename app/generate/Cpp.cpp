#include "app/generate/Cpp.h"

#include "app/generate/Tables.h"

#include <fmt/format.h>

#include <utility>

namespace railwright::generate {

namespace {

using runtime::RigSettings;

/// The way from a rig to a setting's member. It is the setting's key, with two exceptions.
std::string cppMemberOf(const Setting& setting) {
    // Windows has macros called near and far.
    if (setting.key == "lens.near" || setting.key == "lens.far")
        return fmt::format("{}Plane", setting.key);
    // An export's `aim` also holds the framing.
    const auto& rig = blankOf<RigSettings>();
    const std::ptrdiff_t framing =
        reinterpret_cast<const std::byte*>(&rig.framing) - reinterpret_cast<const std::byte*>(&rig);
    if (setting.binding.offset >= framing && std::cmp_less(setting.binding.offset - framing, sizeof(rig.framing)))
        return fmt::format("framing.{}", setting.leaf());
    return std::string(setting.key);
}

std::string cppWhenMissing(const Setting& setting) {
    if (!setting.whenMissing)
        return "std::nullopt";
    const Value& value = *setting.whenMissing;
    if (const Vec3* vector = std::get_if<Vec3>(&value))
        return fmt::format("Vec3{{{}, {}, {}}}", vector->x, vector->y, vector->z);
    if (const std::string* key = std::get_if<std::string>(&value))
        return std::to_string(std::ranges::find(setting.choices, *key, &Choice::key) - setting.choices.begin());
    if (const bool* flag = std::get_if<bool>(&value))
        return fmt::format("{}", *flag);
    return fmt::format("{}", std::get<double>(value));
}

/// The range's own limit holds only for a number that is exported as the designer gave it.
double leastExported(const Setting& setting) {
    if (setting.conversion == Conversion::None && !setting.optional())
        return setting.range.least;
    return setting.range.least < 0 ? -1e15 : 0;
}

std::string cppRowOf(const Setting& setting) {
    constexpr std::array conversions{"None", "Length", "Position", "Size"};
    const std::string path = fmt::format(R"({{"{}", "{}"}})", setting.group(), setting.leaf());
    const std::string conversion =
        fmt::format("Conversion::{}", conversions.at(static_cast<std::size_t>(setting.conversion)));
    const std::string whenMissing = cppWhenMissing(setting);
    switch (setting.type) {
    case FieldType::Number:
        return fmt::format("Number{{{}, {}, {}, {:g}}}", path, conversion, whenMissing, leastExported(setting));
    case FieldType::Flag:
        return fmt::format("Flag{{{}, {}}}", path, whenMissing);
    case FieldType::Whole:
        return fmt::format("Whole{{{}, {}}}", path, whenMissing);
    case FieldType::Vector:
        return fmt::format("Vector{{{}, {}, {}}}", path, conversion, whenMissing);
    case FieldType::Choice: {
        std::string names;
        for (const Choice& choice : setting.choices)
            names += fmt::format(R"({}"{}")", names.empty() ? "" : ", ", choice.key);
        return fmt::format("Choice{{{}, {}, {{{}}}}}", path, whenMissing, names);
    }
    default:
        throw std::logic_error(fmt::format("SettingKinds.h has no kind of row for {}", setting.key));
    }
}

} // namespace

std::string cppSettingsTable() {
    std::string rows;
    std::string settables;
    std::size_t settableCount = 0;
    for (const SettingsGroup& group : settingsGroups()) {
        for (const Setting& setting : group.fields) {
            if (setting.type != FieldType::Reference)
                rows += fmt::format("    visit({},\n          rig.{});\n", cppRowOf(setting), cppMemberOf(setting));
            if (!setting.settable)
                continue;
            ++settableCount;
            settables +=
                fmt::format("    {{\"{}\", {}, {}, {},\n     [](RigSettings& rig) -> double& {{ return rig.{}; }}}},\n",
                            setting.key, setting.conversion == Conversion::Length, setting.range.least,
                            setting.range.most, cppMemberOf(setting));
        }
    }
    return fmt::format(R"(// {}

#pragma once

#include "RigSettings.h"
#include "SettingKinds.h"

namespace railwright::runtime::settingsTable {{

/// Calls `visit(row, member)` for each of a rig's settings.
template <class Visit>
void forEach(RigSettings& rig, const Visit& visit) {{
    // clang-format off
{}    // clang-format on
}}

/// The numbers that a game or a binding may change.
// clang-format off
inline constexpr std::array<Settable, {}> settables{{{{
{}}}}};
// clang-format on

}} // namespace railwright::runtime::settingsTable
)",
                       notice, rows, settableCount, settables);
}

} // namespace railwright::generate
