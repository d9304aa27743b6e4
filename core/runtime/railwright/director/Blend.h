#pragma once

#include "../AimTrack.h"
#include "../Take.h"
#include "ClearRoute.h"

#include <optional>

namespace railwright::runtime {

/// The way that a camera travels in a blend.
enum class BlendRoute : std::uint8_t {
    Direct, ///< In a straight line.
    Around, ///< In an arc round what the cameras look at.
    Clear,  ///< The same, but also round the level.
};

/// A camera's frame in the project's space, with what the camera is looking at, if anything.
struct AimedFrame {
    Frame frame;
    std::optional<Vec3> target = std::nullopt;
};

/// Mixes the frames of two cameras over the length of one transition. Make a new blend for each transition.
///
/// A level horizon stays level, and whatever both cameras look at moves straight from one of its places in the picture
/// to the other.
class Blend {
public:
    Blend() = default;
    Blend(BlendRoute route, BlendCurve curve) : m_route(route), m_curve(curve), m_path{route != BlendRoute::Direct} {}

    /// The frame between two cameras, where `progress` is the share of the blend's time that has passed. `aspect` is
    /// the picture's width over its height, and `world` is what a clear route avoids, or null. The frame has a cut or a
    /// jump if either camera's frame does.
    [[nodiscard]] AimedFrame between(const AimedFrame& from, const AimedFrame& to, double progress, double aspect,
                                     const World* world) {
        const double weight = eased(progress, m_curve);
        if (!m_plan)
            m_plan = planFor(from, to);
        const Frame& a = from.frame;
        const Frame& b = to.frame;
        const auto mixed = [weight](double first, double second) { return first + weight * (second - first); };
        Frame frame = a;
        frame.time = weight < 0.5 ? a.time : b.time;
        frame.fov = fovOf(mixed(a.fov.vertical, b.fov.vertical), FovAxis::Vertical, aspect);
        frame.nearPlane = mixed(a.nearPlane, b.nearPlane);
        frame.farPlane = mixed(a.farPlane, b.farPlane);
        frame.cut = a.cut || b.cut;
        frame.jump = a.jump || b.jump;
        mixFocus(frame, b, weight);

        const Angles angles = m_levelTurn.between(a.rotation, b.rotation, weight);
        m_turn = signedLike(inverse(a.rotation) * b.rotation, m_turn);
        frame.rotation = m_plan->upright ? rotationOf(angles) : a.rotation * partOf(m_turn, weight);
        frame.position = lerp(a.position, b.position, weight);
        if (!m_plan->holdsTarget)
            return {frame};

        const BlendEnds ends{a.position, b.position, pivotOf(from), pivotOf(to)};
        if (m_route == BlendRoute::Clear && world != nullptr && !m_routed)
            route(*world, ends, progress, std::max(nearRadiusOf(a), nearRadiusOf(b)));
        frame.position = m_path.at(ends, weight);
        const Vec3 target = ends.pivotAt(weight);
        const Vec3 place = lerp(placeIn(a, ends.fromPivot), placeIn(b, ends.toPivot), weight);
        frame.rotation = rotationPutting(frame, target, place, angles.roll);
        return {frame, target};
    }

private:
    /// What is decided in a blend's first frame, and kept so that the picture never jumps.
    struct Plan {
        bool upright = false; ///< Neither camera is rolled so far that it has no horizon to keep.
        bool steep = false;   ///< A camera looks almost straight up or down.
        bool holdsTarget = false;
    };

    [[nodiscard]] Plan planFor(const AimedFrame& from, const AimedFrame& to) const {
        const Angles a = anglesOf(from.frame.rotation);
        const Angles b = anglesOf(to.frame.rotation);
        const auto faces = [](const AimedFrame& camera) {
            return camera.target &&
                   angleBetween(forwardOf(camera.frame.rotation), *camera.target - camera.frame.position) < 75;
        };
        const double reach =
            std::min(distance(pivotOf(from), from.frame.position), distance(pivotOf(to), to.frame.position));
        const bool shared = faces(from) && faces(to) && distance(pivotOf(from), pivotOf(to)) < reach / 10;
        return {std::max(std::abs(a.roll), std::abs(b.roll)) < 60, std::max(std::abs(a.pitch), std::abs(b.pitch)) > 80,
                shared || m_route != BlendRoute::Direct};
    }

    /// The camera's target if that is in front of it, and otherwise a point straight ahead.
    [[nodiscard]] static Vec3 pivotOf(const AimedFrame& camera) {
        const Frame& frame = camera.frame;
        const Vec3 forward = forwardOf(frame.rotation);
        return camera.target && dot(*camera.target - frame.position, forward) > 0
                   ? *camera.target
                   : frame.position + forward * (frame.focusDistance > 0 ? frame.focusDistance : usualFocus);
    }

    /// Where a point is in a frame's picture: x and y from -1 to 1, rightwards and upwards.
    [[nodiscard]] static Vec3 placeIn(const Frame& frame, Vec3 point) {
        const Vec3 seen = inverse(frame.rotation) * (point - frame.position);
        const double depth = std::max(-seen.z, 1e-9);
        return {seen.x / depth / std::tan(radians(frame.fov.horizontal) / 2),
                seen.y / depth / std::tan(radians(frame.fov.vertical) / 2), 0};
    }

    [[nodiscard]] static double nearRadiusOf(const Frame& frame) {
        return frame.nearPlane *
               std::hypot(1.0, std::tan(radians(frame.fov.horizontal) / 2), std::tan(radians(frame.fov.vertical) / 2));
    }

    /// Chooses a clear path in the blend's second frame, which is the first to show how the two cameras are moving.
    void route(const World& world, const BlendEnds& ends, double progress, double radius) {
        if (!m_firstEnds) {
            m_firstEnds = ends;
            m_firstProgress = progress;
        } else if (progress > m_firstProgress) {
            const auto endsAt = [&](double share) {
                return m_firstEnds->towards(ends, (share - m_firstProgress) / (progress - m_firstProgress));
            };
            m_path = ClearRoute(world, endsAt(0), endsAt(1), m_curve, radius).find();
            m_routed = true;
        }
    }

    [[nodiscard]] Quat rotationPutting(const Frame& frame, Vec3 target, Vec3 place, double roll) const {
        const Vec3 toTarget = unit(target - frame.position, forwardOf(frame.rotation));
        if (m_plan && m_plan->upright && !m_plan->steep) {
            const Framing framing{(1 + place.x) / 2, (1 - place.y) / 2};
            const Vec3 forward = Framer(framing, frame.fov, roll, worldUp).onPlace(toTarget);
            return rotationOf({yawOf(forward, anglesOf(frame.rotation).yaw), pitchOf(forward), roll});
        }
        // With no horizon to keep, the camera makes the smallest turn that puts the target in its place.
        const Vec3 seen{place.x * std::tan(radians(frame.fov.horizontal) / 2),
                        place.y * std::tan(radians(frame.fov.vertical) / 2), -1};
        return swing(frame.rotation * unit(seen), toTarget, upOf(frame.rotation)) * frame.rotation;
    }

    BlendRoute m_route = BlendRoute::Direct;
    BlendCurve m_curve = BlendCurve::InOut;
    BlendPath m_path;
    std::optional<BlendEnds> m_firstEnds;
    double m_firstProgress = 0;
    bool m_routed = false;
    std::optional<Plan> m_plan;
    LevelTurn m_levelTurn;

    Quat m_turn; ///< The turn from the outgoing camera's rotation to the incoming camera's, in the latest frame.
};

} // namespace railwright::runtime
