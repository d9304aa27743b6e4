#pragma once

#include "Take.h"

namespace railwright::runtime {

/// How an engine's coordinate space differs from the project's space, which is glTF's. All the maths is done in the
/// project's space. Functions that end in `Out` convert to the engine's space, and those that end in `In` convert from
/// it.
struct Space {
    Vec3 x{1, 0, 0}; ///< Where the project's axes point in the engine. The three axes may form a reflection.
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    double unit = 1; ///< The number of engine units in a metre.
    Quat cameraTurn; ///< An extra rotation, for an engine whose cameras look along a different local axis.

    [[nodiscard]] constexpr Vec3 directionOut(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
    [[nodiscard]] constexpr Vec3 directionIn(Vec3 v) const { return {dot(x, v), dot(y, v), dot(z, v)}; }
    [[nodiscard]] constexpr Vec3 positionOut(Vec3 p) const { return directionOut(p) * unit; }
    [[nodiscard]] constexpr Vec3 positionIn(Vec3 p) const { return directionIn(p) / unit; }

    [[nodiscard]] constexpr Quat rotationOut(Quat q) const {
        const Vec3 axis = directionOut({q.x, q.y, q.z}) * dot(x, cross(y, z));
        return Quat{axis.x, axis.y, axis.z, q.w} * cameraTurn;
    }

    [[nodiscard]] constexpr Quat rotationIn(Quat rotation) const {
        const Quat q = rotation * inverse(cameraTurn);
        const Vec3 axis = directionIn({q.x, q.y, q.z}) * dot(x, cross(y, z));
        return {axis.x, axis.y, axis.z, q.w};
    }

    [[nodiscard]] constexpr Frame frameOut(Frame frame) const {
        frame.position = positionOut(frame.position);
        frame.rotation = rotationOut(frame.rotation);
        frame.nearPlane *= unit;
        frame.farPlane *= unit;
        frame.focusDistance *= unit;
        return frame;
    }

    [[nodiscard]] constexpr Frame frameIn(Frame frame) const {
        frame.position = positionIn(frame.position);
        frame.rotation = rotationIn(frame.rotation);
        frame.nearPlane /= unit;
        frame.farPlane /= unit;
        frame.focusDistance /= unit;
        return frame;
    }
};

namespace spaces {

inline constexpr double halfRoot = 0.70710678118654752440;

inline constexpr Space gltf{};
/// Unity's and Babylon's importers mirror X, and their cameras look along +Z.
inline constexpr Space unity{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}, 1, {0, 1, 0, 0}};
/// Unreal uses centimetres and has Z up, and its cameras look along +X.
inline constexpr Space unreal{{1, 0, 0}, {0, 0, 1}, {0, 1, 0}, 100, {0, 0, -halfRoot, halfRoot}};
inline constexpr Space blender{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}, 1, {halfRoot, 0, 0, halfRoot}};

} // namespace spaces

} // namespace railwright::runtime
