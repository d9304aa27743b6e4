#include "app/generate/PortSources.h"
#include "app/generate/Tables.h"
#include "core/base/Words.h"

#include <QCryptographicHash>
#include <fmt/format.h>

namespace railwright::generate {

namespace {

std::string_view cSharpTypeOf(const Field& field) {
    switch (field.type) {
    case FieldType::Number:
        return "double";
    case FieldType::Whole:
        return "int";
    case FieldType::Flag:
        return "bool";
    case FieldType::Vector:
        return "Vec3";
    default:
        return "string";
    }
}

/// The name of the enum for a choice, such as AimType for "aim.type".
std::string cSharpEnumOf(const Field& field) {
    return capitalised(field.group()) + capitalised(field.leaf());
}

std::string cSharpEnums(const SettingsGroup& group) {
    std::string text;
    for (const Field& field : group.fields) {
        std::vector<std::string> members;
        members.reserve(field.choices.size());
        for (const Choice& choice : field.choices)
            members.push_back(capitalised(choice.key));
        if (!members.empty())
            text += fmt::format("enum {} {{ {} }}\n", cSharpEnumOf(field), joined(members, ", "));
    }
    return text;
}

std::string cSharpLiteralOf(const Value& value) {
    if (const Vec3* vector = std::get_if<Vec3>(&value))
        return fmt::format("new Vec3({}, {}, {})", vector->x, vector->y, vector->z);
    if (const bool* flag = std::get_if<bool>(&value))
        return fmt::format("{}", *flag);
    if (const double* number = std::get_if<double>(&value))
        return fmt::format("{}", *number);
    return fmt::format("\"{}\"", std::get<std::string>(value));
}

/// A deserialiser leaves a missing key's field at its initial value, which is converted with the rest. Zero is the only
/// value that is the same in every engine, so a field that needs another starts as NaN, and the loader replaces that.
bool startsAsNan(const Setting& setting) {
    return setting.conversion != Conversion::None && setting.whenMissing && *setting.whenMissing != Value(0.0) &&
           *setting.whenMissing != Value(Vec3());
}

/// The class that a deserialiser fills with one group.
std::string cSharpDataOf(const SettingsGroup& group) {
    std::string text = fmt::format("\n[Serializable]\npublic partial class {}Data {{\n", capitalised(group.name));
    for (const Setting& setting : group.fields) {
        std::string initial = setting.whenMissing ? " = " + cSharpLiteralOf(*setting.whenMissing) : "";
        if (startsAsNan(setting))
            initial = setting.type == FieldType::Vector ? " = new Vec3(double.NaN, 0, 0)" : " = double.NaN";
        text += wrapped(setting.help, "    ///", "    ///") +
                fmt::format("    public {} {}{};\n", cSharpTypeOf(setting), setting.leaf(), initial);
    }
    return text + "}\n";
}

/// The expression that gives a setting in the project's space.
std::string cSharpLoaderOf(const Setting& setting) {
    const std::string exported = fmt::format("data.{}", setting.key);
    if (setting.type == FieldType::Choice)
        return fmt::format("Choices.Parse<{}>(\"{}\", {})", cSharpEnumOf(setting), setting.key, exported);
    std::string converted = exported;
    if (setting.conversion != Conversion::None)
        converted =
            setting.conversion == Conversion::Position ? "space.PointIn(" + exported + ")" : exported + " / space.unit";
    if (!startsAsNan(setting))
        return converted;
    return fmt::format("double.IsNaN({}{}) ? {} : {}", exported, setting.type == FieldType::Vector ? ".x" : "",
                       cSharpLiteralOf(setting.whenMissing.value_or(Value())), converted);
}

/// The types that the runtime plays from, their loader, and the table of settable fields.
std::string cSharpCameraSettings(const std::vector<SettingsGroup>& groups) {
    std::string types;
    std::string exportedMembers;
    std::string members;
    std::string loader;
    std::string cases;
    for (const SettingsGroup& group : groups) {
        const std::string name = capitalised(group.name);
        exportedMembers += fmt::format("    public {0}Data {1} = new {0}Data();\n", name, group.name);
        members += fmt::format("    public readonly {0}Settings {1} = new {0}Settings();\n", name, group.name);
        types += fmt::format("\nsealed class {}Settings {{\n", name);
        for (const Setting& setting : group.fields) {
            types += fmt::format("    public {} {};\n",
                                 setting.type == FieldType::Choice ? cSharpEnumOf(setting)
                                                                   : std::string(cSharpTypeOf(setting)),
                                 setting.leaf());
            loader += fmt::format("        {} = {};\n", setting.key, cSharpLoaderOf(setting));
            if (setting.settable)
                cases += fmt::format("        case \"{0}\":\n            {0} = Maths.Clamp(value{1}, {2}, {3});\n"
                                     "            return true;\n",
                                     setting.key, setting.conversion == Conversion::Length ? " / unit" : "",
                                     setting.range.least, setting.range.most);
        }
        types += "}\n";
    }
    return fmt::format(R"(
public partial class CameraData {{
{}}}
{}
/// A camera's settings in the project's space.
class CameraSettings {{
{}    readonly double unit;

    /// Throws FormatException if this runtime does not know one of the camera's choices.
    protected CameraSettings(CameraData data, EngineSpace space) {{
        unit = space.unit;
{}    }}

    /// Changes a number, which is in the engine's units. Returns false for an unknown key or a value that is not
    /// finite.
    public bool Set(string key, double value) {{
        if (double.IsNaN(value) || double.IsInfinity(value))
            return false;
        switch (key) {{
{}        default:
            return false;
        }}
    }}
}}
)",
                       exportedMembers, types, members, loader, cases);
}

} // namespace

