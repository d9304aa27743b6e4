#include "core/document/Access.h"
#include "core/document/Cast.h"
#include "core/document/Field.h"
#include "core/document/Inheritance.h"
#include "core/io/Files.h"
#include "core/io/Json.h"
#include "core/io/project/Outputs.h"
#include "core/io/project/ProjectFile.h"

#include <QDir>

namespace railwright {

namespace {

template <class T>
Json writeFields(const T& part, const std::string& folder, Json json = Json::object());

Json jsonOf(const Value& value, const Field& field) {
    if (std::holds_alternative<Unset>(value))
        return nullptr;
    if (const auto* text = std::get_if<std::string>(&value)) {
        const bool ratio = field.type == FieldType::Aspect && text->find(':') == std::string::npos;
        return ratio ? Json(Aspect{*text}.ratio()) : Json(*text);
    }
    if (const auto* names = std::get_if<Names>(&value)) {
        if (field.orOne && names->size() == 1)
            return names->front();
        Json list = Json::array();
        for (const std::string& name : *names)
            list.push_back(jsonOf(name, field));
        return list;
    }
    if (const auto* vector = std::get_if<Vec3>(&value))
        return {vector->x, vector->y, vector->z};
    if (const auto* outline = std::get_if<Outline>(&value))
        return *outline;
    if (const auto* places = std::get_if<ScreenPlaces>(&value))
        return arrayOf(*places, [](const ScreenPlace& place) { return writeFields(place, {}); });
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag;
    if (const std::optional<std::string> fraction =
            field.fraction ? fractionFor(std::get<double>(value)) : std::nullopt)
        return *fraction;
    return std::get<double>(value);
}

/// The place of a field in its part's JSON, which is made if it is not there yet.
Json& placeOf(Json& json, const Field& field) {
    return (field.nested() ? json[std::string(field.group())] : json)[std::string(field.leaf())];
}

/// Whether a field or a list is written. `usually` says so for all but a camera that is like another, which writes
/// exactly its overrides, and a sequence's cast, which may be empty.
template <class T>
bool isWritten(const T& part, std::string_view key, bool usually) {
    if constexpr (std::is_same_v<T, Camera>) {
        if (!part.like.empty() && std::ranges::count(inheritedKeys(), key) > 0)
            return part.overrides.contains(key);
    } else if constexpr (std::is_same_v<T, Sequence>) {
        if (key == infoOf(Kind::CastMember).listKey)
            return part.ownsCast;
    }
    return usually;
}

template <class T>
Json writeFields(const T& part, const std::string& folder, Json json) {
    const T& defaults = defaultsFor(part);
    for (const auto& field : fieldsOf<T>()) {
        Value value = field.get(part);
        if (field.derived ||
            !isWritten(part, field.key, value != field.get(defaults) || (field.required && field.applies(part))))
            continue;
        if (field.type == FieldType::Path && !folder.empty())
            value = QDir(QString::fromStdString(folder))
                        .relativeFilePath(QString::fromStdString(std::get<std::string>(value)))
                        .toStdString();
        placeOf(json, field) = jsonOf(value, field);
    }
    return json;
}

template <class T>
Json writeThing(const T& thing, const std::string& folder) {
    Json json = writeFields(thing, folder);
    forEachPartList(thing, [&]<class Part>(const std::vector<Part>& parts) {
        const std::string_view key = infoOf(Part::kind).listKey;
        if (isWritten(thing, key, !parts.empty()))
            placeOf(json, {.key = key}) = arrayOf(parts, [&](const Part& part) {
                if constexpr (Part::kind == Kind::Start)
                    return Json(writeFields(part, folder).at("position"));
                else
                    return Part::kind == Kind::CastMember ? writeThing(part, folder)
                                                          : lineOf(writeFields(part, folder));
            });
    });
    return json;
}

} // namespace

std::string printProject(const Project& project, const std::string& folder, const std::string& checksum) {
    Json json{{"format", projectFormat}, {"version", projectVersion}};
    if (!checksum.empty())
        json["checksum"] = checksum;
    json = writeFields(*project.settings, folder, std::move(json));
    forEachThing(unstaged(project), [&](const auto& thing) {
        if (!thing.isBorrowed())
            json[std::string(infoOf(thing.kind).listKey)].push_back(writeThing(thing, folder));
    });
    return printJson(json);
}

std::string saveProject(const Project& project, const std::string& path) {
    refuseToOverwrite(project, {}, path);
    std::string text = printProject(project, folderOf(path));
    writeFile(path, text);
    return text;
}

} // namespace railwright
