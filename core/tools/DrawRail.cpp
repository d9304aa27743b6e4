#include "core/tools/Drawing.h"
#include "core/tools/RailLine.h"

namespace railwright {

namespace {

constexpr std::size_t mostDropLines = 200;

void drawArrow(DrawList& list, const View& view, Vec3 at, Vec3 direction, Colour colour) {
    const double size = 6 * view.metresPerPixel(at);
    const Vec3 side = unit(cross(direction, view.sightTo(at))) * size;
    for (const Vec3 wing : {side, -side})
        list.line(at + direction * size, at - direction * (size / 2) + wing, colour, 2.2F);
}

void drawCurve(DrawList& list, const View& view, const BuiltRail& rail, Colour colour, float width) {
    forEachStroke(rail, view,
                  [&](std::size_t, double, double, Vec3 from, Vec3 to) { list.line(from, to, colour, width); });
    double sinceArrow = 0;
    for (const auto& fit : rail.fits) {
        constexpr double pixelsBetweenArrows = 60;
        const Vec3 middle = positionOn(fit->segment, 0.5);
        sinceArrow += view.depthOf(middle) > view.nearPlane ? fit->length / view.metresPerPixel(middle) : 0;
        if (sinceArrow > pixelsBetweenArrows) {
            drawArrow(list, view, middle, directionOn(fit->segment, 0.5), colour);
            sinceArrow = 0;
        }
    }
    const double step = tickSeconds(rail.tables.duration);
    for (int tick = 1; tick * step < rail.tables.duration; ++tick)
        list.dot(positionAt(rail.tables, placeAtTime(rail.tables, tick * step)), colour, width + 3.5F);
}

void drawDropLines(DrawList& list, const Situation& situation, const Rail& rail, Colour colour) {
    const Situation floors = situation.lookingPastSelection();
    std::size_t drawn = 0;
    for (std::size_t index = 0; index < rail.points.size() && drawn < mostDropLines; ++index) {
        const bool selected = situation.selection.contains(pointOf(rail.id, index));
        if (!selected && rail.points.size() > mostDropLines)
            continue;
        ++drawn;
        if (const std::optional<Vec3> foot = floors.footOf(rail.points[index].position)) {
            list.line(rail.points[index].position, *foot, colour.faded(selected ? 0.9 : 0.45), 1.2F);
            list.dot(*foot, colour.faded(0.7), 5);
        }
    }
}

/// Shows which way a keyed point looks.
void drawKey(DrawList& list, const Situation& situation, const Point& point, Colour colour) {
    if (!point.yaw || distance(point.position, situation.view.eye) < 0.05)
        return;
    const runtime::Frame frame{.position = point.position,
                               .rotation =
                                   rotationOf(Angles{*point.yaw, point.pitch.value_or(0), point.roll.value_or(0)}),
                               .fov = fovOf(point.fov.value_or(runtime::Lens().fov), runtime::FovAxis::Vertical,
                                            situation.project().settings->aspect.ratio())};
    drawFrustum(list, frame, 22 * situation.view.metresPerPixel(point.position), colour.faded(0.7), 1.1F);
}

} // namespace

double tickSeconds(double duration) {
    constexpr double mostTicks = 120;
    double step = 0.25;
    while (duration / step > mostTicks)
        step *= 2;
    return step;
}

void drawRail(DrawList& list, const Situation& situation, const BuiltRail& rail) {
    const Rail& source = *rail.source;
    const bool current = std::ranges::count(selectedRails(situation.project(), situation.selection), rail.source) > 0;
    Colour colour = current ? ink::currentRail : ink::rail;
    if (rail.hasShape() && !rail.problem.empty())
        colour = ink::problem;
    if (current)
        drawDropLines(list, situation, source, colour);
    drawCurve(list, situation.view, rail, colour, current ? 2.6F : 2.0F);

    const std::vector<Point>& points = source.points;
    for (std::size_t index = 1; index < points.size(); ++index)
        if (!rail.hasShape() || source.isGuide(index - 1) || source.isGuide(index))
            list.dashes(points[index - 1].position, points[index].position, colour, 1.4F);
    if (source.locked)
        return;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const bool selected = situation.selection.contains(pointOf(source.id, index));
        if (current)
            drawKey(list, situation, points[index], colour);
        const Colour plain = current ? ink::handle : colour;
        list.handle(points[index].position, selected ? ink::selected : plain, current ? 9 : 7);
    }
}

} // namespace railwright
