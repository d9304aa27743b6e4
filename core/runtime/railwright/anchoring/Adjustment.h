#pragma once

#include "../Carry.h"
#include "../shots/ShotSizes.h"
#include "Stretch.h"

namespace railwright::runtime {

/// The factors by which a stretch's subject and partner are taller than they were in the editor.
struct Growth {
    double subject = 1;
    double partner = 1;

    [[nodiscard]] bool isNone() const { return std::abs(subject - 1) + std::abs(partner - 1) < 1e-4; }
};

/// How one stretch is changed to suit a place. It holds for the whole stretch, so nothing jumps.
struct Adjustment {
    bool mirrored = false; ///< Across the line.
    double swing = 0;      ///< Degrees to the left, round the subject.
    double reach = 1;      ///< The share of its distance from the subject that the camera keeps.

    [[nodiscard]] bool isNone() const { return !mirrored && swing == 0 && reach == 1; }
};

/// How far a lens opens, in vertical degrees, to keep the subject's size as the camera is drawn in.
inline constexpr double widestDrawnInFov = 70;

[[nodiscard]] inline Frame carried(Frame frame, const Carry& by) {
    frame.position = by.of(frame.position);
    frame.rotation = by.rotation * frame.rotation;
    return frame;
}

/// One moment of a stretch, carried to its place and scaled to its actors, and seen from the subject's head.
struct Sightline {
    Frame frame; ///< As it was baked, and then carried.
    Vec3 head;
    Vec3 offset;            ///< From the head to the eye.
    Vec3 aimedOffset;       ///< An offset for which the frame's rotation is right.
    double bakedMetres = 0; ///< From the head to the eye, before scaling.
    Vec3 partnerFeet;
    double lineYaw = 0;
    double zoom = 1;  ///< The factor by which scaling widens the lens.
    double scale = 1; ///< The factor by which the near plane suits a small subject.

    Sightline() = default;

    /// `baked` is in the project's space.
    Sightline(const Frame& baked, const Stretch& stretch, const Carry& carry, Growth growth)
        : frame(carried(baked, carry)) {
        const LineSample line = stretch.lineAt(baked.time);
        const Vec3 feet = carry.of(line.position);
        partnerFeet = carry.of(line.toward);
        lineYaw = yawOf(unit(across(partnerFeet - feet, worldUp)), carry.yaw);
        const Vec3 bakedOffset = frame.position - feet - worldUp * stretch.eyeHeight;
        bakedMetres = std::max(length(bakedOffset), 1e-6);
        aimedOffset = bakedOffset;
        head = feet + worldUp * (stretch.eyeHeight * growth.subject);
        offset = bakedOffset * growth.subject;
        scale = std::min(growth.subject, 1.0);
        if (stretch.partnerShown == PartnerShown::InFront) {
            // The camera stays at the partner's shoulder, and the lens keeps the subject's size.
            const double back = std::max(growth.partner, 1.0);
            offset = bakedOffset * back;
            offset.y = growth.partner * (stretch.eyeHeight + bakedOffset.y) - growth.subject * stretch.eyeHeight;
            zoom = growth.subject * bakedMetres / std::max(length(offset), 1e-6);
        } else if (stretch.partnerShown == PartnerShown::Beside) {
            // The picture is set by the taller, and grows downwards by as much as the other falls short.
            const double taller = std::max(growth.subject, growth.partner);
            const double picture = 2 * bakedMetres * halfSpanOf(frame.fov.vertical);
            const double shortfall = std::abs(growth.subject - growth.partner) * stretch.eyeHeight;
            const double rise = (taller - growth.subject) * stretch.eyeHeight;
            offset = bakedOffset * (std::max(taller, 1.0) + shortfall / picture) + worldUp * rise;
            aimedOffset = offset;
        }
    }

    /// From the head to the eye, before the camera is drawn in.
    [[nodiscard]] Vec3 offsetFor(bool mirrored, double swing) const {
        const Vec3 left = heading(lineYaw + 90);
        return turn(worldUp, swing) * (mirrored ? offset - left * (2 * dot(offset, left)) : offset);
    }

    /// The radius that the eye needs.
    [[nodiscard]] double clearance() const { return nearRadiusOf(frame) * scale; }

    /// The factor by which the lens can open to make up for being drawn in.
    [[nodiscard]] double mostOpening() const {
        return std::max(halfSpanOf(widestDrawnInFov) / (halfSpanOf(frame.fov.vertical) * zoom), 1.0);
    }

    /// Returns the frame, in which the subject keeps its place in the picture, or the mirror image of that place.
    [[nodiscard]] Frame adjusted(const Adjustment& by) const {
        constexpr double nearShare = 0.6; // The near plane comes in, so that a wall may be brushed between samples.
        const double halfWidth = halfSpanOf(frame.fov.horizontal);
        const double halfHeight = halfSpanOf(frame.fov.vertical);
        const double opening = zoom * std::min(1 / by.reach, mostOpening());
        const Vec3 seen = inverse(frame.rotation) * -aimedOffset;
        const auto turnToKeep = [&](double aside, double half) {
            const double slope = std::clamp(aside / std::max(-seen.z, 1e-6), -half, half);
            return degrees(std::atan(slope * opening) - std::atan(slope));
        };
        Angles angles = anglesOf(frame.rotation);
        angles.yaw += turnToKeep(seen.x, halfWidth);
        angles.pitch += pitchOf(aimedOffset) - pitchOf(offset) - turnToKeep(seen.y, halfHeight);
        if (by.mirrored)
            angles = {2 * lineYaw - angles.yaw, angles.pitch, -angles.roll};
        angles.yaw += by.swing;

        Frame result = frame;
        result.position = head + offsetFor(by.mirrored, by.swing) * by.reach;
        result.rotation = rotationOf(angles);
        result.fov = {widen(frame.fov.vertical, opening), widen(frame.fov.horizontal, opening)};
        result.focusDistance *= length(offset) * by.reach / bakedMetres;
        result.nearPlane *= nearShare * clearance() / nearRadiusOf(result);
        return result;
    }
};

} // namespace railwright::runtime
