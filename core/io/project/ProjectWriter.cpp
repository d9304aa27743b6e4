#include "core/base/Error.h"
#include "core/document/Access.h"
#include "core/document/Field.h"
#include "core/io/Files.h"
#include "core/io/Json.h"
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

std::string printProject(const Project& project, const std::string& folder) {
    Json json = writeFields(*project.settings, folder, {{"format", projectFormat}, {"version", projectVersion}});
    forEachThing(project, [&](const auto& thing) {
        json[std::string(infoOf(thing.kind).listKey)].push_back(writeThing(thing, folder));
    });
    return printJson(json);
}

void refuseToOverwrite(const Project& project, const std::string& path, const std::string& output) {
    const auto isOutput = [&](const std::string& input) { return isSameFile(input, output); };
    if (isOutput(path) || std::ranges::any_of(geometryFilesOf(project), isOutput) ||
        std::ranges::any_of(soundFilesOf(project), isOutput))
        throw Error(
            "is the project or one of its levels, models or sounds, which this would overwrite. Choose another file",
            {}, output);
}

bool isExportFile(const std::string& path) {
    QFile file(QString::fromStdString(path));
    return isFile(path) && file.open(QIODevice::ReadOnly) && file.read(256).contains(R"("railwright-export")");
}

void refuseToExportOver(const Project& project, const std::string& path, const std::string& output) {
    refuseToOverwrite(project, path, output);
    requireReplaceable(output);
    QFile file(QString::fromStdString(output));
    if (output.empty() || !file.open(QIODevice::ReadOnly))
        return;
    // A project that was written by hand or had its keys sorted may have its "format" key anywhere, so the whole file
    // is searched unless the file is an export.
    const qint64 searched = isExportFile(output) ? 256 : qint64{mostProjectMegabytes} << 20;
    if (file.read(searched).contains('"' + QByteArrayView(projectFormat).toByteArray() + '"'))
        throw Error("is a Railwright project, which this would overwrite. Choose another file", {}, output);
}

std::string saveProject(const Project& project, const std::string& path) {
    refuseToOverwrite(project, {}, path);
    std::string text = printProject(project, folderOf(path));
    writeFile(path, text);
    return text;
}

} // namespace railwright
