#include "core/tools/gizmo/GripDrag.h"

#include "core/document/Values.h"

#include <fmt/format.h>

namespace railwright {

GripDrag::GripDrag(const ToolContext& start, Gizmo gizmo, Grip grip, Pixel pressed)
    : m_start(start.ignoringSelection()), m_gizmo(std::move(gizmo)), m_grip(std::move(grip)), m_pressed(pressed),
      m_transform{.pivot = m_gizmo.pivot, .scaleAxes = m_gizmo.axes} {}

Edit GripDrag::update(const Pointer& pointer) {
    std::string verb = "Move ";
    switch (m_grip.type) {
    case Grip::Type::Axis:
    case Grip::Type::Plane:
        move(pointer);
        break;
    case Grip::Type::Surface:
        slide(pointer);
        break;
    case Grip::Type::Ring:
        verb = "Rotate ";
        rotate(pointer);
        break;
    case Grip::Type::Stretch:
    case Grip::Type::Scale:
        verb = "Scale ";
        scale(pointer);
        break;
    case Grip::Type::Tension:
        return tighten(pointer);
    }
    return {verb + describe(m_start.selection), transformed(m_start.project(), m_start.selection, m_transform),
            m_start.selection};
}

Edit GripDrag::tighten(const Pointer& pointer) {
    const Selection point = movable(m_start.project(), m_start.selection);
    Edit edit = changeValue(m_start.project(), point, "tension", [&](const Value& before) {
        const double slid = std::get<double>(before) + (pointer.at.x - m_pressed.x) / Grip::tensionTrack;
        return m_amount = std::clamp(tidy(slid, pointer.control ? 0.25 : 0.01), 0.0, 1.0);
    });
    edit.selection = m_start.selection;
    return edit;
}

std::string GripDrag::amount() const {
    if (m_grip.type == Grip::Type::Tension)
        return fmt::format("{:.2f}", m_amount);
    if (m_grip.type == Grip::Type::Ring)
        return fmt::format("{:.1f}°", m_amount);
    if (m_grip.type == Grip::Type::Stretch || m_grip.type == Grip::Type::Scale)
        return fmt::format("×{:.2f}", m_amount);
    return fmt::format("{:.2f} m", length(m_transform.move));
}

std::optional<double> GripDrag::alongAxis(Pixel pixel) const {
    // Use the plane that contains the axis and faces the eye most directly.
    const Vec3 normal = unit(across(m_start.view.sightTo(m_gizmo.pivot), m_grip.axis));
    const std::optional<Vec3> met = meetPlane(m_start.view.rayThrough(pixel), m_gizmo.pivot, normal);
    return met ? std::optional(dot(*met - m_gizmo.pivot, m_grip.axis)) : std::nullopt;
}

std::optional<Vec3> GripDrag::inPlane(Pixel pixel) const {
    const std::optional<Vec3> met = meetPlane(m_start.view.rayThrough(pixel), m_gizmo.pivot, m_grip.axis);
    return met ? std::optional(*met - m_gizmo.pivot) : std::nullopt;
}

void GripDrag::move(const Pointer& pointer) {
    const auto offset = [&](Pixel pixel) -> std::optional<Vec3> {
        if (m_grip.type == Grip::Type::Plane)
            return inPlane(pixel);
        const std::optional<double> metres = alongAxis(pixel);
        return metres ? std::optional(m_grip.axis * *metres) : std::nullopt;
    };
    const std::optional<Vec3> from = offset(m_pressed);
    const std::optional<Vec3> to = offset(pointer.at);
    if (!from || !to)
        return;
    m_transform.move = *to - *from;
    if (!pointer.control)
        return;
    for (const auto axis : coordinates) {
        const double share = std::abs(m_grip.axis.*axis);
        if (m_grip.type == Grip::Type::Axis ? share > 0.5 : share < 0.999)
            m_transform.move.*axis =
                snapped(m_gizmo.pivot.*axis + m_transform.move.*axis, m_start.settings.gridStep) - m_gizmo.pivot.*axis;
    }
}

void GripDrag::slide(const Pointer& pointer) {
    const Vec3 foot = m_gizmo.foot.value_or(m_gizmo.pivot);
    const Pixel grabbed = m_start.view.project(foot).value_or(m_pressed) - m_pressed;
    const std::optional<SurfacePoint> spot = m_start.surfaceAt(pointer.at + grabbed);
    if (!spot)
        return;
    Vec3 to = spot->position;
    if (spot->normal.y < 0.5) // If the pointer is on a wall, use the floor at the foot of the wall.
        to = m_start.floorPointBelow(to + spot->normal * 0.1).value_or(to);
    if (pointer.control)
        to = {snapped(to.x, m_start.settings.gridStep), to.y, snapped(to.z, m_start.settings.gridStep)};
    m_transform.move = to - foot;
}

void GripDrag::rotate(const Pointer& pointer) {
    const View& view = m_start.view;
    const Vec3 sight = view.sightTo(m_gizmo.pivot);
    if (std::abs(dot(sight, m_grip.axis)) > 0.2) {
        const std::optional<Vec3> from = inPlane(m_pressed);
        const std::optional<Vec3> to = inPlane(pointer.at);
        if (!from || !to)
            return;
        m_amount += std::remainder(angleAbout(m_grip.axis, *from, *to) - m_amount, 360);
    } else {
        // When the ring is seen edge on, the drag pushes the ring's near side along the screen.
        constexpr double degreesPerPixel = 0.7;
        const Vec3 along = unit(cross(sight, m_grip.axis));
        const Pixel onScreen{dot(along, rightOf(view.rotation)), -dot(along, upOf(view.rotation))};
        m_amount = dot(pointer.at - m_pressed, onScreen) * degreesPerPixel;
    }
    if (pointer.control)
        m_amount = snapped(m_amount, m_start.settings.angleStep);
    m_transform.turn = turn(m_grip.axis, m_amount);
}

void GripDrag::scale(const Pointer& pointer) {
    constexpr double pixelsToDouble = 120;
    constexpr double step = 0.1;
    if (m_grip.type == Grip::Type::Scale) {
        m_amount = std::exp2(dot(pointer.at - m_pressed, {1, -1}) / pixelsToDouble);
    } else {
        const std::optional<double> from = alongAxis(m_pressed);
        const std::optional<double> to = alongAxis(pointer.at);
        if (!from || !to || *from == 0)
            return;
        m_amount = std::max(*to / *from, 0.01);
    }
    if (pointer.control)
        m_amount = std::max(snapped(m_amount, step), step);
    const Vec3 share = m_grip.type == Grip::Type::Scale ? Vec3{1, 1, 1} : inverse(m_gizmo.axes) * m_grip.axis;
    m_transform.scale = Vec3{1, 1, 1} + share * (m_amount - 1);
}

} // namespace railwright
