#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/document/Values.h"
#include "core/io/Export.h"

#include <fmt/format.h>

namespace railwright {

namespace {

/// Frames that were baked without a level that they depend on are not what the game would show.
void requireLevels(const Program& program) {
    const std::vector<Solid>& solids = program.scenery->solids;
    for (const auto& level : program.project.levels)
        if (needsLevels(program.project) && std::ranges::find(solids, refTo(*level), &Solid::owner) == solids.end())
            throw Error("a camera collides with this level or fades it, and it has not been read", {}, level->path);
}

void requireAll(const Names& chosen, const Names& known, const std::string& place) {
    for (const std::string& name : chosen)
        if (std::ranges::count(known, name) == 0)
            throw Error(fmt::format("\"{}\" does not exist", name), place);
}

bool isChosen(const Names& chosen, const std::string& name) {
    return chosen.empty() || std::ranges::count(chosen, name) > 0;
}

} // namespace

Contents contentsOf(const Program& program) {
    const Project& project = program.project;
    const ExportSettings& settings = project.settings->exporting;
    requireAll(settings.rails, namesOf(project, Kind::Rail), "export.rails");
    requireAll(settings.takes, namesOf(project, Kind::Sequence), "export.takes");
    Contents contents;
    for (const Ref take : program.takes()) {
        if (!isChosen(settings.takes, displayName(project, take)))
            continue;
        contents.takes.push_back(take);
        if (const Shared<BuiltCamera> camera = findBuilt(program.cameras, take.id))
            contents.cameras.push_back(camera);
    }
    for (const auto& rail : program.rails) {
        if (isChosen(settings.rails, rail->source->name) ||
            std::ranges::count(contents.cameras, rail, &BuiltCamera::rail) > 0) {
            program.require(refTo(*rail->source));
            contents.rails.push_back(rail);
        }
    }
    if (settings.takes.empty())
        for (const auto& subject : project.subjects)
            program.require(refTo(*subject));
    for (const Ref take : contents.takes)
        program.require(take);
    if (settings.frames) {
        requireFewerFrames(program, contents.takes, LazyTake::mostFrames, "an export. Choose some in export.takes");
        requireLevels(program);
    }
    return contents;
}

} // namespace railwright