std::string cSharpSettings() {
    const std::vector<SettingsGroup> groups = settingsGroups();
    std::string text = fmt::format("// {}\n\nusing System;\n\nnamespace Railwright {{\n\n", notice);
    for (const SettingsGroup& group : groups)
        text += cSharpEnums(group);
    for (const SettingsGroup& group : groups)
        text += cSharpDataOf(group);
    text += cSharpCameraSettings(groups);
    text += "\nstatic class Engines {\n"
            "    /// Engines that have the same axes and unit give the same name.\n"
            "    public static string SpaceOf(string engine) {\n"
            "        switch (engine) {\n";
    for (const EnginePreset& engine : enginePresets)
        if (spaceNameOf(engine) != engine.key)
            text += fmt::format("        case \"{}\":\n            return \"{}\";\n", engine.key, spaceNameOf(engine));
    return text + "        default:\n            return engine;\n        }\n    }\n}\n\n}\n";
}

std::string cSharpBodies() {
    std::string text = fmt::format("// {}\n\nnamespace Railwright {{\n\n", notice);
    text += "static class Bodies {\n"
            "    /// The kinds of body, in the order of BodyType.\n"
            "    // clang-format off\n"
            "    public static readonly BodyKind[] Kinds = {\n";
    for (const runtime::BodyTraits& body : runtime::Bodies::traits) {
        text +=
            fmt::format("        new BodyKind {{\n            create = () => new {}Body(),\n", capitalised(body.name));
        for (const auto& [trait, name] : portedTraits)
            text += fmt::format("            {} = {},\n", name, body.has(trait));
        text += "        },\n";
    }
    return text +
           fmt::format(
               "    }};\n\n"
               "    /// The features that a camera's `needs` may list.\n"
               "    public static readonly string[] KnownNeeds = {{\n{}    }};\n    // clang-format on\n}}\n\n}}\n",
               knownNeedsAsLines("        "));
}

std::map<std::string, std::string> unityMetaFiles(const std::map<std::string, std::string>& package) {
    std::map<std::string, std::string> metas;
    const auto add = [&](const std::string& path, std::string_view more) {
        const QByteArray id =
            QCryptographicHash::hash(QByteArray::fromStdString("railwright/" + path), QCryptographicHash::Md5);
        metas[path + ".meta"] = fmt::format("fileFormatVersion: 2\nguid: {}\n{}", id.toHex().toStdString(), more);
    };
    for (const auto& [path, contents] : package) {
        if (path.ends_with(".meta") || path.starts_with("Samples~"))
            continue;
        add(path, "");
        if (const std::size_t slash = path.rfind('/'); slash != std::string::npos)
            add(path.substr(0, slash), "folderAsset: yes\n");
    }
    return metas;
}

} // namespace railwright::generate
