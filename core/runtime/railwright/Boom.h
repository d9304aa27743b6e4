#pragma once

#include "Rotation.h"
#include "World.h"

#include <algorithm>
#include <limits>

namespace railwright::runtime {

/// The line from the subject to the camera's desired position. A sphere, the probe, is swept along this line to find
/// obstacles.
struct Boom {
    const World& world;
    Vec3 anchor; ///< The subject's aim point, moved clear of geometry if necessary.
    Vec3 wanted;
    double radius = 0;

    [[nodiscard]] double length() const { return distance(anchor, wanted); }
    [[nodiscard]] Vec3 direction() const { return unit(wanted - anchor); }
    [[nodiscard]] Vec3 at(double metres) const { return anchor + direction() * metres; }
    [[nodiscard]] std::optional<Contact> probe() const { return world.sweep(anchor, wanted, radius); }
    /// How many metres the probe travels before it touches a surface, or the boom's length if it touches none.
    [[nodiscard]] double reach() const { return probe().value_or(Contact{length(), {}}).distance; }
    [[nodiscard]] bool hides(Vec3 eye) const { return world.sweep(anchor, eye, 0).has_value(); }
    [[nodiscard]] Boom swung(Quat rotation) const {
        return {world, anchor, anchor + rotation * (wanted - anchor), radius};
    }
};

/// Returns the boom's anchor, which is the aim point pushed off any surface that it touches. While the aim point is
/// inside something, the anchor stays outside and slides towards the aim point from its previous position, `before`.
[[nodiscard]] inline Vec3 anchorFor(const World& world, Vec3 aim, Vec3 wanted, double radius,
                                    std::optional<Vec3> before) {
    constexpr double thickestAtAim = 1;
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
    if (const std::optional<Vec3> clear = freeNear(aim, thickestAtAim))
        return *clear;
    const Vec3 back = unit(wanted - aim, worldUp);
    for (int ring = 0; ring < 24; ++ring) {
        const double metres = radius * 2 + 0.1 * std::pow(1.5, ring);
        for (const Vec3 way :
             {back, turn(worldUp, 90) * back, turn(worldUp, -90) * back, turn(worldUp, 180) * back, worldUp})
            if (const std::optional<Vec3> clear = freeNear(aim + way * metres, thickestAtAim))
                return *clear;
    }
    return aim;
}

/// Returns a camera position that keeps the boom's length, by swinging the boom along the surface that it hit, through
/// the smallest angle that clears the surface. If a swing of up to 60 degrees does not clear the boom, returns the
/// furthest position that the probe reaches, with or without the swing.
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

/// Returns a boom that has room for the camera at `least` metres from the anchor, for one that has not. The camera goes
/// under a ceiling if it can, and otherwise round or over, by the smallest swing. Of two equal swings it takes the one
/// nearer to `present`, where the camera is now. Where there is no room at all, the boom is unchanged.
[[nodiscard]] inline Vec3 withRoom(const Boom& boom, double least, Vec3 present) {
    const auto fits = [&](const Boom& tried) { return !boom.world.sweep(boom.anchor, tried.at(least), boom.radius); };
    const Vec3 arm = across(boom.wanted - boom.anchor, worldUp);
    for (const double dip : {0.0, 0.1})
        if (const Boom under{boom.world, boom.anchor, boom.anchor + arm - worldUp * (dip * length(arm)), boom.radius};
            length(arm) >= least && fits(under))
            return under.wanted;
    const Vec3 back = unit(arm, {0, 0, 1});
    const Vec3 round = worldUp * (dot(cross(back, present - boom.anchor), worldUp) < -1e-6 ? -1 : 1);
    constexpr int step = 15;
    for (int angle = step; angle <= 180; angle += step) {
        for (const Vec3 axis : {round, -round, cross(back, worldUp)}) {
            // A camera that went right over the top would lose its horizon.
            const bool overTheTop = axis.y == 0 && pitchOf(boom.direction()) + angle > 75;
            if (overTheTop || !fits(boom.swung(turn(axis, angle))))
                continue;
            double clear = angle;
            double blocked = angle - step;
            for (int halving = 0; halving < 5; ++halving)
                (fits(boom.swung(turn(axis, (clear + blocked) / 2))) ? clear : blocked) = (clear + blocked) / 2;
            return boom.swung(turn(axis, clear)).wanted;
        }
    }
    return boom.wanted;
}

} // namespace railwright::runtime
