#pragma once

// What is painted over a camera's finished picture.

#include <QPainter>

namespace railwright {

/// Darkens a picture by a share from 0 to 1.
void paintFade(QPainter& painter, const QRectF& picture, double black);

/// Paints a subtitle low in a picture, clear of the timecode.
void paintSubtitle(QPainter& painter, const QRectF& picture, const QString& text);

/// Paints a timecode at the foot of a picture.
void paintTimecode(QPainter& painter, const QRectF& picture, const QString& text);

} // namespace railwright
