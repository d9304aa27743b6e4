#pragma once

#include "Aim.h"
#include "CameraKeys.h"
#include "Easing.h"
#include "Framing.h"

#include <array>
#include <optional>

namespace railwright::runtime {

/// The metres at which a camera focuses when it aims at nothing and has no subject.
inline constexpr double usualFocus = 10;
inline constexpr double nearestFocus = 0.01;

/// Which way a camera looks, and at what.
struct Look {
    Quat rotation;
    std::optional<Vec3> target;
    double distance = usualFocus; ///< Metres from the eye to what should be in focus.
};

/// Plays an aim track, which hands a camera's look from one target to the next.
class AimTrackPlayer {
public:
    /// What the track needs to know about the camera in one frame.
    struct Input {
        double time;
        double seconds;
        Vec3 eye;
        Vec3 up;
        Quat alongPath;
        Vec3 ownSubject;    ///< The aim point of the camera's own subject.
        const Vec3* points; ///< If not null, takes the place of each target's `point`.
        const Framer& framer;
    };

    /// Returns `look`, turned towards each target whose time has come.
    [[nodiscard]] Look step(const std::vector<AimTarget>& targets, Look look, const Input& input) {
        const auto weightOf = [&](const AimTarget& target) {
            return target.blend > 0 ? eased((input.time - target.time) / target.blend) : 1;
        };
        std::size_t end = 0;
        std::size_t first = 0;
        for (; end < targets.size() && targets[end].time <= input.time + 1e-9; ++end)
            first = weightOf(targets[end]) == 1 && !targets[end].focusOnly ? end : first;

        std::size_t turns = 0;
        for (std::size_t index = 0; index < end; ++index) {
            const AimTarget& target = targets[index];
            turns += target.focusOnly ? 0 : 1;
            if (index < first)
                continue;
            const double weight = weightOf(target);
            Vec3 point = input.points != nullptr ? input.points[index] : target.point;
            if (target.type == AimTarget::Type::OwnSubject)
                point = input.ownSubject;
            if (target.focusOnly) {
                // A lens is sharp on a plane, so what counts for a target off its axis is the depth.
                const double depth = std::max(dot(point - input.eye, forwardOf(look.rotation)), nearestFocus);
                look.distance += weight * (depth - look.distance);
                continue;
            }
            Memory& memory = memoryOf(turns);
            const Look next = target.type == AimTarget::Type::Path ? Look{input.alongPath, std::nullopt, look.distance}
                                                                   : lookAt(point, memory, input);
            const auto pointOf = [&](const Look& of) {
                return of.target.value_or(input.eye + forwardOf(of.rotation) * of.distance);
            };
            look = weight == 1 ? next
                               : Look{rotationOf(memory.turn.between(look.rotation, next.rotation, weight)),
                                      lerp(pointOf(look), pointOf(next), weight),
                                      look.distance + weight * (next.distance - look.distance)};
        }
        return look;
    }

private:
    /// What the camera remembers about one target, for its dead zone and damping.
    struct Memory {
        std::size_t index = 0;
        bool started = false;
        Vec3 toTarget;
        Quat rotation;
        LevelTurn turn;
    };

    [[nodiscard]] Memory& memoryOf(std::size_t index) {
        Memory& memory = m_memories[index % m_memories.size()];
        if (memory.index != index)
            memory = {index, false, {}, {}, {}};
        return memory;
    }

    [[nodiscard]] static Look lookAt(Vec3 point, Memory& memory, const Input& input) {
        const Vec3 toTarget = unit(point - input.eye, forwardOf(input.alongPath));
        memory.rotation = memory.started ? keepLooking(memory.rotation,
                                                       input.framer.advance(forwardOf(memory.rotation), memory.toTarget,
                                                                            toTarget, input.seconds),
                                                       input.up, input.seconds)
                                         : lookAlong(input.framer.onPlace(toTarget), input.up);
        memory.toTarget = toTarget;
        memory.started = true;
        return {memory.rotation, point, distance(point, input.eye)};
    }

    std::array<Memory, 3> m_memories; ///< For the latest targets, which is enough for two turns that overlap.
};

} // namespace railwright::runtime
