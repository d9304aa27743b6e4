// The lane that shows the rows of Tracks.h.

#include "core/document/Values.h"
#include "core/tools/edits/ActingEdits.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"
#include "widgets/timeline/Tracks.h"

#include <QApplication>
#include <QPainter>

#include <ranges>

namespace railwright {

namespace {

constexpr double labelMargin = 9;

/// An item with its place in the timeline.
struct PlacedItem {
    TrackItem item;
    QRectF block;
    QRectF words;
};

/// A track with its place in the timeline.
struct PlacedTrack {
    TimelineTrack track;
    QRectF row;
    std::vector<PlacedItem> items;
};

/// Puts each item in the first lane that is free by then. An item keeps its lane until its label ends too, for as long
/// as that does not take many lanes.
PlacedTrack placeTrack(const LaneContext& context, TimelineTrack track, double top) {
    constexpr std::size_t mostLanesForLabels = 3;
    constexpr std::size_t mostLanes = 8;
    const TimeAxis& axis = context.axis;
    const QFontMetricsF metrics(QApplication::font());
    std::vector<TrackItem> items = std::exchange(track.items, {});
    std::ranges::stable_sort(items, {}, &TrackItem::start);
    PlacedTrack placed{track};
    std::vector<std::size_t> lastInLane;
    for (const TrackItem& item : items) {
        const double left = axis.xOf(item.start);
        const double right = std::min(axis.xOf(item.end), std::max(left, axis.right) + 1e4);
        const auto firstFreeOf = [&](QRectF PlacedItem::* box) {
            return static_cast<std::size_t>(
                std::ranges::find_if(lastInLane,
                                     [&](std::size_t last) { return (placed.items[last].*box).right() <= left + 1; }) -
                lastInLane.begin());
        };
        std::size_t lane = firstFreeOf(&PlacedItem::words);
        if (track.levelAt || lane >= mostLanesForLabels)
            lane = std::min(firstFreeOf(&PlacedItem::block), mostLanes - 1);
        lastInLane.resize(std::max(lastInLane.size(), lane + 1), placed.items.size());
        if (lastInLane[lane] < placed.items.size()) {
            QRectF& before = placed.items[lastInLane[lane]].words;
            before.setRight(std::min(before.right(), left));
        }
        lastInLane[lane] = placed.items.size();
        const double laneTop = top + track.laneHeight * static_cast<double>(lane);
        const QRectF block(QPointF(left, laneTop + 2),
                           QPointF(right - (track.wrapsLabels ? 1 : 0), laneTop + track.laneHeight - 1));
        const double labelEnd =
            track.wrapsLabels ? left : left + labelMargin + metrics.horizontalAdvance(item.label) + 4;
        const double wordsLeft = (right > axis.left ? std::max(left, axis.left) : left) + labelMargin;
        placed.items.push_back(
            {item,
             block,
             {QPointF(wordsLeft, block.top()), QPointF(std::max(block.right(), labelEnd), block.bottom())}});
    }
    placed.row = {0, top, context.area.width(),
                  track.laneHeight * static_cast<double>(std::max<std::size_t>(lastInLane.size(), 1))};
    return placed;
}

std::vector<PlacedTrack> placeTracks(const LaneContext& context) {
    std::vector<PlacedTrack> tracks;
    for (TimelineTrack& track : tracksOf(context))
        tracks.push_back(
            placeTrack(context, std::move(track), tracks.empty() ? context.area.top() : tracks.back().row.bottom()));
    return tracks;
}

void paintWaveform(QPainter& painter, const TimeAxis& axis, const QRectF& block, const TrackItem& item) {
    QList<QLineF> lines;
    for (auto x = static_cast<int>(std::max(block.left(), axis.left - 8)); x < std::min(block.right(), axis.right);
         ++x) {
        const double into = axis.timeAt(x) - item.start;
        const double peak =
            item.played.gainAt(into, item.end - item.start) *
            item.sound->peakBetween(item.played.start + into, item.played.start + into + axis.secondsIn(1));
        const double half = std::max(std::min(peak, 1.0) * (block.height() / 2 - 1), 0.5);
        lines.append({x + 0.5, block.center().y() - half, x + 0.5, block.center().y() + half});
    }
    painter.setPen(QColor(0, 0, 0, 110)); // It is dark, so that the white words over it can be read.
    painter.drawLines(lines);
}

void paintLevel(QPainter& painter, const TimeAxis& axis, const PlacedTrack& placed) {
    const QRectF& row = placed.row;
    QPolygonF shape{{QPointF(axis.left, row.bottom())}};
    for (auto x = static_cast<int>(axis.left); x < axis.right + 2; x += 2)
        shape << QPointF(x, row.bottom() - (row.height() - 3) * placed.track.levelAt(axis.timeAt(x)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(placed.track.colour.darker(230));
    painter.drawPolygon(shape << QPointF(axis.right, row.bottom()));
}

void paintItem(QPainter& painter, const LaneContext& context, QColor colour, const PlacedItem& placed) {
    const TimeAxis& axis = context.axis;
    const TrackItem& item = placed.item;
    const QRectF& block = placed.block;
    const bool selected = context.selected(item.part);
    if (block.width() < 4) {
        paintMark(painter, {block.left(), block.center().y()}, selected ? theme::warning : colour.lighter(135), true);
    } else {
        painter.setPen(selected ? QPen(theme::warning, 2) : QPen(Qt::NoPen));
        painter.setBrush(item.colour.value_or(colour));
        painter.drawRoundedRect(block, 3, 3);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 80));
        const auto widthOf = [&](double seconds) {
            return QPointF(std::min(axis.xOf(seconds) - axis.xOf(0), block.width()), 0);
        };
        painter.drawPolygon(QPolygonF{{block.topLeft(), block.topLeft() + widthOf(item.blendIn), block.bottomLeft()}});
        painter.drawPolygon(
            QPolygonF{{block.topRight(), block.topRight() - widthOf(item.blendOut), block.bottomRight()}});
    }
    if (item.sound)
        paintWaveform(painter, axis, block, item);
    paintFades(painter, context, item.part, block);
    paintWords(painter, placed.words, item.label);
}

std::optional<DragTarget> dragTargetOf(const LaneContext& context, const PlacedItem& placed, QPointF at) {
    constexpr double grip = 6;
    const TrackItem& item = placed.item;
    const Ref part = item.part;
    const TimeAxis axis = context.axis;
    if (std::optional<DragTarget> trim = Trimmer::hasLength(part.kind) && placed.block.width() >= 4
                                             ? trimTargetAt(context, part, placed.block, at)
                                             : std::nullopt)
        return trim;
    const bool isOnEnd = at.x() > std::max(placed.block.right() - grip, placed.block.left() + grip / 2);
    if (part.kind == Kind::Move && isOnEnd && placed.block.width() >= 4)
        return DragTarget{"Drag: make it take more or less time", part, Qt::SplitHCursor,
                          [=, program = context.state.program, end = item.end](QPointF by) {
                              return retimeMove(*program, part, end + axis.secondsIn(by.x()));
                          }};
    if (part.kind == Kind::AimTarget && isOnEnd)
        return DragTarget{"Drag: change its length", part, Qt::SplitHCursor,
                          [=, project = context.state.project(), length = item.end - item.start](QPointF by) {
                              return setValue(project, {part}, "blend",
                                              onFrame(project, length + axis.secondsIn(by.x()), 0.001));
                          }};
    DragTarget whole{.hint = item.label.simplified().left(80) + "   ·   Drag: move it   ·   Shift+click: select more" +
                             (Trimmer::hasFootage(part.kind) ? "   ·   Ctrl+drag: slip" : ""),
                     .part = part,
                     .cursor = Qt::OpenHandCursor,
                     .isWhole = true};
    if (part.kind == Kind::Cue)
        whole.drag = [=, trimmer = context.state.trimmer(), start = item.start](QPointF by) {
            return trimmer.delayLine(part, start + axis.secondsIn(by.x()));
        };
    if (part.kind == Kind::Move || part.kind == Kind::Framing || part.kind == Kind::Cue)
        whole.cue = onFrame(context.state.project(), item.start, item.start);
    return whole;
}

class TrackLane : public Lane {
public:
    [[nodiscard]] double heightFor(const LaneContext& context, double /*left*/) const override {
        double height = 0;
        for (const PlacedTrack& placed : placeTracks(context))
            height += placed.row.height();
        return height;
    }

