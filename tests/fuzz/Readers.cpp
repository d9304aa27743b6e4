#include "tests/fuzz/Readers.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/document/Values.h"
#include "core/io/Export.h"
#include "core/io/Import.h"
#include "core/io/ProjectFile.h"
#include "core/review/Repair.h"

#include <railwright/Json.h>
#include <railwright/Verify.h>

namespace railwright::test {

namespace {

void require(bool kept, const std::string& promise) {
    if (!kept)
        throw std::logic_error(promise);
}

/// A long take shows nothing that a short one does not, and the fuzzer's time is better spent.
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

/// Only reading what the user gave may be refused. An Error from anywhere else breaks the promise.
template <class Work>
auto promised(const std::string& promise, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw std::logic_error(promise + ": " + error.what());
    }
}

/// Nothing if the work is refused with an Error.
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

void readProject(std::string_view text) {
    const std::optional<Project> project = unlessRefused([&] { return parseProject(text, {}); });
    if (!project)
        return;
    requireReopens(*project, "a saved project");

    Project bare = outputAs(*project, std::min(project->settings->fps, 12.0), {});
    bare.levels.clear(); // They are assimp's to read.
    const Program program = promised("compiling never fails", [&] { return compile(bare); });
    if (!isQuick(program))
        return;
    const Report report = promised("a short project can be checked", [&] { return check(program); });
    if (!report.findings.empty()) {
        const Finding& finding = report.findings[text.size() % report.findings.size()];
        requireReopens(promised("repair never fails", [&] { return repair(program, report, finding); }).program.project,
                       "a repaired project");
    }

    const std::optional<Contents> contents = unlessRefused([&] { return contentsOf(program); });
    if (!contents)
        return; // It has unfinished work.
    std::string fault;
    const std::string exported = promised("a finished project exports", [&] { return printExport(program); });
    const bool readable = runtime::parseExport(exported, fault).has_value();
    require(readable, "what is exported can be read: " + fault);
    if (!contents->takes.empty() && bare.settings->exporting.frames)
        promised("baked takes export as glTF", [&] { return exportFor(program, "take.glb"); });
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
        requireReopens(imported->project, "an imported project");
        promised("compiling never fails", [&] { return compile(imported->project); });
    }
}

} // namespace

void readAnything(std::string_view bytes) {
    readProject(bytes);
    readExport(bytes);
}

} // namespace railwright::test
