#include "core/tools/Interaction.h"
#include "core/tools/LevelObjects.h"
#include "core/tools/edits/PlaceEdits.h"
#include "core/tools/gizmo/GripDrag.h"

#include "core/document/ZoneShape.h"
#include <fmt/format.h>

namespace railwright {

namespace {

/// The gizmo's grip under the mouse. Null if an unselected handle is also under the mouse, or if Shift is held to
/// change the selection.
const Grip* gripUnder(const std::optional<Gizmo>& gizmo, const ToolContext& context, const Pointer& pointer) {
    const std::optional<Handle> handle = handleAt(context, pointer.at);
    if (!gizmo || pointer.shift || (handle && !context.selection.contains(handle->ref)))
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
    constexpr std::array<std::string_view, 7> doing{
        "move along this axis",  "move in this plane", "slide over the level at the same height", "turn",
        "scale along this axis", "scale evenly",       "tighten the curve, up to a sharp corner"};
    return fmt::format("Drag: {}   ·   Ctrl: snap", doing.at(static_cast<std::size_t>(grip.type)));
}

/// Begins to slide a place over the level. Dragging a sequence's anchor draws a new place out of it.
GripDrag slideOfPlace(ToolContext holding, Ref ref, Pixel pressed) {
    if (ref.kind == Kind::Sequence) {
        const Edit added = addPlace(*holding.program, ref.id);
        Program withPlace = *holding.program;
        withPlace.project = added.project;
        holding.program = share(std::move(withPlace));
        holding.selection = added.selection;
        ref = *added.selection.begin();
    }
    return {holding, Gizmo{placeAt(holding.project(), ref)->position}, Grip{Grip::Type::Surface}, pressed};
}

class SelectTool : public ViewportTool {
public:
    void press(History& history, const ToolContext& context, const Pointer& pointer) override {
        const std::optional<Gizmo> gizmo = gizmoFor(context);
        if (const Grip* grip = gripUnder(gizmo, context, pointer); gizmo && grip != nullptr) {
            m_drag.emplace(context, *gizmo, *grip, pointer.at);
            return;
        }
        // A handle can be dragged without being selected first. The handle then moves in the plane that faces the view,
        // or on the level if it is a zone's.
        if (const std::optional<Handle> handle = handleAt(context, pointer.at); handle && !pointer.shift) {
            ToolContext holding = context;
            if (!holding.selection.contains(handle->ref))
                holding.selection = {handle->ref};
            history.select(holding.selection);
            if (handle->ref.kind == Kind::Sequence || handle->ref.kind == Kind::Place) {
                m_drag.emplace(slideOfPlace(holding, handle->ref, pointer.at));
                return;
            }
            const bool staysLevel = ownerOf(handle->ref).kind == Kind::Director;
            if (const std::optional<Vec3> position = positionOf(context.project(), handle->ref))
                m_drag.emplace(holding, Gizmo{*position},
                               Grip{Grip::Type::Plane, staysLevel ? worldUp : context.view.forward()}, pointer.at);
        }
    }

    void drag(History& history, const Pointer& pointer) override {
        if (m_drag)
            history.propose(m_drag->update(pointer));
    }

    void release(History& history, const ToolContext& context, const MouseState& mouse) override {
        const Pointer pointer = mouse.hover.value_or(Pointer());
        if (m_drag && mouse.dragging) {
            history.commit();
        } else if (mouse.dragging && mouse.pressed) {
            Selection boxed = partsWithin(context, mouse.pressed->at, pointer.at);
            if (pointer.shift)
                boxed.insert(context.selection.begin(), context.selection.end());
            history.select(std::move(boxed));
        } else if (!m_drag || handleAt(context, pointer.at)) {
            const std::optional<Ref> part = partAt(context, pointer.at);
            // A Shift+click that just misses a point should not add the level behind it to the points.
            const bool takesObject =
                !pointer.shift || context.selection.empty() || context.selection.begin()->kind == Kind::LevelObject;
            history.select(clicked(context.selection, part || !takesObject ? part : levelObjectAt(context, pointer.at),
                                   pointer.shift));
        }
    }

    /// Inserts a point if the click is on a rail's curve, or a corner if it is on a zone's edge.
    bool doubleClick(History& history, const ToolContext& context, const Pointer& pointer) override {
        const std::optional<CurvePoint> curve = curveAt(context, pointer.at);
        const std::optional<EdgePoint> edge = zoneEdgeAt(context, pointer.at);
        if ((!curve && !edge) || handleAt(context, pointer.at))
            return false;
        history.apply(curve ? insertOnCurve(context.project(), *curve)
                            : insertCorner(context.project(), edge->corner, edge->position));
        return true;
    }

    void draw(Overlay& overlay, const ToolContext& context, const MouseState& mouse) const override {
        const std::optional<Gizmo> gizmo = gizmoFor(context);
        const Grip* lit = mouse.hover && !mouse.pressed ? gripUnder(gizmo, context, *mouse.hover) : nullptr;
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
            if (const auto at = height > 0.02 ? context.view.project(gizmo->pivot - worldUp * height) : std::nullopt)
                overlay.labels.push_back(
                    {*at + Pixel{14, 8}, fmt::format("{:.2f} m up", height), colours::currentRail});
        }
        if (!mouse.hover)
            return;
        if (mouse.dragging && m_drag)
            overlay.labels.push_back({mouse.hover->at + Pixel{18, 22}, m_drag->amount(), colours::hover});
        else if (mouse.dragging && mouse.pressed)
            overlay.figures.push_back({rectangle(mouse.pressed->at, mouse.hover->at), colours::handle.faded(0.8), 1,
                                       colours::rail.faded(0.15)});
        else if (const std::optional<Handle> handle =
                     lit == nullptr ? handleAt(context, mouse.hover->at) : std::nullopt)
            overlay.figures.push_back({circle(handle->pixel, 9), colours::hover, 2});
    }

    [[nodiscard]] std::string hint(const ToolContext& context, const MouseState& mouse) const override {
        if (mouse.dragging)
            return m_drag ? "Ctrl: snap   ·   Esc: cancel" : "Shift: add to the selection   ·   Esc: cancel";
        if (mouse.hover) {
            const std::optional<Gizmo> gizmo = gizmoFor(context);
            if (const Grip* grip = gripUnder(gizmo, context, *mouse.hover))
                return gripHint(*grip);
            const std::optional<Ref> part = partAt(context, mouse.hover->at);
            if (part && part->kind == Kind::Sequence)
                return "Drag: play the sequence at a new place";
            if (part)
                return fmt::format("Click: select {}   ·   {}", displayName(context.project(), *part),
                                   part->kind == Kind::Rail
                                       ? "Double-click: insert a point"
                                       : (part->kind == Kind::Zone ? "Double-click an edge: insert a corner"
                                                                   : "Shift+click: add or remove"));
            if (const auto object =
                    findLevelObject(*context.program, levelObjectAt(context, mouse.hover->at).value_or(Ref())))
                return fmt::format("Click: select {}   ·   Drag: box select", object->name());
        }
        return "Drag: box select";
    }

private:
    std::optional<GripDrag> m_drag; ///< Set if the press was on a grip or a handle.
};

} // namespace

std::unique_ptr<ViewportTool> makeSelectTool() {
    return std::make_unique<SelectTool>();
}

} // namespace railwright
