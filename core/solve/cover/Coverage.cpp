#include "core/solve/cover/Coverage.h"

#include "core/bake/CameraSimulator.h"
#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include <fmt/format.h>

namespace railwright {

namespace {

/// A shot that is wanted for some steps, with the actors as they stand at one time.
struct SetupRequest {
    NamedShot shot;
    double time = 0;
    std::set<std::size_t> steps;
    std::optional<Setup> setup;
    bool solved = false;
};

bool standsAsBefore(const BuiltSubject& subject, double before, double now) {
    const runtime::SubjectPose was = subject.poseAt(before);
    const runtime::SubjectPose is = subject.poseAt(now);
    return distance(was.position, is.position) < 0.12 * is.height &&
           std::abs(std::remainder(was.yaw - is.yaw, 360)) < 30;
}

class Requests {
public:
    Requests(const Program& program, const std::vector<SceneStep>& steps, Taste& taste)
        : m_program(program), m_steps(steps), m_cast(castOf(steps)),
          m_wideAngle(taste.between(0, 1) < 0.4 ? ShotAngle::High : ShotAngle::Level) {}

    std::vector<SetupRequest> all;
    Vec3 side; ///< Where the latest wide shot stands.

    /// Asks for every shot that might suit the steps from `first` up to `end`, which have one speaker.
    void addFor(std::size_t first, std::size_t end) {
        m_first = first;
        m_end = end;
        const SceneStep& step = m_steps[(first + end) / 2];
        const double time = step.middle();
        std::vector<const BuiltSubject*> present;
        std::ranges::copy_if(m_cast, std::back_inserter(present), [&](const BuiltSubject* other) {
            return other == step.speaker || shareScene(step.speaker->poseAt(time), other->poseAt(time));
        });
        SetupRequest& wide = add({ShotSize::Wide, m_wideAngle, present, side}, time);
        if (!std::exchange(wide.solved, true))
            wide.setup = findAnySetup(wide.shot, time);
        side = wide.setup ? wide.setup->frame.position : side;

        std::vector pair{step.speaker, step.listener};
        std::erase(pair, nullptr);
        for (const ShotSize size : {ShotSize::Medium, ShotSize::CloseUp})
            add({size, ShotAngle::Level, pair, side}, time);
        if (pair.size() == 1 || !standsAsBefore(*step.speaker, m_steps[first].start, m_steps[end - 1].middle()))
            add({ShotSize::Full, ShotAngle::Level, {step.speaker}, side}, time);
        if (pair.size() == 1)
            return;
        add({ShotSize::Medium, ShotAngle::Level, {step.listener, step.speaker}, side}, time);
        add({ShotSize::TwoShot, ShotAngle::Level, pair, side}, time);
        const runtime::SubjectPose speaker = step.speaker->poseAt(time);
        if (const Vec3 gap = step.listener->poseAt(time).position - speaker.position;
            angleBetween(heading(speaker.yaw), gap) < 60 && length(gap) < 3 * speaker.height)
            add({ShotSize::OverShoulder, ShotAngle::Level, pair, side}, time);
    }

private:
    /// A wide shot may cross the line if it has to, because it shows everyone where they now stand.
    [[nodiscard]] std::optional<Setup> findAnySetup(NamedShot shot, double time) const {
        std::optional<Setup> setup = findSetup(m_program, shot, time);
        shot.side.reset();
        return setup ? setup : findSetup(m_program, shot, time);
    }

    SetupRequest& add(const NamedShot& shot, double time) {
        constexpr std::size_t overlap = 6; // The steps for which a shot may come early or stay late.
        auto request = std::ranges::find_if(all, [&](const SetupRequest& other) {
            const bool same =
                other.shot.size == shot.size &&
                (shot.size == ShotSize::TwoShot ? std::ranges::is_permutation(other.shot.subjects, shot.subjects)
                                                : other.shot.subjects == shot.subjects);
            return same && std::ranges::all_of(shot.subjects, [&](const BuiltSubject* subject) {
                       return standsAsBefore(*subject, other.time, time);
                   });
        });
        SetupRequest& found = request != all.end() ? *request : all.emplace_back(SetupRequest{shot, time});
        for (std::size_t step = m_first - std::min(m_first, overlap); step < std::min(m_end + overlap, m_steps.size());
             ++step)
            if (!m_steps[step].locked)
                found.steps.insert(step);
        return found;
    }

