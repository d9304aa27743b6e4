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
    const std::set<std::string_view> names(known.begin(), known.end());
    for (const std::string& name : chosen)
        if (!names.contains(name))
            throw Error(fmt::format("\"{}\" does not exist", name), place);
}

bool isChosen(const std::set<std::string_view>& chosen, const std::string& name) {
    return chosen.empty() || chosen.contains(name);
}

} // namespace

Contents contentsOf(const Program& program) {
    const Project& project = program.project;
    const ExportSettings& settings = project.settings->exporting;
    requireAll(settings.rails, namesOf(project, Kind::Rail), "export.rails");
    requireAll(settings.takes, namesOf(project, Kind::Sequence), "export.takes");
    const std::set<std::string_view> chosenTakes(settings.takes.begin(), settings.takes.end());
    std::set<std::string_view> chosenRails(settings.rails.begin(), settings.rails.end());

    Contents contents;
    for (const Ref take : program.takes()) {
        if (!isChosen(chosenTakes, displayName(project, take)))
            continue;
        contents.takes.push_back(take);
        if (const Shared<BuiltCamera> camera = findBuilt(program.cameras, take.id)) {
            contents.cameras.push_back(camera);
            if (camera->rail && !chosenRails.empty())
                chosenRails.insert(camera->rail->source->name);
        }
    }
    for (const auto& rail : program.rails) {
        if (isChosen(chosenRails, rail->source->name)) {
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
