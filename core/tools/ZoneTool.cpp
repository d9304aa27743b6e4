#include "core/tools/ViewportTool.h"
#include "core/tools/edits/DirectorEdits.h"

namespace railwright {

namespace {

class ZoneTool : public ViewportTool {
public:
    void press(History& /*history*/, const ToolContext& context, const Pointer& pointer) override {
        m_atPress = context;
        m_atPress->addAt = pointer.at;
        m_first = m_atPress->pointAhead();
        m_first = context.floorPointBelow(m_first).value_or(m_first);
    }

    void drag(History& history, const Pointer& pointer) override {
        const std::optional<Vec3> second =
            m_atPress ? meetPlane(m_atPress->view.rayThrough(pointer.at), m_first, worldUp) : std::nullopt;
        if (!m_atPress || !second)
            return;
        Bounds floor;
        const double step = pointer.control ? m_atPress->settings.gridStep : 0.01;
        for (const Vec3 corner : {m_first, *second})
            floor.add(Vec3{snapped(corner.x, step), corner.y, snapped(corner.z, step)});
        history.propose(addZone(*m_atPress, floor));
    }

    void release(History& history, const ToolContext& /*context*/, const MouseState& /*mouse*/) override {
        history.commit();
    }

    bool doubleClick(History& /*history*/, const ToolContext& /*context*/, const Pointer& /*pointer*/) override {
        return false;
    }

    void draw(Overlay& overlay, const ToolContext& /*context*/, const MouseState& mouse) const override {
        if (mouse.hover && !mouse.pressed)
            overlay.labels.push_back({mouse.hover->at + Pixel{14, 18}, "Drag out a zone", colours::hover});
    }

    [[nodiscard]] std::string hint(const ToolContext& /*context*/, const MouseState& mouse) const override {
        return mouse.dragging ? "Ctrl: snap   ·   Esc: cancel" : "Drag over a floor: draw a zone   ·   Esc: done";
    }

private:
    std::optional<ToolContext> m_atPress;
    Vec3 m_first; ///< The corner on the floor at which the drag began.
};

} // namespace

std::unique_ptr<ViewportTool> makeZoneTool() {
    return std::make_unique<ZoneTool>();
}

} // namespace railwright
