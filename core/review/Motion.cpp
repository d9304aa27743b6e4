#include "core/review/Motion.h"

#include "core/review/Screening.h"

namespace railwright {

namespace {

/// Faults this many seconds apart are felt as one.
constexpr double oneEvent = 0.3;

using Measure = double (*)(std::span<const runtime::Frame>, std::size_t, double);

std::vector<Finding> findExcess(const Screening& screening, Rule rule, Measure measure, double limit) {
    // The last frame may lie past the duration, when a rail has already stopped.
    const bool late = screening.frames.back().time > screening.take.duration + 1e-5;
    const std::span frames = std::span(screening.frames).first(screening.frames.size() - (late ? 1 : 0));
    std::vector<Finding> findings;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const double time = frames[index].time;
        if (const double value = measure(frames, index, screening.take.fps); value > limit * (1 + 1e-6))
            note(findings,
                 {rule, time, time, time, value, value / limit - 1, screening.showing(index).camera->source->name},
                 std::max(oneEvent, 1 / screening.take.fps));
    }
    return findings;
}

std::string adviceOnMotion(const Screening& screening, const Finding& finding) {
    const Screening::Showing showing = screening.showingIn(finding);
    const Camera& camera = *showing.camera->source;
    if (showing.outgoing != nullptr)
        return "Make the blend longer";
    if (camera.collides())
        return fmt::format("Try another collision mode or a softer spring for \"{}\"", camera.name);
    if (camera.body.type == BodyType::Rail)
        return fmt::format("Repair the timing of the rail \"{}\", or give it more time or a wider bend", camera.rail);
    if (finding.rule == Rule::TurnRate)
        return fmt::format("Draw \"{}\" back, or damp its aim", camera.name);
    return fmt::format("Put \"{}\" on a softer spring, or smooth its subject's rail", camera.name);
}

} // namespace

double turnRateAt(std::span<const runtime::Frame> frames, std::size_t index, double fps) {
    if (index == 0 || frames[index].cut || frames[index].jump)
        return 0;
    return angleBetween(frames[index - 1].rotation, frames[index].rotation) * fps;
}

double jerkAt(std::span<const runtime::Frame> frames, std::size_t index, double fps) {
    const auto stride = static_cast<std::size_t>(std::max(std::round(fps / 10), 1.0));
    const std::size_t first = index - 3 * stride / 2;
    if (index < 3 * stride / 2 || first + 3 * stride >= frames.size() ||
        std::ranges::any_of(
            frames.subspan(first + 1, 3 * stride), [](const runtime::Frame& frame) { return frame.cut || frame.jump; }))
        return 0;
    const auto at = [&](std::size_t step) { return frames[first + step * stride].position; };
    const double rate = fps / static_cast<double>(stride);
    return length(at(3) - at(0) - (at(2) - at(1)) * 3) * rate * rate * rate;
}

std::vector<Finding> findFastTurns(const Screening& screening) {
    std::vector<Finding> findings = findExcess(screening, Rule::TurnRate, turnRateAt, screening.limits.turnRate);
    for (Finding& finding : findings)
        finding.message = fmt::format("The camera turns at up to {:.0f}°/s, over the limit of {:g}. {}.", finding.value,
                                      screening.limits.turnRate, adviceOnMotion(screening, finding));
    return findings;
}

std::vector<Finding> findJerks(const Screening& screening) {
    std::vector<Finding> findings = findExcess(screening, Rule::Jerk, jerkAt, screening.limits.jerk);
    for (Finding& finding : findings)
        finding.message = fmt::format("The camera jerks by up to {:.0f} m/s³, over the limit of {:g}. {}.",
                                      finding.value, screening.limits.jerk, adviceOnMotion(screening, finding));
    return findings;
}

} // namespace railwright
