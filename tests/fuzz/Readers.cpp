#include "tests/fuzz/Readers.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/document/Edits.h"
#include "core/document/FrameTimes.h"
#include "core/document/Values.h"
#include "core/io/export/Export.h"
#include "core/io/export/GltfExport.h"
#include "core/io/export/LinkMessages.h"
#include "core/io/export/Subtitles.h"
#include "core/io/import/Import.h"
#include "core/io/import/Script.h"
#include "core/io/level/CameraFile.h"
#include "core/io/level/LevelFile.h"
#include "core/io/project/ProjectFile.h"
#include "core/solve/repair/Repair.h"
#include "core/tools/edits/LineEdits.h"

#include <QFile>
#include <QTemporaryDir>

#include <railwright/Json.h>
#include <railwright/Verify.h>

namespace railwright::test {

namespace {

void require(bool kept, const std::string& promise) {
    if (!kept)
        throw std::logic_error(promise);
}

/// Whether a program is small enough to bake and check. A long take reveals nothing that a short take does not, and
/// would waste the fuzzer's time.
bool isQuick(const Program& program) {
    std::size_t pieces = 0;
    for (const auto& rail : program.rails)
        pieces += rail->tables.pieces.size();
    try {
        requireFewerFrames(program, program.takes(), 3000, "fuzzing");
        return pieces < 3000 && program.project.settings->otherAspects.size() < mostAspectsChecked;
    } catch (const Error&) {
        return false;
    }
}

/// Runs work that must not fail, and turns an Error into a broken promise. Only reading the user's input may be
/// refused.
template <class Work>
auto promised(const std::string& promise, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw std::logic_error(promise + ": " + error.what());
    }
}

/// Returns the result of `work`, or nothing if the work is refused with an Error.
template <class Work>
auto unlessRefused(const Work& work) -> std::optional<decltype(work())> {
    try {
        return work();
    } catch (const Error&) {
        return std::nullopt;
    }
}

void requireReopens(const Project& project, const std::string& which) {
    const std::string saved = printProject(project, {});
    const Project again = promised(which + " reopens", [&] { return parseProject(saved, {}); });
    require(printProject(again, {}) == saved, "opening and saving changes nothing in " + which);
}

void readLines(std::string_view bytes) {
    if (const std::optional<Script> script = unlessRefused([&] { return parseScript(bytes, {}); })) {
        const Project project = addLines({}, 0, {}, script->lines).project;
        requireReopens(project, "a project with a script's lines");
        std::ignore = printSrt(*project.sequences.front());
    }
}

void readProject(std::string_view text) {
    const std::optional<Project> project = unlessRefused([&] { return parseProject(text, {}); });
    if (!project)
        return;
    requireReopens(*project, "a saved project");

    Project bare = withOutputFormat(*project, std::min(project->settings->fps, 12.0), {});
    bare.levels.clear(); // Levels are fuzzed by themselves.
    const Program program = promised("compiling never fails", [&] { return compile(bare); });
    if (!isQuick(program))
        return;
    const Report report = promised("a short project can be checked", [&] { return check(program); });
    if (!report.findings.empty()) {
        const Finding& finding = report.findings[text.size() % report.findings.size()];
        requireReopens(promised("repair never fails", [&] { return repair(program, report, finding); }).program.project,
                       "a repaired project");
    }

    const std::optional<ExportContents> contents = unlessRefused([&] { return contentsOf(program); });
    if (!contents)
        return; // The project has unfinished work, so it cannot be exported.
    std::string fault;
    const std::string exported = promised("a finished project exports", [&] { return printExport(program); });
    const bool readable = runtime::parseExport(exported, fault).has_value();
    require(readable, "what is exported can be read: " + fault);
    if (!contents->bakedTakes.empty())
        promised("baked takes export as glTF", [&] { return writeGltf([](std::string_view) {}, program, true); });
}

void readExport(std::string_view text) {
    std::string fault;
    const std::optional<runtime::Export> exported = runtime::parseExport(text, fault);
    if (!exported)
        return;
    std::ignore = verify(*exported, exported->space);
    for (const runtime::ExportedRail& rail : exported->rails)
        std::ignore = rail.directionAtDistance(rail.nearestDistance({1, 2, 3}));
    if (const std::optional<Edit> imported = unlessRefused([&] { return importExport({}, text, {}); })) {
        // The editor and the command line both make the times exact before they save.
        requireReopens(withExactFrameTimes(imported->project), "an imported project");
        promised("compiling never fails", [&] { return compile(imported->project); });
    }
}

void readMessage(std::string_view text) {
    for (const EnginePreset& engine : enginePresets)
        for (const bool ownCamera : {false, true})
            if (const std::optional<GamePose> pose = unlessRefused([&] { return readPose(text, engine, ownCamera); }))
                require(std::isfinite(length(pose->position) + pose->yaw + length(forwardOf(pose->camera.rotation))),
                        "a pose is finite");
}

void readModel(const std::string& suffix, std::string_view bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(QString::fromStdString("model." + suffix)));
    require(file.open(QIODevice::WriteOnly) && file.write(QByteArrayView(bytes).toByteArray()) >= 0,
            "the input is written");
    file.close();
    const std::string path = file.fileName().toStdString();
    std::ignore = hasSkin(path);
    if (suffix != "obj")
        unlessRefused([&] { return readCameras(path, 1); });
    const std::optional<Shared<Asset>> asset = unlessRefused([&] { return readLevel(path); });
    if (!asset)
        return;
    Level level;
    level.path = path;
    if (const std::vector<AnimationClip>& clips = (*asset)->skeleton.clips; !clips.empty())
        level.animation = {clips.front().name};
    Project project;
    append(project, level);
    const Program program = promised("compiling never fails", [&] { return compile(project, {{path, *asset}}); });
    std::ignore = program.scene.at(0.4).cast({{0.1, 1, 9}, {0, 0, -1}});
}

} // namespace

void readAs(const std::string& suffix, std::string_view bytes) {
    if (suffix == "railwright")
        readProject(bytes);
    else if (suffix == "json")
        readExport(bytes);
    else if (suffix == "txt")
        readLines(bytes);
    else if (suffix == "pose")
        readMessage(bytes);
    else
        readModel(suffix, bytes);
}

} // namespace railwright::test
