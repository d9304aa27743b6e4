#include "core/scene/Coarse.h"

#include <span>
#include <unordered_map>

namespace railwright {

namespace {

using Triangles = std::vector<std::array<std::uint32_t, 3>>;

double usualEdge(const Mesh& mesh) {
    constexpr std::size_t samples = 999;
    std::vector<double> edges;
    edges.reserve(samples);
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const auto [a, b, c] = mesh.cornersOf(sample * mesh.triangles.size() / samples);
        edges.push_back(std::sqrt(length(cross(b - a, c - a))));
    }
    std::ranges::sort(edges);
    return std::max(edges[samples / 2], 1e-6 * mesh.bounds.radius());
}

Triangles clustered(const Mesh& mesh, std::span<const std::array<std::uint32_t, 3>> triangles, double cell) {
    std::unordered_map<std::uint64_t, std::uint32_t> firstIn;
    std::pair<std::uint64_t, std::uint32_t> last; // Neighbours are mostly in one cell, and that saves looking it up.
    const auto standIn = [&](std::uint32_t index) {
        const Vertex& vertex = mesh.vertices[index];
        auto key = static_cast<std::uint64_t>(vertex.object) + 1;
        for (const float coordinate : vertex.position)
            key = key * 0x9E3779B97F4A7C15U + static_cast<std::uint64_t>(std::llround(coordinate / cell));
        if (key != last.first || firstIn.empty())
            last = *firstIn.try_emplace(key, index).first;
        return last.second;
    };
    Triangles kept;
    for (const auto& [a, b, c] : triangles) {
        std::array corners{standIn(a), standIn(b), standIn(c)};
        std::ranges::sort(corners); // Both sides are drawn, so the winding may go.
        if (corners[0] != corners[1] && corners[1] != corners[2])
            kept.push_back(corners);
    }
    std::ranges::sort(kept);
    kept.erase(std::ranges::unique(kept).begin(), kept.end());
    return kept;
}

} // namespace

Coarse coarsen(const Mesh& mesh) {
    constexpr int mostRounds = 8;
    Coarse coarse;
    std::size_t count = mesh.triangles.size();
    if (count <= 2 * Coarse::mostTriangles)
        return coarse;
    coarse.batches.resize(mesh.batches.size());
    double cell = usualEdge(mesh);
    for (int round = 0; round < mostRounds && count > Coarse::mostTriangles; ++round) {
        cell *= std::max(std::sqrt(static_cast<double>(count) / Coarse::mostTriangles), 1.3);
        count = 0;
        for (std::size_t index = 0; index < mesh.batches.size(); ++index) {
            const Batch& batch = mesh.batches[index];
            Triangles& triangles = coarse.batches[index];
            triangles = clustered(
                mesh,
                round == 0 ? std::span(mesh.triangles).subspan(batch.firstTriangle, batch.triangleCount) : triangles,
                cell);
            count += triangles.size();
        }
    }
    return coarse;
}

} // namespace railwright
