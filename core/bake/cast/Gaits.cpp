#include "core/bake/cast/Gaits.h"

#include "core/bake/cast/BodyShape.h"

namespace railwright {

namespace {

/// The vertices that are near the ground in the rest pose.
std::vector<const SkinVertex*> solesOf(const Mesh& mesh, const Bounds& whole) {
    std::vector<const SkinVertex*> soles;
    for (std::uint32_t vertex = 0; vertex < mesh.vertices.size(); ++vertex)
        if (mesh.positionOf(vertex).y < std::lerp(whole.low.y, whole.high.y, 0.04))
            soles.push_back(&mesh.skin.vertices[vertex]);
    return soles;
}

/// Measures a gait from whichever point of the soles is lowest at each moment: while that point is on the ground, the
/// ground moves with it.
Gait measureGait(const Asset& asset, const AnimationClip* clip, Vec3 forward) {
    constexpr std::size_t steps = 60;
    if (clip == nullptr || clip->duration <= 0 || !asset.animated)
        return {};
    const Bounds bounds = asset.bounds();
    const double height = bounds.high.y - bounds.low.y;
    Gait gait{clip, 0.75 * height * clip->duration}; // A model with no feet to measure goes at a person's pace.
    const std::vector<const SkinVertex*> soles = solesOf(asset.animated->mesh(), bounds);
    if (soles.empty())
        return gait;
    std::vector<JointTransforms> poses;
    for (std::size_t step = 0; step <= steps; ++step)
        poses.push_back(
            asset.joints.solve(asset.skeleton, {{{clip, clip->duration * static_cast<double>(step) / steps}}}));
    for (const SkinVertex* sole : soles)
        gait.travel += across(sole->positionIn(poses.back()) - sole->positionIn(poses.front()), worldUp) /
                       static_cast<double>(soles.size());

    const Vec3 left = cross(worldUp, forward);
    const SkinVertex* leftFoot =
        std::ranges::max(soles, {}, [&](const SkinVertex* sole) { return dot(sole->positionIn(poses.front()), left); });
    std::vector<std::pair<double, double>> heightsAndStrides;
    double furthest = -infinity;
    for (std::size_t step = 0; step < steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        const SkinVertex* lowest =
            std::ranges::min(soles, {}, [&](const SkinVertex* sole) { return sole->positionIn(poses[step]).y; });
        const Vec3 place = lowest->positionIn(poses[step]);
        if (const double stride = dot(gait.travel - (lowest->positionIn(poses[step + 1]) - place) * steps, forward);
            stride > 0.05 * height)
            heightsAndStrides.emplace_back(place.y, stride);
        if (const double ahead = dot(leftFoot->positionIn(poses[step]) - gait.travel * share, forward);
            ahead > furthest)
            std::tie(furthest, gait.leftStrike) = std::pair(ahead, share);
    }
    if (heightsAndStrides.empty())
        return gait;
    const double ground = std::ranges::min(heightsAndStrides).first;
    std::erase_if(heightsAndStrides, [&](const auto& each) { return each.first > ground + 0.03 * height; });
    std::ranges::sort(heightsAndStrides, {}, &std::pair<double, double>::second);
    gait.stride = heightsAndStrides[heightsAndStrides.size() / 2].second;
    return gait;
}

} // namespace

Gaits::Gaits(const Asset& asset, const GaitNames& names, Vec3 forward)
    : m_idle(asset.skeleton.clipNamed(names.idle)),
      m_walk(measureGait(asset, asset.skeleton.clipNamed(names.walk), forward)),
      m_run(measureGait(asset, asset.skeleton.clipNamed(names.run), forward)) {
    if (m_walk.clip == nullptr)
        m_walk = m_run;
}

std::pair<double, double> Gaits::weightsAt(double speed) const {
    if (!strides())
        return {0, 0};
    const double walking = m_walk.speed();
    const double running = std::max(m_run.speed(), 1.5 * walking);
    return {std::min(2 * speed / walking, 1.0),
            m_run.clip != nullptr ? std::clamp((speed - walking) / (running - walking), 0.0, 1.0) : 0};
}

double Gaits::cyclesOver(double distance, double speed) const {
    const auto [walking, running] = weightsAt(speed);
    return walking > 1e-6 ? distance / (walking * std::lerp(m_walk.stride, m_run.stride, running)) : 0;
}

ClipMix Gaits::mixAt(double time, double speed, double cycles) const {
    ClipMix mix;
    if (m_idle != nullptr)
        mix.layers.push_back({m_idle, runtime::wrap(time, m_idle->duration)});
    const auto [walking, running] = weightsAt(speed);
    for (const auto& [gait, weight] : {std::pair(&m_walk, walking), {&m_run, running}}) {
        if (weight <= 1e-6)
            continue;
        const double share = runtime::wrap(cycles + gait->leftStrike, 1);
        mix.layers.push_back({gait->clip, share * gait->clip->duration, weight});
        mix.offset = lerp(mix.offset, gait->travel * -share, weight);
    }
    return mix;
}

GaitNames guessGaits(const Skeleton& skeleton) {
    // The earliest stem wins, and then the name with the fewest other words, so "Walk" comes before "Walk_Backwards".
    const auto guess = [&](std::initializer_list<std::string_view> stems) {
        for (const std::string_view stem : stems) {
            std::optional<std::pair<std::size_t, std::string>> best;
            for (const AnimationClip& clip : skeleton.clips) {
                std::vector<std::string> words = wordsOfName(clip.name);
                std::erase_if(words, [](const std::string& word) { return word.size() == 1; });
                if (std::ranges::any_of(words, [&](const std::string& word) { return word.starts_with(stem); }) &&
                    (!best || words.size() < best->first))
                    best = {words.size(), clip.name};
            }
            if (best)
                return best->second;
        }
        return std::string();
    };
    return {guess({"idle", "stand", "survey", "breath"}), guess({"walk"}), guess({"run", "jog", "sprint", "gallop"})};
}

} // namespace railwright
