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
};

/// Ticks and times along the bottom of `strip`: in seconds, and in seconds and frames once there is room.
void paintRuler(QPainter& painter, const TimeAxis& axis, const QRectF& strip, double fps);

void paintPlayhead(QPainter& painter, double x, double height);

} // namespace railwright
