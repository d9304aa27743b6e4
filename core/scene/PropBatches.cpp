#include "core/scene/PropBatches.h"

#include <utility>

namespace railwright {
namespace {

constexpr Id idsInBatch = 256;
constexpr double metresAcrossBatch = 1024;

bool isDrawnAlike(const PlacedModel& a, const PlacedModel& b) {
    return a.owner == b.owner && a.model == b.model && a.placement == b.placement;
}

PlacedModel mergedModelOf(const std::vector<PlacedModel>& props) {
    Mesh merged{.origin = props.front().placement.position};
    for (const PlacedModel& prop : props) {
        const Mesh& mesh = prop.model->mesh();
        const auto first = static_cast<std::uint32_t>(merged.vertices.size());
        for (std::uint32_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
            merged.addVertex(prop.placement.toWorld(mesh.positionOf(vertex)), mesh.vertices[vertex].colour);
            merged.vertices.back().object = static_cast<float>(merged.objects.size());
        }
        for (const auto& [a, b, c] : mesh.triangles)
            merged.triangles.push_back({first + a, first + b, first + c});
        merged.objects.push_back({prop.name});
    }
    merged.batches = {{.triangleCount = static_cast<std::uint32_t>(merged.triangles.size())}};
    return {props.front().owner, {}, std::make_shared<const Model>(std::move(merged))};
}

} // namespace

std::vector<PlacedModel> PropBatches::merge(const SceneSnapshot& scene) {
    std::vector<PlacedModel> drawn;
    std::map<Key, std::vector<const PlacedModel*>> groups;
    for (const PlacedModel& placed : scene.models()) {
        const Vec3 cell = placed.placement.position / metresAcrossBatch;
        if (placed.owner.kind == Kind::Prop)
            groups[{placed.owner.id / idsInBatch, std::llround(cell.x), std::llround(cell.y), std::llround(cell.z)}]
                .push_back(&placed);
        else
            drawn.push_back(placed);
    }

    std::erase_if(m_batches, [&](const auto& batch) { return !groups.contains(batch.first); });
    const auto pointee = [](const PlacedModel* prop) -> const PlacedModel& { return *prop; };
    for (const auto& [key, props] : groups) {
        Batch& batch = m_batches[key];
        if (!std::ranges::equal(batch.props, props, isDrawnAlike, {}, pointee)) {
            batch.props.clear();
            std::ranges::transform(props, std::back_inserter(batch.props), pointee);
            batch.merged = mergedModelOf(batch.props);
        }
        drawn.push_back(batch.merged);
    }
    return drawn;
}

std::optional<std::pair<Ref, std::size_t>> PropBatches::find(Id prop) const {
    for (const auto& [key, batch] : m_batches) {
        if (std::cmp_not_equal(key[0], prop / idsInBatch))
            continue;
        if (const auto found = std::ranges::find(batch.props, Ref{Kind::Prop, prop}, &PlacedModel::owner);
            found != batch.props.end())
            return std::pair(batch.merged.owner, static_cast<std::size_t>(found - batch.props.begin()));
    }
    return std::nullopt;
}

} // namespace railwright
