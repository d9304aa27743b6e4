#include "app/cli/Commands.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/document/Values.h"
#include "core/io/Export.h"
#include "core/io/Files.h"
#include "core/io/Findings.h"
#include "core/io/ProjectFile.h"
#include "core/io/Schemas.h"

#include <fmt/format.h>

#include <iostream>
#include <sstream>

namespace railwright::cli {

namespace {

void print(const std::string& result) {
    if (!(std::cout << result << std::flush))
        throw Error("cannot be written", {}, "standard output");
}

void warn(const std::string& warning) {
    std::cerr << "railwright-cli: warning: " << warning << '\n';
}

Pixel pairFrom(const std::string& text, char separator, const std::string& flag, const std::string& example) {
    std::istringstream stream(text);
    Pixel pair;
    char between = 0;
    if (!(stream >> pair.x >> between >> pair.y) || std::tolower(static_cast<unsigned char>(between)) != separator ||
        !(stream >> std::ws).eof())
        throw Error(fmt::format("must be like {}, not \"{}\"", example, text), flag);
    return pair;
}

/// Runs something that may refuse unfinished work, and says which project that was in.
template <class Function>
auto naming(const std::string& project, const Function& function) {
    try {
        return function();
    } catch (const Error& error) {
        throw error.in(project);
    }
}

/// With its levels, and refused if any take is unfinished: that one could not be checked.
Program programToCheck(const std::string& path) {
    const Project project = openProject(path);
    Program program = compile(project, readLevels(project));
    naming(path, [&] { std::ranges::for_each(program.takes(), [&](Ref take) { program.require(take); }); });
    return program;
}

/// Names any missing level, and otherwise says what the check finds in the exported takes. None of it stops the export.
std::vector<std::string> warningsAbout(const Program& program, bool checked) {
    const Project& project = program.project;
    std::vector<std::string> warnings;
    for (const auto& level : project.levels)
        if (!isFile(level->path))
            warnings.push_back(level->path + ": the level file is missing");
    if (!warnings.empty() || !checked)
        return warnings;
    try {

        const Report report = check(program.hasEveryLevel() ? program : compile(project, readLevels(project), program));
        if (const std::string errors = describeErrorsIn(project, report, contentsOf(program).takes); !errors.empty())
            warnings.push_back("the export has " + errors + ". `railwright-cli check` lists them");
    } catch (const Error& error) {
        warnings.push_back(std::string("the export was not checked: ") + error.what());
    }
    return warnings;
}

int statusOf(const Report& report) {
    return report.count(true) > 0 ? 1 : 0;
}

} // namespace

int runCheck(const CheckOptions& options) {
    for (const std::string& aspect : options.aspects)
        std::ignore = outputAs({}, {}, aspect); // Refuses a bad one before the levels are read.
    const Program program = programToCheck(options.project);
    const Report report = naming(options.project, [&] { return check(program, {}, {}, options.aspects); });
    std::set<Id> usedWaivers;
    for (const Finding& finding : report.findings)
        usedWaivers.insert(finding.waiver);
    for (const auto& waiver : program.project.waivers)
        if (options.aspects.empty() && !usedWaivers.contains(waiver->id))
            warn(fmt::format("the waiver of {} in \"{}\" covers no finding", nameOf(waiver->rule).key, waiver->take));
    print((options.json ? printFindingsJson : printFindings)(program.project, report));
    return statusOf(report);
}

int runRepair(const RepairOptions& options) {
    const Program program = programToCheck(options.project);
    const Repair repaired = repair(program, check(program));
    saveProject(repaired.program.project, options.output);
    print(printRepair(repaired));
    return statusOf(repaired.report);
}

int runExport(const ExportOptions& options) {
    Project project = outputAs(openProject(options.project), options.fps, options.aspect);
    if (options.engine)
        project = setValue(project, {Ref()}, "export.engine", *options.engine).project;
    refuseToExportOver(project, options.project, options.output);
    const bool needed = needsLevels(project) && project.settings->exporting.frames;
    const Program program = compile(project, needed ? readLevels(project) : LevelModels());
    ExportFile file = naming(options.project, [&] { return exportFor(program, options.output); });
    std::ranges::copy(warningsAbout(program, options.check), std::back_inserter(file.warnings));
    std::ranges::for_each(file.warnings, warn);
    if (options.output.empty())
        print(file.bytes);
    else
        writeFile(options.output, file.bytes);
    return 0;
}

int runSchema(const std::string& format) {
    const Field field{.type = FieldType::Choice, .choices = {{"project"}, {"export"}}};
    const Value chosen = normalised(field, format);
    if (const std::string fault = faultIn(field, chosen); !fault.empty())
        throw Error(fault, "format");
    print(chosen == Value("project") ? printProjectSchema() : printExportSchema());
    return 0;
}

int runPick(const PickOptions& options) {
    const Pixel size = pairFrom(options.size, 'x', "--size", "1920x1080");
    const Pixel pixel = pairFrom(options.pixel, ',', "--pixel", "960,540");
    if (size.x < 1 || size.y < 1)
        throw Error("must be at least 1x1", "--size");
    if (pixel.x < 0 || pixel.y < 0 || pixel.x > size.x || pixel.y > size.y)
        throw Error(fmt::format("{} is outside a picture of {}", options.pixel, options.size), "--pixel");
    if (options.time < 0 || !std::isfinite(options.time))
        throw Error("must be 0 or more seconds", "--time");

    const Project project = outputAs(openProject(options.project), {}, fmt::format("{}:{}", size.x, size.y));
    const Program program = compile(project, readLevels(project));
    const runtime::Frame frame =
        naming(options.project, [&] { return program.takeNamed(options.camera); })->at(options.time);
    print(printPick(pick(program.stageAt(frame.time), View::through(frame, size), pixel)));
    return 0;
}

} // namespace railwright::cli
