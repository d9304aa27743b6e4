#include "core/bake/cast/BodyShape.h"

#include <cctype>

namespace railwright {

namespace {

struct WeighedSample {
    BodyShape::Sample sample;
    double area = 0;
    double height = 0;
};

/// Chooses `count` triangles from the top down, with an equal area between each and the next.
std::vector<BodyShape::Sample> spreadByArea(std::vector<WeighedSample> all, std::size_t count) {
    std::ranges::stable_sort(all, std::greater(), &WeighedSample::height);
    double total = 0;
    for (const WeighedSample& each : all)
        total += each.area;
    std::vector<BodyShape::Sample> chosen;
    double passed = 0;
    for (const WeighedSample& each : all)
        for (passed += each.area; chosen.size() < count && passed > total * (static_cast<double>(chosen.size()) + 0.5) /
                                                                        static_cast<double>(count);)
            chosen.push_back(each.sample);
    return chosen;
}

} // namespace

std::vector<std::string> wordsOfName(std::string_view name) {
    std::vector<std::string> words;
    unsigned char before = ' ';
    for (const unsigned char letter : name) {
        if (std::isalpha(letter) != 0) {
            if (std::isalpha(before) == 0 || (std::isupper(letter) != 0 && std::islower(before) != 0))
                words.emplace_back();
            words.back() += static_cast<char>(std::tolower(letter));
        }
        before = letter;
    }
    return words;
}

BodyShape bodyShapeOf(const Asset& asset, const std::function<bool(const Mesh&, std::size_t)>& belongs) {
    constexpr std::size_t samplesOnHead = 6;
    constexpr std::size_t samplesOnWhole = 24;
    const std::vector<bool> inHead = asset.skeleton.atOrUnder(
        [&](std::size_t node) { return std::ranges::count(wordsOfName(asset.skeleton.nodes[node].name), "head") > 0; });
    std::vector<WeighedSample> head;
    std::vector<WeighedSample> whole;
    for (const auto& model : asset.models()) {
        const Mesh& mesh = model->mesh();
        for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
            if (!belongs(mesh, triangle))
                continue;
            const auto [a, b, c] = mesh.cornersOf(triangle);
            whole.push_back({{model == asset.animated, triangle}, length(cross(b - a, c - a)), a.y + b.y + c.y});
            if (mesh.nodeOf(triangle) < inHead.size() && inHead[mesh.nodeOf(triangle)])
                head.push_back(whole.back());
        }
    }
    return {spreadByArea(std::move(head), samplesOnHead), spreadByArea(std::move(whole), samplesOnWhole)};
}

BodyPoints bodyPointsAt(const BodyShape& shape, const Instance& instance, double time) {
    std::array<std::optional<PlacedModel>, 2> stillAndAnimated;
    const auto pointsOf = [&](const std::vector<BodyShape::Sample>& samples) {
        std::vector<Vec3> points;
        points.reserve(samples.size());
        for (const auto& [animated, triangle] : samples) {
            std::optional<PlacedModel>& placed = stillAndAnimated.at(animated ? 1 : 0);
            if (!placed)
                placed = placedAt(instance, animated ? instance.asset->animated : instance.asset->still, time);
            const auto [a, b, c] = placed->triangleAt(triangle);
            points.push_back((a + b + c) / 3);
        }
        return points;
    };
    return {pointsOf(shape.head), pointsOf(shape.whole)};
}

} // namespace railwright
