#include "core/tools/draw/Drawing.h"
#include "core/tools/draw/RailStrokes.h"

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
    constexpr double pixelsBetweenArrows = 60;
    constexpr std::size_t mostTried = 1000;
    const std::size_t stride = rail.tables.segments.size() / mostTried + 1;
    MarkerCuller culler(view);
    double sinceArrow = 0;
    for (std::size_t index = 0; index < rail.tables.segments.size(); index += stride) {
        const runtime::Segment& segment = rail.tables.segments[index];
        const Vec3 middle = positionOn(segment, 0.5);
        if (!culler.shows(middle, 0))
            continue;
        sinceArrow +=
            rail.fits.lengths[index] * static_cast<double>(stride) / culler.metresPerPixel(distance(middle, view.eye));
        if (sinceArrow > pixelsBetweenArrows && culler.claimCell(middle, pixelsBetweenArrows / 2)) {
            drawArrow(list, view, middle, directionOn(segment, 0.5), colour);
            sinceArrow = 0;
        }
    }
    const double step = tickSeconds(rail.tables.duration);
    for (int tick = 1; tick * step < rail.tables.duration; ++tick)
        list.dot(positionAt(rail.tables, placeAtTime(rail.tables, tick * step)), colour, width + 3.5F);
}

void drawDropLines(DrawList& list, const ToolContext& context, const Rail& rail, Colour colour) {
    const ToolContext floors = context.ignoringSelection();
    std::vector<std::size_t> indices =
        selectedPoints(rail.points.size() > mostDropLines ? context.selection : pointsOf(rail), rail.id);
    indices.resize(std::min(indices.size(), mostDropLines));
    for (const std::size_t index : indices) {
        const bool selected = context.selection.contains(pointOf(rail.id, index));
        if (const std::optional<Vec3> foot = floors.floorPointBelow(rail.points[index].position)) {
            list.line(rail.points[index].position, *foot, colour.faded(selected ? 0.9 : 0.45), 1.2F);
            list.dot(*foot, colour.faded(0.7), 5);
        }
    }
}

/// Draws a small frustum that shows the direction in which a keyed point looks.
void drawKey(DrawList& list, const ToolContext& context, const Point& point, Colour colour) {
    if (!point.yaw || distance(point.position, context.view.eye) < 0.05)
        return;
    const runtime::Frame frame{.position = point.position,
                               .rotation =
                                   rotationOf(Angles{*point.yaw, point.pitch.value_or(0), point.roll.value_or(0)}),
                               .fov = fovOf(point.fov.value_or(runtime::Lens().fov), runtime::FovAxis::Vertical,
                                            context.project().settings->aspect.ratio())};
    drawFrustum(list, frame, 22 * context.view.metresPerPixel(point.position), colour.faded(0.7), 1.1F);
}

/// Draws a rail's points, with the selected points on top. A long rail shows only as many points as fit without
/// crowding, and more as the view comes closer.
void drawPoints(DrawList& list, const ToolContext& context, const Rail& rail, Colour colour, bool current) {
    constexpr std::size_t mostUnculled = 300;
    const double apart = rail.points.size() > mostUnculled ? 20 : 1;
    const auto draw = [&](MarkerCuller& culler, const Point& point, Colour fill) {
        if (!culler.claimCell(point.position, apart))
            return;
        if (current)
            drawKey(list, context, point, colour);
        list.handle(point.position, fill, current ? 9 : 7);
    };
    MarkerCuller plain(context.view);
    for (const Point& point : rail.points)
        draw(plain, point, current ? colours::handle : colour);
    MarkerCuller selected(context.view);
    for (const std::size_t index : selectedPoints(context.selection, rail.id))
        draw(selected, rail.points[index], colours::selected);
}

} // namespace

double tickSeconds(double duration) {
    constexpr double mostTicks = 120;
    double step = 0.25;
    while (duration / step > mostTicks)
        step *= 2;
    return step;
}

void drawRail(DrawList& list, const ToolContext& context, const BuiltRail& rail) {
    const Rail& source = *rail.source;
    const bool current = std::ranges::count(selectedRails(context.project(), context.selection), rail.source) > 0;
    Colour colour = current ? colours::currentRail : colours::rail;
    for (const auto& subject : context.program->subjects)
        if (!current && std::ranges::count(subject->blocking->moves, source.name, &runtime::Move::rail) > 0)
            colour = subject->colour;
    if (rail.hasShape() && !rail.problem.empty())
        colour = colours::problem;
    if (current)
        drawDropLines(list, context, source, colour);
    drawCurve(list, context.view, rail, colour, current ? 2.6F : 2.0F);

    const std::vector<Point>& points = source.points;
    for (std::size_t index = 1; index < points.size(); ++index)
        if (!rail.hasShape() || source.isGuide(index - 1) || source.isGuide(index))
            list.dashes(points[index - 1].position, points[index].position, colour, 1.4F);
    if (!source.locked)
        drawPoints(list, context, source, colour, current);
}

} // namespace railwright
