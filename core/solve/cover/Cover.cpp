#include "core/solve/cover/Cover.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/check/Check.h"
#include "core/document/Edits.h"
#include "core/solve/cover/Cutting.h"
#include <fmt/format.h>

namespace railwright {

namespace {

/// The note that marks a camera as made by covering. A user who changes the note keeps the camera.
constexpr std::string_view coverNote = "Made by Cover Scene.";

/// Removes the cameras that covering made for the shots that are replaced, unless something else refers to them.
void removeReplacedCameras(Project& project, Id id, const std::vector<SceneStep>& steps) {
    const Shared<Sequence> before = find(project.sequences, id);
    update(project.sequences, id, [&](Sequence& sequence) {
        sequence.shots.clear();
        for (const SceneStep& step : steps)
            if (step.locked)
                sequence.shots.push_back(before->shots[*step.locked]);
    });
    std::erase_if(project.cameras, [&, all = project](const Shared<Camera>& camera) {
        return camera->note == coverNote && std::ranges::count(before->shots, camera->name, &Shot::camera) > 0 &&
               referencesTo(all, Kind::Camera, camera->name) == 0;
    });
}

} // namespace

Proposal cover(const Program& program, Id sequence, std::uint32_t seed, const Progress& progress,
               std::optional<Vec3> viewer) {
    const Sequence& source = *find(program.project.sequences, sequence);
    if (source.locked)
        throw Error(fmt::format("\"{}\" is locked.", source.name));
    Taste taste(seed);
    const std::vector<SceneStep> steps = stepsOf(program, source);
    const std::vector<CoveringCamera> cameras = coverageOf(program, source, steps, taste, progress, viewer);

    Project project = program.project;
    removeReplacedCameras(project, sequence, steps);
    std::map<std::size_t, std::string> names;
    std::vector<Shot> shots;
    for (const ChosenShot& chosen : chooseCut(program, steps, cameras, taste, progress)) {
        const auto& [setup, locked, footage] = cameras[chosen.camera];
        if (setup && !names.contains(chosen.camera)) {
            Camera camera = setup->camera;
            camera.name = names[chosen.camera] = freeName(project, Kind::Camera, camera.name);
            camera.note = coverNote;
            append(project, std::move(camera));
        }
        shots.push_back(locked ? source.shots[*locked]
                               : Shot{names[chosen.camera],
                                      std::max(std::round((chosen.end - chosen.start) * 1e12) / 1e12, 0.001)});
    }
    update(project.sequences, sequence, [&](Sequence& changed) { changed.shots = shots; });

    Proposal proposal{std::string(coveredScene), recompile(project, program), {refTo(source)}, sequence};
    const auto kept = static_cast<std::size_t>(
        std::ranges::count_if(cameras, [](const CoveringCamera& camera) { return camera.locked.has_value(); }));
    proposal.summary =
        fmt::format("Version {} of \"{}\" has {} from {}{}.", seed, source.name, counted(shots.size(), "shot"),
                    counted(names.size(), "new camera"), kept > 0 ? ", and keeps " + counted(kept, "locked shot") : "");
    for (const Finding& finding : checkTakes(proposal.program, {refTo(source)}).findings)
        if (!finding.waived())
            proposal.shortfalls.push_back(fmt::format("At {}: {}", describeSpan(finding), finding.message));
    return proposal;
}

} // namespace railwright