    void paintName(QPainter& painter, const LaneContext& context) const override {
        for (const PlacedTrack& placed : placeTracks(context)) {
            TimeAxis beforeButton = context.axis;
            beforeButton.left -= 18;
            paintLaneName(painter, placed.row, beforeButton, placed.track.name, placed.track.colour.lighter(150));
            paintAddButton(painter, placed.row, context.axis);
        }
    }

    void paint(QPainter& painter, const LaneContext& context) const override {
        for (const PlacedTrack& placed : placeTracks(context)) {
            if (placed.track.levelAt)
                paintLevel(painter, context.axis, placed);
            for (const PlacedItem& item : placed.items)
                if (item.words.right() > 0 && item.block.left() < context.axis.right)
                    paintItem(painter, context, placed.track.colour, item);
        }
    }

    [[nodiscard]] std::optional<DragTarget> dragTargetAt(const LaneContext& context, QPointF at) override {
        for (const PlacedTrack& placed : placeTracks(context)) {
            if (!placed.row.contains(at))
                continue;
            if (at.x() < context.axis.left - 8)
                return DragTarget{
                    .hint = placed.track.addHint, .cursor = Qt::PointingHandCursor, .click = placed.track.add};
            // What the mouse is on wins over what it is only near.
            for (const double margin : {0.5, 6.0})
                for (const PlacedItem& item : placed.items | std::views::reverse)
                    if (item.block.adjusted(-margin, -2, margin, 1).contains(at))
                        return dragTargetOf(context, item, at);
        }
        return std::nullopt;
    }

    [[nodiscard]] Selection partsIn(const LaneContext& context, const QRectF& box) const override {
        Selection parts;
        for (const PlacedTrack& placed : placeTracks(context))
            for (const PlacedItem& item : placed.items)
                if (item.block.adjusted(0, 0, 0.01, 0).intersects(box))
                    parts.insert(item.item.part);
        return parts;
    }
};

} // namespace

std::unique_ptr<Lane> makeTrackLane() {
    return std::make_unique<TrackLane>();
}

} // namespace railwright