    const Program& m_program;
    const std::vector<SceneStep>& m_steps;
    std::vector<const BuiltSubject*> m_cast;
    ShotAngle m_wideAngle;
    std::size_t m_first = 0;
    std::size_t m_end = 0;
};

runtime::Frame frameOfShot(const Program& program, const Sequence& sequence, std::size_t index, double time) {
    const Shot& shot = sequence.shots[index];
    const Shared<BuiltCamera> camera = findBuilt(program.cameras, shot.camera);
    if (!camera)
        throw Error(fmt::format(R"(Shot {} of "{}" is locked, and its camera "{}" does not exist.)", index + 1,
                                sequence.name, shot.camera));
    program.require(refTo(*camera->source));
    runtime::Frame frame = CameraSimulator(*camera).step(time, shot.start + time - sequence.starts()[index], 0).frame;
    frame.time = time;
    return frame;
}

/// Chooses the side of the line: that of the first locked shot, or else the one with the better pictures.
Vec3 firstSide(const Program& program, const Sequence& sequence, const std::vector<SceneStep>& steps, Taste& taste,
               std::optional<Vec3> viewer) {
    for (const SceneStep& step : steps)
        if (step.locked)
            return frameOfShot(program, sequence, *step.locked, step.middle()).position;
    const SceneStep& step = steps[steps.size() / 3];
    const runtime::SubjectPose speaker = step.speaker->poseAt(step.middle());
    if (step.listener == nullptr)
        return speaker.position + heading(speaker.yaw);
    const ActionLine line{speaker.position, step.listener->poseAt(step.middle()).position};
    std::array<std::pair<double, Vec3>, 2> sides{
        {{taste.between(-1, 1), line.from + line.left()}, {0, line.from - line.left()}}};
    constexpr double viewersChoice = 4; // A little less than the cost of a shot that has no room.
    if (viewer)
        sides.at(dot(*viewer - line.from, line.left()) > 0 ? 0 : 1).first -= viewersChoice;
    forEachInParallel(sides.size(), [&](std::size_t index) {
        for (const ShotSize size : {ShotSize::Wide, ShotSize::TwoShot, ShotSize::Medium}) {
            const std::optional<Setup> setup =
                findSetup(program, {size, ShotAngle::Level, {step.speaker, step.listener}, sides.at(index).second},
                          step.middle());
            sides.at(index).first += setup ? setup->cost : 5;
        }
    });
    return sides[sides[0].first < sides[1].first ? 0 : 1].second;
}

/// Judges a setup in one step, when the actors may no longer be where it was set up for.
Footage footageOf(const Program& program, const Setup& setup, const SceneStep& step) {
    constexpr double unusable = 40;
    const BuiltSubject& held = *findBuilt(program.subjects, setup.camera.subject);
    const auto frameAt = [&](double time) {
        runtime::Frame frame = aimedAt(setup.frame, aimPoint(held.poseAt(time)),
                                       {setup.camera.framing.screenX, setup.camera.framing.screenY});
        frame.time = time;
        return frame;
    };
    const double lastTime = std::max(step.end - 1 / program.project.settings->fps, step.middle());
    Footage footage{0.35 * setup.cost, {program, frameAt(step.start), &held}, {program, frameAt(lastTime), &held}};
    const double turnRate =
        angleBetween(footage.first.frame.rotation, footage.last.frame.rotation) / (lastTime - step.start);
    footage.cost += std::pow(turnRate / std::min(setup.frame.fov.vertical, 30.0), 2) * 0.5;

    const runtime::Frame frame = frameAt(step.middle());
    for (const BuiltSubject* subject : setup.shot.featured()) {
        const Actor actor(program, *subject, frame.time);
        const runtime::SubjectPose was = subject->poseAt(setup.frame.time);
        const double seen = isInPicture(placeOf(frame, actor.crown())) && !actor.isCrowdedBy(frame.position)
                                ? actor.shareSeen(frame)
                                : 0;
        const double growth =
            std::abs(std::log(distance(frame.position, actor.aim()) / distance(frame.position, aimPoint(was))));
        const double turnedAway =
            std::max(angleBetween(heading(actor.pose.yaw), frame.position - actor.aim()) - 100, 0.0) / 80;
        footage.cost +=
            (seen < 0.5 ? unusable : 3 * (1 - seen)) + 6 * growth * growth + (subject == step.speaker ? turnedAway : 0);
    }
    for (const BuiltSubject* subject :
         setup.shot.size == ShotSize::OverShoulder ? setup.shot.subjects : std::vector<const BuiltSubject*>())
        footage.cost += standsAsBefore(*subject, setup.frame.time, frame.time) ? 0 : 5;
    return footage;
}

void addLockedShots(std::vector<CoveringCamera>& cameras, const Program& program, const Sequence& sequence,
                    const std::vector<SceneStep>& steps) {
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const std::optional<std::size_t> shot = steps[index].locked;
        if (!shot)
            continue;
        if (cameras.empty() || cameras.back().locked != shot)
            cameras.push_back({.locked = shot});
        const auto sideAt = [&](double time) {
            const runtime::Frame frame = frameOfShot(program, sequence, *shot, time);
            return CutSide(program, frame, findBuilt(program.cameras, sequence.shots[*shot].camera)->subject.get());
        };
        cameras.back().footage.emplace(index, Footage{0, sideAt(steps[index].start), sideAt(steps[index].end - 1e-6)});
    }
}

} // namespace

std::vector<CoveringCamera> coverageOf(const Program& program, const Sequence& sequence,
                                       const std::vector<SceneStep>& steps, Taste& taste, const Progress& progress,
                                       std::optional<Vec3> viewer) {
    constexpr std::size_t stepsInSetup = 7;
    Requests requests(program, steps, taste);
    requests.side = firstSide(program, sequence, steps, taste, viewer);
    for (std::size_t first = 0, end = 1; end <= steps.size(); ++end) {
        if (end < steps.size() && end - first < stepsInSetup && steps[end].speaker == steps[first].speaker &&
            !steps[end].startsScene)
            continue;
        progress.step(0, 3).step(end, steps.size()).report(0);
        requests.addFor(std::exchange(first, end), end);
    }

    std::vector<CoveringCamera> cameras(requests.all.size());
    forEachInParallel(cameras.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        const SetupRequest& request = requests.all[index];
        const std::optional<Setup>& setup = cameras[index].setup =
            request.solved ? request.setup : findSetup(program, request.shot, request.time);
        for (const std::size_t step : request.steps)
            if (setup)
                cameras[index].footage.emplace(step, footageOf(program, *setup, steps[step]));
    });
    addLockedShots(cameras, program, sequence, steps);
    for (std::size_t step = 0; step < steps.size(); ++step)
        if (std::ranges::none_of(cameras, [&](const CoveringCamera& camera) { return camera.footage.contains(step); }))
            throw Error(fmt::format("At {:.1f} s no camera has room and a clear view of \"{}\".", steps[step].start,
                                    steps[step].speaker->source->name));
    return cameras;
}

} // namespace railwright
