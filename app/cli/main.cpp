#include "app/cli/Commands.h"
#include "core/document/Engines.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace {

constexpr int badInput = 2;

int run(int argc, char** argv) {
    using namespace railwright::cli;
    CLI::App app("Exports and tests Railwright projects, with no display.", "railwright-cli");
    app.set_version_flag("--version", "railwright-cli " RAILWRIGHT_VERSION);
    app.require_subcommand(1);
    int status = 0;

    ExportOptions exporting;
    CLI::App* command =
        app.add_subcommand("export", "Write the JSON that a game plays, or glTF for a .glb or .gltf file");
    command->add_option("project", exporting.project, "The .railwright file")->required();
    command->add_option("-o,--output", exporting.output, "The file to write, instead of standard output");
    std::vector<std::string> engines;
    engines.reserve(railwright::enginePresets.size());
    for (const railwright::EnginePreset& preset : railwright::enginePresets)
        engines.emplace_back(preset.key);
    command->add_option("--engine", exporting.engine, "Whose space to write in, instead of the project's")
        ->check(CLI::IsMember(engines));
    command->add_option("--fps", exporting.fps, "Frames a second, instead of the project's");
    command->add_option("--aspect", exporting.aspect, "Like 16:9 or 2.39, instead of the project's");
    command->callback([&] { status = runExport(exporting); });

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
    command->add_option("format", format, "Which one")->required()->check(CLI::IsMember({"project", "export"}));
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
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "railwright-cli: " << error.what() << '\n';
        return badInput;
    }
}
