#pragma once

#include <QPainter>

namespace railwright {

/// Maps the times from `start` to `end`, in seconds, to the pixels from `left` to `right`.
struct TimeAxis {
    double start = 0;
    double end = 1;
    double left = 0;
    double right = 1;

    [[nodiscard]] double xOf(double seconds) const { return left + (seconds - start) / (end - start) * (right - left); }
    [[nodiscard]] double timeAt(double x) const { return start + (x - left) / (right - left) * (end - start); }
    [[nodiscard]] double secondsIn(double pixels) const { return timeAt(pixels) - timeAt(0); }
};

/// Paints ticks and times along the bottom of `strip`: in seconds, or in seconds and frames when there is space.
void paintRuler(QPainter& painter, const TimeAxis& axis, const QRectF& strip, double fps);

/// Paints a lane's name to the left of the axis, shortened if it does not fit.
void paintLaneName(QPainter& painter, const QRectF& strip, const TimeAxis& axis, const QString& name, QColor colour);

/// Paints the plus sign at the end of a lane's name.
void paintAddButton(QPainter& painter, const QRectF& strip, const TimeAxis& axis);
/// Paints a diamond for a value that the user has set, or a ring for a value that is derived from others.
void paintMark(QPainter& painter, QPointF at, QColor colour, bool set);

void paintPlayhead(QPainter& painter, double x, double height);

} // namespace railwright
