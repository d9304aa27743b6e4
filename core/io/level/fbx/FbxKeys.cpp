#include "core/io/level/fbx/FbxKeys.h"

#include "core/base/Error.h"

#include <bit>
#include <numeric>

namespace railwright {

namespace {

/// What a file says of a key besides its time and value.
struct KeyAttributes {
    enum Flag : std::uint32_t {
        Constant = 0x2,
        Cubic = 0x8,
        ConstantNext = 0x100, ///< On a cubic key, this bit asks for an automatic tangent.
        Tcb = 0x200,
        UserTangent = 0x400,
        FlatBesideEqual = 0x1000,
        TimeIndependent = 0x2000,
        NoOvershoot = 0x4000,
        WeightedOut = 0x1000000,
        WeightedNextIn = 0x2000000,
    };

    std::uint32_t flags = 0;
    /// The slope out of the key, the slope into the next key, and the bits of their two weights. An automatic tangent
    /// has a bias in place of a slope. A TCB key has its tension, continuity and bias.
    std::array<float, 3> data{};

    [[nodiscard]] bool has(Flag flag) const { return (flags & flag) != 0; }
};

std::vector<float> keyDataOf(const FbxFile& file, const FbxRecord& record) {
    if (record.binary || file.version() < 7200)
        return record.array<float>();
    // A text file writes each of these floats as the integer that has the same bits.
    std::vector<float> data;
    for (const double number : record.array<double>())
        data.push_back(number == std::trunc(number) && std::abs(number) <= UINT32_MAX
                           ? std::bit_cast<float>(static_cast<std::uint32_t>(static_cast<std::int64_t>(number)))
                           : static_cast<float>(number));
    return data;
}

/// The file gives each set of attributes once, with the number of keys in a row that share the set.
std::vector<KeyAttributes> attributesOf(const FbxFile& file, const FbxRecord& curve, std::size_t keyCount) {
    const auto flags = curve["KeyAttrFlags"].array<std::int32_t>();
    auto counts = curve["KeyAttrRefCount"].array<std::int32_t>();
    std::vector<float> data = keyDataOf(file, curve["KeyAttrDataFloat"]);
    counts.resize(flags.size(), INT32_MAX);
    data.resize(4 * flags.size());
    std::vector<KeyAttributes> attributes;
    for (std::size_t set = 0; set < flags.size(); ++set)
        attributes.resize(
            std::min(attributes.size() + static_cast<std::size_t>(std::max(counts[set], 0)), keyCount),
            {static_cast<std::uint32_t>(flags[set]), {data[4 * set], data[4 * set + 1], data[4 * set + 2]}});
    attributes.resize(keyCount);
    return attributes;
}

/// The straight line from a key to its neighbour on one side.
struct KeyChord {
    double seconds = 0; ///< Zero if the key has no neighbour on that side.
    double slope = 0;
};

KeyChord chordBetween(const FbxCurve::Key& from, const FbxCurve::Key& to) {
    const double seconds = to.time - from.time;
    return {seconds, seconds > 0 ? (to.value - from.value) / seconds : 0};
}

/// A bias of 100 either way brings a slope to `goal`. MotionBuilder goes beyond 500 to stand a tangent upright, which
/// adds a slope of its own even where the keys are level.
double leanedSlope(double slope, double goal, double bias) {
    constexpr double steepening = 0.004;
    const double excess = std::max(std::abs(bias) - 500, 0.0);
    return std::lerp(slope, goal, std::abs(bias) / 100) +
           std::copysign(steepening * excess * excess, std::abs(goal - slope) > 1e-5 ? goal - slope : bias);
}

/// `bias` leans the tangent towards the chord before the key at -100, and towards the chord after it at 100.
double automaticSlope(const FbxCurve::Key& key, const KeyAttributes& given, KeyChord before, KeyChord after,
                      double bias) {
    const auto isLevel = [](KeyChord chord) { return chord.seconds > 0 && chord.slope == 0; };
    if (given.has(KeyAttributes::FlatBesideEqual) && (isLevel(before) || isLevel(after)))
        return 0;
    const bool biased = !given.has(KeyAttributes::TimeIndependent);
    if (before.seconds <= 0 || after.seconds <= 0) {
        const double only = before.slope + after.slope;
        return given.has(KeyAttributes::NoOvershoot) ? 0 : leanedSlope(only, only, biased ? bias : 0);
    }
    double slope =
        biased ? leanedSlope(std::midpoint(before.slope, after.slope), bias > 0 ? after.slope : before.slope, bias)
               : std::lerp(before.slope, after.slope, after.seconds / (before.seconds + after.seconds));
    if (!given.has(KeyAttributes::NoOvershoot))
        return slope;
    // Neither end of the tangent may pass the value of the neighbouring key.
    for (const auto& [chord, weight] : {std::pair(before, key.in.weight), {after, key.out.weight}}) {
        const double steepest = weight > 0 ? chord.slope / weight : 0;
        slope = std::clamp(slope, std::min(steepest, 0.0), std::max(steepest, 0.0));
    }
    return slope;
}

/// Gives a key Kochanek and Bartels's tangents.
void setTcbSlopes(FbxCurve::Key& key, const KeyAttributes& given, KeyChord before, KeyChord after) {
    const auto [tension, continuity, bias] = given.data;
    const double share = (1.0 - tension) / (before.seconds > 0 && after.seconds > 0 ? 2 : 1);
    const double fromBefore = share * (1.0 + bias) * before.slope;
    const double fromAfter = share * (1.0 - bias) * after.slope;
    key.in.slope = fromBefore + fromAfter - continuity * (fromBefore - fromAfter);
    key.out.slope = fromBefore + fromAfter + continuity * (fromBefore - fromAfter);
}

/// Sets the interpolation after a key, and the tangents at both ends of that segment. The key's own `in` has been set
/// from the key before it.
void shapeSegment(FbxCurve::Key& key, FbxCurve::Key& next, const KeyAttributes& given, KeyChord before) {
    using enum FbxCurve::Interpolation;
    const KeyChord after = chordBetween(key, next);
    if (given.has(KeyAttributes::Constant)) {
        key.interpolation = given.has(KeyAttributes::ConstantNext) ? StepToNext : Step;
        return;
    }
    if (!given.has(KeyAttributes::Cubic)) {
        key.out.slope = next.in.slope = after.slope;
        return;
    }
    key.interpolation = Cubic;
    if (given.has(KeyAttributes::Tcb)) {
        setTcbSlopes(key, given, before, after);
        return;
    }
    const auto weights = std::bit_cast<std::uint32_t>(given.data[2]);
    const auto weightOf = [](std::uint32_t tenThousandths) { return std::min(tenThousandths / 1e4, 1.0); };
    if (given.has(KeyAttributes::WeightedOut))
        key.out.weight = weightOf(weights & 0xFFFFU);
    if (given.has(KeyAttributes::WeightedNextIn))
        next.in.weight = weightOf(weights >> 16U);
    key.out.slope = given.data[0];
    next.in.slope = given.data[1];
    if (!given.has(KeyAttributes::UserTangent)) {
        key.in.slope = automaticSlope(key, given, before, after, -key.in.slope);
        key.out.slope = automaticSlope(key, given, before, after, key.out.slope);
    }
}

FbxCurve::Extrapolation extrapolationIn(const FbxRecord& record) {
    using enum FbxCurve::Extrapolation::Mode;
    const FbxValue type = record["Type"].value();
    const std::int64_t letter = type.text.empty() ? type.whole : type.text[0];
    const FbxRecord& repetition = record["Repetition"];
    const double cycles =
        repetition.exists() && repetition.value().whole >= 0 ? static_cast<double>(repetition.value().whole) : infinity;
    for (const auto& [code, mode] : {std::pair('K', KeepSlope), {'R', Repeat}, {'M', Mirror}, {'A', RepeatWithOffset}})
        if (letter == code)
            return {mode, cycles};
    return {};
}

} // namespace

Shared<FbxCurve> readFbxCurve(const FbxFile& file, const FbxRecord& record) {
    constexpr std::size_t mostKeys = 2'000'000;
    const auto ticks = record["KeyTime"].array<std::int64_t>();
    if (ticks.size() > mostKeys)
        throw Error("one of its curves is over the limit of 2 million keys");
    const auto values = record["KeyValueFloat"].array<double>();
    if (ticks.size() != values.size())
        throw Error("it is damaged: some of an animation's keys have no time or no value");
    FbxCurve curve{{}, extrapolationIn(record["Pre-Extrapolation"]), extrapolationIn(record["Post-Extrapolation"])};
    std::vector<FbxCurve::Key>& keys = curve.keys;
    const std::vector<KeyAttributes> given = attributesOf(file, record, ticks.size());
    std::vector<KeyAttributes> attributes;
    for (std::size_t index = 0; index < ticks.size(); ++index) {
        // An exporter writes NaN for a frame that it could not work out, and the curve then runs on to the next key.
        if (std::isfinite(values[index])) {
            keys.push_back({static_cast<double>(ticks[index]) / file.ticksPerSecond(), values[index]});
            attributes.push_back(given[index]);
        }
    }
    if (keys.empty())
        return nullptr;
    std::ranges::stable_sort(keys, {}, &FbxCurve::Key::time);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        FbxCurve::Key pastTheEnd = keys[index];
        shapeSegment(keys[index], index + 1 < keys.size() ? keys[index + 1] : pastTheEnd, attributes[index],
                     index > 0 ? chordBetween(keys[index - 1], keys[index]) : KeyChord());
    }
    return share(std::move(curve));
}

} // namespace railwright
