// The lane that shows the rows of Tracks.h.

#include "core/document/Values.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"
#include "widgets/timeline/Tracks.h"

#include <QPainter>

#include <ranges>

namespace railwright {

namespace {

void paintWaveform(QPainter& painter, const TimeAxis& axis, const QRectF& block, const TrackItem& item) {
    QList<QLineF> lines;
    for (auto x = static_cast<int>(std::max(block.left(), axis.left - 8)); x < std::min(block.right(), axis.right);
         ++x) {
        const double peak =
            item.gain * item.sound->peakBetween(axis.timeAt(x) - item.start, axis.timeAt(x + 1) - item.start);
        const double half = std::max(std::min(peak, 1.0) * (block.height() / 2 - 1), 0.5);
        lines.append({x + 0.5, block.center().y() - half, x + 0.5, block.center().y() + half});
    }
    painter.setPen(QColor(255, 255, 255, 130));
    painter.drawLines(lines);
}

void paintItem(QPainter& painter, const LaneContext& context, const QRectF& row, QColor colour, const TrackItem& item) {
    const TimeAxis& axis = context.axis;
    const QRectF block(QPointF(axis.xOf(item.start), row.top() + 2), QPointF(axis.xOf(item.end), row.bottom() - 1));
    const bool selected = context.selected(item.part);
    if (block.width() < 4) {
        paintMark(painter, {block.left(), block.center().y()}, selected ? theme::warning : colour.lighter(135), true);
    } else {
        painter.setPen(selected ? QPen(theme::warning, 2) : QPen(Qt::NoPen));
        painter.setBrush(colour);
        painter.drawRoundedRect(block, 3, 3);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 80));
        const auto widthOf = [&](double seconds) {
            return QPointF(std::min(axis.xOf(seconds) - axis.xOf(0), block.width()), 0);
        };
        painter.drawPolygon(QPolygonF{{block.topLeft(), block.topLeft() + widthOf(item.fadeIn), block.bottomLeft()}});
        painter.drawPolygon(
            QPolygonF{{block.topRight(), block.topRight() - widthOf(item.fadeOut), block.bottomRight()}});
    }
    if (item.sound)
        paintWaveform(painter, axis, block, item);
    const double left = (block.right() > axis.left ? std::max(block.left(), axis.left) : block.left()) + 9;
    const QRectF words(QPointF(left, block.top()), QPointF(block.width() < 4 ? left + 120 : block.right(),
                                                           item.sound ? block.top() + 14 : block.bottom()));
    const QString label = painter.fontMetrics().elidedText(item.label, Qt::ElideRight, static_cast<int>(words.width()));
    if (item.sound)
        painter.fillRect(painter.boundingRect(words, Qt::AlignVCenter, label).adjusted(-3, 0, 3, 0) & block,
                         QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.drawText(words, Qt::AlignVCenter, label);
}

std::optional<DragTarget> dragTargetOf(const LaneContext& context, const TimelineTrack& track, const TrackItem& item,
                                       double x) {
    constexpr double grip = 6;
    const TimeAxis axis = context.axis;
    const Project project = context.state.project();
    if (x < axis.xOf(item.start) - grip || x > axis.xOf(item.end) + grip)
        return std::nullopt;
    if (item.followsOn && x < axis.xOf(item.start) + grip)
        return std::nullopt;
    if (item.followsOn ||
        (!item.endField.empty() && x > std::max(axis.xOf(item.end) - grip, axis.xOf(item.start) + grip / 2)))
        return DragTarget{"Drag: change its length", item.part, Qt::SplitHCursor, [=](QPointF by) {
                              return setValue(project, {item.part}, item.endField,
                                              onFrame(project, item.end - item.start + axis.secondsIn(by.x()), 0.001));
                          }};
    return DragTarget{.hint = "Click: select it   ·   Drag: move it in time",
                      .part = item.part,
                      .cursor = Qt::OpenHandCursor,
                      .drag = [=, time = item.start - track.offset](
                                  QPointF by) { return moveInTime(project, item.part, time + axis.secondsIn(by.x())); },
                      .cue = item.part.kind == Kind::Move || item.part.kind == Kind::Framing ? std::optional(item.start)
                                                                                             : std::nullopt};
}

class TrackLane : public Lane {
public:
    [[nodiscard]] double heightFor(const LaneContext& context, double /*left*/) const override {
        double height = 0;
        for (const TimelineTrack& track : tracksOf(context))
            height += track.height;
        return height;
    }

    void paintName(QPainter& painter, const LaneContext& context) const override {
        for (const auto& [track, row] : rowsOf(context)) {
            TimeAxis beforeButton = context.axis;
            beforeButton.left -= 18;
            paintLaneName(painter, row, beforeButton, track.name, track.colour.lighter(150));
            paintAddButton(painter, row, context.axis);
        }
    }

    void paint(QPainter& painter, const LaneContext& context) const override {
        for (const auto& [track, row] : rowsOf(context))
            for (const TrackItem& item : track.items)
                paintItem(painter, context, row, track.colour, item);
    }

    [[nodiscard]] std::optional<DragTarget> dragTargetAt(const LaneContext& context, QPointF at) override {
        for (const auto& [track, row] : rowsOf(context)) {
            if (!row.contains(at))
                continue;
            if (at.x() < context.axis.left - 8)
                return DragTarget{.hint = track.addHint, .cursor = Qt::PointingHandCursor, .click = track.add};
            for (const TrackItem& item : track.items | std::views::reverse)
                if (std::optional<DragTarget> target = dragTargetOf(context, track, item, at.x()))
                    return target;
        }
        return std::nullopt;
    }

private:
    static std::vector<std::pair<TimelineTrack, QRectF>> rowsOf(const LaneContext& context) {
        std::vector<std::pair<TimelineTrack, QRectF>> rows;
        double top = context.area.top();
        for (TimelineTrack& track : tracksOf(context)) {
            const QRectF row(0, top, context.area.width(), track.height);
            top = row.bottom();
            rows.emplace_back(std::move(track), row);
        }
        return rows;
    }
};

} // namespace

std::unique_ptr<Lane> makeTrackLane() {
    return std::make_unique<TrackLane>();
}

} // namespace railwright
