#pragma once

#include "core/bake/Capsule.h"
#include "core/bake/Program.h"

namespace railwright {

/// The floor as one walker finds it at one moment: where it can go, and what it would rather keep away from.
class Footway {
public:
    /// A place for the feet, and how many times further than it is a metre there seems.
    struct Footfall {
        Vec3 feet;
        double effort = 1;
        double stray = 0; ///< After a walk, how far above or below the straight line the floor has been.
    };

    Footway(const Program& program, const BuiltSubject& walker, double time);

    [[nodiscard]] const Capsule& body() const { return m_body; }

    /// The footfall within a step above or below a place, if there is a floor and room there.
    [[nodiscard]] std::optional<Footfall> footfallAt(Vec3 place) const;
    /// The nearest place to one at which the walker fits, if there is any close by.
    [[nodiscard]] std::optional<Vec3> roomNear(Vec3 place) const;
    /// Walks in a straight line to above or below `to`. Returns where the feet arrive, with the effort of the whole way
    /// in metres, or nothing if the way is barred.
    [[nodiscard]] std::optional<Footfall> walk(Vec3 from, Vec3 to) const;

private:
    [[nodiscard]] bool isNearLedge(Vec3 feet) const;
    /// The metres that one stride climbs onto or off something. An even slope has none, or a walker would zigzag up it.
    [[nodiscard]] double climbBetween(Vec3 from, Vec3 to) const;

    Capsule m_body;
    SceneSnapshot m_level;
    std::vector<runtime::SubjectPose> m_others;
    std::optional<double> m_ground; ///< For one who has no floor under it, the height at which it walks on nothing.
};

} // namespace railwright
