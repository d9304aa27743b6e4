#include "core/tools/edits/KeepRecording.h"

#include "core/base/Error.h"
#include "core/document/Cast.h"
#include "core/document/Edits.h"
#include "core/tools/edits/SteadyShots.h"

#include <fmt/format.h>

namespace railwright {

namespace {

constexpr FitTolerance runTolerance = {0.003, 0.03};
/// A millimetre adds at most 8 m/s³ to the jerk that the check measures, and a fiftieth of a degree 2.4°/s to the turn.
constexpr FitTolerance cameraTolerance = {0.001, 0.02};
constexpr const char* tooShort = "There is no run to keep, because the game has not moved on since recording began.";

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
Edit withRun(Project project, Id runner, Rail rail, const std::vector<LookKey>& look,
             const std::vector<PlayerAction>& actions = {}) {
    rail.name = "Run";
    Edit edit = add(std::move(project), rail);
    update(edit.project.subjects, runner, [&](Subject& subject) {
        subject.run = edit.project.rails.back()->name;
        subject.look = look;
        subject.actions = actions;
    });
    edit.name = "Keep run as rail";
    edit.selection.clear();
    return edit;
}

/// The rail and the look of a run in a game that Railwright's cameras film.
FittedPlay runOf(const std::vector<GamePose>& poses, const Progress& progress) {
    constexpr double shortestStep = 0.001;
    constexpr double restartSeconds = 0.1;
    std::vector<Point> samples{{.position = poses[0].position, .time = 0, .yaw = poses[0].yaw}};
    std::vector<LookKey> look{{0, 0, 0}};
    double yaw = poses[0].yaw;
    const GamePose* last = poses.data();
    for (const GamePose& pose : std::span(poses).subspan(1)) {
        const bool restarted = pose.restarted || pose.time < last->time;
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
    return {.run = fitRail(samples, runTolerance, progress), .look = thinned(look, runTolerance.degrees)};
}

/// The run and the shots of a game that keeps its own camera.
FittedPlay runAndShotsOf(const std::vector<GamePose>& poses, double fps, const Progress& progress) {
    const std::vector<std::vector<GamePose>> shots = steadyShotsOf(poses, fps);
    FittedPlay play;
    std::vector<Point> run;
    double yaw = poses[0].yaw;
    for (const std::vector<GamePose>& shot : shots) {
        std::vector<runtime::Frame> frames;
        for (const GamePose& pose : shot) {
            yaw += std::remainder(pose.yaw - yaw, 360.0);
            run.push_back({.position = pose.position, .time = static_cast<double>(run.size()) / fps, .yaw = yaw});
            frames.push_back(pose.camera);
        }
        // A take has a frame at its very end, whereas the frame at a cut is the next shot's.
        const std::size_t count = &shot == &shots.back() && shot.size() > 1 ? shot.size() - 1 : shot.size();
        progress.step(0, 2).step(play.shots.size(), shots.size()).report(0);
        play.shots.emplace_back(fitShot(frames, cameraTolerance, progress), static_cast<double>(count) / fps);
    }
    if (run.size() < 2)
        throw Error(tooShort);
    progress.report(0.5);
    play.run = fitRail(run, runTolerance, progress);
    return play;
}

/// Adds the shots as a sequence whose cast is the player alone, so that no other take changes, now or later.
Edit withShots(Project project, const std::string& player, FittedPlay play) {
    Sequence sequence{{.name = freeName(project, Kind::Sequence, "Recording")}};
    sequence.ownsCast = true;
    play.run.name = sequence.name + " run";
    play.run.hidden = true; // Minutes of play would bury the level under their rails.
    Edit edit = add(std::move(project), std::move(play.run));
    CastMember& member = sequence.cast.emplace_back();
    member.subject = player;
    member.run = edit.project.rails.back()->name;
    for (auto& [shot, duration] : play.shots) {
        shot.rail.hidden = true;
        shot.camera.subject = player;
        shot.camera.recorded = true;
        shot.camera.collision.mode = runtime::CollisionMode::Off;
        const std::string name = fmt::format("{} shot {}", sequence.name, sequence.shots.size() + 1);
        sequence.shots.push_back({addShot(edit, name, std::move(shot)), duration});
    }
    edit = add(std::move(edit.project), std::move(sequence));
    edit.name = "Keep recorded play";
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
    return withRun(std::move(project), recording.subject, fitRail(samples, {}), thinned(look, 0.1), recording.actions);
}

FittedPlay fitGamePlay(const std::vector<GamePose>& poses, double fps, const Progress& progress) {
    if (poses.empty())
        throw Error(tooShort);
    FittedPlay play =
        std::ranges::any_of(poses, &GamePose::ownCamera) ? runAndShotsOf(poses, fps, progress) : runOf(poses, progress);
    play.subject = poses.back().subject;
    return play;
}

Edit keepGamePlay(Project project, FittedPlay play) {
    project = unstaged(std::move(project)); // Play belongs to the level, whichever scene is being shown.
    if (project.subjects.empty()) {
        Subject player{{.name = "Player"}};
        player.position = play.run.points.front().position;
        project = add(std::move(project), player).project;
    }
    const Shared<Subject> named = find(project.subjects, play.subject);
    const Shared<Subject> player = named ? named : project.subjects.front();
    return play.shots.empty() ? withRun(std::move(project), player->id, std::move(play.run), play.look)
                              : withShots(std::move(project), player->name, std::move(play));
}

} // namespace railwright
