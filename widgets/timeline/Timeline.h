#pragma once

#include "widgets/timeline/Lane.h"

#include <QWidget>

namespace railwright {

/// The active take along a ruler, over lanes of shots, events, points and curves. The ruler scrubs and holds the
/// loop range; each lane says what can be dragged in it.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Workspace& workspace);

    /// It fits the take until the user zooms or pans.
    [[nodiscard]] TimeAxis axis() const;

    [[nodiscard]] QSize sizeHint() const override { return {600, 150}; }

Q_SIGNALS:
    void hinted(const QString& hint);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Gesture {
        enum class Type : std::uint8_t { Scrub, Range, Pan, Edit };
        Type type = Type::Scrub;
        QPointF pressed;
        TimeAxis axis; ///< It holds still until the release.
        Grab grab;
        bool moved = false;
    };

    [[nodiscard]] std::vector<std::pair<Lane*, LaneContext>> layOut() const;
    [[nodiscard]] std::optional<Grab> grabAt(QPointF at) const;
    void endGesture(bool kept);
    void showFrom(double start, double end);

    Workspace& m_workspace;
    std::vector<std::unique_ptr<Lane>> m_lanes;
    std::optional<Span> m_shown;
    std::optional<Gesture> m_gesture;
};

} // namespace railwright
