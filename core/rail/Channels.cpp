#include "core/rail/Channels.h"

#include "core/rail/Slopes.h"

namespace railwright {

namespace {

/// Returns the value of a point's key, unwrapped to lie within half a turn of `from`, plus the key's whole turns.
double unwrappedValue(const Channel& channel, const Point& point, double from) {
    const double value = (point.*channel.value).value_or(from);
    if (!channel.wraps)
        return value;
    const int turns = channel.turns != nullptr ? point.*channel.turns : 0;
    return value + 360 * (turns + std::nearbyint((from - value) / 360));
}

/// Sets smooth slopes on the keys. On a closed rail, a key from the previous lap and one from the next are added, so
/// that the curve is as smooth at the seam as anywhere else.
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

    // First build the curve on a clock that stops during holds. That curve gives the value at a hold that has no key of
    // its own.
    runtime::Curve moving;
    const Point* first = nullptr;
    double held = 0;
    for (std::size_t index = 0; index < rail.points.size(); ++index) {
        const Point& point = rail.points[index];
        if (keyed(index)) {
            const double value = first != nullptr ? unwrappedValue(channel, point, moving.back().value)
                                                  : (point.*channel.value).value_or(0);
            moving.push_back({timing.arrivals[index].time - held, value});
            first = first != nullptr ? first : &point;
        }
        held += point.hold;
    }
    if (first == nullptr)
        return {};
    const runtime::Curve keys = moving;
    const double lapRise = unwrappedValue(channel, *first, moving.back().value) - moving.front().value;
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
