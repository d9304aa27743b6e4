#include "core/tools/Drawing.h"

namespace railwright {

namespace {

void drawSpring(DrawList& list, const Situation& situation, const LazyTake& take, const runtime::Frame& frame) {
    const std::vector<runtime::Frame> trail = take.trailTo(situation.time);
    for (std::size_t index = 1; index < trail.size(); ++index) {
        const double age = (frame.time - trail[index].time) / LazyTake::runUp;
        if (!trail[index].cut)
            list.line(trail[index - 1].position, trail[index].position,
                      ink::spring.faded(std::clamp(1 - age, 0.0, 1.0)), 2);
    }
    const Vec3 ideal = take.glimpse(situation.time).notes.ideal;
    list.dashes(frame.position, ideal, ink::spring, 1.4F);
    list.handle(ideal, ink::spring, 7);
}

void drawProbe(DrawList& list, const Situation& situation, const BuiltCamera& camera, const runtime::Frame& frame) {
    const FrameNotes notes = situation.takeShowing(camera)->glimpse(situation.time).notes;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto rim = [&](int angle) {
            return frame.position +
                   turn(worldAxes.at(axis), angle) * worldAxes.at((axis + 1) % 3) * camera.rig.collision.radius;
        };
        for (int angle = 0; angle < 360; angle += 20)
            list.line(rim(angle), rim(angle + 20), ink::handle, 1.2F);
    }
    list.line(aimPoint(camera.subject->poseAt(situation.time)), frame.position, ink::handle.faded(0.7), 1.2F);
    if (distance(notes.wanted, frame.position) > 0.01) {
        runtime::Frame wanted = frame;
        wanted.position = notes.wanted;
        list.dashes(frame.position, notes.wanted, ink::problem, 1.6F);
        drawFrustum(list, wanted, 26 * situation.view.metresPerPixel(notes.wanted), ink::problem, 1.2F);
    }
    if (notes.contact)
        list.handle(*notes.contact, ink::problem, 8);
}

} // namespace

void drawGhosts(DrawList& list, const Situation& situation, const LabReport& report) {
    for (std::size_t index = 0; index < report.trials.size() && situation.time <= report.duration; ++index) {
        if (const Trial::Sample* shown = report.trials[index].shownAt(situation.time)) {
            const double pixels = 40 - 6.0 * static_cast<double>(index); // Nested, so that ghosts which agree all show.
            drawFrustum(list, shown->frame, pixels * situation.view.metresPerPixel(shown->frame.position),
                        ink::trials.at(index).faded(0.85), 1.3F);
        }
    }
}

void drawFrustum(DrawList& list, const runtime::Frame& frame, double depth, Colour colour, float width) {
    const double halfWidth = std::tan(radians(frame.fov.horizontal) / 2);
    const double halfHeight = std::tan(radians(frame.fov.vertical) / 2);
    // A very wide lens is drawn shallower, not larger.
    const double scale = depth / std::max(1.0, std::hypot(halfWidth, halfHeight) / 1.5);
    const auto at = [&](double x, double y) {
        return frame.position + frame.rotation * Vec3{x * halfWidth, y * halfHeight, -1} * scale;
    };
    const std::array corners{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        list.line(frame.position, corners.at(index), colour, width);
        list.line(corners.at(index), corners.at((index + 1) % corners.size()), colour, width);
    }
    for (const double side : {-0.3, 0.3})
        list.line(at(side, 1), at(0, 1.45), colour, width);
}

void drawCamera(DrawList& list, const Situation& situation, const BuiltCamera& camera) {
    const Camera& source = *camera.source;
    const Shared<LazyTake> take = situation.takeShowing(camera);
    if (!take)
        return;
    const runtime::Frame frame = take->glimpse(situation.time).frame;
    if (distance(frame.position, situation.view.eye) < 0.05)
        return;
    const bool selected = situation.selection.contains(refTo(source));
    const bool active = situation.watching(camera);
    const Colour plain = active ? ink::activeCamera : ink::camera;
    const Colour colour = selected ? ink::selected : plain;
    if (source.collides() && (active || selected))
        drawProbe(list, situation, camera, frame);
    if (source.body.type == BodyType::Spring || source.body.type == BodyType::Dolly)
        drawSpring(list, situation, *take, frame);
    if (source.aimType() == AimType::Point) {
        list.dashes(frame.position, source.target, colour.faded(0.6), 1.2F);
        list.handle(source.target, situation.selection.contains({Kind::Target, source.id}) ? ink::selected : plain, 8);
    }
    drawFrustum(list, frame, (active ? 46 : 30) * situation.view.metresPerPixel(frame.position), colour,
                active ? 1.8F : 1.3F);
    list.handle(frame.position, colour, 8);
}

} // namespace railwright
