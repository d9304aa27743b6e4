#pragma once

#include "../Rotation.h"
#include "../SubjectPose.h"

#include <algorithm>

namespace railwright::runtime {

/// The build of a subject's head, as shares of the subject's height. The defaults are an adult's.
struct Head {
    double eyeDrop = 1.0 / 14; ///< From the crown down to the eyes.
    double radius = 1.0 / 14;
};

/// What composing a shot needs to know of someone at one moment. Lengths are in metres.
struct Figure {
    Vec3 crown; ///< The top of the head.
    Vec3 eyes;
    double yaw = 0;
    double height = 1.8;
    double stature = 1.8; ///< From the feet up to the crown, which for someone who sits is less than the height.
    double headRadius = 0;
    double radius = 0; ///< From the body's axis to its side.

    /// Returns the figure of someone who stands upright.
    [[nodiscard]] static Figure standing(Vec3 feet, double yaw, double height, Head head = {}) {
        const Vec3 crown = feet + worldUp * height;
        const double headRadius = head.radius * height;
        return {crown,      crown - worldUp * (head.eyeDrop * height), yaw, height, height,
                headRadius, std::max(figureRadius(height), headRadius)};
    }

    /// The middle of the head, at the height of the eyes. It does not depend on which way the figure faces.
    [[nodiscard]] Vec3 head() const { return {crown.x, eyes.y, crown.z}; }

    void move(Vec3 by) {
        crown += by;
        eyes += by;
    }

    /// The metres from a point to the figure's capsule, which are negative inside it.
    [[nodiscard]] double gapTo(Vec3 point) const {
        const double drop = std::min(std::max(crown.y - point.y, radius), stature);
        return distance(point, crown - worldUp * drop) - radius;
    }

    /// Whether the figure stands between an eye and any part of a face.
    [[nodiscard]] bool hides(Vec3 face, double faceRadius, Vec3 eye) const {
        const Vec3 sight = across(face - eye, worldUp);
        const double share = dot(crown - eye, sight) / std::max(dot(sight, sight), 1e-9);
        if (share <= 0 || share >= 1)
            return false;
        const Vec3 passing = lerp(eye, face, share);
        const double margin = faceRadius * share / 2;
        const double width = crown.y - passing.y > 2.5 * headRadius ? radius : headRadius;
        return passing.y - margin < crown.y && length(across(passing - crown, worldUp)) < width + margin;
    }
};

/// The yaw of the line from one figure to another.
[[nodiscard]] inline double lineYawOf(const Figure& from, const Figure& to) {
    return yawOf(unit(across(to.crown - from.crown, worldUp)), from.yaw);
}

/// The degrees by which one figure looks up to meet another's eyes.
[[nodiscard]] inline double slopeBetween(const Figure& from, const Figure& to) {
    return pitchOf(to.head() - from.head());
}

} // namespace railwright::runtime
