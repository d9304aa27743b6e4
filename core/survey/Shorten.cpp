#include "core/survey/Shorten.h"

namespace railwright {

namespace {

/// Gives each step the length that it takes, and ends the play at a second.
Replay endedAt(Replay replay, double seconds, const Player& player) {
    const std::vector<std::size_t> ends = perform(replay, player).stepEnds;
    const double last = std::ceil(seconds * player.fps) + 1;
    double from = 0;
    std::size_t kept = 0;
    for (; kept < ends.size() && from < last; ++kept) {
        Step& step = replay.steps[kept];
        const double end = std::min(static_cast<double>(ends[kept]), last);
        const double length = std::min((end - std::exchange(from, end)) / player.fps, step.seconds);
        const double share = step.seconds > 0 ? length / step.seconds : 0;
        step.turn = {step.turn.yaw * share, step.turn.pitch * share};
        step.seconds = length;
    }
    replay.steps.resize(kept);
    return replay;
}

/// Replays that begin part way through one, where the player is on the floor. The latest comes first.
std::vector<Replay> laterStartsOf(const Replay& replay, double before, const Player& player) {
    constexpr std::size_t mostStarts = 12;
    const Performed done = perform(replay, player);
    const auto last = std::min(static_cast<std::size_t>(before * player.fps), done.stands.size() - 1);
    std::vector<Replay> later;
    for (std::size_t frame = last; frame > 0; frame -= std::min(frame, last / mostStarts + 1)) {
        const auto step = std::ranges::upper_bound(done.stepEnds, frame);
        if (!done.stands[frame] || step == done.stepEnds.end())
            continue;
        Replay& rest = later.emplace_back(replay);
        rest.start = done.motion.poses[frame].position;
        rest.yaw = done.motion.poses[frame].yaw;
        rest.time += player.clipSeconds() > 0 ? static_cast<double>(frame) / player.fps : 0;
        rest.steps.erase(rest.steps.begin(), rest.steps.begin() + (step - done.stepEnds.begin()));
        rest.steps.front().seconds = static_cast<double>(*step - frame) / player.fps;
    }
    return later;
}

/// Replays that each lack one thing which another has.
std::vector<Replay> plainerThan(const Replay& replay) {
    std::vector<Replay> plainer;
    for (std::size_t index = 0; index < replay.steps.size() && replay.steps.size() > 1; ++index) {
        std::vector<Step>& steps = plainer.emplace_back(replay).steps;
        steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(index));
    }
    for (std::size_t index = 0; index < replay.steps.size(); ++index) {
        const Step& step = replay.steps[index];
        if (step.jump != Jump::None) {
            // The fault may need the time that the player spent in the air.
            plainer.emplace_back(replay).steps[index].jump = Jump::None;
            plainer.back().steps.push_back({1});
        }
        if (step.turn.yaw != 0 || step.turn.pitch != 0)
            plainer.emplace_back(replay).steps[index].turn = {};
        if (step.to)
            plainer.emplace_back(replay).steps[index].to.reset();
    }
    if (!replay.aspect.empty())
        plainer.emplace_back(replay).aspect.clear();
    if (!replay.parameter.name.empty())
        plainer.emplace_back(replay).parameter = {};
    if (!replay.state.empty())
        plainer.emplace_back(replay).state.clear();
    return plainer;
}

} // namespace

Example shortened(Example example, const Playtest& playtest) {
    constexpr int mostRounds = 24;
    const Player& player = playtest.player();
    const auto adopts = [&](const Replay& replay) {
        std::optional<Sighting> shown = playtest.sightingOf(example.sighting.cause, replay);
        if (shown)
            example = {replay, std::move(*shown)};
        return shown.has_value();
    };
    const auto trim = [&] {
        if (!adopts(endedAt(example.replay, example.sighting.certainAt, player)))
            adopts(endedAt(example.replay, infinity, player));
    };
    trim();
    // A change of camera is shown as it was suspected. With less, it could be one that any player makes by turning
    // back.
    for (int round = 0; round < mostRounds && nameOf(example.sighting.cause.rule).error; ++round) {
        if (!std::ranges::any_of(laterStartsOf(example.replay, example.sighting.time, player), adopts) &&
            !std::ranges::any_of(plainerThan(example.replay), adopts))
            break;
        trim();
    }
    return example;
}

} // namespace railwright
