#include "app/generate/PortSources.h"
#include "app/generate/Tables.h"
#include "core/base/Words.h"

#include <fmt/format.h>

namespace railwright::generate {

namespace gdScript {
namespace {

/// Turns "lens.fovAxis" into "lens_fov_axis".
std::string memberName(std::string_view key) {
    std::string name;
    for (const char letter : key) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '.' || std::isupper(code) != 0)
            name += '_';
        if (letter != '.')
            name += static_cast<char>(std::tolower(code));
    }
    return name;
}

/// Turns "lens.fovAxis" into "LENS_FOV_AXIS".
std::string constantName(std::string_view key) {
    std::string name = memberName(key);
    for (char& letter : name)
        letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return name;
}

std::string typeOf(const Setting& setting) {
    switch (setting.type) {
    case FieldType::Choice:
        return capitalised(setting.group()) + capitalised(setting.leaf());
    case FieldType::Reference:
        return "String";
    case FieldType::Vector:
        return "Vector3";
    case FieldType::Flag:
        return "bool";
    case FieldType::Whole:
        return "int";
    default:
        return "float";
    }
}

std::string literal(const Value& value) {
    if (const auto* point = std::get_if<Vec3>(&value))
        return fmt::format("Vector3({}, {}, {})", point->x, point->y, point->z);
    if (const bool* flag = std::get_if<bool>(&value))
        return fmt::format("{}", *flag);
    if (const auto* name = std::get_if<std::string>(&value))
        return fmt::format("\"{}\"", *name);
    return fmt::format("{}", std::get<double>(value));
}

/// A choice's enum, and the name that each of its values has in an export.
std::string choiceLines(const Setting& setting) {
    std::vector<std::string> values;
    std::vector<std::string> names;
    for (const Choice& choice : setting.choices) {
        values.push_back(constantName(choice.key));
        names.push_back(fmt::format("\"{}\"", choice.key));
    }
    return fmt::format("enum {} {{ {} }}\nconst {}_NAMES: Array[String] = [{}]\n", typeOf(setting),
                       joined(values, ", "), constantName(setting.key), joined(names, ", "));
}

std::string memberLine(const Setting& setting) {
    const std::string initial = setting.type == FieldType::Choice
                                    ? typeOf(setting) + '.' + constantName(std::get<std::string>(setting.initial))
                                    : literal(setting.initial);
    return fmt::format("var {}: {} = {}\n", memberName(setting.key), typeOf(setting), initial);
}

/// The call of settings_reader.gd that reads a setting.
std::string readingOf(const Setting& setting) {
    const std::string otherwise = setting.whenMissing ? ", " + literal(*setting.whenMissing) : "";
    const auto call = [&](std::string_view function) {
        return fmt::format("reader.{}(\"{}\"{})", function, setting.key, otherwise);
    };
    switch (setting.conversion) {
    case Conversion::Length:
        return call("length");
    case Conversion::Position:
        return call("position");
    case Conversion::Size:
        return call("size");
    case Conversion::None:
        break;
    }
    if (setting.type == FieldType::Choice)
        return fmt::format("reader.choice(\"{}\", {}_NAMES{}) as {}", setting.key, constantName(setting.key), otherwise,
                           typeOf(setting));
    if (setting.type == FieldType::Flag)
        return call("flag");
    if (setting.type == FieldType::Whole)
        return "int(" + call("number") + ')';
    return call(setting.type == FieldType::Reference ? "text" : "number");
}

std::string bodiesThatHave(BodyTrait trait) {
    std::vector<std::string> names;
    for (const runtime::BodyTraits& body : runtime::Bodies::traits)
        if (body.has(trait))
            names.push_back("BodyType." + constantName(body.name));
    return joined(names, ", ");
}

} // namespace
} // namespace gdScript

std::string gdScriptSettings() {
    using namespace gdScript;
    std::string choices;
    std::string settable;
    std::string members;
    std::string reading;
    for (const SettingsGroup& group : settingsGroups()) {
        for (const Setting& setting : group.fields) {
            if (setting.type == FieldType::Choice)
                choices += choiceLines(setting);
            if (setting.settable)
                settable +=
                    fmt::format("\t\"{}\": [&\"{}\", {}, {}, {}],\n", setting.key, memberName(setting.key),
                                setting.range.least, setting.range.most, setting.conversion == Conversion::Length);
            members += memberLine(setting);
            reading += fmt::format("\t{} = {}\n", memberName(setting.key), readingOf(setting));
        }
    }
    members += "\n# The traits of the camera's kind of body.\n";
    for (const auto& [trait, name] : portedTraits) {
        members += fmt::format("var {}: bool\n", memberName(name));
        reading += fmt::format("\t{} = body_type in [{}]\n", memberName(name), bodiesThatHave(trait));
    }
    std::string spaces;
    for (const EnginePreset& engine : enginePresets)
        spaces += fmt::format("\t\"{}\": \"{}\",\n", engine.key, spaceNameOf(engine));
    return fmt::format(R"(# {}
## A camera's settings, in the project's space.

const SettingsReader = preload("../loading/settings_reader.gd")

{}
## The numbers that a game may set. Each has its member, its least and greatest values, and whether it is a length.
const SETTABLE: Dictionary = {{
{}}}

## The features that a camera's `needs` may list.
const KNOWN_NEEDS: Array[String] = [
{}]

## Engines that have the same axes and unit map to the same name.
const SPACE_OF_ENGINE: Dictionary = {{
{}}}

{}

func read(reader: SettingsReader) -> void:
{})",
                       notice, choices, settable, knownNeedsAsLines("\t"), spaces, members, reading);
}

std::string gdScriptBodies() {
    std::string scripts;
    for (const runtime::BodyTraits& body : runtime::Bodies::traits)
        scripts += fmt::format("\tpreload(\"../bodies/{}_body.gd\"),\n", gdScript::memberName(body.name));
    return fmt::format(R"(# {}

## The script of each kind of body, in the order of BodyType.
const SCRIPTS: Array[GDScript] = [
{}]
)",
                       notice, scripts);
}

} // namespace railwright::generate
