#include "core/bake/FrameRateLab.h"

#include "core/bake/CameraSimulator.h"

#include <fmt/format.h>

#include <utility>

namespace railwright {

namespace {

constexpr double lost = 1e4; // Metres of lag at which a spring has blown up.

std::string warningFor(const Camera& camera, const Trial& trial) {
    const runtime::Body& body = camera.body;
    if (!camera.hasEulerSpring())
        return {};
    if (body.stiffness > runtime::eulerBlowsUpAbove(1 / trial.fps))
        return "blows up";
    if (trial.hitch > 0 && body.stiffness > runtime::eulerBlowsUpAbove(trial.hitch))
        return "blows up in the hitch";
    return body.stiffness > runtime::eulerRingsAbove(std::max(1 / trial.fps, trial.hitch)) ? "rings" : "";
}

Trial replay(const BuiltCamera& camera, double duration, double fps, double hitch) {
    Trial trial{hitch > 0 ? fmt::format("{} fps, hitch", fps) : fmt::format("{} fps", fps), fps, hitch};
    trial.warning = warningFor(*camera.source, trial);
    CameraSimulator simulator(camera);
    const double stalls = snapped(duration / 2, 1 / fps);
    double before = 0;
    for (int frame = 0; frame < LazyTake::frameCount(duration, fps) && !trial.blewUp; ++frame) {
        const double time = frame / fps;
        if (time > stalls + 1e-9 && time < stalls + hitch - 1e-9)
            continue;
        const BakedFrame baked = simulator.step(time, time, time - std::exchange(before, time));
        trial.blewUp = distance(baked.notes.wanted, baked.notes.ideal) > lost;
        trial.samples.push_back({baked.frame, distance(baked.frame.position, baked.notes.ideal)});
    }
    return trial;
}

void compare(Trial& trial, const Trial& reference) {
    for (const Trial::Sample& sample : trial.samples) {
        const Trial::Sample* other = reference.shownAt(sample.frame.time);
        if (other == nullptr || std::abs(other->frame.time - sample.frame.time) > 1e-9)
            continue;
        trial.worstGap = std::max(trial.worstGap, distance(sample.frame.position, other->frame.position));
        trial.worstTurn =
            std::max(trial.worstTurn, angleBetween(forwardOf(sample.frame.rotation), forwardOf(other->frame.rotation)));
    }
}

} // namespace

const Trial::Sample* Trial::shownAt(double time) const {
    const auto next =
        std::ranges::upper_bound(samples, time + 1e-9, {}, [](const Sample& sample) { return sample.frame.time; });
    return next == samples.begin() || (blewUp && next == samples.end()) ? nullptr : &*(next - 1);
}

LabReport runLab(const BuiltCamera& camera, double hitch) {
    LabReport report{camera.source->id, std::min(camera.take->duration(), longestTrial)};
    for (const auto& [fps, stall] : {std::pair(144.0, 0.0), {60, 0}, {30, 0}, {60, hitch}}) {
        report.trials.push_back(replay(camera, report.duration, fps, stall));
        compare(report.trials.back(), report.trials.front());
    }
    return report;
}

} // namespace railwright
