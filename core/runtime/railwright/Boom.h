#pragma once

#include "Rotation.h"
#include "World.h"

#include <algorithm>
#include <limits>

namespace railwright::runtime {

/// The line from the subject to where the camera wants to be, along which a sphere is probed.
struct Boom {
    const World& world;
    Vec3 anchor; ///< The subject's aim point, moved clear of geometry if it has to be.
    Vec3 wanted;
    double radius = 0;

    [[nodiscard]] double length() const { return distance(anchor, wanted); }
    [[nodiscard]] Vec3 direction() const { return unit(wanted - anchor); }
    [[nodiscard]] Vec3 at(double metres) const { return anchor + direction() * metres; }
    [[nodiscard]] std::optional<Contact> probe() const { return world.sweep(anchor, wanted, radius); }
    [[nodiscard]] double reach() const { return probe().value_or(Contact{length(), {}}).distance; }
    [[nodiscard]] bool hides(Vec3 eye) const { return world.sweep(anchor, eye, 0).has_value(); }
    [[nodiscard]] Boom swung(Quat rotation) const {
        return {world, anchor, anchor + rotation * (wanted - anchor), radius};
    }
};

/// Where the boom starts. That is the aim point, pushed off any surface that it is against. While the aim point is
/// inside something, the anchor stays outside, sliding after it from where it was `before`.
[[nodiscard]] inline Vec3 anchorFor(const World& world, Vec3 aim, Vec3 wanted, double radius,
                                    std::optional<Vec3> before) {
    constexpr double thickestWall = 1;
    constexpr double anywhere = std::numeric_limits<double>::infinity();
    const auto freeNear = [&](Vec3 point, double reach) {
        const std::optional<Vec3> clear = pushClear(world, point, radius);
        return clear && !world.encloses(*clear, reach) ? clear : std::nullopt;
    };
    if (before) {
        std::optional<Contact> touched;
        const Vec3 slid = slide(world, *before, aim, radius, touched);
        if (!touched)
            return aim;
        return freeNear(aim, world.sweep(slid, aim, 0) ? anywhere : 0).value_or(slid);
    }
    if (const std::optional<Vec3> clear = freeNear(aim, thickestWall))
        return *clear;
    const Vec3 back = unit(wanted - aim, worldUp);
    for (int ring = 0; ring < 24; ++ring) {
        const double metres = radius * 2 + 0.1 * std::pow(1.5, ring);
        for (const Vec3 way :
             {back, turn(worldUp, 90) * back, turn(worldUp, -90) * back, turn(worldUp, 180) * back, worldUp})
            if (const std::optional<Vec3> clear = freeNear(aim + way * metres, thickestWall))
                return *clear;
    }
    return aim;
}

/// The place that keeps the boom's length by swinging it along the surface that it has met, by as little as will
/// do. Where no swing of up to 60 degrees will, it is the furthest that can be had.
[[nodiscard]] inline Vec3 swingClear(const Boom& boom, Contact contact) {
    constexpr double mostSwing = 60;
    const Vec3 along = unit(across(boom.direction(), contact.normal), worldUp);
    const Vec3 offset = boom.direction() * contact.distance;
    const double ahead = dot(offset, along);
    const double slid =
        std::sqrt(std::max(0.0, ahead * ahead + boom.length() * boom.length() - dot(offset, offset))) - ahead;
    const Vec3 axis = unit(cross(boom.direction(), along));
    double clear = std::min(angleBetween(boom.direction(), offset + along * slid) + 0.1, mostSwing);

    const Boom widest = boom.swung(turn(axis, clear));
    if (const std::optional<Contact> stop = widest.probe())
        return stop->distance > contact.distance ? widest.at(stop->distance) : boom.at(contact.distance);
    double blocked = 0;
    while (clear - blocked > 3)
        (boom.swung(turn(axis, (clear + blocked) / 2)).probe() ? blocked : clear) = (clear + blocked) / 2;
    return boom.swung(turn(axis, clear)).wanted;
}

} // namespace railwright::runtime
