#include "core/document/Access.h"
#include "core/document/Field.h"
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

template <class T>
Json writeFields(const T& part, const std::string& folder, Json json) {
    const T& defaults = defaultsFor(part);
    for (const auto& field : fieldsOf<T>()) {
        Value value = field.get(part);
        if (field.derived || (value == field.get(defaults) && !(field.required && field.applies(part))))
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
        for (const Part& part : parts)
            placeOf(json, {.key = infoOf(Part::kind).listKey}).push_back(lineOf(writeFields(part, folder)));
    });
    return json;
}

} // namespace

std::string printProject(const Project& project, const std::string& folder, const std::string& checksum) {
    Json json{{"format", projectFormat}, {"version", projectVersion}};
    if (!checksum.empty())
        json["checksum"] = checksum;
    json = writeFields(*project.settings, folder, std::move(json));
    forEachThing(project, [&](const auto& thing) {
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
