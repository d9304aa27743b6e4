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
        return pieces < 3000;
    } catch (const Error&) {
        return false;
    }
}

void readProject(std::string_view text) {
    const Project project = parseProject(text, {});
    const std::string saved = printProject(project, {});
    try {
        require(printProject(parseProject(saved, {}), {}) == saved, "opening and saving changes nothing");
    } catch (const Error& error) {
        require(false, std::string("what is saved reopens: ") + error.what());
    }

    Project bare = outputAs(project, std::min(project.settings->fps, 12.0), {});
    bare.levels.clear(); // They are assimp's to read.
    const Program program = compile(bare);
    if (!isQuick(program))
        return;
    const Report report = check(program);
    if (!report.findings.empty()) {
        const Finding& finding = report.findings[text.size() % report.findings.size()];
        std::ignore = parseProject(printProject(repair(program, report, finding).program.project, {}), {});
    }
    std::string fault;
    const std::optional<runtime::Export> exported = runtime::parseExport(printExport(program), fault);
    require(exported.has_value(), "what is exported can be read: " + fault);
    std::ignore = exportFor(program, "take.glb");
}

void readExport(std::string_view text) {
    std::string fault;
    const std::optional<runtime::Export> exported = runtime::parseExport(text, fault);
    if (!exported)
        return;
    std::ignore = verify(*exported, exported->space);
    for (const runtime::ExportedRail& rail : exported->rails)
        std::ignore = rail.directionAtDistance(rail.nearestDistance({1, 2, 3}));
    std::ignore = compile(importExport({}, text, {}).project);
}

} // namespace

void readAnything(std::string_view bytes) {
    for (const auto read : {readProject, readExport}) {
        try {
            read(bytes);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): a refusal is a right answer.
        }
    }
}

} // namespace railwright::test
