#pragma once

#include "core/base/Maths.h"
#include "core/scene/Triangle.h"

#include "core/scene/SceneSnapshot.h"
#include <railwright/Take.h>

namespace railwright {

/// The pyramid from the eye to the near plane. Any geometry inside the pyramid appears cut open on screen.
class NearVolume {
public:
    explicit NearVolume(const runtime::Frame& frame);

    /// Returns the metres from the eye to a corner of the near plane.
    [[nodiscard]] double radius() const { return distance(m_points[0], m_points[1]); }

    /// Whether some plane has this volume and `other` on one side, and the triangle on the other side, with a gap of
    /// more than `margin` metres. The answer is exact if the two volumes are the same and the margin is 0. Otherwise,
    /// false may only mean that no such plane was found.
    [[nodiscard]] bool isClearOf(const Triangle& triangle, const NearVolume& other, double margin) const;

private:
    std::array<Vec3, 5> m_points; ///< The eye, and then the near plane's corners in order around the plane.
};

/// The space that the near volume sweeps from one frame to the next, as a game interpolates the move.
class NearSweep {
public:
    NearSweep(const runtime::Frame& from, const runtime::Frame& to);

    /// `centre` and `reach` are the centre and the radius of a sphere that contains the whole sweep.
    [[nodiscard]] Vec3 centre() const { return lerp(m_from.position, m_to.position, 0.5); }
    [[nodiscard]] double reach() const;

    /// Returns the first and last fractions of the move at which the near volume touches the triangle, or nothing if
    /// the volume never touches it.
    [[nodiscard]] std::optional<std::pair<double, double>> touch(const Triangle& triangle) const;

    /// Returns the least distance in metres from the eye to the triangle during the move, or 0 if the eye passes
    /// through.
    [[nodiscard]] double gapTo(const Triangle& triangle) const;

private:
    /// The near volume at one fraction of the move.
    struct Sample {
        double share;
        NearVolume volume;
    };

    [[nodiscard]] Sample sampleAt(double share) const;
    /// Returns the fraction of the move, nearest to `from`, at which the volume touches the triangle between `from` and
    /// `to`. `from` may be later than `to`.
    [[nodiscard]] std::optional<double> search(const Triangle& triangle, const Sample& from, const Sample& to) const;

    runtime::Frame m_from;
    runtime::Frame m_to;
    Sample m_first;
    Sample m_last;
    double m_tolerance = 0; ///< A surface this many metres away may count as touching.
    double m_travel = 0;    ///< The furthest that any point of the volume moves, in metres.
    /// The furthest that any point of the volume strays from the straight line between its start and its end, in
    /// metres.
    double m_maxDeviation = 0;
};

using runtime::thickestWall;

/// Returns the name of the object that a point is inside, or nothing if the point is in open space.
[[nodiscard]] std::optional<std::string> enclosingObject(const SceneSnapshot& obstacles, Vec3 point, double reach);

/// Returns the name of the nearest object that a camera which stands still clips, or of the one that it is inside.
[[nodiscard]] std::optional<std::string> objectClippedBy(const runtime::Frame& frame, const SceneSnapshot& obstacles);

} // namespace railwright
