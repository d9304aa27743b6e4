#include "core/base/Error.h"
#include "core/document/Access.h"
#include "core/document/Field.h"
#include "core/io/Files.h"
#include "core/io/Json.h"
#include "core/io/ProjectFile.h"

#include <QDir>

namespace railwright {

namespace {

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
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag;
    return std::get<double>(value);
}

template <class T>
Json writeFields(const T& part, const std::string& folder, Json json = Json::object()) {
    const T& defaults = blankOf<T>();
    for (const auto& field : fieldsOf<T>()) {
        Value value = field.get(part);
        if (field.derived || (value == field.get(defaults) && !(field.required && field.applies(part))))
            continue;
        if (field.type == FieldType::Path && !folder.empty())
            value = QDir(QString::fromStdString(folder))
                        .relativeFilePath(QString::fromStdString(std::get<std::string>(value)))
                        .toStdString();
        Json& holder = field.nested() ? json[std::string(field.group())] : json;
        holder[std::string(field.leaf())] = jsonOf(value, field);
    }
    return json;
}

template <class T>
Json writeThing(const T& thing, const std::string& folder) {
    Json json = writeFields(thing, folder);
    forEachPartList(thing, [&]<class Part>(const std::vector<Part>& parts) {
        for (const Part& part : parts)
            json[pluralFor(Part::kind)].push_back(lineOf(writeFields(part, folder)));
    });
    return json;
}

} // namespace

std::string printProject(const Project& project, const std::string& folder) {
    Json json = writeFields(*project.settings, folder, {{"format", projectFormat}, {"version", projectVersion}});
    forEachThing(project, [&](const auto& thing) { json[pluralFor(thing.kind)].push_back(writeThing(thing, folder)); });
    return printJson(json);
}

void refuseToOverwrite(const Project& project, const std::string& path, const std::string& output) {
    const auto isOutput = [&](const std::string& input) { return isSameFile(input, output); };
    if (isOutput(path) || std::ranges::any_of(project.levels, isOutput, &Level::path))
        throw Error("is the project or one of its levels, which this would overwrite. Choose another file", {}, output);
}

void refuseToExportOver(const Project& project, const std::string& path, const std::string& output) {
    refuseToOverwrite(project, path, output);
    requireReplaceable(output);
    QFile file(QString::fromStdString(output));
    if (output.empty() || !file.open(QIODevice::ReadOnly))
        return;
    // An export begins with its own format. A project that was typed or sorted may have its format anywhere.
    const QByteArray head = file.read(256);
    const QByteArray marker = '"' + QByteArrayView(projectFormat).toByteArray() + '"';
    if (head.contains(marker) || (!head.contains("\"railwright-export\"") &&
                                  (head + file.read(qint64{mostProjectMegabytes} << 20)).contains(marker)))
        throw Error("is a Railwright project, which this would overwrite. Choose another file", {}, output);
}

std::string saveProject(const Project& project, const std::string& path) {
    refuseToOverwrite(project, {}, path);
    std::string text = printProject(project, folderOf(path));
    writeFile(path, text);
    return text;
}

} // namespace railwright
