#include "core/tools/HitTesting.h"

#include "core/tools/draw/DrawList.h"
#include "core/tools/draw/RailStrokes.h"

#include <fmt/format.h>

namespace railwright {

namespace {

constexpr double handleReach = 9;
constexpr double curveReach = 6;

template <class Visit>
void forEachEditableZone(const Project& project, const Visit& visit) {
    for (const auto& director : project.directors)
        for (std::size_t index = 0; index < director->zones.size() && isEditable(project, refTo(*director)); ++index)
            visit(Ref{Kind::Zone, director->id, index}, director->zones[index]);
}

/// Calls `add` with a camera and with each point that it aims at, and their positions.
template <class Add>
void addCameraHandles(const ToolContext& context, const BuiltCamera& camera, const Add& add) {
    const Camera& source = *camera.source;
    const std::optional<runtime::Frame> frame =
        context.shows(source) && !source.locked ? context.frameOf(camera) : std::nullopt;
    if (!frame)
        return;
    add(refTo(source), frame->position);
    if (source.aimType() == AimType::Point)
        add({Kind::Target, source.id}, source.aim.target);
    for (std::size_t index = 0; index < source.targets.size() && context.watching(camera); ++index)
        if (const AimEntry& entry = source.targets[index]; entry.target && entry.subject.empty())
            add({Kind::AimTarget, source.id, index}, *entry.target);
}

std::vector<Handle> handlesOf(const ToolContext& context) {
    std::vector<Handle> handles;
    const auto add = [&](Ref ref, Vec3 position) {
        if (const std::optional<Pixel> pixel = context.view.project(position))
            handles.push_back({ref, *pixel});
    };
    for (const auto& rail : context.project().rails)
        if (context.shows(*rail) && !rail->locked)
            for (std::size_t index = 0; index < rail->points.size(); ++index)
                add(pointOf(rail->id, index), rail->points[index].position);
    for (const auto& camera : context.program->cameras)
        addCameraHandles(context, *camera, add);
    for (const auto& subject : context.project().subjects)
        for (std::size_t index = 0; index < subject->moves.size() && subject->run.empty() && !subject->absent; ++index)
            if (subject->moves[index].isOnMark() && isEditable(context.project(), refTo(*subject)))
                add({Kind::Move, subject->id, index}, subject->moves[index].position);
    for (const auto& director : context.project().directors)
        for (std::size_t index = 0; index < director->starts.size() && isEditable(context.project(), refTo(*director));
             ++index)
            add({Kind::Start, director->id, index}, director->starts[index].position);
    for (Ref place{Kind::Place, context.active}; placeAt(context.project(), place) != nullptr; ++place.index)
        if (isEditable(context.project(), place))
            add(place, placeAt(context.project(), place)->position);
    if (const std::optional<runtime::Mark> anchor = context.shownAnchor())
        add({Kind::Sequence, context.active}, anchor->position);
    forEachEditableZone(context.project(), [&](Ref ref, const Zone& zone) {
        add(ref, zone.position);
        const std::vector<Vec3> corners = isBeingShaped(context.selection, ref) ? zone.corners() : std::vector<Vec3>();
        for (std::size_t index = 0; index < corners.size(); ++index)
            add(cornerOf(ref, index), corners[index]);
    });
    return handles;
}

/// The point that a new one would follow.
std::optional<Vec3> lastPlaced(const ToolContext& context) {
    const Shared<Rail> rail = currentRail(context.project(), context.selection);
    if (!rail || rail->points.empty())
        return std::nullopt;
    const std::vector<std::size_t> selected = selectedPoints(context.selection, rail->id);
    return rail->points[selected.empty() ? rail->points.size() - 1 : selected.back()].position;
}

} // namespace

bool isBeingShaped(const Selection& selection, Ref zone) {
    return selection.contains(zone) ||
           selection.lower_bound(cornerOf(zone, 0)) != selection.lower_bound(cornerOf(zone, Zone::mostCorners));
}

std::optional<EdgePoint> zoneEdgeAt(const ToolContext& context, Pixel pixel) {
    std::optional<EdgePoint> best;
    double least = curveReach;
    forEachEditableZone(context.project(), [&](Ref ref, const Zone& zone) {
        const std::vector<Vec3> corners = zone.corners();
        const std::optional<Vec3> spot = meetPlane(context.view.rayThrough(pixel), corners.front(), worldUp);
        for (std::size_t index = 0; spot && index < corners.size(); ++index) {
            const Vec3 edge = corners[(index + 1) % corners.size()] - corners[index];
            const Vec3 nearest =
                corners[index] +
                edge * std::clamp(dot(*spot - corners[index], edge) / std::max(dot(edge, edge), 1e-12), 0.0, 1.0);
            if (const std::optional<Pixel> at = context.view.project(nearest); at && length(*at - pixel) < least) {
                least = length(*at - pixel);
                best = {cornerOf(ref, index), nearest};
            }
        }
    });
    return best;
}

std::optional<Handle> handleAt(const ToolContext& context, Pixel pixel) {
    std::optional<Handle> best;
    double least = infinity;
    for (const Handle& handle : handlesOf(context)) {
        const double gap = length(handle.pixel - pixel);
        // Among handles at the same place, a selected handle wins, and then a point wins over a camera that is on it.
        const double score =
            gap + (context.selection.contains(handle.ref) ? 0 : 0.5) + (handle.ref.kind == Kind::Point ? 0 : 1);
        if (gap <= handleReach && score < least) {
            best = handle;
            least = score;
        }
    }
    return best;
}

std::optional<CurvePoint> curveAt(const ToolContext& context, Pixel pixel) {
    const View& view = context.view;
    std::optional<CurvePoint> best;
    double least = curveReach;
    for (const auto& rail : context.program->rails) {
        if (!context.shows(*rail->source) || rail->source->locked)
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

std::optional<Ref> partAt(const ToolContext& context, Pixel pixel) {
    if (const std::optional<Handle> handle = handleAt(context, pixel))
        return handle->ref;
    if (const std::optional<CurvePoint> curve = curveAt(context, pixel))
        return Ref{Kind::Rail, curve->rail};
    if (const std::optional<EdgePoint> edge = zoneEdgeAt(context, pixel))
        return zoneOf(edge->corner);
    const std::optional<Ref> owner = context.surfaceAt(pixel).value_or(SurfacePoint()).owner;
    return owner && owner->kind != Kind::Level && isEditable(context.project(), *owner) ? owner : std::nullopt;
}

Selection partsWithin(const ToolContext& context, Pixel corner, Pixel opposite) {
    std::vector<Handle> handles = handlesOf(context);
    std::erase_if(handles, [](const Handle& handle) { return handle.ref.kind == Kind::Sequence; });
    for (const PlacedModel& placed : context.scene.models())
        if (placed.owner.kind != Kind::Level && isEditable(context.project(), placed.owner))
            if (const std::optional<Pixel> pixel = context.view.project(placed.bounds().centre()))
                handles.push_back({placed.owner, *pixel});
    Selection points;
    Selection others;
    for (const auto& [ref, at] : handles)
        if ((at.x - corner.x) * (at.x - opposite.x) <= 0 && (at.y - corner.y) * (at.y - opposite.y) <= 0)
            (ref.kind == Kind::Point ? points : others).insert(ref);
    return points.empty() ? others : points;
}

std::optional<Vec3> placeFor(const ToolContext& context, const Pointer& pointer) {
    constexpr double offWall = 0.5;
    const View& view = context.view;
    if (view.orthographic() && std::abs(view.forward().y) < 0.01)
        return meetPlane(view.rayThrough(pointer.at), lastPlaced(context).value_or(context.pointAhead()),
                         view.forward());
    const std::optional<SurfacePoint> spot = context.surfaceAt(pointer.at);
    if (!spot)
        return std::nullopt;
    const double height = context.settings.height;
    Vec3 place = spot->position + (spot->normal.y > 0.5 ? worldUp * height : spot->normal * std::min(height, offWall));
    if (pointer.control) {
        place.x = snapped(place.x, context.settings.gridStep);
        place.z = snapped(place.z, context.settings.gridStep);
    }
    return place;
}

std::string describeLanding(const ToolContext& context, Vec3 place) {
    constexpr double level = 0.05;
    std::string height = fmt::format("Y {:.2f} m", tidy(place.y, 0.01));
    const std::optional<Vec3> last = context.settings.tool == Tool::Place ? lastPlaced(context) : std::nullopt;
    if (!last)
        return height;
    const double rise = place.y - last->y;
    return std::abs(rise) < level
               ? height + ", level with the last point"
               : fmt::format("{}, {:.2f} m {} the last point", height, std::abs(rise), rise > 0 ? "above" : "below");
}

} // namespace railwright
