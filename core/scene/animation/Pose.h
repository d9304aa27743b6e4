#pragma once

#include "core/scene/Asset.h"

#include <mutex>

namespace railwright {

/// An animated asset at one time. The joints are worked out when they are first needed, by whichever thread asks.
class Pose {
public:
    Pose(Shared<AnimatedAsset> animated, double time) : m_animated(std::move(animated)), m_time(time) {}

    [[nodiscard]] const JointTransforms& joints() const { return solved().joints; }
    /// The box around the posed triangles, in the asset's space.
    [[nodiscard]] const Bounds& bounds() const { return solved().bounds; }
    /// A box that may be larger than `bounds`, but may cost nothing to find.
    [[nodiscard]] const Bounds& looseBounds() const {
        const std::optional<Bounds>& reach = m_animated->reach;
        return reach ? *reach : bounds();
    }

private:
    struct Solved {
        JointTransforms joints;
        Bounds bounds;
    };

    [[nodiscard]] const Solved& solved() const {
        std::call_once(m_once, [&] {
            const Asset& asset = *m_animated->asset;
            m_solved.joints = asset.joints.solve(asset.skeleton, m_animated->animation(m_time));
            m_solved.bounds = asset.animated->boundsIn(m_solved.joints);
        });
        return m_solved;
    }

    Shared<AnimatedAsset> m_animated;
    double m_time;
    mutable std::once_flag m_once;
    mutable Solved m_solved;
};

} // namespace railwright
