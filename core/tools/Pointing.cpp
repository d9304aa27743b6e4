#include "core/tools/Pointing.h"

#include "core/tools/DrawList.h"
#include "core/tools/RailLine.h"

namespace railwright {

namespace {

constexpr double handleReach = 9;
constexpr double curveReach = 6;

std::vector<Handle> handlesOf(const Situation& situation) {
    std::vector<Handle> handles;
    const auto add = [&](Ref ref, Vec3 position) {
        if (const std::optional<Pixel> pixel = situation.view.project(position))
            handles.push_back({ref, *pixel});
    };
    for (const auto& rail : situation.project().rails)
        if (reachable(situation.project(), refTo(*rail)))
            for (std::size_t index = 0; index < rail->points.size(); ++index)
                add(pointOf(rail->id, index), rail->points[index].position);
    for (const auto& camera : situation.program->cameras) {
        const Camera& source = *camera->source;
        const Shared<LazyTake> take = situation.takeShowing(*camera);
        if (!take || !reachable(situation.project(), refTo(source)))
            continue;
        add(refTo(source), take->glimpse(situation.time).frame.position);
        if (source.aimType() == AimType::Point)
            add({Kind::Target, source.id}, source.target);
    }
    return handles;
}

Vec3 lastPlaced(const Situation& situation) {
    const Shared<Rail> rail = currentRail(situation.project(), situation.selection);
    if (!rail || rail->points.empty())
        return situation.spotAhead();
    const std::vector<std::size_t> selected = selectedPoints(situation.selection, rail->id);
    return rail->points[selected.empty() ? rail->points.size() - 1 : selected.back()].position;
}

} // namespace

std::optional<Handle> handleAt(const Situation& situation, Pixel pixel) {
    std::optional<Handle> best;
    double least = infinity;
    for (const Handle& handle : handlesOf(situation)) {
        const double gap = length(handle.pixel - pixel);
        // Among handles at one place, a selected one wins, then a point over the camera that stands on it.
        const double score =
            gap + (situation.selection.contains(handle.ref) ? 0 : 0.5) + (handle.ref.kind == Kind::Point ? 0 : 1);
        if (gap <= handleReach && score < least) {
            best = handle;
            least = score;
        }
    }
    return best;
}

std::optional<CurveSpot> curveAt(const Situation& situation, Pixel pixel) {
    const View& view = situation.view;
    std::optional<CurveSpot> best;
    double least = curveReach;
    for (const auto& rail : situation.program->rails) {
        if (!reachable(situation.project(), refTo(*rail->source)))
            continue;
        forEachStroke(*rail, view, [&](std::size_t segment, double start, double end, Vec3 from, Vec3 to) {
            const std::optional<Pixel> a = view.project(from);
            const std::optional<Pixel> b = view.project(to);
            if (!a || !b || gapTo(pixel, *a, *b) >= least)
                return;
            least = gapTo(pixel, *a, *b);
            best = {rail->source->id, rail->indexAfter(segment),
                    positionOn(rail->tables.segments[segment], std::lerp(start, end, nearestShare(pixel, *a, *b)))};
        });
    }
    return best;
}

std::optional<Ref> partAt(const Situation& situation, Pixel pixel) {
    if (const std::optional<Handle> handle = handleAt(situation, pixel))
        return handle->ref;
    if (const std::optional<CurveSpot> curve = curveAt(situation, pixel))
        return Ref{Kind::Rail, curve->rail};
    const std::optional<Ref> owner = situation.spotAt(pixel).value_or(Spot()).owner;
    return owner && owner->kind != Kind::Level && reachable(situation.project(), *owner) ? owner : std::nullopt;
}

Selection partsWithin(const Situation& situation, Pixel corner, Pixel opposite) {
    std::vector<Handle> handles = handlesOf(situation);
    for (const Solid& solid : situation.stage.solids)
        if (solid.owner.kind != Kind::Level && reachable(situation.project(), solid.owner))
            if (const std::optional<Pixel> pixel = situation.view.project(solid.bounds().centre()))
                handles.push_back({solid.owner, *pixel});
    Selection points;
    Selection others;
    for (const auto& [ref, at] : handles)
        if ((at.x - corner.x) * (at.x - opposite.x) <= 0 && (at.y - corner.y) * (at.y - opposite.y) <= 0)
            (ref.kind == Kind::Point ? points : others).insert(ref);
    return points.empty() ? others : points;
}

std::optional<Vec3> placeFor(const Situation& situation, const Pointer& pointer) {
    constexpr double offWall = 0.5;
    const View& view = situation.view;
    if (view.orthographic() && std::abs(view.forward().y) < 0.01)
        return meetPlane(view.rayThrough(pointer.at), lastPlaced(situation), view.forward());
    const std::optional<Spot> spot = situation.spotAt(pointer.at);
    if (!spot)
        return std::nullopt;
    const double height = situation.settings.height;
    Vec3 place = spot->position + (spot->normal.y > 0.5 ? worldUp * height : spot->normal * std::min(height, offWall));
    if (pointer.control) {
        place.x = snapped(place.x, situation.settings.gridStep);
        place.z = snapped(place.z, situation.settings.gridStep);
    }
    return place;
}

} // namespace railwright
