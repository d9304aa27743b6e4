#pragma once

#include "core/tools/AspectGate.h"
#include "core/tools/Interaction.h"
#include "widgets/viewport/PictureWidget.h"
#include "widgets/viewport/Pilot.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

/// The 3D view in which rails are edited. It only passes events on: to the pilot, or else to the tools in core.
class Viewport : public PictureWidget {
    Q_OBJECT

public:
    Viewport(Workspace& workspace, Renderer& renderer);

    [[nodiscard]] Situation situation() const;
    [[nodiscard]] Pilot& pilot() { return m_pilot; }

    /// Where the mouse was last seen over it, which is where a context menu was opened.
    [[nodiscard]] Pixel mouse() const { return m_mouse; }

    /// Fits the parts in view, or everything if there are none.
    void frame(const Selection& parts);

    /// Takes the view of a point or a fixed camera, and outlines its picture until `lookAround`.
    void lookThrough(Ref ref);
    /// Goes back to the view from before `lookThrough`.
    void lookAround();
    [[nodiscard]] bool lookingThrough() const { return m_viewBefore.has_value(); }

    /// The user's own view, which looking through a point only sets aside.
    [[nodiscard]] const Navigator& ownView() const { return m_viewBefore ? *m_viewBefore : m_pilot.navigator(); }
    /// It takes the place of the framing that a project gets when its levels have been read.
    void setOwnView(const Navigator& view);
    /// New things go at this pixel, and not in the middle of the view.
    void setAddAt(std::optional<Pixel> pixel) { m_addAt = pixel; }

    [[nodiscard]] AspectGate gate() const;
    /// Whether the view is being used as a shot: while flying, looking through, or dropping one view after another.
    [[nodiscard]] bool isComposing() const;

Q_SIGNALS:
    /// What the mouse does now.
    void hinted(const QString& hint);
    void menuRequested(QPoint global);

protected:
    [[nodiscard]] std::optional<Picture> picture() const override;
    void paintOver(QPainter& painter) override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void follow(const EditorState& before, const EditorState& after);
    void refresh();
    /// Moves the view only if the point is out of it, or far off.
    void bringIntoView(Vec3 point);
    void requestMenu(const QMouseEvent& event);
    /// Lets the tool in hand work on the history, and tells the workspace when a drag begins and ends.
    void useTool(const std::function<void(History&)>& step);
    /// Abandons a drag. Returns whether there was one.
    bool cancelGesture();

    Workspace& m_workspace;
    Pilot m_pilot;
    Interaction m_interaction;
    Pixel m_mouse;
    std::optional<Pixel> m_addAt;
    std::optional<Navigator> m_viewBefore;
    std::vector<Line> m_section; ///< Where the cut-away goes through walls.
    bool m_frameWhenLoaded = false;
};

} // namespace railwright
