#pragma once

#include "core/tools/Interaction.h"
#include "core/tools/draw/AspectGate.h"
#include "widgets/viewport/PictureWidget.h"
#include "widgets/viewport/ViewportNavigation.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

/// The 3D view in which rails are edited. The viewport only passes events on: to `ViewportNavigation`, or else to the
/// tools in core/tools.
class Viewport : public PictureWidget {
    Q_OBJECT

public:
    Viewport(Workspace& workspace, Renderer& renderer);

    [[nodiscard]] ToolContext context() const;
    [[nodiscard]] ViewportNavigation& navigation() { return m_navigation; }

    /// Where the mouse was last seen over the viewport. While a context menu is open, this is where it was opened.
    [[nodiscard]] Pixel mouse() const { return m_mouse; }

    /// Moves the editor camera to fit the parts in view, or to fit everything if `parts` is empty.
    void frame(const Selection& parts);

    /// Shows the view from a rail's point or a fixed camera, with the shot's picture outlined, until
    /// `stopLookingThrough`.
    void lookThrough(Ref ref);
    /// Goes back to the view from before `lookThrough`.
    void stopLookingThrough();
    [[nodiscard]] bool lookingThrough() const { return m_viewBefore.has_value(); }

    /// The user's own view, which is kept unchanged while the viewport looks through a point or a camera.
    [[nodiscard]] const EditorCamera& ownView() const {
        return m_viewBefore ? *m_viewBefore : m_navigation.editorCamera();
    }
    /// Sets the user's own view, and cancels the automatic framing that a project gets once its levels have been read.
    void setOwnView(const EditorCamera& view);
    /// Makes new things appear at this pixel. With no pixel, they appear in the middle of the view.
    void setAddAt(std::optional<Pixel> pixel) { m_addAt = pixel; }

    [[nodiscard]] AspectGate gate() const;
    /// Whether the view is being used as a shot: while flying, looking through, or dropping one view after another.
    [[nodiscard]] bool isComposing() const;

Q_SIGNALS:
    /// Gives text for the status line, which says what the mouse would do.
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
    void updateEditorCamera(const EditorState& before, const EditorState& after);
    /// Makes the cutaway's section, the wireframes and the survey map again, where they have changed.
    /// The context as it is drawn, in which the scene may be at a selected place. Edits are never made from it.
    [[nodiscard]] ToolContext drawnContext() const;
    void updateLevelLines(const EditorState& before, const EditorState& after);
    void refresh();
    /// Moves the editor camera to show a point, but only if the point is out of view or far away.
    void bringIntoView(Vec3 point);
    void requestMenu(const QMouseEvent& event);
    /// Lets the current tool work on the history, and tells the workspace when a drag begins and ends.
    void useTool(const std::function<void(History&)>& step);
    /// Abandons the drag in progress. Returns whether there was a drag.
    bool cancelGesture();

    Workspace& m_workspace;
    ViewportNavigation m_navigation;
    Interaction m_interaction;
    Pixel m_mouse;
    std::optional<Pixel> m_addAt;
    std::optional<EditorCamera> m_viewBefore;
    EditorCamera m_viewBeforeDriving;
    std::vector<Line> m_section;    ///< The lines along which the cut-away passes through walls.
    std::vector<Line> m_wireframes; ///< The edges of invisible objects, while they are shown.
    std::vector<Line> m_floorMap;
    bool m_frameWhenLoaded = false;
};

} // namespace railwright
