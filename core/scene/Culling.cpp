#include "core/scene/Culling.h"

namespace railwright {

namespace {

/// The six planes around what a view shows.
class Frustum {
public:
    explicit Frustum(const View& view) : m_eye(view.eye) {
        const std::array<double, 16> matrix = view.matrix();
        const auto row = [&](std::size_t index) {
            return Vec3{matrix.at(index), matrix.at(index + 4), matrix.at(index + 8)};
        };
        for (std::size_t plane = 0; plane < m_planes.size(); ++plane) {
            const double side = plane % 2 == 0 ? 1 : -1;
            m_planes.at(plane) = {row(3) + row(plane / 2) * side, matrix[15] + matrix.at(plane / 2 + 12) * side};
        }
    }

    [[nodiscard]] bool mayShow(const Bounds& box) const {
        const Vec3 half = (box.high - box.low) / 2;
        return std::ranges::all_of(m_planes, [&](const Plane& plane) {
            const Vec3 n = plane.inwards;
            return dot(n, box.centre() - m_eye) + plane.offset +
                       dot({std::abs(n.x), std::abs(n.y), std::abs(n.z)}, half) >=
                   0;
        });
    }

private:
    struct Plane {
        Vec3 inwards;
        double offset = 0;
    };

    Vec3 m_eye;
    std::array<Plane, 6> m_planes;
};

/// How many metres a pixel spans where a box is nearest to the eye.
double pixelSizeAt(const Bounds& box, const View& view) {
    Vec3 nearest;
    for (const auto axis : coordinates)
        nearest.*axis = std::clamp(view.eye.*axis, box.low.*axis, box.high.*axis);
    // A cluster that the eye is in is mostly further away than its bounds say.
    return view.metresPerPixel(view.eye + view.forward() * std::max(distance(nearest, view.eye), box.radius() / 8));
}

} // namespace

std::vector<VisibleCluster> visibleClusters(std::span<const PlacedModel> models, const View& view,
                                            std::optional<std::size_t> budget) {
    const Frustum frustum(view);
    std::vector<VisibleCluster> visible;
    std::vector<double> pixelSizes; // In each mesh's own units.
    for (std::size_t model = 0; model < models.size(); ++model) {
        const std::vector<DrawMesh::Cluster>& clusters = models[model].model->drawMesh().clusters;
        for (std::size_t cluster = 0; cluster < clusters.size(); ++cluster) {
            if (const Bounds box =
                    models[model].pose ? models[model].bounds() : models[model].toWorld(clusters[cluster].bounds);
                frustum.mayShow(box)) {
                const Material& material = models[model].model->mesh().batches[clusters[cluster].batch].material;
                visible.push_back({model, cluster, clusters[cluster].details.front(),
                                   material.alphaMode == AlphaMode::Blend, distance(box.centre(), view.eye)});
                pixelSizes.push_back(pixelSizeAt(box, view) / models[model].placement.scale);
            }
        }
    }
    constexpr double tolerablePixels = 6;
    constexpr int mostRounds = 24;
    for (int round = 0; budget && round < mostRounds; ++round) {
        const double pixels = 0.5 * std::pow(1.4, round);
        std::size_t triangles = 0;
        for (const VisibleCluster& each : visible)
            triangles += each.detail.count;
        if (triangles <= *budget * (pixels > tolerablePixels ? 5 : 1))
            break;
        for (std::size_t index = 0; index < visible.size(); ++index)
            for (const DrawMesh::Detail& detail :
                 models[visible[index].model].model->drawMesh().clusters[visible[index].cluster].details)
                if (detail.error <= pixels * pixelSizes[index])
                    visible[index].detail = detail;
    }
    std::ranges::stable_sort(visible, {}, [](const VisibleCluster& each) {
        return std::pair(each.blended, each.blended ? -each.distance : each.distance);
    });
    return visible;
}

} // namespace railwright
