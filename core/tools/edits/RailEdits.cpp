#include "core/tools/edits/RailEdits.h"

#include "core/base/Error.h"
#include "core/document/Edits.h"
#include "core/rail/Channels.h"
#include "core/rail/Shape.h"

namespace railwright {

namespace {

bool timed(const Rail& rail) {
    return rail.duration || std::ranges::any_of(rail.points, [](const Point& point) { return point.time.has_value(); });
}

void shiftTimes(std::vector<Point>& points, double seconds) {
    for (Point& point : points)
        if (point.time)
            point.time = std::max(0.0, roundedForFile(*point.time + seconds));
}

/// Adjusts a channel's whole turns for a reversed rail. Turns are stored on the key that they lead to, so each count is
/// negated and moved to the previous key.
void reverseTurns(Rail& rail, const Channel& channel) {
    Point* last = nullptr;
    int turnsAcrossSeam = 0;
    for (Point& point : rail.points) {
        if (!(point.*channel.value))
            continue;
        (last != nullptr ? last->*channel.turns : turnsAcrossSeam) = -(point.*channel.turns);
        last = &point;
    }
    if (last != nullptr)
        last->*channel.turns = turnsAcrossSeam;
}

Rail reversed(const BuiltRail& built) {
    Rail rail = *built.source;
    double end = built.tables.duration;
    if (timed(rail) && end > 0)
        rail.duration = roundedForFile(end);
    for (const Channel& channel : channels)
        if (channel.turns != nullptr)
            reverseTurns(rail, channel);
    if (rail.closed)
        end += rail.points[0].time.value_or(0) + rail.points[0].hold;
    const auto first = rail.points.begin() + (rail.closed ? 1 : 0);
    for (auto point = first; point != rail.points.end(); ++point)
        if (point->time)
            point->time = std::max(0.0, roundedForFile(end - *point->time - point->hold));
    std::reverse(first, rail.points.end());
    if (rail.ease == Ease::In || rail.ease == Ease::Out)
        rail.ease = rail.ease == Ease::In ? Ease::Out : Ease::In;
    std::swap(rail.easeIn, rail.easeOut);
    return rail;
}

void replace(Project& project, const Rail& rail) {
    update(project.rails, rail.id, [&](Rail& changed) { changed = rail; });
}

Rail openedAt(const BuiltRail& built, std::size_t index) {
    Rail rail = *built.source;
    const auto at = rail.points.begin() + static_cast<std::ptrdiff_t>(index);
    std::vector<Point> nextLap(rail.points.begin(), at + 1);
    nextLap.back().hold = 0;
    shiftTimes(nextLap, built.tables.duration);
    rail.points.erase(rail.points.begin(), at);
    rail.points.insert(rail.points.end(), nextLap.begin(), nextLap.end());
    shiftTimes(rail.points, -built.arrivals[index].time);
    rail.closed = false;
    rail.ends = Ends::Through;
    return rail;
}

Rail withoutGuides(Rail rail) {
    if (rail.guided())
        rail.points = {rail.points.begin() + 1, rail.points.end() - 1};
    rail.ends = Ends::Through;
    return rail;
}

} // namespace

List<BuiltRail> railsToEdit(const Program& program, const Selection& selection) {
    List<BuiltRail> rails;
    for (const auto& rail : selectedRails(program.project, selection))
        if (const Shared<BuiltRail> built = findBuilt(program.rails, rail->id); built->hasShape() && !rail->locked)
            rails.push_back(built);
    if (rails.empty())
        throw Error("Select a rail that has a curve and is not locked.");
    return rails;
}

Edit reverseRails(const Program& program, const Selection& selection) {
    Edit edit{.project = program.project};
    for (const auto& rail : railsToEdit(program, selection)) {
        replace(edit.project, reversed(*rail));
        edit.selection.insert(refTo(*rail->source));
    }
    edit.name = "Reverse " + describe(edit.selection);
    return edit;
}

Edit splitRail(const Program& program, const Selection& selection) {
    if (selection.size() != 1 || selection.begin()->kind != Kind::Point)
        throw Error("Select the one point at which to split.");
    const Shared<BuiltRail> built = railsToEdit(program, selection).front();
    const Rail& rail = *built->source;
    const std::size_t index = selection.begin()->index;
    Project project = program.project;
    if (rail.closed) {
        replace(project, openedAt(*built, index));
        return {"Split rail", std::move(project), {pointOf(rail.id, 0)}};
    }
    // If the rail has guide points, each half takes the neighbour across the split as its new guide, which keeps the
    // curve exactly as it was.
    const std::size_t guide = rail.guided() ? 1 : 0;
    if (index <= guide || index + 1 + guide >= rail.points.size())
        throw Error("A rail cannot be split at its end. Select a point further in.");
    Rail head = rail;
    Rail tail = rail;
    head.points.resize(index + 1 + guide);
    tail.points.erase(tail.points.begin(), tail.points.begin() + static_cast<std::ptrdiff_t>(index - guide));
    head.points[index].hold = 0;
    head.easeOut = tail.easeIn = 0;
    if (rail.guided()) {
        head.points.back() = {head.points.back().position};
        tail.points.front() = {tail.points.front().position};
    }
    const double time = built->arrivals[index].time;
    shiftTimes(tail.points, -time);
    if (timed(rail)) {
        const double shortest = fieldOf<Rail>("duration")->range.least;
        head.duration = std::max(roundedForFile(time), shortest);
        tail.duration = std::max(roundedForFile(built->tables.duration - time), shortest);
    }
    replace(project, head);
    Edit edit = add(std::move(project), tail);
    edit.name = "Split rail";
    return edit;
}

Edit joinRails(const Program& program, const Selection& selection) {
    const List<BuiltRail> rails = railsToEdit(program, selection);
    if (rails.size() != 2 || rails[0]->source->closed || rails[1]->source->closed)
        throw Error("Select two open rails to join.");
    const Rail kept = withoutGuides(*rails[0]->source);
    const Rail forwards = withoutGuides(*rails[1]->source);
    const Rail backwards = withoutGuides(reversed(*rails[1]));
    using Order = std::pair<const Rail*, const Rail*>;
    const auto gapOf = [](Order order) {
        return distance(order.first->points.back().position, order.second->points.front().position);
    };
    const Order order = std::ranges::min(
        {Order{&kept, &forwards}, Order{&kept, &backwards}, Order{&forwards, &kept}, Order{&backwards, &kept}}, {},
        gapOf);

    const double bridge = gapOf(order) / defaultSpeed;
    std::vector<Point> tail = order.second->points;
    shiftTimes(tail, rails[order.first == &kept ? 0 : 1]->tables.duration + bridge);
    Rail joined = kept;
    joined.points = order.first->points;
    joined.easeIn = order.first->easeIn;
    joined.easeOut = order.second->easeOut;
    if (gapOf(order) <= samePlace && joined.points.back().hold == 0)
        joined.points.pop_back();
    joined.points.insert(joined.points.end(), tail.begin(), tail.end());
    if (timed(kept) || timed(forwards))
        joined.duration = std::min(roundedForFile(rails[0]->tables.duration + bridge + rails[1]->tables.duration),
                                   fieldOf<Rail>("duration")->range.most);

    Project project = remove(program.project, {refTo(forwards)}).project;
    replace(project, joined);
    redirect(project, Kind::Rail, forwards.name, kept.name);
    return {"Join rails", std::move(project), {refTo(joined)}};
}

} // namespace railwright
