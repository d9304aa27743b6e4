#include "app/cli/Commands.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/document/Values.h"
#include "core/io/Export.h"
#include "core/io/Files.h"
#include "core/io/ProjectFile.h"

#include <fmt/format.h>

#include <filesystem>
#include <iostream>
#include <sstream>

namespace railwright::cli {

namespace {

void print(const std::string& result) {
    if (!(std::cout << result << std::flush))
        throw Error("cannot be written", {}, "standard output");
}

/// Sets one of the project's settings from a flag, under the field's own limits.
void overrule(Project& project, const std::string& key, const Value& value, const std::string& flag) {
    if (const std::string fault = faultIn(*fieldOf<Settings>(key), value); !fault.empty())
        throw Error(fault, flag);
    project = setValue(project, {Ref()}, key, value).project;
}

Pixel pairFrom(const std::string& text, char separator, const std::string& flag, const std::string& example) {
    std::istringstream stream(text);
    Pixel pair;
    char between = 0;
    if (!(stream >> pair.x >> between >> pair.y) || between != separator || !(stream >> std::ws).eof())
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

} // namespace

int runExport(const ExportOptions& options) {
    Project project = openProject(options.project);
    if (options.fps)
        overrule(project, "fps", *options.fps, "--fps");
    if (options.aspect)
        overrule(project, "aspect", *options.aspect, "--aspect");
    if (std::error_code ignored; std::filesystem::equivalent(options.project, options.output, ignored))
        throw Error("is the project itself, which the export would overwrite", "--output");
    const std::string text = naming(options.project, [&] { return printExport(compile(project)); });
    for (const auto& level : project.levels)
        if (std::error_code ignored; !std::filesystem::exists(level->path, ignored))
            std::cerr << "railwright-cli: warning: " << level->path << ": the level file is missing\n";
    if (options.output.empty())
        print(text);
    else
        writeFile(options.output, text);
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

    Project project = openProject(options.project);
    overrule(project, "aspect", fmt::format("{}:{}", size.x, size.y), "--size");
    const Program program = compile(project, readLevels(project));
    const Shared<BuiltCamera> camera = findBuilt(program.cameras, options.camera);
    if (!camera)
        throw Error(fmt::format("there is no camera \"{}\". The project has: {}", options.camera,
                                fmt::join(namesOf(project, Kind::Camera), ", ")),
                    "--camera", options.project);
    naming(options.project, [&] { program.require(refTo(*camera->source)); });
    const runtime::Frame frame = camera->take->at(options.time);
    print(printPick(pick(program.stageAt(frame.time), View::through(frame, size), pixel)));
    return 0;
}

} // namespace railwright::cli
