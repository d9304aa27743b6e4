#include "widgets/viewport/Titles.h"

#include <QFontDatabase>

namespace railwright {

namespace {

void paintOnBand(QPainter& painter, const QRectF& room, const QFont& font, const QString& text) {
    painter.save();
    painter.setFont(font);
    const int flags = static_cast<int>(Qt::AlignHCenter | Qt::AlignBottom) | Qt::TextWordWrap;
    const double margin = font.pixelSize() / 3.0;
    painter.fillRect(painter.boundingRect(room, flags, text).adjusted(-margin, 0, margin, 0), QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.drawText(room, flags, text);
    painter.restore();
}

} // namespace

void paintFade(QPainter& painter, const QRectF& picture, double black) {
    painter.fillRect(picture, QColor::fromRgbF(0, 0, 0, static_cast<float>(black)));
}

void paintSubtitle(QPainter& painter, const QRectF& picture, const QString& text) {
    if (text.isEmpty())
        return;
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    font.setPixelSize(std::max(static_cast<int>(std::min(picture.height(), picture.width()) / 22), 9));
    const double side = picture.width() / 20;
    paintOnBand(painter, picture.adjusted(side, 0, -side, -picture.height() / 12), font, text);
}

void paintTimecode(QPainter& painter, const QRectF& picture, const QString& text) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(std::max(static_cast<int>(picture.height() / 28), 9));
    paintOnBand(painter, picture.adjusted(0, 0, 0, -font.pixelSize() / 1.5), font, text);
}

} // namespace railwright
