#pragma once

#include "widgets/timeline/Lane.h"

#include <QWidget>

namespace railwright {

/// Shows the active take as a ruler above lanes of shots, events, tracks, points and curves. The ruler scrubs the
/// playhead and holds the loop range. Each lane decides what can be dragged in it.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Workspace& workspace);

    /// The visible range of time, which fits the take until the user zooms or pans.
    [[nodiscard]] TimeAxis axis() const;

    [[nodiscard]] QSize sizeHint() const override { return {600, 150}; }

Q_SIGNALS:
    void hinted(const QString& hint);
    void menuRequested(QPoint global);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Gesture {
        enum class Type : std::uint8_t { Scrub, Range, Pan, Box, Edit };
        Type type = Type::Scrub;
        QPointF pressed;
        TimeAxis axis; ///< The axis at the press, which stays fixed until the release.
        DragTarget grab;
        bool moved = false;
        QPointF at;                    ///< Where the mouse is now.
        std::optional<Trimmer> before; ///< The project at the press, with which the readout compares.
    };

    /// The state to draw, which is that of the proposal if there is one.
    [[nodiscard]] const EditorState& shownState() const { return m_proposed ? *m_proposed : m_workspace.state(); }
    [[nodiscard]] std::vector<std::pair<Lane*, LaneContext>> layOut(bool control = false) const;
    [[nodiscard]] std::optional<DragTarget> dragTargetAt(QPointF at, bool control = false) const;
    void beginEdit(Gesture& gesture, Ref part, bool adds);
    void paintGesture(QPainter& painter) const;
    /// The height of all the rows, without the curves, which take what is left.
    [[nodiscard]] double rowsHeight() const;
    void makeRoomForRows();
    void endGesture(bool kept);
    void showFrom(double start, double end);

    Workspace& m_workspace;
    std::vector<std::unique_ptr<Lane>> m_lanes;
    std::optional<Span> m_shown;
    double m_scrolled = 0;                 ///< The pixels of rows that are above the top.
    std::optional<EditorState> m_proposed; ///< The state as it would be after accepting the proposal.
    std::optional<Gesture> m_gesture;
};

} // namespace railwright
