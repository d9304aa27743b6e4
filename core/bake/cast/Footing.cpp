#include "core/bake/cast/Footing.h"

#include "core/document/FrameTimes.h"

namespace railwright {

namespace {

/// Smoothing cuts a crest by as much as a tick is long. A smaller subject has shorter ticks, so that it sinks no deeper
/// for its size than a person does.
double tickFor(double height) {
    constexpr double personsTick = 0.2;
    return personsTick * std::clamp(height / Subject().height, 0.25, 1.0);
}

/// Whether a rail passes one of its points after one of its own seconds, up to and including another.
bool passesPoint(const BuiltRail& rail, double from, double to) {
    const auto nextAt = [&](double time) {
        return std::ranges::upper_bound(rail.arrivals, railTime(rail.tables, time), {}, &Arrival::time);
    };
    return nextAt(from) != nextAt(to);
}

/// A quadratic B-spline through the floor at each tick takes a stair in a stride, where a single ray would jump.
template <class Sample>
auto smoothedAt(double ticks, const Sample& sampleAt) {
    const double nearest = std::round(ticks);
    const double past = ticks - nearest;
    const auto middle = sampleAt(nearest);
    return middle + (sampleAt(nearest - 1) - middle) * std::pow(0.5 - past, 2) / 2 +
           (sampleAt(nearest + 1) - middle) * std::pow(0.5 + past, 2) / 2;
}

} // namespace

Footing::Footing(Blocking plan, Shared<Scene> floors)
    : m_plan(std::move(plan)), m_floors(std::move(floors)), m_tick(tickFor(m_plan.height)),
      m_footholds(m_plan.moves.size()) {}

Vec3 Footing::plannedAt(std::size_t move, double time) const {
    if (m_plan.node)
        return m_plan.plannedAt(time).position;
    return m_plan.markOf(move, time).position;
}

// A floor that is more than 45° above or below the feet is a wall or a ledge, and not a slope.
Footing::Foothold Footing::withGradient(Foothold foothold, std::size_t move, double time) const {
    const double reach = m_plan.stance / 2;
    if (reach <= 0)
        return foothold;
    const Vec3 planned = plannedAt(move, time);
    const auto riseTo = [&](Vec3 way) {
        const Vec3 above = Vec3{planned.x, foothold.height + reach, planned.z} + way * reach;
        const double rise = footholdUnder(above, time, foothold.height).height - foothold.height;
        return std::abs(rise) <= reach ? rise : 0;
    };
    const auto slopeAlong = [&](Vec3 way) { return (riseTo(way) - riseTo(-way)) / (2 * reach); };
    foothold.gradient = {slopeAlong(worldAxes[0]), 0, slopeAlong(worldAxes[2])};
    return foothold;
}

Footing::Foothold Footing::footholdUnder(Vec3 waist, double time, double otherwise) const {
    const std::optional<double> still = m_floors->still().floorBelow(waist);
    const std::optional<double> any = m_floors->moves() ? m_floors->at(time).floorBelow(waist) : still;
    return {any.value_or(otherwise), any != still};
}

// Each search starts at the waist, so the subject steps up onto anything that is lower than that.
Footing::Foothold Footing::walkedOn(Foothold last, std::size_t move, double from, double to) const {
    constexpr double mostSteps = 64;
    constexpr double stepsAmongMovers = 4;
    const double waist = m_plan.height / 2;
    const double metres = distance(plannedAt(move, from), plannedAt(move, to));
    const auto steps = static_cast<int>(
        std::clamp(std::ceil(2 * metres / waist), m_floors->moves() ? stepsAmongMovers : 1, mostSteps));
    for (int step = 1; step <= steps; ++step) {
        const double time = std::lerp(from, to, 1.0 * step / steps);
        const Vec3 planned = plannedAt(move, time);
        const double feet = last.moves ? last.height : std::max(last.height, planned.y);
        last = footholdUnder({planned.x, feet + waist, planned.z}, time, planned.y);
    }
    // A point that lies on a floor says which storey is meant, even if the subject has climbed to another on the way.
    const double start = m_plan.moves[move].time;
    if (const Shared<BuiltRail>& rail = m_plan.rails[move];
        rail && !last.moves && passesPoint(*rail, from - start, to - start)) {
        const Vec3 planned = plannedAt(move, to);
        if (const Foothold meant = footholdUnder(planned + worldUp * waist, to, -infinity);
            meant.height > planned.y - waist)
            return meant;
    }
    return last;
}

Footing::Foothold Footing::footholdAt(std::size_t move, double ticks) const {
    const double start = m_plan.moves[move].time;
    if (const Shared<BuiltRail>& rail = m_plan.rails[move];
        !m_floors->moves() && !m_plan.node && !(rail && rail->tables.closed))
        ticks = std::min(ticks, rail ? std::ceil(rail->tables.duration / m_tick) : 0);
    const auto index = static_cast<std::size_t>(std::clamp(ticks, 0.0, latestTime / m_tick));
    const std::scoped_lock lock(m_mutex);
    std::vector<Foothold>& footholds = m_footholds[move];
    if (footholds.empty()) {
        const Vec3 planned = plannedAt(move, start);
        footholds.push_back(
            withGradient(footholdUnder(planned + worldUp * (m_plan.height / 2), start, planned.y), move, start));
    }
    while (footholds.size() <= index) {
        const auto count = static_cast<double>(footholds.size());
        const double time = start + m_tick * count;
        footholds.push_back(
            withGradient(walkedOn(footholds.back(), move, start + m_tick * (count - 1), time), move, time));
    }
    return footholds[index];
}

double Footing::heightAt(double time) const {
    const std::size_t move = m_plan.moveAt(time);
    const double start = m_plan.moves[move].time;
    const double ticks = std::max(time - start, 0.0) / m_tick;
    const double nearest = std::round(ticks);
    const double past = ticks - nearest;
    const Foothold middle = footholdAt(move, nearest);
    const Foothold onward = footholdAt(move, nearest + (past < 0 ? -1 : 1));
    const auto floorAt = [&](double count) {
        const Foothold then = footholdAt(move, count);
        if (!then.moves && !middle.moves)
            return then.height;
        // A floor that moves is looked for as it is now, so that the feet do not lag behind it.
        const double now = std::lerp(middle.height, onward.height, std::abs(past));
        const Vec3 place = plannedAt(move, m_plan.node ? time : start + std::max(count, 0.0) * m_tick);
        return footholdUnder({place.x, now + m_plan.height / 2, place.z}, time, now).height;
    };
    return smoothedAt(ticks, floorAt);
}

Vec3 Footing::gradientAt(double time) const {
    const std::size_t move = m_plan.moveAt(time);
    return smoothedAt(std::max(time - m_plan.moves[move].time, 0.0) / m_tick,
                      [&](double count) { return footholdAt(move, count).gradient; });
}

} // namespace railwright
