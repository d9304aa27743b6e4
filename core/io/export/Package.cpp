#include "core/io/export/Package.h"

#include "core/base/Words.h"
#include "core/document/Field.h"
#include "core/document/Values.h"
#include "core/io/Files.h"
#include "core/io/Json.h"
#include "core/io/export/Export.h"
#include "core/io/export/RuntimeFiles.h"

#include <QDir>
#include <QRegularExpression>

namespace railwright {
namespace {

struct GodotProject {
    QDir root;
    bool isGodot4 = false;
};

std::optional<GodotProject> godotProjectAround(QDir folder) {
    while (!folder.exists("project.godot"))
        if (!folder.cdUp())
            return std::nullopt;
    constexpr int mostMegabytes = 16;
    const std::string settings = readFile(folder.filePath("project.godot").toStdString(), mostMegabytes);
    return GodotProject{folder, !QString::fromStdString(settings).contains("config_version=4")};
}

/// Each version of Godot reports errors in the other's scripts, so those are left out.
void leaveOutOtherGodot(RuntimeFiles& files, const GodotProject& project) {
    const QRegularExpression other(project.isGodot4 ? "_godot3" : "_godot4|^(plugin\\.cfg|example/|link/)");
    std::erase_if(files, [&](const auto& file) { return QString::fromStdString(file.first).contains(other); });
}

/// Scenes refer to scripts by the ids in their .meta files, so those that Unity has already made must stay. A folder
/// from the first release has no assembly of its own, and giving it one would take it out of the game's.
void keepUnityReferences(RuntimeFiles& files, const QDir& target) {
    const bool isLoose = target.exists("Export.cs") && !target.exists("Railwright.asmdef");
    std::erase_if(files, [&](const auto& file) {
        const QString name = QString::fromStdString(file.first);
        return (name.endsWith(".meta") && target.exists(name)) || (isLoose && name.contains(".asmdef"));
    });
}

/// The names that a README's examples use. The best take to show is a sequence.
std::map<QString, std::string> exampleNames(const Program& program) {
    const ExportContents contents = contentsOf(program);
    std::map<QString, std::string> names;
    if (!contents.directors.empty())
        names["director"] = contents.directors[0]->source->name;
    for (const auto& camera : contents.cameras)
        if (camera->subject && contents.directors.empty())
            names.try_emplace("camera", camera->source->name);
    if (!contents.bakedTakes.empty()) {
        const auto sequence = std::ranges::find(contents.takes, Kind::Sequence, &Ref::kind);
        names["take"] = displayName(program.project, sequence == contents.takes.end() ? contents.takes[0] : *sequence);
    }
    return names;
}

/// Puts each name, as a string literal, in place of its {{key}}. A paragraph that needs a missing name is left out.
std::string filledIn(const std::string& readme, const std::map<QString, std::string>& names) {
    QStringList paragraphs;
    for (const QString& paragraph : QString::fromStdString(readme).remove('\r').trimmed().split("\n\n")) {
        QStringList parts = paragraph.split(QRegularExpression(R"(\{\{|\}\})"));
        bool isWhole = true;
        for (qsizetype index = 1; index < parts.size() && isWhole; index += 2) {
            isWhole = names.contains(parts[index]);
            parts[index] = isWhole ? QString::fromStdString(printOnOneLine(names.at(parts[index]))) : QString();
        }
        if (isWhole)
            paragraphs.push_back(parts.join(""));
    }
    return paragraphs.join("\n\n").toStdString() + '\n';
}

/// The name of the README that suits a runtime and an engine.
std::string readmeFor(const std::string& runtime, std::string_view engine, const std::optional<GodotProject>& godot) {
    if (runtime == "javascript")
        return engine == "babylon" ? "babylon" : "threejs";
    if (godot && !godot->isGodot4)
        return "godot3";
    return runtime == "cpp" && engine == "unreal" ? "unreal" : runtime;
}

} // namespace

std::string writePackage(const Program& program, const std::string& exportPath) {
    const Settings& settings = *program.project.settings;
    if (settings.exporting.runtime == Runtime::None)
        return {};
    const std::string runtime = choiceOf(settings, "export.runtime");
    const QFileInfo exported(QString::fromStdString(exportPath));
    const std::optional<GodotProject> godot =
        runtime == "gdscript" ? godotProjectAround(exported.absoluteDir()) : std::nullopt;
    QDir target(exported.absoluteDir().filePath("railwright"));
    if (godot && godot->isGodot4 && !target.exists())
        target.setPath(godot->root.filePath("addons/railwright"));

    std::map<QString, std::string> names = exampleNames(program);
    names["file"] = exported.fileName().toStdString();
    names["resource"] =
        ("res://" + (godot ? godot->root.relativeFilePath(exported.absoluteFilePath()) : exported.fileName()))
            .toStdString();
    names["folder"] = ("res://" + (godot ? godot->root.relativeFilePath(target.path()) : "railwright")).toStdString();
    const std::string readme = readmeFor(runtime, presetOf(settings.exporting.engine).key, godot);

    const std::vector<std::string> kept =
        copyRuntime(":/runtimes/" + runtime, target.path().toStdString(), [&](RuntimeFiles& files) {
            files["README.md"] = filledIn(readRuntime(":/runtimes/readmes").at(readme + ".md"), names);
            if (readme == "unreal")
                for (const auto& [name, contents] : readRuntime(":/runtimes/unreal"))
                    files["unreal/" + name] = contents;
            if (godot)
                leaveOutOtherGodot(files, *godot);
            if (runtime == "csharp")
                keepUnityReferences(files, target);
        });
    if (kept.empty())
        return {};
    return "these files in the railwright folder differ from what Railwright wrote, and were left as they are: " +
           joined(kept, ", ") + ". Delete one to have it written again";
}

} // namespace railwright
