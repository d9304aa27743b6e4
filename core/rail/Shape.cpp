#include "core/rail/Shape.h"

#include "core/base/EigenBridge.h"
#include "core/base/Error.h"

#include <fmt/format.h>

namespace railwright {

namespace {

double knotSpacing(Vec3 from, Vec3 to, CurveType curve) {
    if (curve == CurveType::Uniform)
        return 1;
    return curve == CurveType::Chordal ? distance(from, to) : std::sqrt(distance(from, to));
}

/// Returns the segment from `p1` to `p2`. Only differences between points are used, so the result is as precise far
/// from the origin as near it. The tension at each end shortens the tangent there.
runtime::Segment catmullRom(Vec3 p0, Vec3 p1, Vec3 p2, Vec3 p3, CurveType curve, double tension1, double tension2) {
    const double before = knotSpacing(p0, p1, curve);
    const double span = knotSpacing(p1, p2, curve);
    const double after = knotSpacing(p2, p3, curve);
    Eigen::Matrix3d chords;
    chords << toEigen(p1 - p0), toEigen(p2 - p1), toEigen(p3 - p2);
    // Each tangent is that of the parabola through three points: a weighted sum of the chords on either side.
    const Eigen::Vector3d leave =
        Eigen::Vector3d(span * span / (before * (before + span)), before / (before + span), 0) * (1 - tension1);
    const Eigen::Vector3d arrive =
        Eigen::Vector3d(0, after / (span + after), span * span / (after * (span + after))) * (1 - tension2);
    const Eigen::Vector3d rise = Eigen::Vector3d::UnitY();
    return {p1, fromEigen(chords * leave), fromEigen(chords * (3 * rise - 2 * leave - arrive)),
            fromEigen(chords * (leave + arrive - 2 * rise))};
}

/// Returns the control point beyond an open end. This is the end's guide point or, if there is no guide at a separate
/// position, the end's neighbour mirrored through the end.
Vec3 outerControlPoint(Vec3 end, Vec3 neighbour, Vec3 guide) {
    return distance(end, guide) > samePlace ? guide : end + (end - neighbour);
}

} // namespace

Shape shapeOf(const Rail& rail) {
    const std::size_t count = rail.points.size();
    if (const std::size_t least = rail.guided() ? 4 : 2; count < least)
        throw Error(fmt::format("has {} point{}, and needs at least {}{}", count, count == 1 ? "" : "s", least,
                                rail.guided() ? " while its end points only steer" : ""));
    Shape shape;
    std::vector<Vec3> places;
    places.reserve(count + 3);
    shape.segments.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const Vec3 position = rail.points[index].position;
        if (!rail.isGuide(index) && (places.empty() || distance(places.back(), position) > samePlace))
            places.push_back(position);
        shape.knots.push_back(places.empty() ? 0 : places.size() - 1);
    }
    if (places.size() == 1) {
        shape.segments.push_back({.a = places.front()});
        return shape;
    }
    if (rail.closed && distance(places.front(), places.back()) > samePlace)
        places.push_back(places.front());

    std::vector<double> tensions(places.size());
    for (std::size_t index = 0; index < count; ++index)
        if (!rail.isGuide(index))
            tensions[shape.knots[index]] = std::max(tensions[shape.knots[index]], rail.points[index].tension);
    if (rail.closed)
        tensions.front() = tensions.back() = std::max(tensions.front(), tensions.back());

    const Vec3 second = places[1];
    const Vec3 lastButOne = places[places.size() - 2];
    places.push_back(rail.closed ? second : outerControlPoint(places.back(), lastButOne, rail.points.back().position));
    places.insert(places.begin(),
                  rail.closed ? lastButOne : outerControlPoint(places.front(), second, rail.points[0].position));
    for (std::size_t index = 0; index + 3 < places.size(); ++index)
        shape.segments.push_back(catmullRom(places[index], places[index + 1], places[index + 2], places[index + 3],
                                            rail.curve, tensions[index], tensions[index + 1]));
    return shape;
}

} // namespace railwright
