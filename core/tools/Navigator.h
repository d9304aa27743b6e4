#pragma once

#include "core/scene/View.h"

namespace railwright {

/// The editor's own camera: where the viewport looks from.
struct Navigator {
    Vec3 eye{9.4, 9.5, 13.5};
    Angles angles{35, -30, 0};
    double fov = 60;   ///< Vertical, in degrees.
    double focus = 19; ///< Metres to what is being looked at. It also sets an orthographic view's size.
    bool orthographic = false;

    [[nodiscard]] Quat rotation() const { return rotationOf(angles); }
    [[nodiscard]] Vec3 focusPoint() const { return eye + forwardOf(rotation()) * focus; }
    [[nodiscard]] View view(Pixel size) const;

    /// Turns on the spot, by a mouse movement. An orthographic view becomes a perspective one.
    void look(Pixel moved);

    /// Swings round a point, which stays where it is on screen.
    void orbit(Pixel moved, Vec3 pivot);

    /// Slides so that `grabbed` stays under the mouse.
    void pan(Pixel moved, Vec3 grabbed, Pixel size);

    /// Goes towards a point, or away for negative `notches`, keeping it where it is on screen. Close up, it carries
    /// on through the surface, so that a wall is never the end of the way.
    void zoom(double notches, Vec3 towards);

    /// `step` is in metres: x to the right, y straight up, and -z ahead.
    void fly(Vec3 step);

    /// Fits a box in the view, keeping the direction.
    void frame(const Bounds& bounds, Pixel size);

    /// Looks at the same focus point from another direction, orthographically.
    void face(Angles direction);

    /// Puts the eye at head height over a spot, looking level.
    void standAt(Vec3 floor);
};

} // namespace railwright
