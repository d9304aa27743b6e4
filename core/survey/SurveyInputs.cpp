#include "core/survey/SurveyInputs.h"

namespace railwright {

namespace {

/// A director's player wherever it replays a kept run: in the project's own staging, or in a sequence's cast.
List<BuiltSubject> recordedPlayOf(const Program& program, const BuiltDirector& director) {
    List<BuiltSubject> played{director.subject};
    for (const auto& [sequence, stage] : program.stages)
        played.push_back(findBuilt(stage->subjects, director.source->subject));
    std::erase_if(played, [](const Shared<BuiltSubject>& subject) { return !subject || subject->source->run.empty(); });
    return played;
}

/// Calls `visit` with each part that only one of two lists has. Returns whether the rest are in the same order in both.
template <class Part, class Visit>
bool forEachDifference(const std::vector<Part>& before, const std::vector<Part>& after, const Visit& visit) {
    const auto sharedWith = [&](std::vector<Part> parts, const std::vector<Part>& others) {
        std::erase_if(parts, [&](const Part& part) {
            const bool differs = std::ranges::find(others, part) == others.end();
            if (differs)
                visit(part);
            return differs;
        });
        return parts;
    };
    return sharedWith(before, after) == sharedWith(after, before);
}

} // namespace

SurveyInputs surveyInputsOf(const Program& program, const BuiltDirector& director) {
    const Project& project = program.project;
    SurveyInputs inputs{.director = director.source, .problem = director.problem, .unreadFile = program.unreadFile()};
    std::vector<Shared<void>>& level = inputs.level;
    const auto sourceOf = [](const auto& built) { return Shared<void>(built ? built->source : nullptr); };
    const auto addFile = [&](const std::string& path) {
        if (const auto asset = program.assets.find(path); asset != program.assets.end())
            level.push_back(asset->second);
    };

    for (const Shared<BuiltCamera>& camera : director.cameras)
        if (camera)
            inputs.cameras[camera->source->name] = {camera->source, sourceOf(camera->rail), sourceOf(camera->guide)};
    std::ranges::copy_if(project.waivers, std::back_inserter(inputs.waivers), [&](const Shared<Waiver>& waiver) {
        return waiver->position && waiver->take == director.source->name;
    });
    for (const Shared<Level>& file : project.levels) {
        level.push_back(file);
        addFile(file->path);
    }
    level.insert(level.end(), project.props.begin(), project.props.end());
    for (const Shared<BuiltSubject>& subject : program.subjects) {
        level.push_back(subject->source);
        addFile(subject->source->model.path);
        std::ranges::transform(subject->blocking->rails, std::back_inserter(level), sourceOf);
    }
    for (const Shared<BuiltSubject>& played : recordedPlayOf(program, director))
        level.push_back(sourceOf(played->rail));
    for (const FieldOf<Settings>& field : fieldsOf<Settings>())
        if (field.group() != "lighting" && field.group() != "export")
            inputs.settings.push_back(field.get(*project.settings));
    return inputs;
}

OtherStarts otherStartsOf(const Program& program, const BuiltDirector& director) {
    constexpr int samplesInSecond = 5;
    OtherStarts starts;
    std::ranges::transform(director.source->starts, std::back_inserter(starts.stated), &Start::position);
    for (const Shared<BuiltSubject>& played : recordedPlayOf(program, director))
        for (int sample = 0; sample <= played->busyUntil() * samplesInSecond; ++sample)
            starts.recorded.push_back(played->blocking->markAt(1.0 * sample / samplesInSecond).position);
    return starts;
}

SurveyChanges changesBetween(const SurveyInputs& before, const SurveyInputs& after) {
    const auto floorOf = [](const SurveyInputs& of) {
        return std::tie(of.level, of.settings, of.director->subject, of.director->starts);
    };
    if (!before.director || floorOf(before) != floorOf(after))
        return {};
    const Director& was = *before.director;
    const Director& is = *after.director;
    SurveyChanges changes{false, was.camera != is.camera || was.blend != is.blend};
    for (const auto& [name, parts] : after.cameras)
        if (const auto known = before.cameras.find(name); known == before.cameras.end() || known->second != parts)
            changes.cameras.insert(name);
    const bool zonesKeepOrder =
        forEachDifference(was.zones, is.zones, [&](const Zone& zone) { changes.zones.push_back(reachOf(zone)); });
    const bool transitionsKeepOrder =
        forEachDifference(was.transitions, is.transitions, [&](const Transition& transition) {
            changes.blends.insert(transition.to.empty() ? transition.from : transition.to);
        });
    changes.everywhere = changes.everywhere || !zonesKeepOrder || !transitionsKeepOrder || changes.blends.contains("");
    return changes;
}

Bounds reachOf(const Zone& zone) {
    const Vec3 margin = Vec3{1, 1, 1} * zone.margin;
    Bounds bounds;
    for (const Vec3 corner : zone.corners())
        bounds.add(Bounds{corner - margin, corner + margin + worldUp * zone.size.y});
    return bounds;
}

} // namespace railwright
