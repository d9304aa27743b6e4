#include "app/generate/PortSources.h"
#include "app/generate/Tables.h"
#include "core/base/Words.h"

#include <QCryptographicHash>
#include <fmt/format.h>

namespace railwright::generate {

namespace {

std::string_view cSharpTypeOf(const Field& field) {
    switch (field.type) {
    case FieldType::Flag:
        return "bool";
    case FieldType::Number:
        return "double";
    case FieldType::Whole:
        return "int";
    case FieldType::Vector:
        return "Vec3";
    default:
        return "string";
    }
}

std::string cSharpEnum(std::string_view name, std::string_view key) {
    std::vector<std::string> members;
    for (const Choice& choice : fieldOf<Camera>(key)->choices)
        members.push_back(capitalised(choice.key));
    return fmt::format("enum {} {{ {} }}\n", name, joined(members, ", "));
}

} // namespace

std::string cSharpSettings() {
    std::string text = fmt::format("// {}\n\nusing System;\n\nnamespace Railwright {{\n\n", notice);
    text += cSharpEnum("AimType", "aim.type") + cSharpEnum("CollisionMode", "collision.mode");
    for (const SettingsGroup& group : settingsGroups()) {
        text += fmt::format("\n[Serializable]\npublic partial class {}Data {{\n", capitalised(group.name));
        for (const Field& field : group.fields)
            text += wrapped(field.help, "    ///", "    ///") +
                    fmt::format("    public {} {};\n", cSharpTypeOf(field), field.leaf());
        text += "}\n";
    }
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
            "    /// Null if this runtime has no body of that name.\n"
            "    public static BodyKind Named(string name) {\n"
            "        switch (name) {\n";
    for (const runtime::BodyTraits& body : runtime::Bodies::traits) {
        text += fmt::format("        case \"{}\":\n            return new BodyKind {{\n", body.name);
        text += fmt::format("                create = () => new {}Body(),\n", capitalised(body.name));
        for (const auto& [trait, name] : portedTraits)
            text += fmt::format("                {} = {},\n", name, body.has(trait));
        text += "            };\n";
    }
    return text +
           fmt::format(
               "        default:\n            return null;\n        }}\n    }}\n\n"
               "    /// The features that a camera's `needs` may list.\n"
               "    // clang-format off\n"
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
