#pragma once

#include <QPainter>

namespace railwright {

/// Which seconds lie across which pixels.
struct TimeAxis {
    double start = 0;
    double end = 1;
    double left = 0;
    double right = 1;

    [[nodiscard]] double xOf(double seconds) const { return left + (seconds - start) / (end - start) * (right - left); }
    [[nodiscard]] double timeAt(double x) const { return start + (x - left) / (right - left) * (end - start); }
    [[nodiscard]] double secondsIn(double pixels) const { return timeAt(pixels) - timeAt(0); }
};

/// Ticks and times along the bottom of `strip`: in seconds, and in seconds and frames once there is room.
void paintRuler(QPainter& painter, const TimeAxis& axis, const QRectF& strip, double fps);

/// Left of the axis, cut short if need be.
void paintLaneName(QPainter& painter, const QRectF& strip, const TimeAxis& axis, const QString& name, QColor colour);

/// A diamond for something that the user has set, and a ring for something that follows from the rest.
void paintMark(QPainter& painter, QPointF at, QColor colour, bool set);

void paintPlayhead(QPainter& painter, double x, double height);

} // namespace railwright
