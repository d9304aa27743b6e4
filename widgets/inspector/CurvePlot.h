#pragma once

#include "core/document/Project.h"

#include <QWidget>

namespace railwright {

/// The span of inputs and values that a plot shows.
struct PlotRanges {
    Range inputs;
    Range values;
};

/// Draws the curve of a binding. A drag moves a point, a double-click adds one, and a right-click removes one.
class CurvePlot : public QWidget {
    Q_OBJECT

public:
    CurvePlot();

    /// Shows a curve, which is ignored during a drag. `limits` is the range that values must keep to.
    void showCurve(const Outline& points, PlotRanges ranges, Range limits);

    /// Marks an input with a line, or with nothing removes the line.
    void markInput(std::optional<double> input);

    /// Gives up the drag in progress.
    void cancelDrag();

    [[nodiscard]] std::size_t chosen() const { return m_chosen; }
    [[nodiscard]] QPointF pixelOf(double input, double value) const;

Q_SIGNALS:
    void chosenChanged();
    void dragged(const railwright::Outline& points);
    void dragEnded(bool kept);
    /// A point has been added or removed.
    void edited(const railwright::Outline& points);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] std::array<double, 2> pointAt(QPointF pixel) const;
    [[nodiscard]] std::optional<std::size_t> pointNear(QPointF pixel) const;

    Outline m_points;
    PlotRanges m_ranges{{0, 1}, {0, 1}};
    Range m_limits;
    std::size_t m_chosen = 0;
    std::optional<double> m_marked;
    std::optional<QPointF> m_pressedAt; ///< Set while the left button is held on a point.
    bool m_dragging = false;
};

} // namespace railwright
