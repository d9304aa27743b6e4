#include "core/solve/compose/OverShoulder.h"

#include "core/solve/compose/ShotFraming.h"

#include <railwright/shots/OverShoulder.h>

namespace railwright {

namespace {

/// Adds each layout that one lens can give, from both sides of the line.
void addShoulderViews(std::vector<ShotCandidate>& candidates, const NamedShot& shot, const Actor& actor,
                      const runtime::Figure& listener, Optics optics, double aspect) {
    constexpr double costOfDistance = 0.4; // For the square of the logarithm of the distance over the textbook's.
    // The camera's degrees above the line between their eyes, in the order of `ShotAngle`.
    constexpr std::array rises{11.0, runtime::shoulderRise, -4.0};
    const runtime::Figure& subject = actor.figure();
    const double height = pictureHeightFor(subject, shot.size) * optics.widening;
    const double elevation = slopeBetween(subject, listener) + rises.at(static_cast<std::size_t>(shot.angle));
    const double behind =
        height / 2 / runtime::halfSpanOf(optics.fov) - length(across(listener.crown - subject.crown, worldUp));
    if (behind < listener.headRadius)
        return;
    const double cost =
        costOfDistance * std::pow(std::log(behind / textbookBehind(listener)), 2) + costOfWidening(optics.widening);
    const runtime::Fov fov = fovOf(optics.fov, runtime::FovAxis::Vertical, aspect);
    for (const runtime::ShoulderLayout& layout : runtime::shoulderLayouts) {
        const auto swing = shoulderSwing(subject, listener, height, elevation, fov, layout);
        if (!swing)
            continue;
        for (const double side : {1, -1}) {
            const runtime::Frame frame = frameFrom(lineYawOf(subject, listener) + side * swing->degrees, elevation,
                                                   optics.fov, aspect, actor.time);
            candidates.push_back({framedSingle(frame, subject, height, 0.5 + side * (layout.subject - 0.5)),
                                  cost + swing->cost, optics});
        }
    }
}

} // namespace

std::vector<ShotCandidate> overShoulderCandidates(const NamedShot& shot, const Actor& subject, const Actor& listener,
                                                  double aspect) {
    constexpr std::array fovs{10, 13, 16, 20, 24, 28, 33, 39, 46, 56};
    constexpr double tighter = 0.8; // A closer picture leaves out more of a listener who stands very near.
    std::vector<ShotCandidate> candidates;
    for (const int fov : fovs) {
        addShoulderViews(candidates, shot, subject, listener.figure(), {fov, tighter}, aspect);
        for (const double widening : widenings)
            addShoulderViews(candidates, shot, subject, listener.figure(), {fov, widening}, aspect);
    }
    return candidates;
}

} // namespace railwright
