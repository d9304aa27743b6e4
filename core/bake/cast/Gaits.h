#pragma once

#include "core/scene/Asset.h"

namespace railwright {

/// A clip that walks or runs, with what has been measured from its feet. Lengths are in the model's own unit.
struct Gait {
    const AnimationClip* clip = nullptr;
    double stride = 0;     ///< How far the ground passes under the feet in one cycle.
    double leftStrike = 0; ///< The share of the cycle at which the left foot is furthest forward.
    Vec3 travel;           ///< How far the clip itself moves the model in one cycle, which is 0 for a clip on the spot.

    [[nodiscard]] double speed() const { return clip != nullptr ? stride / clip->duration : 0; }
};

/// A model's gaits, blended by speed. A speed is in the model's own unit a second.
class Gaits {
public:
    Gaits() = default;
    /// Measures the named clips. A name that the asset lacks is left out. `forward` is the way that the model faces.
    Gaits(const Asset& asset, const GaitNames& names, Vec3 forward);

    [[nodiscard]] const Gait& walk() const { return m_walk; }
    [[nodiscard]] const Gait& run() const { return m_run; }
    [[nodiscard]] bool strides() const { return m_walk.clip != nullptr; }

    /// The cycles that the feet make while the model goes `distance` at `speed`, if they are not to slide.
    [[nodiscard]] double cyclesOver(double distance, double speed) const;
    /// The mix at a second of the take, after `cycles` cycles in all.
    [[nodiscard]] ClipMix mixAt(double time, double speed, double cycles) const;

private:
    /// The weight of the walk over the idle, and of the run over the walk.
    [[nodiscard]] std::pair<double, double> weightsAt(double speed) const;

    const AnimationClip* m_idle = nullptr;
    Gait m_walk; ///< The run, if there is no walk.
    Gait m_run;
};

/// Guesses which clips are the gaits, from names such as "Idle", "Walking_A" and "Armature|run".
[[nodiscard]] GaitNames guessGaits(const Skeleton& skeleton);

} // namespace railwright
