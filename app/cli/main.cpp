#include "app/cli/Commands.h"
#include "app/windows/Console.h"
#include "core/document/Engines.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace {

constexpr int badInput = 2;

int run(int argc, char** argv) {
    using namespace railwright::cli;
    CLI::App app("Exports, checks and repairs Railwright projects, with no display.", "railwright-cli");
    app.set_version_flag("--version", "railwright-cli " RAILWRIGHT_VERSION);
    app.require_subcommand(1);
    app.ignore_case();
    int status = 0;

    ExportOptions exporting;
    CLI::App* command =
        app.add_subcommand("export", "Write the JSON that a game plays, or glTF for a .glb or .gltf file");
    command->add_option("project", exporting.project, "The .railwright file")->required();
    command->add_option("-o,--output", exporting.output, "The file to write, instead of standard output");
    std::string engines;
    for (const railwright::EnginePreset& preset : railwright::enginePresets)
        engines.append(engines.empty() ? "" : ", ").append(preset.key);
    command->add_option("--engine", exporting.engine, "Whose space to write in, instead of the project's: " + engines);
    command->add_option("--fps", exporting.fps, "Frames a second, instead of the project's");
    command->add_option("--aspect", exporting.aspect, "Like 16:9 or 2.39, instead of the project's");
    command->add_flag("!--no-check", exporting.check, "Do not check the takes for errors to warn of");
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

    RepairOptions repairing;
    command =
        app.add_subcommand("repair", "Move and retime rails to mend what check finds. Exits with 1 if errors are left");
    command->add_option("project", repairing.project, "The .railwright file")->required();
    command->add_option("-o,--output", repairing.output, "The mended project, which may be the same file")->required();
    command->callback([&] { status = runRepair(repairing); });

    PickOptions picking;
    command = app.add_subcommand("pick", "Say what a camera sees at a pixel");
    command->add_option("project", picking.project, "The .railwright file")->required();
    command->add_option("--camera", picking.camera, "The name of a camera or a sequence")->required();
    command->add_option("--time", picking.time, "Seconds into its take (0)");
    command->add_option("--size", picking.size, "The picture, like 1920x1080")->required();
    command->add_option("--pixel", picking.pixel, "From the top left corner, like 960,540.5")->required();
    command->callback([&] { status = runPick(picking); });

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
