#include "core/solve/compose/ShotFraming.h"

namespace railwright {

namespace {

// These are shares of the picture's height, from its top.

constexpr double leastHeadroom = 0.05;
/// The eyes of a single sink this far, and no further, to keep the top of the head in the picture.
constexpr double lowestEyes = 0.36;
/// Where the lowest part that a group shot has to show may be.
constexpr double lowestShown = 0.93;

/// The textbook's form of a shot that is not a single.
struct GroupForm {
    double fill;        ///< The most of the picture's height that the subjects may take.
    double width;       ///< The same of its width.
    double body;        ///< The shown part of each body, as a share of its height from the top.
    double highestEyes; ///< The eyes rise this far above the upper third, if the feet need the room.
};

GroupForm groupFormOf(ShotSize size, double tightening) {
    if (size == ShotSize::Wide)
        return {0.4 * tightening, std::min(0.55 * tightening, 0.85), 1, upperThird};
    return size == ShotSize::Full ? GroupForm{0.85, 0.85, 1, 0.2} : GroupForm{0.9, 0.8, 0.55, upperThird};
}

} // namespace

double costOfWidening(double widening) {
    constexpr double costOfDoubling = 1.6; // More keeps the size of a shot at the expense of its angle.
    return costOfDoubling * std::abs(std::log2(widening));
}

runtime::Frame frameFrom(double bearing, double elevation, double fov, double aspect, double time) {
    const runtime::Lens lens;
    return {time,
            {},
            runtime::rotationOf({bearing + 180, -elevation, 0}),
            fovOf(fov, runtime::FovAxis::Vertical, aspect),
            lens.nearPlane,
            lens.farPlane};
}

double pictureHeightFor(const Actor& actor, ShotSize size) {
    /// A picture is the greater of these two, so that a large head loosens every size and the sizes stay distinct.
    struct Least {
        double statures;
        double closeUps;
    };
    // In the order of `ShotSize`.
    constexpr std::array<Least, 6> sizes{{{2.5, 1}, {1.25, 1}, {0.62, 1.5}, {0.3, 1}, {0.9, 1.8}, {0.52, 1.4}}};
    constexpr double loosestCloseUp = 0.56; // In statures. A head that needs more than this is cropped.
    const double wholeHead = (actor.crown().y - actor.eyes().y) / (lowestEyes - leastHeadroom);
    const Least least = sizes.at(static_cast<std::size_t>(size));
    return std::max(least.statures * actor.stature(),
                    least.closeUps * std::min(wholeHead, loosestCloseUp * actor.stature()));
}

runtime::Frame framedSingle(runtime::Frame frame, const Actor& actor, double height, double x) {
    const auto [halfWidth, halfHeight] = halfSizeOf(frame);
    const double y = std::clamp(leastHeadroom + (actor.crown().y - actor.eyes().y) / height, upperThird, lowestEyes);
    // The size is measured at the middle of the head, so that it does not depend on which way the actor faces.
    const Vec3 head{actor.crown().x, actor.eyes().y, actor.crown().z};
    const double depth = height / 2 / halfHeight;
    frame.position = head - frame.rotation * Vec3{(2 * x - 1) * halfWidth, 0, -1} * depth;
    const Vec3 up = upOf(frame.rotation);
    frame.position +=
        up * (dot(actor.eyes() - frame.position, up) - (1 - 2 * y) * halfHeight * depthOf(frame, actor.eyes()));
    return frame;
}

runtime::Frame framedGroup(runtime::Frame frame, const NamedShot& shot, std::span<const Actor> actors,
                           double tightening, double x) {
    constexpr int passes = 8;
    constexpr double gain = 0.8; // Each pass corrects this much of the size, because perspective exaggerates a step.
    const GroupForm form = groupFormOf(shot.size, tightening);
    const Vec3 right = rightOf(frame.rotation);
    std::vector<Vec3> points = shot.action;
    for (const Actor& actor : actors)
        for (const double side : {-1, 1})
            for (const double drop : {0.0, form.body * actor.stature()})
                points.push_back(actor.crown() + right * (side * actor.radius()) - worldUp * drop);
    Bounds all;
    for (const Vec3 point : points)
        all.add(point);
    const auto placeNearPicture = [&](Vec3 point) {
        const Pixel place = placeOf(frame, point);
        return Vec3{std::clamp(place.x, -2.0, 3.0), std::clamp(place.y, -2.0, 3.0), 0};
    };
    const auto [halfWidth, halfHeight] = halfSizeOf(frame);
    double depth = all.radius() * (1 + 1 / halfHeight);
    frame.position = all.centre() - forwardOf(frame.rotation) * depth;
    for (int pass = 0; pass < passes; ++pass) {
        Bounds box;
        for (const Vec3 point : points)
            box.add(placeNearPicture(point));
        double eyes = 0;
        for (const Actor& actor : actors)
            eyes += placeNearPicture(actor.eyes()).y / static_cast<double>(actors.size());
        const double above = eyes - box.low.y;
        const double below = box.high.y - eyes;
        const double scale =
            std::pow(std::max({(above + below) / form.fill, (box.high.x - box.low.x) / form.width,
                               above / (upperThird - leastHeadroom), below / (lowestShown - form.highestEyes)}),
                     gain);
        const double eyeLine = std::clamp(lowestShown - below, form.highestEyes, upperThird);
        frame.position += right * ((box.centre().x - x) * 2 * depth * halfWidth) -
                          upOf(frame.rotation) * ((eyes - eyeLine) * 2 * depth * halfHeight) -
                          forwardOf(frame.rotation) * (depth * (scale - 1));
        depth *= scale;
    }
    return frame;
}

} // namespace railwright
