#include "app/generate/PortSources.h"
#include "app/generate/Tables.h"
#include "core/base/Words.h"

#include <fmt/format.h>

namespace railwright::generate {

namespace {

std::string unionOf(const std::vector<Choice>& choices) {
    std::vector<std::string> literals;
    literals.reserve(choices.size());
    for (const Choice& choice : choices)
        literals.push_back(fmt::format("\"{}\"", choice.key));
    return joined(literals, " | ");
}

std::string javaScriptTypeOf(const Field& field) {
    switch (field.type) {
    case FieldType::Flag:
        return "boolean";
    case FieldType::Number:
    case FieldType::Whole:
        return "number";
    case FieldType::Vector:
        return "Vec3";
    case FieldType::Choice:
        return unionOf(field.choices);
    default:
        return "string";
    }
}

std::string typedefOf(const SettingsGroup& group) {
    std::string text = fmt::format("\n/**\n * @typedef {{object}} {}\n", capitalised(group.name));
    for (const Field& field : group.fields)
        text +=
            wrapped(field.help, fmt::format(" * @property {{{}}} {}", javaScriptTypeOf(field), field.leaf()), " *    ");
    return text + " */\n";
}

/// Returns a member of a JavaScript object literal, which copies the group and converts its lengths and positions to
/// the project's space. Returns an empty string if the group has nothing to convert.
std::string conversionOf(const SettingsGroup& group) {
    std::string members;
    for (const Field& field : group.fields) {
        const std::string value = fmt::format("camera.{}", field.key);
        if (field.leaf() == "size")
            members += fmt::format("            size: divide({}, space.unit),\n", value);
        else if (field.unit == "m")
            members += fmt::format("            {}: {},\n", field.leaf(),
                                   field.type == FieldType::Vector ? "space.positionIn(" + value + ")"
                                                                   : value + " / space.unit");
    }
    return members.empty()
               ? members
               : fmt::format("        {0}: {{\n            ...camera.{0},\n{1}        }},\n", group.name, members);
}

} // namespace

std::string javaScriptSettings() {
    std::string text = fmt::format("// {}\n\n", notice);
    text += "/** @import { CameraData, Vec3 } from \"./format.js\" */\n/** @import { Space } from \"./space.js\" */\n\n"
            "import { divide } from \"./vector.js\";\n\n";
    text += fmt::format("/** @typedef {{{}}} Engine */\n", unionOf(fieldOf<Settings>("export.engine")->choices));
    for (const SettingsGroup& group : settingsGroups())
        text += typedefOf(group);

    text += "\n/** Engines that have the same axes and unit map to the same name. @type {Map<string, Engine>} */\n"
            "export const spaceOfEngine = new Map([\n";
    for (const EnginePreset& engine : enginePresets)
        text += fmt::format("    [\"{}\", \"{}\"],\n", engine.key, spaceNameOf(engine));

    text += "]);\n\n/**\n * A copy of an exported camera, with its lengths and positions in the project's space.\n"
            " * @type {(camera: CameraData, space: Space) => CameraData}\n */\n"
            "export function inProjectSpace(camera, space) {\n    return {\n        ...camera,\n"
            "        aimHeight: camera.aimHeight / space.unit,\n        height: camera.height / space.unit,\n";
    for (const SettingsGroup& group : settingsGroups())
        text += conversionOf(group);
    return text + "    };\n}\n";
}

std::string javaScriptBodies() {
    std::string imports;
    std::string entries;
    for (const runtime::BodyTraits& body : runtime::Bodies::traits) {
        imports += fmt::format("import {{ {}Body }} from \"./bodies/{}.js\";\n", capitalised(body.name), body.name);
        entries += fmt::format("    {}: {{\n        Class: {}Body,\n", body.name, capitalised(body.name));
        for (const auto& [trait, name] : portedTraits)
            entries += fmt::format("        {}: {},\n", name, body.has(trait));
        entries += "    },\n";
    }
    return fmt::format("// {}\n\n/** @import {{ BodyKind }} from \"./bodies/mount.js\" */\n\n{}\n"
                       "/** Each body's class and traits, by name. @type {{Record<string, BodyKind>}} */\n"
                       "export const bodyKinds = {{\n{}}};\n\n"
                       "/** The features that a camera's `needs` may list. */\nexport const knownNeeds = [\n{}];\n",
                       notice, imports, entries, knownNeedsAsLines("    "));
}

} // namespace railwright::generate
