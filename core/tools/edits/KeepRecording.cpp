#include "core/tools/edits/KeepRecording.h"

#include "core/base/Error.h"
#include "core/document/Edits.h"
#include "core/rail/FitRail.h"

namespace railwright {

namespace {

/// The fewest of a run's look keys that give all the others within `degrees`, found by splitting at the worst.
std::vector<LookKey> thinned(const std::vector<LookKey>& look, double degrees) {
    if (std::ranges::all_of(look, [](const LookKey& key) { return key.yaw == 0 && key.pitch == 0; }))
        return {};
    std::vector<LookKey> keys{look[0]};
    std::size_t from = 0;
    for (std::vector ends{look.size() - 1}; !ends.empty();) {
        const std::size_t to = ends.back();
        std::pair<double, std::size_t> worst;
        for (std::size_t frame = from + 1; frame < to; ++frame) {
            const double share = (look[frame].time - look[from].time) / (look[to].time - look[from].time);
            worst = std::max(worst, {std::hypot(std::lerp(look[from].yaw, look[to].yaw, share) - look[frame].yaw,
                                                std::lerp(look[from].pitch, look[to].pitch, share) - look[frame].pitch),
                                     frame});
        }
        if (worst.first > degrees) {
            ends.push_back(worst.second);
            continue;
        }
        keys.push_back({look[to].time, roundedForFile(look[to].yaw), roundedForFile(look[to].pitch)});
        from = to;
        ends.pop_back();
    }
    return keys;
}

/// Adds the rail, and has the subject replay it. The subject keeps its own staging, for when it no longer does.
Edit withRun(Project project, Id runner, Rail rail, const std::vector<LookKey>& look) {
    rail.name = "Run";
    Edit edit = add(std::move(project), rail);
    update(edit.project.subjects, runner, [&](Subject& subject) {
        subject.run = edit.project.rails.back()->name;
        subject.look = look;
    });
    edit.name = "Keep run as rail";
    edit.selection.clear();
    return edit;
}

} // namespace

Edit keepRecording(Project project, const RecordedMotion& recording) {
    if (recording.poses.size() < 2 || !find(project.subjects, recording.subject))
        throw Error("There is no run to keep. Drive a subject first.");
    std::vector<Point> samples;
    std::vector<LookKey> look;
    for (const runtime::SubjectPose& pose : recording.poses) {
        const double time = static_cast<double>(samples.size()) / recording.fps;
        samples.push_back({.position = pose.position, .time = time, .yaw = pose.yaw});
        look.push_back({time, recording.lookAt(time).yaw, recording.lookAt(time).pitch});
    }
    return withRun(std::move(project), recording.subject, fitRail(samples, {}), thinned(look, 0.1));
}

Edit keepGamePlay(Project project, const std::vector<GamePose>& poses) {
    constexpr FitTolerance tolerance = {0.003, 0.03};
    constexpr double shortestStep = 0.001;
    constexpr double restartSeconds = 0.1;
    if (project.subjects.empty())
        throw Error("The project has no subject to be the player. Add one, and then keep the run.");
    constexpr const char* tooShort =
        "There is no run to keep, because the game has not moved on since recording began.";
    if (poses.empty())
        throw Error(tooShort);

    std::vector<Point> samples{{.position = poses[0].position, .time = 0, .yaw = poses[0].yaw}};
    std::vector<LookKey> look{{0, 0, 0}};
    double yaw = poses[0].yaw;
    const GamePose* last = poses.data();
    for (const GamePose& pose : poses) {
        const bool restarted = pose.time < last->time;
        if (!restarted && pose.time - last->time < shortestStep)
            continue;
        LookKey key = look.back();
        key.time += restarted ? restartSeconds : pose.time - last->time;
        key.yaw += restarted ? 0 : pose.look.yaw - last->look.yaw;
        key.pitch += restarted ? 0 : pose.look.pitch - last->look.pitch;
        yaw += std::remainder(pose.yaw - yaw, 360.0);
        samples.push_back({.position = pose.position, .time = key.time, .yaw = yaw});
        look.push_back(key);
        last = &pose;
    }
    if (samples.size() < 2)
        throw Error(tooShort);
    const auto named = std::ranges::find(project.subjects, last->subject, &Subject::name);
    const Id runner = (named == project.subjects.end() ? project.subjects.front() : *named)->id;
    return withRun(std::move(project), runner, fitRail(samples, tolerance), thinned(look, tolerance.degrees));
}

} // namespace railwright
