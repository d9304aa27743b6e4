#include "core/tools/Drawing.h"

namespace railwright {

namespace {

constexpr double trailSeconds = 6;

void drawSpring(DrawList& list, const Situation& situation, const BuiltCamera& camera, const runtime::Frame& frame) {
    const std::vector<runtime::Frame> trail = camera.take->between(frame.time - trailSeconds, frame.time);
    for (std::size_t index = 1; index < trail.size(); ++index) {
        const double age = (frame.time - trail[index].time) / trailSeconds;
        list.line(trail[index - 1].position, trail[index].position, ink::spring.faded(std::clamp(1 - age, 0.0, 1.0)),
                  2);
    }
    const Vec3 ideal = idealPlace(camera.rig.body, camera.subject->poseAt(situation.time));
    list.dashes(frame.position, ideal, ink::spring, 1.4F);
    list.handle(ideal, ink::spring, 7);
}

} // namespace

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
    if (!camera.take)
        return;
    const runtime::Frame frame = camera.take->at(situation.time);
    if (distance(frame.position, situation.view.eye) < 0.05)
        return;
    const bool selected = situation.selection.contains(refTo(source));
    const bool active = source.id == situation.activeCamera;
    const Colour plain = active ? ink::activeCamera : ink::camera;
    const Colour colour = selected ? ink::selected : plain;
    if (source.body.type == BodyType::Spring)
        drawSpring(list, situation, camera, frame);
    if (source.aimType() == AimType::Point) {
        list.dashes(frame.position, source.target, colour.faded(0.6), 1.2F);
        list.handle(source.target, situation.selection.contains({Kind::Target, source.id}) ? ink::selected : plain, 8);
    }
    drawFrustum(list, frame, (active ? 46 : 30) * situation.view.metresPerPixel(frame.position), colour,
                active ? 1.8F : 1.3F);
    list.handle(frame.position, colour, 8);
}

} // namespace railwright
