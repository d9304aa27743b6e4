#include "core/io/level/fbx/FbxSkeleton.h"

#include "core/io/level/fbx/FbxMotion.h"

#include <cfloat>

namespace railwright {

namespace {

/// Samples a node's motion at its keys, and between them wherever straight interpolation would stray from it.
class MotionSampler {
public:
    struct Sample {
        double time = 0;
        NodePose pose;
    };

    /// `metresInUnit` is the size of the unit in which the node's translation is given.
    MotionSampler(const FbxNodeMotion& motion, double metresInUnit) : m_motion(motion), m_metresInUnit(metresInUnit) {}

    /// `earlierKeys` is the number of keys that other nodes and clips have taken.
    std::vector<Sample> sample(Range span, double earlierKeys) {
        std::vector<double> times{span.least, span.most};
        for (const FbxCurve* curve : m_motion.curves())
            if (!curve->isConstant())
                curve->addKeyTimes(times, span);
        std::ranges::sort(times);
        times.erase(std::ranges::unique(times).begin(), times.end());
        m_samples = {at(times.front())};
        for (const double time : std::span(times).subspan(1)) {
            constexpr int mostHalvings = 12;
            advanceTo(at(time), mostHalvings);
            requireFewFbxKeys(earlierKeys + static_cast<double>(m_samples.size()));
        }
        return std::move(m_samples);
    }

private:
    [[nodiscard]] Sample at(double time) const { return {time, m_motion.at(time)}; }

    [[nodiscard]] bool strays(const Sample& from, const Sample& to, double share) const {
        constexpr double mostMetres = 5e-5;
        constexpr double mostDegrees = 0.003;
        constexpr double mostScale = 5e-5;
        const NodePose exact = m_motion.at(std::lerp(from.time, to.time, share));
        return distance(exact.translation, lerp(from.pose.translation, to.pose.translation, share)) * m_metresInUnit >
                   mostMetres ||
               angleBetween(exact.rotation, slerp(from.pose.rotation, to.pose.rotation, share)) > mostDegrees ||
               distance(exact.scale, lerp(from.pose.scale, to.pose.scale, share)) > mostScale * length(exact.scale);
    }

    void advanceTo(const Sample& to, int halvingsLeft) {
        constexpr double shortestSeconds = 0.003;
        const Sample from = m_samples.back();
        // The two probes are uneven, because an eased move and a whole turn both meet the straight line halfway.
        if (halvingsLeft > 0 && to.time - from.time > shortestSeconds &&
            (strays(from, to, 0.31) || strays(from, to, 0.73))) {
            advanceTo(at((from.time + to.time) / 2), halvingsLeft - 1);
            advanceTo(to, halvingsLeft - 1);
        } else {
            m_samples.push_back(to);
        }
    }

    const FbxNodeMotion& m_motion;
    double m_metresInUnit;
    std::vector<Sample> m_samples;
};

/// Rounding a key's time up would make a step land a frame late.
float floatAtOrBelow(double time) {
    const auto nearest = static_cast<float>(time);
    return nearest > time ? std::nextafter(nearest, -FLT_MAX) : nearest;
}

void addSampledTracks(AnimationClip& clip, std::size_t node, const std::vector<MotionSampler::Sample>& samples,
                      double start) {
    using enum Track::Property;
    for (const Track::Property property : {Translation, Rotation, Scale}) {
        Keyframes keys{property == Rotation ? 4U : 3U};
        for (const auto& [time, pose] : samples) {
            const Keyframes::Numbers numbers = numbersOf(pose, property);
            if (!std::ranges::all_of(numbers, [](double number) { return std::abs(number) < FLT_MAX; }))
                continue;
            keys.times.push_back(floatAtOrBelow(time - start));
            for (const double number : std::span(numbers).first(keys.width))
                keys.values.push_back(static_cast<float>(number));
        }
        if (keys.times.empty())
            continue;
        if (keys.isAlways(numbersOf(samples.front().pose, property))) {
            keys.times = std::vector<float>{0};
            keys.values = std::vector<float>(keys.values.data(), keys.values.data() + keys.width);
        }
        clip.tracks.push_back({node, property, std::move(keys)});
    }
}

/// The nodes that a take animates, by their index in the skeleton.
std::map<std::size_t, FbxNodeMotion> motionsIn(const FbxFile& file, const FbxTake& take) {
    std::map<std::size_t, FbxNodeMotion> motions;
    for (const auto& [object, properties] : take.objects)
        if (const std::optional<std::size_t> node = file.indexOf(object))
            motions.try_emplace(skeletonIndexOf(*node), *object, &take);
    return motions;
}

/// A clip starts when its take does, and ends with the take or at its last key. It has no length if no node has a key.
Range clipSpanOf(const FbxTake& take, const std::map<std::size_t, FbxNodeMotion>& motions) {
    Range keyed{infinity, -infinity};
    bool goesOn = false;
    for (const auto& [node, motion] : motions) {
        for (const FbxCurve* curve : motion.curves()) {
            keyed = {std::min(keyed.least, curve->keys.front().time), std::max(keyed.most, curve->keys.back().time)};
            goesOn = goesOn || curve->after.mode != FbxCurve::Extrapolation::Mode::Hold;
        }
    }
    if (keyed.most < keyed.least)
        return {0, 0};
    const auto [start, end] = take.span.value_or(keyed);
    return Range{start, goesOn ? end : std::clamp(keyed.most, start, end)};
}

} // namespace

FbxSkeleton::FbxSkeleton(const FbxFile& file, const std::vector<FbxTake>& takes) : restFrames{{file.space()}} {
    skeleton.nodes.push_back({"RootNode", std::nullopt, {}, file.space()});
    for (const auto& [object, above] : file.nodes()) {
        const FbxNodeMotion rest(*object, nullptr);
        const std::size_t parent = above ? skeletonIndexOf(*above) : 0;
        skeleton.nodes.push_back({object->name, parent, rest.at(0), std::nullopt, rest.inheritance()});
        restFrames.push_back(restFrames[parent].child(rest.at(0), rest.inheritance()));
    }
    double givenKeys = 0;
    double sampledKeys = 0;
    for (const FbxTake& take : takes) {
        const std::map<std::size_t, FbxNodeMotion> motions = motionsIn(file, take);
        const Range span = clipSpanOf(take, motions);
        for (const auto& [node, motion] : motions)
            for (const FbxCurve* curve : motion.curves())
                givenKeys += curve->mostKeysIn(span);
        requireFewFbxKeys(givenKeys);
        AnimationClip clip{take.name, span.most - span.least};
        for (const auto& [node, motion] : motions) {
            const Affine above = restFrames[skeleton.nodes[node].parent.value_or(0)].transform();
            const std::vector<MotionSampler::Sample> samples =
                MotionSampler(motion, std::max({length(above.x), length(above.y), length(above.z)}))
                    .sample(span, sampledKeys);
            sampledKeys += static_cast<double>(samples.size());
            addSampledTracks(clip, node, samples, span.least);
        }
        skeleton.addClip(std::move(clip));
    }
}

} // namespace railwright
