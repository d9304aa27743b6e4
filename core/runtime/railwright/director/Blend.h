#pragma once

#include "../AimTrack.h"
#include "../Carry.h"
#include "../Take.h"
#include "ClearRoute.h"

#include <optional>

namespace railwright::runtime {

/// The way that a camera travels in a blend.
enum class BlendRoute : std::uint8_t {
    Direct,    ///< In a straight line.
    Around,    ///< In an arc round what the cameras look at.
    Clear,     ///< The same, but also round the level.
    Automatic, ///< Direct if that is clear of the level, or else the clear route, or else a cut.
};

/// A camera's frame in the project's space, with what the camera is looking at, if anything.
struct AimedFrame {
    Frame frame;
    std::optional<Vec3> target = std::nullopt;
    bool showsView = false; ///< Whether the rotation is the player's own view, which a blend must not disturb.
};

/// Mixes the frames of two cameras over the length of one transition. Make a new blend for each transition.
///
/// A level horizon stays level, and whatever both cameras look at moves straight from one of its places in the picture
/// to the other.
class Blend {
public:
    Blend() = default;
    Blend(BlendRoute route, BlendCurve curve) : m_route(route), m_curve(curve), m_path{arcs(route)} {}

    /// The frame between two cameras, where `progress` is the share of the blend's time that has passed. `aspect` is
    /// the picture's width over its height, and `world` is what a clear route avoids, or null. The frame has a cut or a
    /// jump if either camera's frame does.
    [[nodiscard]] AimedFrame between(const AimedFrame& from, const AimedFrame& to, double progress, double aspect,
                                     const World* world) {
        const double weight = eased(progress, m_curve);
        if (!m_plan)
            m_plan = planFor(from, to);
        const Plan plan = *m_plan;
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
        mixEffects(frame, b, weight);

        const Angles angles = m_levelTurn.between(a.rotation, b.rotation, weight);
        m_turn = signedLike(inverse(a.rotation) * b.rotation, m_turn);
        frame.rotation = plan.upright ? rotationOf(angles) : a.rotation * partOf(m_turn, weight);
        frame.position = lerp(a.position, b.position, weight);
        const bool keepsView = from.showsView && to.showsView && !arcs(m_route);
        const BlendEnds ends{a.position, b.position, pivotOf(from), pivotOf(to)};
        const bool guarded = m_route == BlendRoute::Automatic && world != nullptr;
        if (((guarded && !keepsView) || (m_route == BlendRoute::Clear && world != nullptr)) && !m_routed)
            route(*world, ends, progress, std::max(nearRadiusOf(a), nearRadiusOf(b)));

        AimedFrame result{frame, std::nullopt, keepsView};
        if (plan.holdsTarget || m_detours)
            result.target = ends.pivotAt(weight);
        if (result.target && !keepsView) {
            result.frame.position = m_path.at(ends, weight);
            const Vec3 place = lerp(placeIn(a, ends.fromPivot), placeIn(b, ends.toPivot), weight);
            result.frame.rotation = rotationPutting(result.frame, *result.target, place, angles.roll);
        }
        if (guarded)
            guard(*world, result.frame);
        return result;
    }

    /// Whether an automatic blend has found no way past the level, and must end with a cut.
    [[nodiscard]] bool isBlocked() const { return m_blocked; }

    /// Moves what the blend remembers along with its cameras.
    void carry(const Carry& by) {
        if (m_last)
            m_last = by.of(*m_last);
        if (m_firstEnds)
            for (Vec3* point : {&m_firstEnds->from, &m_firstEnds->to, &m_firstEnds->fromPivot, &m_firstEnds->toPivot})
                *point = by.of(*point);
        m_path.early = by.rotation * m_path.early;
        m_path.late = by.rotation * m_path.late;
    }

private:
    /// What is decided in a blend's first frame, and kept so that the picture never jumps.
    struct Plan {
        bool upright = false; ///< Neither camera is rolled so far that it has no horizon to keep.
        bool steep = false;   ///< A camera looks almost straight up or down.
        bool holdsTarget = false;
    };

    [[nodiscard]] static bool arcs(BlendRoute route) {
        return route == BlendRoute::Around || route == BlendRoute::Clear;
    }

    /// The route is planned for cameras that keep moving as they began. This notices when they have not, and the blend
    /// is about to touch the level. The probe is a little smaller than a camera's, which may be resting on a wall.
    void guard(const World& world, const Frame& frame) {
        constexpr double shareOfProbe = 0.95;
        if (m_last && !frame.cut && world.sweep(*m_last, frame.position, shareOfProbe * nearRadiusOf(frame)))
            m_blocked = true;
        m_last = frame.position;
    }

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
                shared || arcs(m_route)};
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

    /// Chooses a clear path in the blend's second frame, which is the first to show how the two cameras are moving.
    void route(const World& world, const BlendEnds& ends, double progress, double radius) {
        if (!m_firstEnds) {
            m_firstEnds = ends;
            m_firstProgress = progress;
        } else if (progress > m_firstProgress) {
            const auto endsAt = [&](double share) {
                return m_firstEnds->towards(ends, (share - m_firstProgress) / (progress - m_firstProgress));
            };
            m_routed = true;
            ClearRoute search(world, endsAt(0), endsAt(1), m_curve, radius);
            if (m_route == BlendRoute::Automatic && search.isStraightClear())
                return;
            const std::optional<BlendPath> found = search.find();
            m_path = found.value_or(BlendPath{true});
            m_detours = true;
            m_blocked = !found && m_route == BlendRoute::Automatic;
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
    bool m_detours = false; ///< Whether the path has been searched for.
    bool m_blocked = false;
    std::optional<Vec3> m_last; ///< Where a guarded blend was in its latest frame.
    std::optional<Plan> m_plan;
    LevelTurn m_levelTurn;

    Quat m_turn; ///< The turn from the outgoing camera's rotation to the incoming camera's, in the latest frame.
};

} // namespace railwright::runtime
