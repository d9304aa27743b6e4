#include "core/rail/Channels.h"

#include "core/rail/Slopes.h"

namespace railwright {

namespace {

/// The value of a point's key that is reached from `from` the short way round, plus its whole turns.
double approach(const Channel& channel, const Point& point, double from) {
    const double value = (point.*channel.value).value_or(from);
    if (!channel.wraps)
        return value;
    const int turns = channel.turns != nullptr ? point.*channel.turns : 0;
    return value + 360 * (turns + std::nearbyint((from - value) / 360));
}

/// Smooths the keys. A closed rail's get the laps before and after them too, so that the seam is like anywhere else.
void smooth(runtime::Curve& curve, bool closed, double lapTime, double lapRise) {
    if (!closed) {
        smoothInside(curve);
        return;
    }
    curve.push_back({curve.front().time + lapTime, curve.front().value + lapRise});
    smoothInside(curve);
    smoothSeam(curve);
    const runtime::Key last = curve[curve.size() - 2];
    curve.insert(curve.begin(), {last.time - lapTime, last.value - lapRise, last.slope});
}

} // namespace

runtime::Curve curveOf(const Channel& channel, const Rail& rail, const Timing& timing) {
    const auto keyed = [&](std::size_t index) { return (rail.points[index].*channel.value) && !rail.isGuide(index); };

    // First on a clock that stops during holds, which tells the value at a hold that has no key of its own.
    runtime::Curve moving;
    const Point* first = nullptr;
    double held = 0;
    for (std::size_t index = 0; index < rail.points.size(); ++index) {
        const Point& point = rail.points[index];
        if (keyed(index)) {
            const double value =
                first != nullptr ? approach(channel, point, moving.back().value) : (point.*channel.value).value_or(0);
            moving.push_back({timing.arrivals[index].time - held, value});
            first = first != nullptr ? first : &point;
        }
        held += point.hold;
    }
    if (first == nullptr)
        return {};
    const runtime::Curve keys = moving;
    const double lapRise = approach(channel, *first, moving.back().value) - moving.front().value;
    smooth(moving, rail.closed, timing.duration - held, lapRise);

    runtime::Curve curve;
    auto key = keys.begin();
    held = 0;
    for (std::size_t index = 0; index < rail.points.size(); ++index) {
        const double time = timing.arrivals[index].time;
        const double hold = rail.points[index].hold;
        if (keyed(index) || hold > 0)
            curve.push_back({time, keyed(index) ? (key++)->value : valueAt(moving, time - held)});
        if (hold > 0)
            curve.push_back({time + hold, curve.back().value});
        held += hold;
    }
    smooth(curve, rail.closed, timing.duration, lapRise);
    return curve;
}

} // namespace railwright
