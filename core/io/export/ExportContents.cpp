#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/document/Values.h"
#include "core/io/export/Export.h"

#include <fmt/format.h>

namespace railwright {

namespace {

/// Throws an Error if a level or a model has not been read. Frames that were baked without the
/// level would not be what the game shows.
void requireLevels(const Program& program) {
    if (const std::optional<std::string> path = program.unreadFile(); path)
        throw Error("a camera or a subject depends on this file, and it has not been read", {}, *path);
    for (const auto& level : program.project.levels)
        program.require(refTo(*level));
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

ExportContents contentsOf(const Program& program) {
    const Project& project = program.project;
    const ExportSettings& settings = project.settings->exporting;
    requireAll(settings.rails, namesOf(project, Kind::Rail), "export.rails");
    requireAll(settings.takes, namesOf(project, Kind::Sequence), "export.takes");
    const std::set<std::string_view> chosenTakes(settings.takes.begin(), settings.takes.end());
    std::set<std::string_view> chosenRails(settings.rails.begin(), settings.rails.end());

    ExportContents contents;
    std::set<std::string> directed;
    for (const Ref take : program.takes()) {
        if (!isChosen(chosenTakes, displayName(project, take)))
            continue;
        contents.takes.push_back(take);
        if (const Shared<BuiltDirector> director = findBuilt(program.directors, take.id)) {
            contents.directors.push_back(director);
            std::ranges::copy(director->source->cameraNames(), std::inserter(directed, directed.end()));
            for (const Transition& transition : director->source->transitions)
                directed.insert({transition.from, transition.to});
        }
    }
    for (const auto& camera : program.cameras) {
        if (!isChosen(chosenTakes, camera->source->name) && !directed.contains(camera->source->name))
            continue;
        contents.cameras.push_back(camera);
        for (const Shared<BuiltRail>& rail : {camera->rail, camera->guide})
            if (rail && !chosenRails.empty())
                chosenRails.insert(rail->source->name);
    }
    for (const auto& rail : program.rails) {
        if (isChosen(chosenRails, rail->source->name)) {
            program.require(refTo(*rail->source));
            contents.rails.push_back(rail);
        }
    }
    std::ranges::copy_if(program.subjects, std::back_inserter(contents.subjects),
                         [](const Shared<BuiltSubject>& subject) { return subject->problem.empty(); });
    if (settings.takes.empty())
        for (const auto& subject : project.subjects)
            program.require(refTo(*subject));
    for (const Ref take : contents.takes)
        program.require(take);
    for (const auto& camera : contents.cameras)
        program.require(refTo(*camera->source));
    if (settings.frames)
        contents.bakedTakes = contents.takes;
    requireFewerFrames(program, contents.bakedTakes, LazyTake::mostFrames, "an export. Choose some in export.takes");
    if (exportNeedsFiles(project))
        requireLevels(program);
    return contents;
}

bool exportNeedsFiles(const Project& project) {
    return project.settings->exporting.frames ? needsLevels(project)
                                              : std::ranges::any_of(project.subjects, &Subject::usesFiles);
}

} // namespace railwright
