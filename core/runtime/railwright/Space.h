#pragma once

#include "Take.h"

namespace railwright::runtime {

/// How an engine's space differs from the project's, which is glTF's. The maths is all done in the project's.
struct Space {
    Vec3 x{1, 0, 0}; ///< Where the project's axes point in the engine. They may make a mirror.
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    double unit = 1; ///< The engine's lengths in a metre.
    Quat cameraTurn; ///< For an engine whose cameras look along another axis of their own.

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
        return frame;
    }
};

namespace spaces {

inline constexpr double halfRoot = 0.70710678118654752440;

inline constexpr Space gltf{};
/// Unity's and Babylon's importers mirror X, and their cameras look along +Z.
inline constexpr Space unity{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}, 1, {0, 1, 0, 0}};
/// Centimetres, Z up, and cameras that look along +X.
inline constexpr Space unreal{{1, 0, 0}, {0, 0, 1}, {0, 1, 0}, 100, {0, 0, -halfRoot, halfRoot}};
inline constexpr Space blender{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}, 1, {halfRoot, 0, 0, halfRoot}};

} // namespace spaces

} // namespace railwright::runtime
