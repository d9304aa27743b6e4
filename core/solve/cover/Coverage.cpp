#include "core/solve/cover/Coverage.h"

#include "core/bake/CameraSimulator.h"
#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/solve/cover/Setups.h"
#include <fmt/format.h>

namespace railwright {

namespace {

/// Plays a run of a camera forwards. It steps through every frame only if the camera depends on earlier frames.
class RunPlayer {
public:
    RunPlayer(const CameraRun& run, double from)
        : m_simulator(*run.camera), m_start(run.start), m_remembers(run.camera->source->remembers()),
          m_fps(run.camera->settings->fps), m_time(from) {
        std::ignore = m_simulator.step(from, from - m_start, 0);
    }

    /// The steps must be asked for in order.
    [[nodiscard]] StepFrames framesOf(const SceneStep& step) {
        StepFrames frames;
        std::ranges::transform(frameTimesOf(step, m_fps), frames.begin(), [&](double time) { return frameAt(time); });
        return frames;
    }

private:
    [[nodiscard]] runtime::Frame frameAt(double time) {
        runtime::Frame frame;
        do {
            const double next = m_remembers ? std::min(m_time + 1 / m_fps, time) : time;
            frame = m_simulator.step(next, next - m_start, std::max(next - m_time, 0.0)).frame;
            m_time = next;
        } while (m_time < time);
        frame.time = time;
        return frame;
    }

