#include "core/rail/Eases.h"

#include "core/rail/Slopes.h"

namespace railwright {

namespace {

/// Gives an end that is not at rest zero acceleration, which makes a plain rail's speed constant.
void freeEnd(runtime::Key& end, const runtime::Key& inner) {
    end.slope = std::max(0.0, (3 * (inner.value - end.value) / (inner.time - end.time) - inner.slope) / 2);
}

/// Returns the key at which an even acceleration from `rest` reaches `speed`. `seconds` is negative for an ease out.
runtime::Key endOfEase(const runtime::Key& rest, double seconds, double speed) {
    return {rest.time + seconds, rest.value + speed * seconds / 2, speed};
}

/// Eases the leg between a key at rest and its neighbour `other`, which may come before or after it. The ease reaches
/// a steady speed, which then bends towards the neighbour's own. Returns the ease's length.
double easeLeg(runtime::Curve& curve, std::size_t rest, std::size_t other, double wanted, bool otherIsFree) {
    constexpr double mostOfLeg = 0.75; // The rest of the leg is needed to reach the neighbour's speed without a jolt.
    const double span = std::abs(curve[other].time - curve[rest].time);
    const double rise = std::abs(curve[other].value - curve[rest].value);
    const double seconds = std::min(wanted, otherIsFree ? span : mostOfLeg * span);
    const double left = span - seconds;
    const double speed = otherIsFree ? rise / (seconds / 2 + left)
                                     : (rise - curve[other].slope * left / 3) / (seconds / 2 + 2 * left / 3);
    if (otherIsFree)
        curve[other].slope = speed;
    if (left > 1e-9)
        curve.insert(curve.begin() + static_cast<std::ptrdiff_t>(std::max(rest, other)),
                     endOfEase(curve[rest], other > rest ? seconds : -seconds, speed));
    return seconds;
}

/// Eases both ends of the leg that starts at key `first`, with a steady speed in between.
EaseLengths easeBothEnds(runtime::Curve& curve, std::size_t first, EaseLengths wanted) {
    const runtime::Key start = curve[first];
    const runtime::Key end = curve[first + 1];
    const double span = end.time - start.time;
    const double scale = std::min(1.0, span / (wanted.in + wanted.out));
    const EaseLengths eases{wanted.in * scale, wanted.out * scale};
    const double speed = (end.value - start.value) / (span - (eases.in + eases.out) / 2);
    const auto next = [&] { return curve.begin() + static_cast<std::ptrdiff_t>(first + 1); };
    if (eases.in + eases.out < span - 1e-9)
        curve.insert(next(), endOfEase(end, -eases.out, speed));
    curve.insert(next(), endOfEase(start, eases.in, speed));
    return eases;
}

} // namespace

EaseLengths easeLengthsOf(const Rail& rail) {
    const bool shares = rail.closed && rail.ease == Ease::None;
    return {shares && rail.easeIn == 0 ? rail.easeOut : rail.easeIn,
            shares && rail.easeOut == 0 ? rail.easeIn : rail.easeOut};
}

EaseLengths addEases(runtime::Curve& curve, const Rail& rail) {
    if (curve.size() < 2)
        return {};
    EaseLengths eases = easeLengthsOf(rail);
    const bool startIsFree = !rail.closed && eases.in == 0 && (rail.ease == Ease::None || rail.ease == Ease::Out);
    const bool endIsFree = !rail.closed && eases.out == 0 && (rail.ease == Ease::None || rail.ease == Ease::In);
    if (rail.closed && rail.ease == Ease::None && eases.in == 0) {
        smoothSeam(curve);
    } else if (curve.size() == 2 && startIsFree && endIsFree) {
        curve[0].slope = curve[1].slope = curve[1].value / curve[1].time;
    } else {
        if (startIsFree)
            freeEnd(curve.front(), curve[1]);
        if (endIsFree)
            freeEnd(curve.back(), curve[curve.size() - 2]);
    }
    if (curve.front().value == curve.back().value)
        return {};

    // A hold at either end is no part of the move.
    std::size_t first = 0;
    std::size_t last = curve.size() - 1;
    while (curve[first + 1].value == curve[first].value)
        ++first;
    while (curve[last - 1].value == curve[last].value)
        --last;
    if (last == first + 1 && eases.in > 0 && eases.out > 0)
        return easeBothEnds(curve, first, eases);
    const bool oneLeg = curve.size() == 2;
    if (eases.out > 0)
        eases.out = easeLeg(curve, last, last - 1, eases.out, oneLeg && startIsFree);
    if (eases.in > 0)
        eases.in = easeLeg(curve, first, first + 1, eases.in, oneLeg && endIsFree);
    return eases;
}

} // namespace railwright
