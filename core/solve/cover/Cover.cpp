#include "core/solve/cover/Cover.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/base/Words.h"
#include "core/check/Check.h"
#include "core/document/Checksum.h"
#include "core/document/Edits.h"
#include "core/solve/cover/OwnCameras.h"
#include <fmt/format.h>

namespace railwright {

namespace {

/// A sequence as covering sees it.
struct SceneToCover {
    /// Every shot that comes after the cues is locked, and the last cue lasts until the sequence is over.
    Sequence sequence;
    std::vector<Shot> shots; ///< The same shots, locked only where the user has locked them.
};

SceneToCover sceneToCover(const Sequence& source, double fps) {
    constexpr double shortestRemnant = 1.2; // The seconds of a shot after the cues that are worth keeping.
    SceneToCover scene{source};
    scene.sequence.shots.clear();
    const auto add = [&](const Shot& shot, bool afterCues) {
        scene.shots.push_back(shot);
        scene.sequence.shots.emplace_back(shot).locked = shot.locked || afterCues;
    };
    const std::vector<double> starts = source.starts();
    const double cuesEnd = source.cueStarts().back();
    const double cut = (LazyTake::frameCount(cuesEnd, fps) - 1) / fps;
    for (std::size_t index = 0; index < source.shots.size(); ++index) {
        Shot shot = source.shots[index];
        const bool afterCues = starts[index] >= cuesEnd - frameTolerance;
        const double head = cut - starts[index];
        const bool splits = !afterCues && !shot.locked && shot.duration - head >= shortestRemnant;
        if (splits) {
            add({shot.camera, head, shot.start, std::min(shot.blend, head), {}, shot.curve, shot.route}, false);
            shot = {shot.camera, shot.duration - head, shot.start + head, 0, shot.note};
        }
        add(shot, afterCues || splits);
    }
    double end = starts.back();
    for (const Event& event : source.events)
        end = std::max(end, event.time);
    for (const AudioClip& sound : source.audio)
        end = std::max(end, sound.time);
    if (!source.cues.empty() && end > cuesEnd + frameTolerance)
        scene.sequence.cues.back().pause += end - cuesEnd;
    return scene;
}

std::string quotedNames(const std::set<std::string>& names) {
    return '"' + joined({names.begin(), names.end()}, "\", \"") + '"';
}

/// Takes out the shots that do not stay, and those of their cameras that covering made, that nobody has changed and
/// that nothing else uses, apart from the `spared`. Returns sentences that say what has gone.
std::vector<std::string> removeReplaced(Project& project, const SceneToCover& scene,
                                        const std::vector<SceneStep>& steps, const List<BuiltCamera>& spared) {
    std::set<std::size_t> kept;
    for (const SceneStep& step : steps)
        if (step.locked)
            kept.insert(*step.locked);
    std::set<std::string> shown;
    std::vector<std::string> spans;
    const std::vector<double> starts = scene.sequence.starts();
    update(project.sequences, scene.sequence.id, [&](Sequence& sequence) {
        sequence.shots.clear();
        for (std::size_t index = 0; index < scene.shots.size(); ++index) {
            if (const Shot& shot = scene.shots[index]; kept.contains(index)) {
                sequence.shots.push_back(shot);
            } else {
                shown.insert(shot.camera);
                spans.push_back(fmt::format(R"("{}" from {:g} to {:g} s)", shot.camera, tidy(starts[index], 0.01),
                                            tidy(starts[index + 1], 0.01)));
            }
        }
    });
    std::set<std::string> removed;
    std::erase_if(project.cameras, [&, all = project](const Shared<Camera>& camera) {
        return shown.contains(camera->name) && isFromCover(*camera) && !findBuilt(spared, camera->id) &&
               referencesTo(all, Kind::Camera, camera->name) == 0 && removed.insert(camera->name).second;
    });
    std::vector<std::string> sentences;
    if (!spans.empty())
        sentences.push_back(fmt::format("It replaces {}: {}.", counted(spans.size(), "shot"), joined(spans, ", ")));
    if (!removed.empty())
        sentences.push_back(fmt::format("It removes {} that an earlier cover made and nobody has changed: {}.",
                                        counted(removed.size(), "camera"), quotedNames(removed)));
    return sentences;
}

/// Makes the shots of a cut, and adds the new cameras that they use to the project.
std::vector<Shot> shotsOf(const std::vector<ChosenShot>& cut, const std::vector<CoveringCamera>& cameras,
                          const SceneToCover& scene, Project& project) {
    std::map<std::size_t, std::string> names;
    std::vector<Shot> shots;
    for (const ChosenShot& chosen : cut) {
        const auto& [setup, run, locked, footage] = cameras[chosen.camera];
        if (setup && !names.contains(chosen.camera)) {
            Camera camera = setup->camera;
            camera.name = names[chosen.camera] = freeName(project, Kind::Camera, camera.name);
            camera.note = coverNote;
            camera.checksum = checksumOf(camera);
            append(project, std::move(camera));
        }
        const double duration = std::max(withoutNoise(chosen.end - chosen.start), 0.001);
        if (locked)
            shots.push_back(scene.shots[*locked]);
        else if (run)
            shots.push_back(
                {run->camera->source->name, duration,
                 run->camera->source->hasOwnClock() ? std::max(withoutNoise(chosen.start - run->start), 0.0) : 0});
        else
            shots.push_back({names[chosen.camera], duration});
    }
    return shots;
}

/// Says how many cameras a cut uses, and how many locked shots it keeps.
std::string describeSources(const std::vector<ChosenShot>& cut, const std::vector<CoveringCamera>& cameras,
                            CoverCameras with) {
    std::set<std::size_t> used;
    std::size_t kept = 0;
    for (const ChosenShot& chosen : cut) {
        if (const CoveringCamera& camera = cameras[chosen.camera]; camera.locked)
            ++kept;
        else
            used.insert(camera.run ? camera.run->camera->source->id : chosen.camera);
    }
    return counted(used.size(), with == CoverCameras::New ? "new camera" : "existing camera") +
           (kept > 0 ? ", and keeps " + counted(kept, "shot") : "");
}

} // namespace

Proposal cover(const Program& program, Id sequence, std::uint32_t seed, const Progress& progress,
               std::optional<Vec3> viewer, CoverCameras with) {
    const Sequence& source = *find(program.project.sequences, sequence);
    if (source.locked)
        throw Error(fmt::format("\"{}\" is locked.", source.name));
    Taste taste(seed);
    const SceneToCover scene = sceneToCover(source, program.project.settings->fps);
    const std::vector<SceneStep> steps = stepsOf(program, scene.sequence);
    const List<BuiltCamera> own = with == CoverCameras::Own ? ownCamerasOf(program, source) : List<BuiltCamera>();
    const std::vector<CoveringCamera> cameras =
        with == CoverCameras::Own ? coverageBy(own, program, scene.sequence, steps, progress)
                                  : newCoverageOf(program, scene.sequence, steps, taste, progress, viewer);
    const std::vector<ChosenShot> cut = chooseCut(program, steps, cameras, taste, progress);

    Project project = program.project;
    const std::vector<std::string> replaced = removeReplaced(project, scene, steps, own);
    const std::vector<Shot> shots = withOuterFadesOf(source.shots, shotsOf(cut, cameras, scene, project));
    update(project.sequences, sequence, [&](Sequence& changed) { changed.shots = shots; });

    Proposal proposal{std::string(coveredScene), recompile(project, program), {refTo(source)}, sequence};
    proposal.changes = replaced;
    proposal.summary = fmt::format("Version {} of \"{}\" has {} from {}.", seed, source.name,
                                   counted(shots.size(), "shot"), describeSources(cut, cameras, with));
    if (with == CoverCameras::Own)
        proposal.shortfalls = unseenSpeakersIn(cut, steps, cameras);
    for (const Finding& finding : checkTakes(proposal.program, {refTo(source)}).findings)
        if (!finding.waived())
            proposal.shortfalls.push_back(fmt::format("At {}: {}", describeSpan(finding), finding.message));
    return proposal;
}

} // namespace railwright
