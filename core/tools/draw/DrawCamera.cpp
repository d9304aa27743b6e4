#include "core/tools/draw/Drawing.h"

namespace railwright {

namespace {

void drawSpring(DrawList& list, const ToolContext& context, const LazyTake& take, const runtime::Frame& frame) {
    const std::vector<runtime::Frame> trail = take.trailTo(context.time);
    for (std::size_t index = 1; index < trail.size(); ++index) {
        const double age = (frame.time - trail[index].time) / LazyTake::trailSeconds;
        if (!trail[index].cut)
            list.line(trail[index - 1].position, trail[index].position,
                      colours::spring.faded(std::clamp(1 - age, 0.0, 1.0)), 2);
    }
    const Vec3 ideal = take.preview(context.time).notes.ideal;
    list.dashes(frame.position, ideal, colours::spring, 1.4F);
    list.handle(ideal, colours::spring, 7);
}

void drawProbe(DrawList& list, const ToolContext& context, const BuiltCamera& camera, const runtime::Frame& frame) {
    const FrameNotes notes = context.takeShowing(camera)->preview(context.time).notes;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto rim = [&](int angle) {
            return frame.position +
                   turn(worldAxes.at(axis), angle) * worldAxes.at((axis + 1) % 3) * camera.rig.collision.radius;
        };
        for (int angle = 0; angle < 360; angle += 20)
            list.line(rim(angle), rim(angle + 20), colours::handle, 1.2F);
    }
    list.line(aimPoint(camera.subject->poseAt(context.time)), frame.position, colours::handle.faded(0.7), 1.2F);
    if (distance(notes.wanted, frame.position) > 0.01) {
        runtime::Frame wanted = frame;
        wanted.position = notes.wanted;
        list.dashes(frame.position, notes.wanted, colours::problem, 1.6F);
        drawFrustum(list, wanted, 26 * context.view.metresPerPixel(notes.wanted), colours::problem, 1.2F);
    }
    if (notes.contact)
        list.handle(*notes.contact, colours::problem, 8);
}

/// Joins each point of a dolly's guide to the place on its own rail that the point is paired with.
void drawPairs(DrawList& list, const BuiltCamera& camera) {
    for (const Arrival& arrival : camera.guide->arrivals)
        list.dashes(camera.guide->positionAtDistance(arrival.distance),
                    camera.rail->positionAtDistance(valueAt(*camera.pairing, arrival.distance)),
                    colours::activeCamera.faded(0.8), 1.4F);
}

} // namespace

void drawGhosts(DrawList& list, const ToolContext& context, const LabReport& report) {
    for (std::size_t index = 0; index < report.trials.size() && context.time <= report.duration; ++index) {
        if (const Trial::Sample* shown = report.trials[index].shownAt(context.time)) {
            // Each ghost is smaller than the one before, so that ghosts at the same pose are all visible.
            const double pixels = 40 - 6.0 * static_cast<double>(index);
            drawFrustum(list, shown->frame, pixels * context.view.metresPerPixel(shown->frame.position),
                        colours::trials.at(index).faded(0.85), 1.3F);
        }
    }
}

void drawFrustum(DrawList& list, const runtime::Frame& frame, double depth, Colour colour, float width) {
    const Pixel half = halfSizeOf(frame);
    // The frustum of a very wide lens is drawn shallower, so that it does not grow larger.
    const double scale = depth / std::max(1.0, length(half) / 1.5);
    const auto at = [&](double x, double y) {
        return frame.position + frame.rotation * Vec3{x * half.x, y * half.y, -1} * scale;
    };
    const std::array corners{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        list.line(frame.position, corners.at(index), colour, width);
        list.line(corners.at(index), corners.at((index + 1) % corners.size()), colour, width);
    }
    for (const double side : {-0.3, 0.3})
        list.line(at(side, 1), at(0, 1.45), colour, width);
}

void drawCamera(DrawList& list, const ToolContext& context, const BuiltCamera& camera) {
    const Camera& source = *camera.source;
    const Shared<LazyTake> take = context.takeShowing(camera);
    if (camera.pairing)
        drawPairs(list, camera);
    if (const auto& bounds = camera.rig.bounds; !bounds.empty() && context.selection.contains(refTo(source)))
        list.box(
            [&](unsigned corner) { return bounds.toWorld(Bounds{bounds.size / -2, bounds.size / 2}.corner(corner)); },
            colours::spring, 1.4F);
    const std::optional<runtime::Frame> shown = context.frameOf(camera);
    if (!shown || distance(shown->position, context.view.eye) < 0.05)
        return;
    const runtime::Frame& frame = *shown;
    const bool selected = context.selection.contains(refTo(source));
    const bool active = context.watching(camera);
    const Colour plain = active ? colours::activeCamera : colours::camera;
    const Colour colour = selected ? colours::selected : plain;
    if (take && source.collides() && (active || selected))
        drawProbe(list, context, camera, frame);
    if (take && source.bodyHas(BodyTrait::HasMemory))
        drawSpring(list, context, *take, frame);
    if (source.aimType() == AimType::Point) {
        list.dashes(frame.position, source.aim.target, colour.faded(0.6), 1.2F);
        list.handle(source.aim.target,
                    context.selection.contains({Kind::Target, source.id}) ? colours::selected : plain, 8);
    }
    for (std::size_t index = 0; index < source.targets.size() && active; ++index)
        if (const AimEntry& entry = source.targets[index]; entry.target && entry.subject.empty())
            list.handle(*entry.target,
                        context.selection.contains({Kind::AimTarget, source.id, index}) ? colours::selected : plain, 8);
    drawFrustum(list, frame, (active ? 46 : 30) * context.view.metresPerPixel(frame.position), colour,
                active ? 1.8F : 1.3F);
    list.handle(frame.position, colour, 8);
}

} // namespace railwright
