#pragma once

#include "Talk.h"

#include <limits>

namespace railwright::runtime {

/// One shot of a conversation. It is stated from the line between two of the party, so it goes with them as they shift.
struct Setup {
    ShotSize size = ShotSize::Wide;
    std::size_t subject = 0; ///< Whom the shot favours.
    std::size_t partner = 1; ///< Who is at the other end of the line.
    double side = 1;         ///< 1 if the camera is on the subject's left of the line, and -1 if on the right.
    double swing = 0;        ///< Degrees from the line, at the subject, round to the camera.
    double elevation = 0;
    double fov = 30;   ///< Vertical.
    double height = 1; ///< The metres that the picture spans at the subject. A group's is only a guide.
    double x = 0.5;    ///< Where the subject of a single is across the picture, from the partner's side.
    double reach = 1;  ///< Below 1, the camera is drawn in to this share of its distance from the subject's head.

    /// Whether one of the party has to be in the picture.
    [[nodiscard]] bool features(std::size_t member) const {
        return member == subject || (size == ShotSize::TwoShot ? member == partner : !isSingle(size));
    }
};

/// Moves a frame, without turning it, to the nearest place from which all whom a setup features fit in its form.
[[nodiscard]] inline Frame framedParty(Frame frame, const Setup& setup, const Party& party) {
    constexpr double tightening = 1.4;  // People must still be told apart in a conversation's wide shot.
    constexpr double slackAbove = 0.35; // The share of any spare height that goes above their heads.
    constexpr double none = -std::numeric_limits<double>::infinity();
    const GroupForm form = groupFormOf(setup.size, tightening);
    const double top = std::max(0.12, 0.45 * (1 - form.fill));
    // These are the slopes of four planes through the eye, between which everyone must be.
    const double aside = form.width * halfSpanOf(frame.fov.horizontal);
    const double upward = (1 - 2 * top) * halfSpanOf(frame.fov.vertical);
    const double downward = (2 * std::min(top + form.fill, lowestShown) - 1) * halfSpanOf(frame.fov.vertical);
    const Vec3 origin = party[setup.subject].crown;
    double right = none;
    double left = none;
    double high = none;
    double low = none;
    for (std::size_t member = 0; member < party.size; ++member) {
        if (!setup.features(member))
            continue;
        const Figure& figure = party[member];
        const Vec3 crown = inverse(frame.rotation) * (figure.crown - origin);
        const Vec3 bottom = inverse(frame.rotation) * (figure.crown - origin - worldUp * (form.body * figure.stature));
        right = std::max(right, crown.x + figure.radius + aside * crown.z);
        left = std::max(left, figure.radius - crown.x + aside * crown.z);
        high = std::max(high, crown.y + upward * crown.z);
        low = std::max(low, downward * bottom.z - bottom.y);
    }
    const double back = std::max((right + left) / (2 * aside), (high + low) / (upward + downward));
    const double slack = back * (upward + downward) - high - low;
    frame.position =
        origin + frame.rotation * Vec3{(right - left) / 2, high - upward * back + slackAbove * slack, back};
    return frame;
}

[[nodiscard]] inline Frame frameOf(const Setup& setup, const Party& party, double aspect) {
    const Figure& subject = party[setup.subject];
    Frame frame = frameFrom(lineYawOf(subject, party[setup.partner]) + setup.side * setup.swing, setup.elevation,
                            setup.fov, aspect);
    frame = isSingle(setup.size) ? framedSingle(frame, subject, setup.height, 0.5 + setup.side * (setup.x - 0.5))
                                 : framedParty(frame, setup, party);
    frame.position = lerp(subject.head(), frame.position, setup.reach);
    return frame;
}

/// How many metres a point is from the line between two figures. They are positive on the first one's left.
[[nodiscard]] inline double leftOfLine(const Figure& from, const Figure& to, Vec3 point) {
    return dot(point - from.crown, heading(lineYawOf(from, to) + 90));
}

/// The share of a picture's width that a figure covers, if it is nearer than a depth.
[[nodiscard]] inline double widthCoveredBy(const Figure& figure, const Frame& frame, double depth) {
    const Vec3 seen = inverse(frame.rotation) * (figure.crown - frame.position);
    if (seen.z > -0.01 || -seen.z > depth || seen.y < seen.z * halfSpanOf(frame.fov.vertical))
        return 0;
    const double half = -seen.z * halfSpanOf(frame.fov.horizontal);
    return std::max(std::min(seen.x + figure.radius, half) - std::max(seen.x - figure.radius, -half), 0.0) / (2 * half);
}

/// What it costs that a shot's subject cannot be seen. A cost of 1 is that of a plainly worse angle.
inline constexpr double costOfHiddenSubject = 12;

/// What it costs that the party are in each other's way, or that the eye is within `clearance` of one of them.
[[nodiscard]] inline double costOfCrowding(const Setup& setup, const Party& party, const Frame& frame,
                                           double clearance) {
    constexpr double costOfHidingAnother = 2;
    constexpr double costOfCovering = 12; // If someone who is not meant to be in the picture fills all its width.
    const double depth = dot(party[setup.subject].crown - frame.position, forwardOf(frame.rotation));
    double cost = 0;
    for (std::size_t member = 0; member < party.size; ++member) {
        const Figure& figure = party[member];
        if (figure.gapTo(frame.position) < clearance)
            cost += 2 * costOfHiddenSubject;
        if (!setup.features(member) && (member != setup.partner || setup.size != ShotSize::OverShoulder))
            cost += costOfCovering * widthCoveredBy(figure, frame, depth);
        for (std::size_t other = 0; other < party.size; ++other)
            if (other != member && setup.features(other) &&
                figure.hides(party[other].head(), party[other].headRadius, frame.position))
                cost += other == setup.subject ? costOfHiddenSubject : costOfHidingAnother;
    }
    return cost;
}

} // namespace railwright::runtime
