#pragma once

#include "Vec3.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace railwright::runtime {

/// Where a sphere meets a surface.
struct Contact {
    double distance = 0; ///< How far a sweep travelled, or how far away the surface is.
    Vec3 normal;         ///< The unit vector from the surface towards the sphere's centre.
};

/// In a level, a point with the backs of walls within this many metres on all sides counts as inside a solid block, not
/// inside a room.
inline constexpr double thickestWall = 2.5;

/// A whole object that can be faded.
struct Occluder {
    std::uint64_t id = 0;  ///< Any number that tells the object from the others.
    std::string_view name; ///< The text must last until the object has faded back in.
};

/// Is told of each object that a line crosses. It may be told of one object many times.
class OccluderList {
public:
    virtual ~OccluderList() = default;
    virtual void add(Occluder occluder) = 0;
};

/// The geometry that cameras collide with. A game implements this with its own physics, leaving out the subject. Both
/// sides of a surface count. Only `sweep` is required. The next two queries matter when the subject is against or
/// inside a wall, and the last is for fading.
class World {
public:
    virtual ~World() = default;

    /// Returns the first contact of a sphere that moves in a straight line. A radius of 0 is a ray. A surface that the
    /// sphere touches at the start stops the sphere only if it moves into that surface.
    [[nodiscard]] virtual std::optional<Contact> sweep(Vec3 from, Vec3 to, double radius) const = 0;

    /// The nearest surface within `reach` of a point.
    [[nodiscard]] virtual std::optional<Contact> nearest(Vec3 /*point*/, double /*reach*/) const {
        return std::nullopt;
    }

    /// Whether a point is inside something solid. Where this has to be guessed from surfaces that have no defined
    /// inside, the point counts as enclosed only if surfaces surround it within `reach`, so that a room is not mistaken
    /// for a solid block.
    [[nodiscard]] virtual bool encloses(Vec3 /*point*/, double /*reach*/) const { return false; }

    /// Adds to `found` each object that is seen on a line.
    virtual void occluders(Vec3 /*from*/, Vec3 /*to*/, OccluderList& /*found*/) const {}
};

/// Returns how far a sphere gets along `way` before it touches a surface. `world` may be null.
[[nodiscard]] inline Vec3 travel(const World* world, Vec3 from, Vec3 way, double radius) {
    const std::optional<Contact> contact = world != nullptr ? world->sweep(from, from + way, radius) : std::nullopt;
    return from + (contact ? unit(way) * contact->distance : way);
}

/// Moves a sphere as near to `to` as it can get by sliding along the surfaces that it meets. `touched` is the last
/// contact with a surface.
[[nodiscard]] inline Vec3 slide(const World& world, Vec3 from, Vec3 to, double radius,
                                std::optional<Contact>& touched) {
    std::optional<Contact> last;
    for (int bump = 0; bump < 4; ++bump) {
        const std::optional<Contact> contact = world.sweep(from, to, radius);
        if (!contact)
            return to;
        from += unit(to - from) * contact->distance;
        Vec3 rest = across(to - from, contact->normal);
        if (last && dot(rest, last->normal) < 0) { // Between two surfaces, the sphere can only follow their crease.
            const Vec3 crease = unit(cross(last->normal, contact->normal));
            rest = crease * dot(rest, crease);
        }
        to = from + rest;
        touched = last = contact;
    }
    return from;
}

/// Returns a position near `point` where a sphere touches nothing, if pushing the sphere off each surface in turn finds
/// one.
[[nodiscard]] inline std::optional<Vec3> pushClear(const World& world, Vec3 point, double radius) {
    Vec3 place = point;
    for (int push = 0; push < 12; ++push) {
        const std::optional<Contact> contact = world.nearest(place, radius);
        if (!contact)
            return push == 0 || !world.sweep(point, place, 0) ? std::optional(place) : std::nullopt;
        place += contact->normal * (radius - contact->distance + 1e-4);
    }
    return std::nullopt;
}

} // namespace railwright::runtime
