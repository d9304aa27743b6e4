#include "core/io/level/fbx/FbxCurve.h"

#include <algorithm>
#include <cmath>

namespace railwright {

namespace {

using ExtrapolationMode = FbxCurve::Extrapolation::Mode;

double cubicBezier(double a, double b, double c, double d, double t) {
    const double s = 1 - t;
    return s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d);
}

/// A cubic segment is a Bézier curve in both time and value. Unless both weights are a third, its parameter is not the
/// share of its time, and has to be searched for.
double cubicBetween(const FbxCurve::Key& from, const FbxCurve::Key& to, double share) {
    double parameter = share;
    if (from.out.weight != FbxCurve::Tangent().weight || to.in.weight != FbxCurve::Tangent().weight) {
        constexpr int halvings = 40;
        parameter = 0;
        for (int halving = 1; halving <= halvings; ++halving)
            if (const double further = parameter + std::ldexp(1.0, -halving);
                cubicBezier(0, from.out.weight, 1 - to.in.weight, 1, further) <= share)
                parameter = further;
    }
    const double seconds = to.time - from.time;
    return cubicBezier(from.value, from.value + from.out.slope * from.out.weight * seconds,
                       to.value - to.in.slope * to.in.weight * seconds, to.value, parameter);
}

double interpolate(const std::vector<FbxCurve::Key>& keys, double time) {
    const auto next = std::ranges::upper_bound(keys, time, {}, &FbxCurve::Key::time);
    if (next == keys.begin())
        return next->value;
    const FbxCurve::Key& last = *(next - 1);
    if (next == keys.end() || time == last.time || last.interpolation == FbxCurve::Interpolation::Step)
        return last.value;
    if (last.interpolation == FbxCurve::Interpolation::StepToNext)
        return next->value;
    const double share = (time - last.time) / (next->time - last.time);
    return last.interpolation == FbxCurve::Interpolation::Linear ? std::lerp(last.value, next->value, share)
                                                                 : cubicBetween(last, *next, share);
}

/// The first and the last cycle of a curve that a span of time touches. The keys themselves are cycle 0.
Range cyclesIn(const FbxCurve& curve, Range span) {
    const double start = curve.keys.front().time;
    const double period = curve.keys.back().time - start;
    if (period <= 0)
        return {0, 0};
    const auto repeats = [](FbxCurve::Extrapolation side) {
        return side.mode == ExtrapolationMode::Hold || side.mode == ExtrapolationMode::KeepSlope ? 0 : side.cycles;
    };
    const auto cycleAt = [&](double time) {
        return std::clamp(std::floor((time - start) / period), -repeats(curve.before), repeats(curve.after));
    };
    return {cycleAt(span.least), cycleAt(span.most)};
}

bool isMirrored(const FbxCurve& curve, double cycle) {
    return (cycle < 0 ? curve.before : curve.after).mode == ExtrapolationMode::Mirror && std::fmod(cycle, 2) != 0;
}

} // namespace

double FbxCurve::valueAt(double time) const {
    const Key& first = keys.front();
    const Key& last = keys.back();
    const bool early = time < first.time;
    const ExtrapolationMode mode = (early ? before : after).mode;
    if ((!early && time <= last.time) || mode == ExtrapolationMode::Hold)
        return interpolate(keys, time);
    if (mode == ExtrapolationMode::KeepSlope)
        return early ? first.value + first.out.slope * (time - first.time)
                     : last.value + last.in.slope * (time - last.time);
    const double cycle = cyclesIn(*this, {time, time}).least;
    const double within = time - cycle * (last.time - first.time);
    return interpolate(keys, isMirrored(*this, cycle) ? first.time + last.time - within : within) +
           (mode == ExtrapolationMode::RepeatWithOffset ? cycle * (last.value - first.value) : 0);
}

bool FbxCurve::isConstant() const {
    return std::ranges::all_of(keys, [&](const Key& key) {
        return key.value == keys.front().value && key.in.slope == 0 && key.out.slope == 0;
    });
}

double FbxCurve::mostKeysIn(Range span) const {
    const Range cycles = cyclesIn(*this, span);
    return (cycles.most - cycles.least + 1) * static_cast<double>(keys.size());
}

void FbxCurve::addKeyTimes(std::vector<double>& times, Range span) const {
    const double start = keys.front().time;
    const double end = keys.back().time;
    const Range cycles = cyclesIn(*this, span);
    const auto repeats = static_cast<std::size_t>(cycles.most - cycles.least);
    for (std::size_t repeat = 0; repeat <= repeats; ++repeat) {
        const double cycle = cycles.least + static_cast<double>(repeat);
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const Key& key = keys[index];
            const double time = (isMirrored(*this, cycle) ? start + end - key.time : key.time) + cycle * (end - start);
            const bool mayJump = key.steps() || (index > 0 && keys[index - 1].steps()) ||
                                 (cycle != 0 && (index == 0 || index + 1 == keys.size()));
            for (const double side : {-instant, 0.0, instant})
                if ((mayJump || side == 0) && time + side >= span.least && time + side <= span.most)
                    times.push_back(time + side);
        }
    }
}

} // namespace railwright
