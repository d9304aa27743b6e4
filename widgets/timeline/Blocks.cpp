// What the blocks of shots, lines, sounds and clips have in common: their grips, their fades and their words.

#include "core/document/Values.h"
#include "widgets/controls/Theme.h"
#include "widgets/timeline/Lane.h"

#include <QTextLayout>

namespace railwright {

namespace {

constexpr double gripPixels = 6;

/// A fade of a block, with the place on the block's lower edge at which it is over.
struct FadeGrip {
    std::string_view key;
    double seconds = 0;
    double way = 1; ///< 1 for a fade that grows to the right, and -1 for one that grows to the left.
    double edge = 0;
    QPointF corner;
};

std::vector<FadeGrip> fadeGripsOf(const LaneContext& context, Ref part, const QRectF& block) {
    std::vector<FadeGrip> grips;
    for (const auto& [key, way] : {std::pair("fadeIn", 1.0), {"fadeOut", -1.0}}) {
        const Value value = valueOf(context.state.project(), part, key);
        if (const auto* seconds = std::get_if<double>(&value)) {
            const double edge = way > 0 ? block.left() : block.right();
            const double pixels = std::min(*seconds / context.axis.secondsIn(1), block.width());
            grips.push_back(
                {key, *seconds, way, edge, {edge + way * std::max(pixels, 2 * gripPixels), block.bottom() - 4}});
        }
    }
    return grips;
}

bool showsFadeGrips(const LaneContext& context, Ref part, const QRectF& block) {
    return context.selected(part) && block.width() > 6 * gripPixels;
}

} // namespace

std::optional<DragTarget> trimTargetAt(const LaneContext& context, Ref part, const QRectF& block, QPointF at) {
    const Trimmer trimmer = context.state.trimmer();
    const Range span = trimmer.spanOf(part);
    const auto target = [&](const QString& hint, Qt::CursorShape cursor, const std::function<Edit(double)>& edit) {
        return DragTarget{hint, part, cursor,
                          [edit, axis = context.axis](QPointF by) { return edit(axis.secondsIn(by.x())); }};
    };
    for (const FadeGrip& grip :
         showsFadeGrips(context, part, block) ? fadeGripsOf(context, part, block) : std::vector<FadeGrip>())
        if (QLineF(grip.corner, at).length() < gripPixels)
            return target(grip.way > 0 ? "Drag: fade in" : "Drag: fade out", Qt::SizeHorCursor,
                          [=](double by) { return trimmer.fade(part, grip.key, grip.seconds + grip.way * by); });
    const double grip = std::min(gripPixels, block.width() / 3);
    const bool ripples = part.kind == Kind::Shot || part.kind == Kind::Cue;
    if (at.x() > block.right() - grip)
        return target(ripples ? "Drag: trim the end, and carry all that follows" : "Drag: trim the end",
                      Qt::SplitHCursor, [=](double by) { return trimmer.trimEnd(part, span.most + by); });
    if (!Trimmer::hasFootage(part.kind))
        return std::nullopt;
    if (at.x() < block.left() + grip && part.kind == Kind::Shot && part.index > 0 && !context.control)
        return target("Drag: roll the cut   ·   Ctrl+drag: trim the head, and carry all that follows", Qt::SplitHCursor,
                      [=](double by) { return trimmer.roll(part, span.least + by); });
    if (at.x() < block.left() + grip)
        return target("Drag: trim the head", Qt::SplitHCursor,
                      [=](double by) { return trimmer.trimHead(part, span.least + by); });
    if (context.control)
        return target("Drag: slip what it shows", Qt::SizeHorCursor, [=](double by) { return trimmer.slip(part, by); });
    return std::nullopt;
}

void paintFades(QPainter& painter, const LaneContext& context, Ref part, const QRectF& block) {
    painter.setPen(Qt::NoPen);
    for (const FadeGrip& grip : fadeGripsOf(context, part, block)) {
        const double end = grip.edge + grip.way * std::min(grip.seconds / context.axis.secondsIn(1), block.width());
        QLinearGradient shade(grip.edge, 0, end, 0);
        shade.setColorAt(0, QColor(0, 0, 0, 235));
        shade.setColorAt(1, QColor(0, 0, 0, 30));
        painter.fillRect(QRectF(QPointF(grip.edge, block.top() + 1), QPointF(end, block.bottom() - 1)).normalized(),
                         shade);
        if (showsFadeGrips(context, part, block))
            painter.fillRect(QRectF(grip.corner - QPointF(2.5, 2.5), QSizeF(5, 5)), theme::text);
    }
}

void paintWords(QPainter& painter, const QRectF& box, const QString& words) {
    const QFontMetricsF metrics(painter.font());
    const auto rowsThatFit = std::max(static_cast<qsizetype>(box.height() / (metrics.height() - 1)), qsizetype{1});
    QTextLayout layout(words.simplified(), painter.font());
    QStringList rows;
    layout.beginLayout();
    for (QTextLine row = layout.createLine(); row.isValid() && rows.size() < rowsThatFit; row = layout.createLine()) {
        row.setLineWidth(box.width());
        const QString text = layout.text().mid(row.textStart(), rows.size() + 1 < rowsThatFit ? row.textLength() : -1);
        rows << metrics.elidedText(text.trimmed(), Qt::ElideRight, box.width());
    }
    layout.endLayout();
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignVCenter | static_cast<int>(Qt::TextDontClip), rows.join('\n'));
}

} // namespace railwright
