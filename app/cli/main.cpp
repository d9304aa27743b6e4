#include "app/cli/Commands.h"
#include "app/windows/Console.h"
#include "core/document/Engines.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace {

constexpr int badInput = 2;

int run(int argc, char** argv) {
    using namespace railwright::cli;
    CLI::App app("Exports, checks, repairs and composes Railwright projects, with no display.", "railwright-cli");
    app.set_version_flag("--version", "railwright-cli " RAILWRIGHT_VERSION);
    app.require_subcommand(1);
    app.ignore_case();
    int status = 0;

    ExportOptions exporting;
    CLI::App* command = app.add_subcommand(
        "export", "Write the JSON that a game plays, or by the file's ending glTF, a cut (.otio) or subtitles (.srt)");
    command->add_option("project", exporting.project, "The .railwright file")->required();
    command->add_option("-o,--output", exporting.output, "The file to write, instead of standard output");
    std::string engines;
    for (const railwright::EnginePreset& preset : railwright::enginePresets)
        engines.append(engines.empty() ? "" : ", ").append(preset.key);
    command->add_option("--engine", exporting.engine, "Whose space to write in, instead of the project's: " + engines);
    command->add_option("--fps", exporting.fps, "Frames a second, like 30 or 24000/1001, instead of the project's");
    command->add_option("--aspect", exporting.aspect, "Like 16:9 or 2.39, instead of the project's");
    command->add_option("--take", exporting.take, "The one take to export, instead of the project's choice");
    command->add_flag("--compact", exporting.compact, "Pack the takes, to within 1 mm and 0.01 degrees");
    command->add_flag("!--no-check", exporting.check, "Do not check the takes for errors to warn of");
    command->add_flag("--package", exporting.package, "Also write the engine's package, as the editor does")
        ->needs("--output");
    command->callback([&] { status = runExport(exporting); });

    CheckOptions checking;
    command =
        app.add_subcommand("check", "Find clipped walls, lost subjects and rough motion. Exits with 1 for errors");
    command->add_option("project", checking.project, "The .railwright file")->required();
    command->add_flag("--json", checking.json, "Print JSON instead of text");
    command
        ->add_option("--aspect", checking.aspects,
                     "Like 21:9, instead of those that the project ships in. It may be repeated")
        ->allow_extra_args(false);
    command->callback([&] { status = runCheck(checking); });

    SurveyOptions surveying;
    command = app.add_subcommand("survey",
                                 "Judge a director's cameras wherever its player can walk. Exits with 1 for errors");
    command->add_option("project", surveying.project, "The .railwright file")->required();
    command->add_option("--director", surveying.director, "The name of the director")->required();
    command->add_option("--spacing", surveying.spacing, "Metres between the places that are judged (0.5)");
    command->add_flag("--json", surveying.json, "Print JSON instead of text");
    command->add_option("--map", surveying.map, "A PNG file to draw the floor and its faults in");
    command->callback([&] { status = runSurvey(surveying); });

    RepairOptions repairing;
    command = app.add_subcommand(
        "repair", "Change rails, cameras and cuts to mend what check finds. Exits with 1 if errors are left");
    command->add_option("project", repairing.project, "The .railwright file")->required();
    command->add_option("-o,--output", repairing.output, "The mended project, which may be the same file")->required();
    command->add_option("--director", repairing.director, "Also survey this director, and mend what the survey finds");
    command->callback([&] { status = runRepair(repairing); });

    ComposeOptions composing;
    command = app.add_subcommand("compose",
                                 "Give each camera with framings a rail and keys. Exits with 1 if one cannot be met");
    command->add_option("project", composing.project, "The .railwright file")->required();
    command->add_option("-o,--output", composing.output, "The composed project, which may be the same file")
        ->required();
    command->callback([&] { status = runCompose(composing); });

    CoverOptions covering;
    command = app.add_subcommand("cover", "Give a sequence cameras and shots for its lines");
    command->add_option("project", covering.project, "The .railwright file")->required();
    command->add_option("--sequence", covering.sequence, "The name of the sequence")->required();
    command->add_option("-o,--output", covering.output, "The covered project, which may be the same file")->required();
    command->add_option("--seed", covering.seed, "Another whole number gives another cut (1)");
    command->add_flag("--own-cameras", covering.ownCameras, "Cut among the project's cameras, and add none");
    command->callback([&] { status = runCover(covering); });

    ImportOptions importing;
    command = app.add_subcommand("import", "Turn the animated cameras of a file into rails and cameras");
    command->add_option("file", importing.file, "A glTF, GLB or FBX file, or a Railwright export")->required();
    command->add_option("-o,--output", importing.output, "The project to write")->required();
    command->add_option("--into", importing.into, "A project to add them to, which may also be the output");
    command->add_option("--tolerance", importing.tolerance, "Metres by which a rail may stray from its camera (0.02)");
    command->callback([&] { status = runImport(importing); });

    PickOptions picking;
    command = app.add_subcommand("pick", "Say what a camera sees at a pixel");
    command->add_option("project", picking.project, "The .railwright file")->required();
    command->add_option("--camera", picking.camera, "The name of a camera or a sequence")->required();
    command->add_option("--time", picking.time, "Seconds into its take (0)");
    command->add_option("--size", picking.size, "The picture, like 1920x1080")->required();
    command->add_option("--pixel", picking.pixel, "From the top left corner, like 960,540.5")->required();
    command->callback([&] { status = runPick(picking); });

    std::string game;
    command = app.add_subcommand("set-up", "Recognise a game's engine, and install or update its package");
    command->add_option("folder", game, "The game's folder")->required();
    command->callback([&] { status = runSetUp(game); });

    std::string format;
    command = app.add_subcommand("schema", "Print a format's JSON Schema");
    command->add_option("format", format, "project or export")->required();
    command->callback([&] { status = runSchema(format); });

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : badInput;
    }
    return status;
}

} // namespace

int main(int argc, char** argv) {
    railwright::writeStandardOutputUnchanged();
    try {
        return run(argc, argv);
    } catch (const std::bad_alloc&) {
        std::cerr << "railwright-cli: there is not enough memory\n";
        return badInput;
    } catch (const std::exception& error) {
        std::cerr << "railwright-cli: " << error.what() << '\n';
        return badInput;
    }
}
