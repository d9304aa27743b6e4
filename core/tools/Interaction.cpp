#include "core/tools/Interaction.h"

#include "core/document/Edits.h"

#include <fmt/format.h>

namespace railwright {

namespace {

constexpr double dragThreshold = 4;

void proposePoint(History& history, const Situation& situation, const Pointer& pointer) {
    if (const std::optional<Vec3> place = placeFor(situation, pointer))
        history.propose(continueRail(situation.project(), situation.selection, std::array{Point{tidy(*place)}}));
}

/// The gizmo's grip under the mouse, unless an unselected handle shows through it or Shift is choosing.
const Grip* gripUnder(const std::optional<Gizmo>& gizmo, const Situation& situation, const Pointer& pointer) {
    const std::optional<Handle> handle = handleAt(situation, pointer.at);
    if (!gizmo || pointer.shift || (handle && !situation.selection.contains(handle->ref)))
        return nullptr;
    return gizmo->gripAt(pointer.at);
}

Selection clicked(Selection selection, std::optional<Ref> part, bool shift) {
    if (!shift)
        selection.clear();
    if (part && selection.erase(*part) == 0)
        selection.insert(*part);
    return selection;
}

std::string gripHint(const Grip& grip) {
    constexpr std::array<std::string_view, 6> doing{
        "move along this axis",  "move in this plane", "slide over the level at the same height", "turn",
        "scale along this axis", "scale evenly"};
    return fmt::format("Drag: {}   ·   Ctrl: snap", doing.at(static_cast<std::size_t>(grip.type)));
}

} // namespace

Edit insertOnCurve(Project project, const CurveSpot& spot) {
    Edit edit = insertPoints(std::move(project), spot.rail, spot.index, std::array{Point{tidy(spot.position)}});
    edit.name = "Insert point";
    return edit;
}

void Interaction::press(History& history, const Situation& situation, const Pointer& pointer) {
    cancel(history);
    m_pressed = m_hover = pointer;
    if (situation.settings.tool == Tool::Place) {
        m_placing = situation;
        proposePoint(history, situation, pointer);
        return;
    }
    const std::optional<Gizmo> gizmo = gizmoFor(situation);
    if (const Grip* grip = gripUnder(gizmo, situation, pointer); gizmo && grip != nullptr) {
        m_drag.emplace(situation, *gizmo, *grip, pointer.at);
        return;
    }
    // A handle can be taken hold of without selecting it first. It then moves across the view.
    if (const std::optional<Handle> handle = handleAt(situation, pointer.at); handle && !pointer.shift) {
        Situation holding = situation;
        if (!holding.selection.contains(handle->ref))
            holding.selection = {handle->ref};
        history.select(holding.selection);
        if (const std::optional<Vec3> position = positionOf(situation.project(), handle->ref))
            m_drag.emplace(holding, Gizmo{*position}, Grip{Grip::Type::Plane, situation.view.forward()}, pointer.at);
    }
}

void Interaction::move(History& history, const Pointer& pointer) {
    m_hover = pointer;
    m_moved = m_pressed && (m_moved || length(pointer.at - m_pressed->at) >= dragThreshold);
    if (m_moved && m_placing)
        proposePoint(history, *m_placing, pointer);
    else if (m_moved && m_drag)
        history.propose(m_drag->update(pointer));
}

void Interaction::release(History& history, const Situation& situation, const Pointer& pointer) {
    if (!m_pressed)
        return;
    if (m_placing || (m_drag && m_moved)) {
        history.commit();
    } else if (m_moved) {
        Selection boxed = partsWithin(situation, m_pressed->at, pointer.at);
        if (pointer.shift)
            boxed.insert(situation.selection.begin(), situation.selection.end());
        history.select(std::move(boxed));
    } else if (!m_drag || handleAt(situation, pointer.at)) {
        history.select(clicked(situation.selection, partAt(situation, pointer.at), pointer.shift));
    }
    cancel(history);
}

void Interaction::doubleClick(History& history, const Situation& situation, const Pointer& pointer) {
    const std::optional<CurveSpot> curve = curveAt(situation, pointer.at);
    if (situation.settings.tool == Tool::Place)
        return; // The first click has placed a point there already.
    if (curve && !handleAt(situation, pointer.at))
        history.apply(insertOnCurve(situation.project(), *curve));
    else
        press(history, situation, pointer);
}

void Interaction::cancel(History& history) {
    if (m_pressed)
        history.abandon();
    m_pressed.reset();
    m_moved = false;
    m_drag.reset();
    m_placing.reset();
}

void Interaction::drawPlacing(Overlay& overlay, const Situation& situation, const Pointer& pointer) const {
    const std::optional<Vec3> place = busy() ? std::nullopt : placeFor(situation, pointer);
    if (const std::optional<Pixel> pixel = place ? situation.view.project(*place) : std::nullopt) {
        overlay.figures.push_back({{pointer.at, *pixel}, ink::hover.faded(0.7), 1.2});
        overlay.figures.push_back({circle(*pixel, 5), ink::hover, 1.5, ink::hover.faded(0.4)});
    }
}

void Interaction::draw(Overlay& overlay, const Situation& situation) const {
    if (m_hover && situation.settings.tool == Tool::Place) {
        drawPlacing(overlay, situation, *m_hover);
        return;
    }
    const std::optional<Gizmo> gizmo = gizmoFor(situation);
    const Grip* lit = m_hover && !busy() ? gripUnder(gizmo, situation, *m_hover) : nullptr;
    if (gizmo && m_drag) {
        const auto held = [&](const Grip& grip) {
            return grip.type == m_drag->grip().type && dot(grip.axis, m_drag->grip().axis) > 0.999;
        };
        const auto found = std::ranges::find_if(gizmo->grips, held);
        lit = found == gizmo->grips.end() ? nullptr : &*found;
    }
    if (gizmo) {
        drawGizmo(overlay, *gizmo, lit);
        const double height = gizmo->foot ? gizmo->pivot.y - gizmo->foot->y : 0;
        if (const auto at = height > 0.02 ? situation.view.project(gizmo->pivot - worldUp * height) : std::nullopt)
            overlay.labels.push_back({*at + Pixel{14, 8}, fmt::format("{:.2f} m up", height), ink::currentRail});
    }
    if (!m_hover)
        return;
    if (m_moved && m_drag)
        overlay.labels.push_back({m_hover->at + Pixel{18, 22}, m_drag->amount(), ink::hover});
    else if (m_moved && m_pressed)
        overlay.figures.push_back(
            {rectangle(m_pressed->at, m_hover->at), ink::handle.faded(0.8), 1, ink::rail.faded(0.15)});
    else if (const std::optional<Handle> handle = lit == nullptr ? handleAt(situation, m_hover->at) : std::nullopt)
        overlay.figures.push_back({circle(handle->pixel, 9), ink::hover, 2});
}

std::string Interaction::hint(const Situation& situation) const {
    if (m_moved)
        return m_drag || m_placing ? "Ctrl: snap   ·   Esc: cancel" : "Shift: add to the selection   ·   Esc: cancel";
    if (situation.settings.tool == Tool::Place) {
        if (m_hover && !placeFor(situation, *m_hover))
            return "Aim at the level or the ground to place a point";
        const Shared<Rail> rail = currentRail(situation.project(), situation.selection);
        return fmt::format("Click: {}   ·   Ctrl: snap   ·   Esc: done",
                           rail ? "add a point to " + rail->name : "start a rail");
    }
    if (m_hover) {
        const std::optional<Gizmo> gizmo = gizmoFor(situation);
        if (const Grip* grip = gripUnder(gizmo, situation, *m_hover))
            return gripHint(*grip);
        if (const std::optional<Ref> part = partAt(situation, m_hover->at))
            return fmt::format("Click: select {}   ·   {}", displayName(situation.project(), *part),
                               part->kind == Kind::Rail ? "Double-click: insert a point"
                                                        : "Shift+click: add or remove");
    }
    return "Drag: box select";
}

} // namespace railwright
