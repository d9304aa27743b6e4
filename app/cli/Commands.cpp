#include "app/cli/Commands.h"
#include "core/io/export/Package.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/document/Values.h"
#include "core/io/Files.h"
#include "core/io/FindingsText.h"
#include "core/io/audio/Soundtrack.h"
#include "core/io/export/CutExport.h"
#include "core/io/export/Export.h"
#include "core/io/game/SetUp.h"
#include "core/io/import/Import.h"
#include "core/io/level/ReadLevels.h"
#include "core/io/project/Outputs.h"
#include "core/io/project/ProjectFile.h"
#include "core/io/schema/Schemas.h"

#include <fmt/format.h>

#include "core/base/Words.h"
#include "core/io/SurveyOutput.h"
#include "core/solve/compose/Compose.h"
#include "core/solve/cover/Cover.h"
#include "core/solve/repair/ProposeRepair.h"
#include <future>
#include <iostream>
#include <sstream>

namespace railwright::cli {

namespace {

void print(std::string_view result) {
    if (!(std::cout << result << std::flush))
        throw Error("cannot be written", {}, "standard output");
}

void warn(const std::string& warning) {
    std::cerr << "railwright-cli: warning: " << warning << '\n';
}

LevelAssets readLevelsAndWarn(const Project& project) {
    LevelAssets levels = readLevels(project);
    std::ranges::for_each(warningsOf(levels), warn);
    return levels;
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

/// Runs a function that may refuse unfinished work, and adds the project's path to any Error that it throws.
template <class Function>
auto withProjectInErrors(const std::string& project, const Function& function) {
    try {
        return function();
    } catch (const Error& error) {
        throw error.in(project);
    }
}

/// Opens and compiles a project with its levels. Throws an Error if any take is unfinished, because such a take could
/// not be checked.
Program programToCheck(const std::string& path) {
    const Project project = openProject(path);
    Program program = compile(project, readLevelsAndWarn(project));
    withProjectInErrors(path, [&] {
        for (const auto& level : project.levels)
            program.require(refTo(*level));
        std::ranges::for_each(program.takes(), [&](Ref take) { program.require(take); });
    });
    return program;
}

/// Reads the levels if an export depends on them, or if it would replace a file that could be a part of one.
LevelAssets levelsForExport(const Project& project, const std::string& output) {
    if (exportNeedsFiles(project))
        return readLevelsAndWarn(project);
    try {
        return isFile(output) && !isExportFile(output) ? readLevelsAndWarn(project) : LevelAssets();
    } catch (const Error&) {
        return {}; // `warningsAbout` reports a level that cannot be read.
    }
}

/// The warnings for an export: any missing levels and characters, or otherwise the errors that the check finds in the
/// exported takes. No warning stops the export.
std::vector<std::string> warningsAbout(const Program& program, const std::vector<Ref>& takes, bool checked) {
    const Project& project = program.project;
    std::vector<std::string> warnings;
    for (const std::string& path : geometryFilesOf(project))
        if (!isFile(path))
            warnings.push_back(path + ": " + whyNoFileAt(path));
    if (!warnings.empty() || !checked)
        return warnings;
    try {
        const Report report = checkForErrors(
            !program.unreadFile() ? program : compile(project, readLevelsAndWarn(project), program), takes);
        if (const std::string errors = describeErrorsIn(project, report, takes); !errors.empty())
            warnings.push_back("the export has " + errors + ". `railwright-cli check` lists them");
    } catch (const Error& error) {
        warnings.push_back(std::string("the export was not checked: ") + error.what());
    }
    return warnings;
}

/// Returns the thing of that name. Throws an Error that lists the names if there is none.
template <class T>
Shared<T> named(const Project& project, const std::string& name, const std::string& path) {
    if (Shared<T> thing = find(listOf<T>(project), name))
        return thing;
    std::vector<std::string> names;
    std::ranges::transform(listOf<T>(project), std::back_inserter(names), &T::name);
    throw Error(fmt::format("there is no {} \"{}\". The project has: {}", nounFor(T::kind), name,
                            names.empty() ? "none" : joined(names, ", ")),
                {}, path);
}

/// Writes a sequence's timeline or its subtitles. The sequence need not be named if the project has only one.
void writeCut(const Project& project, const ExportOptions& options) {
    List<Sequence> own = project.sequences;
    std::erase_if(own, std::mem_fn(&Thing::isBorrowed));
    if (!options.take && own.size() != 1)
        throw Error(project.sequences.empty() ? "has no sequence to export" : "say which sequence with --take", {},
                    options.project);
    if (options.package || options.compact || options.engine)
        throw Error("--engine, --compact and --package are for a game's export, and not for a cut", {}, options.output);
    const Shared<Sequence> sequence =
        options.take ? named<Sequence>(project, *options.take, options.project) : own.front();
    refuseToExportOver(Program{project}, options.project, options.output);
    std::ranges::for_each(problemsWithSounds(project, {refTo(*sequence)}), warn);
    exportCut(*sequence, project.settings->fps, options.output);
}

void printProposal(const Proposal& proposal) {
    for (const std::vector<std::string>& lines : {proposal.changes, proposal.shortfalls, {proposal.summary}})
        for (const std::string& line : lines)
            print(line + '\n');
}

/// Does some work, and says on standard error every few seconds how far it has got.
template <class Work>
auto withProgress(std::string_view doing, const Work& work) {
    constexpr std::chrono::seconds interval(3);
    const Progress progress;
    auto result = std::async(std::launch::async, work, progress);
    while (result.wait_for(interval) == std::future_status::timeout)
        std::cerr << fmt::format("{}: {:.0f}%\n", doing, 100 * progress.done());
    return result.get();
}

int statusOf(const Report& report) {
    return report.count(true) > 0 ? 1 : 0;
}

} // namespace

int runCheck(const CheckOptions& options) {
    for (const std::string& aspect : options.aspects)
        std::ignore = withOutputFormat({}, {}, aspect); // Refuses a bad aspect before the levels are read.
    const Program program = programToCheck(options.project);
    if (const Names problems = problemsWithSounds(program.project, program.takes()); !problems.empty())
        throw Error(joined(problems, "\n"));
    const Report report = withProjectInErrors(options.project, [&] { return check(program, {}, {}, options.aspects); });
    std::set<Id> usedWaivers;
    for (const Finding& finding : report.findings)
        usedWaivers.insert(finding.waiver);
    for (const auto& waiver : program.project.waivers)
        if (options.aspects.empty() && !waiver->position && !waiver->isBorrowed() && !usedWaivers.contains(waiver->id))
            warn(fmt::format("the waiver of {} in \"{}\" covers no finding", nameOf(waiver->rule).key, waiver->take));
    print((options.json ? printFindingsJson : printFindings)(program.project, report));
    return statusOf(report);
}

int runSurvey(const SurveyOptions& options) {
    const double spacing = options.spacing.value_or(SurveySettings().spacing);
    constexpr Range spacings = SurveySettings::spacings;
    if (std::isnan(spacing) || spacing < spacings.least || spacing > spacings.most)
        throw Error(fmt::format("must be from {} to {} m", spacings.least, spacings.most), "--spacing");
    const Project project = openProject(options.project);
    const Shared<Director> director = named<Director>(project, options.director, options.project);
    const Program program = compile(project, readLevelsAndWarn(project));
    refuseToExportOver(program, options.project, options.map);
    requireEnding(options.map, {"png"});
    const Survey result = withProjectInErrors(options.project, [&] {
        return withProgress(
            "Surveying", [&](const Progress& progress) { return survey(program, director->id, {spacing}, progress); });
    });
    if (!options.map.empty())
        writeFile(options.map, surveyMap(project, result));
    print(options.json ? printSurveyJson(result, playerOf(program, *findBuilt(program.subjects, director->subject)))
                       : printSurvey(result));
    return result.count(true) > 0 ? 1 : 0;
}

int runRepair(const RepairOptions& options) {
    const Program program = programToCheck(options.project);
    const ResultFile result(options.output, options.project, options.project);
    Surveys surveys;
    if (!options.director.empty()) {
        const Id director = named<Director>(program.project, options.director, options.project)->id;
        surveys[director] = share(withProjectInErrors(options.project, [&] {
            return withProgress("Surveying",
                                [&](const Progress& progress) { return survey(program, director, {}, progress); });
        }));
    }
    const Repair repaired = withProgress("Repairing", [&](const Progress& progress) {
        return repairEverything(program, check(program), surveys, progress);
    });
    result.save(repaired.program.project);
    print(printRepair(repaired));
    return repaired.count(true) > 0 ? 1 : 0;
}

int runCompose(const ComposeOptions& options) {
    const Project project = openProject(options.project);
    const ResultFile result(options.output, options.project, options.project);
    const Program program = compile(project, readLevelsAndWarn(project));
    const std::vector<Id> cameras = camerasWithFramings(project);
    Proposal proposal = withProjectInErrors(options.project, [&] { return composeInTheirScenes(program, cameras); });
    result.save(proposal.program.project);
    proposal.summary = cameras.empty() ? "No camera has framings, so nothing has changed." : proposal.summary;
    printProposal(proposal);
    return proposal.shortfalls.empty() ? 0 : 1;
}

int runCover(const CoverOptions& options) {
    const Project project = openProject(options.project);
    const Id sequence = named<Sequence>(project, options.sequence, options.project)->id;
    const ResultFile result(options.output, options.project, options.project);
    const Program program = compile(project, readLevelsAndWarn(project));
    const Proposal proposal = withProjectInErrors(options.project, [&] {
        return cover(compileScene(program, sequence), sequence, options.seed, {}, {},
                     options.ownCameras ? CoverCameras::Own : CoverCameras::New);
    });
    result.save(proposal.program.project);
    printProposal(proposal);
    return 0;
}

int runExport(const ExportOptions& options) {
    Project project =
        withOutputFormat(openProject(options.project),
                         options.fps ? std::optional(frameRateFrom(*options.fps)) : std::nullopt, options.aspect);
    if (isCutEnding(options.output)) {
        writeCut(project, options);
        return 0;
    }
    if (options.take)
        project = setValue(project, {Ref()}, "export.takes", Names{*options.take}).project;
    if (options.engine)
        project = setValue(project, {Ref()}, "export.engine", *options.engine).project;
    if (options.compact)
        project = setValue(project, {Ref()}, "export.compact", true).project;
    if (const ExportSettings settings = project.settings->exporting;
        options.package && settings.runtime == Runtime::None) {
        Settings chosen = *project.settings;
        chosen.exporting.runtime = std::max(presetOf(settings.engine).usualRuntime, Runtime::Cpp);
        project.settings = share(std::move(chosen));
    }

    const Program program = compile(project, levelsForExport(project, options.output));
    refuseToExportOver(program, options.project, options.output);
    requireExportEnding(options.output);
    if (options.package)
        refuseToExportIntoGodot3(project, options.output);
    const ExportContents contents = withProjectInErrors(options.project, [&] { return contentsOf(program); });
    if (!contents.replays.empty() && project.settings->exporting.frames)
        warn(describeReplays(project, contents));
    std::ranges::for_each(warningsAbout(program, contents.takes, options.check), warn);
    std::ranges::for_each(options.output.empty() ? writeExport(print, program) : exportToFile(program, options.output),
                          warn);
    if (const std::string warning = options.package ? writePackage(program, options.output) : ""; !warning.empty())
        warn(warning);
    return 0;
}

int runImport(const ImportOptions& options) {
    if (std::isnan(options.tolerance) || options.tolerance < 0.0001 || options.tolerance > 10)
        throw Error("must be from 0.0001 to 10 m", "--tolerance");
    if (isSameFile(options.file, options.output))
        throw Error("is the file to import, which this would overwrite. Choose another file", {}, options.output);
    const Project project = options.into.empty() ? Project() : openProject(options.into);
    const ResultFile result(options.output, options.into, options.file);
    const Imported imported = importRails(project, options.file, FitTolerance::within(options.tolerance));
    std::ranges::for_each(imported.warnings, warn);
    result.save(imported.project);
    print(fmt::format("Imported {} and {}.\n", counted(imported.project.rails.size() - project.rails.size(), "rail"),
                      counted(imported.project.cameras.size() - project.cameras.size(), "camera")));
    return 0;
}

int runSetUp(const std::string& folder) {
    const GameSetUp done = setUpGame(folder);
    if (!done.warning.empty())
        warn(done.warning);
    print(done.summary + '\n' + done.nextStep + '\n');
    return 0;
}

int runSchema(const std::string& format) {
    const Field field{.type = FieldType::Choice, .choices = {{"project"}, {"export"}}};
    const Value chosen = normalised(field, format);
    if (const std::string fault = validationError(field, chosen); !fault.empty())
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

    const Project project = withOutputFormat(openProject(options.project), {}, fmt::format("{}:{}", size.x, size.y));
    const Program program = compile(project, readLevelsAndWarn(project));
    const Id id = withProjectInErrors(options.project, [&] { return program.idOfTake(options.camera); });
    const Shared<LazyTake> take = program.takeOf(id);
    const runtime::Frame frame = take->at(exactIfOnFrame(options.time, take->fps()));
    const FrameNotes notes = take->notesAt(frame.time);
    print(printPick(
        pick(program.stageOf(id).seenBy(notes.camera, frame.time), View::through(frame, size), pixel, notes)));
    return 0;
}

} // namespace railwright::cli
