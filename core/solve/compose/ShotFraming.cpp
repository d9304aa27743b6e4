#include "core/solve/compose/ShotFraming.h"

namespace railwright {

double costOfWidening(double widening) {
    constexpr double costOfDoubling = 1.6; // More keeps the size of a shot at the expense of its angle.
    return costOfDoubling * std::abs(std::log2(widening));
}

runtime::Frame framedGroup(runtime::Frame frame, const NamedShot& shot, std::span<const Actor> actors,
                           double tightening, double x) {
    constexpr int passes = 8;
    constexpr double gain = 0.8; // Each pass corrects this much of the size, because perspective exaggerates a step.
    const runtime::GroupForm form = groupFormOf(shot.size, tightening);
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
        const double scale = std::pow(std::max({(above + below) / form.fill, (box.high.x - box.low.x) / form.width,
                                                above / (upperThird - runtime::leastHeadroom),
                                                below / (runtime::lowestShown - form.highestEyes)}),
                                      gain);
        const double eyeLine = std::clamp(runtime::lowestShown - below, form.highestEyes, upperThird);
        frame.position += right * ((box.centre().x - x) * 2 * depth * halfWidth) -
                          upOf(frame.rotation) * ((eyes - eyeLine) * 2 * depth * halfHeight) -
                          forwardOf(frame.rotation) * (depth * (scale - 1));
        depth *= scale;
    }
    return frame;
}

} // namespace railwright