    CameraSimulator m_simulator;
    double m_start;
    bool m_remembers;
    double m_fps;
    double m_time;
};

/// The run that one of a sequence's shots shows.
CameraRun runOfShot(const Program& program, const Sequence& sequence, std::size_t index) {
    const Shot& shot = sequence.shots[index];
    const Shared<BuiltCamera> camera = findBuilt(program.cameras, shot.camera);
    if (!camera)
        throw Error(fmt::format(R"(Shot {} of "{}" is locked, and its camera "{}" does not exist.)", index + 1,
                                sequence.name, shot.camera));
    program.require(refTo(*camera->source));
    return {camera, camera->source->hasOwnClock() ? sequence.starts()[index] - shot.start : 0};
}

std::vector<CoveringCamera> lockedShotsOf(const Program& program, const Sequence& sequence,
                                          const std::vector<SceneStep>& steps) {
    const std::vector<const BuiltSubject*> cast = castOf(steps);
    std::vector<CoveringCamera> cameras;
    for (std::size_t index = 0; index < steps.size();) {
        const std::optional<std::size_t> shot = steps[index].locked;
        if (!shot) {
            ++index;
            continue;
        }
        const CameraRun run = runOfShot(program, sequence, *shot);
        RunPlayer player(run, steps[index].start);
        CoveringCamera& camera = cameras.emplace_back(CoveringCamera{.locked = shot});
        for (; index < steps.size() && steps[index].locked == shot; ++index)
            camera.footage.emplace(
                index, FootageJudge(program, steps[index]).of(*run.camera, player.framesOf(steps[index]), cast));
    }
    return cameras;
}

/// Gives each camera its footage of each step that is not locked, where `footageOf(judge, camera, step)` returns any.
template <class Judging>
void addFootage(std::vector<CoveringCamera>& cameras, const Program& program, const std::vector<SceneStep>& steps,
                const Progress& progress, const Judging& footageOf) {
    std::vector<std::map<std::size_t, Footage>> byStep(steps.size());
    forEachInParallel(steps.size(), [&](std::size_t step) {
        progress.throwIfCancelled();
        FootageJudge judge(program, steps[step]);
        for (std::size_t camera = 0; camera < cameras.size() && !steps[step].locked; ++camera)
            if (std::optional<Footage> footage = footageOf(judge, camera, step))
                byStep[step].emplace(camera, std::move(*footage));
    });
    for (std::size_t step = 0; step < steps.size(); ++step)
        for (auto& [camera, footage] : byStep[step])
            cameras[camera].footage.emplace(step, std::move(footage));
}

/// The seconds of the scene at which a camera's own move may start: with the scene, with any cue, and wherever the
/// sequence starts it now.
std::set<double> startsFor(const Camera& camera, const Sequence& sequence, const std::vector<SceneStep>& steps) {
    std::set<double> starts{0};
    if (!camera.hasOwnClock())
        return starts;
    for (const SceneStep& step : steps)
        if (step.startsCue)
            starts.insert(step.start);
    const std::vector<double> shotStarts = sequence.starts();
    for (std::size_t index = 0; index < sequence.shots.size(); ++index)
        if (sequence.shots[index].camera == camera.name)
            starts.insert(shotStarts[index] - sequence.shots[index].start);
    return starts;
}

/// The frames of a run, by step. A run that starts with the scene lasts as long as the scene, and any other only until
/// its move is over.
std::map<std::size_t, StepFrames> framesOf(const CameraRun& run, const std::vector<SceneStep>& steps) {
    const double end = run.start == 0 ? infinity : run.start + run.camera->take->duration();
    RunPlayer player(run, std::max(run.start, 0.0));
    std::map<std::size_t, StepFrames> frames;
    for (std::size_t step = 0; step < steps.size() && steps[step].start < end; ++step)
        if (steps[step].start >= run.start - frameTolerance)
            frames.emplace(step, player.framesOf(steps[step]));
    return frames;
}

} // namespace

std::vector<CoveringCamera> newCoverageOf(const Program& program, const Sequence& sequence,
                                          const std::vector<SceneStep>& steps, Taste& taste, const Progress& progress,
                                          std::optional<Vec3> viewer) {
    const std::vector<CoveringCamera> locked = lockedShotsOf(program, sequence, steps);
    const Vec3 side = locked.empty() ? betterSide(program, steps, taste, viewer)
                                     : locked.front().footage.begin()->second.first.frame.position;
    const std::vector<PlannedSetup> planned = setupsFor(program, steps, side, taste, progress);
    std::vector<CoveringCamera> cameras;
    cameras.reserve(planned.size() + locked.size());
    for (const PlannedSetup& each : planned)
        cameras.push_back({.setup = each.setup});
    addFootage(cameras, program, steps, progress, [&](FootageJudge& judge, std::size_t camera, std::size_t step) {
        return planned[camera].steps.contains(step) ? std::optional(judge.of(planned[camera].setup)) : std::nullopt;
    });
    std::ranges::copy(locked, std::back_inserter(cameras));
    for (std::size_t step = 0; step < steps.size(); ++step)
        if (std::ranges::none_of(cameras, [&](const CoveringCamera& camera) { return camera.footage.contains(step); }))
            throw Error(fmt::format("At {:.1f} s no camera has room and a clear view of \"{}\".", steps[step].start,
                                    steps[step].speaker->source->name));
    return cameras;
}

std::vector<CoveringCamera> coverageBy(const List<BuiltCamera>& cameras, const Program& program,
                                       const Sequence& sequence, const std::vector<SceneStep>& steps,
                                       const Progress& progress) {
    constexpr double spentMoveCost = 0.3; // For each second of a camera that was made to move, after its move is over.
    std::vector<CameraRun> runs;
    for (const Shared<BuiltCamera>& camera : cameras)
        for (const double start : startsFor(*camera->source, sequence, steps))
            runs.push_back({camera, start});
    std::vector<CoveringCamera> covering(runs.size());
    std::vector<std::map<std::size_t, StepFrames>> frames(runs.size());
    forEachInParallel(runs.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        covering[index].run = runs[index];
        frames[index] = framesOf(runs[index], steps);
    });
    const std::vector<const BuiltSubject*> cast = castOf(steps);
    addFootage(covering, program, steps, progress,
               [&](FootageJudge& judge, std::size_t index, std::size_t step) -> std::optional<Footage> {
                   if (!frames[index].contains(step))
                       return std::nullopt;
                   const auto& [camera, start] = runs[index];
                   Footage footage = judge.of(*camera, frames[index].at(step), cast);
                   if (camera->source->hasOwnClock() && steps[step].start - start > camera->take->duration())
                       footage.cost += spentMoveCost;
                   return footage;
               });
    std::ranges::move(lockedShotsOf(program, sequence, steps), std::back_inserter(covering));
    return covering;
}

} // namespace railwright
