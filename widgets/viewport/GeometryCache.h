#pragma once

#include "core/scene/PlacedModel.h"
#include "widgets/viewport/Nodes.h"

#include <Qt3DCore/QBuffer>
#include <map>

namespace railwright {

/// The meshes that the graphics driver holds. Each is uploaded once, and stays for as long as anything else holds its
/// model.
class GeometryCache {
public:
    struct Entry {
        /// Deleted with the entry, so whatever draws the geometry belongs under this node.
        Qt3DCore::QEntity* node = nullptr;
        Qt3DCore::QGeometry* geometry = nullptr; ///< The vertices, with the model's `DrawMesh::triangles` as indices.
        std::weak_ptr<const Model> model;
        std::optional<std::weak_ptr<const Roles>> roles;
        Qt3DCore::QBuffer* posed = nullptr; ///< The positions and normals of a model that has a pose.
        std::weak_ptr<const Pose> pose;     ///< The pose that `posed` holds.
    };

    explicit GeometryCache(Qt3DCore::QEntity* root) : m_root(root) {}

    /// The geometry of a model, in which the triangles of objects that are not seen have no area. A model that
    /// has a pose is skinned here, once for all the passes that draw it, into geometry of its owner's own.
    [[nodiscard]] const Entry& of(const PlacedModel& placed);
    /// Deletes the geometry of models that are gone. Call this before each frame, because the buffers are the models'
    /// own memory.
    void dropUnused();

    [[nodiscard]] std::size_t meshesUploaded() const { return m_meshesUploaded; }
    [[nodiscard]] std::size_t trianglesUploaded() const { return m_trianglesUploaded; }

private:
    Qt3DCore::QEntity* m_root;
    std::map<std::tuple<const Model*, const Roles*, Id>, Entry> m_entries;
    std::size_t m_meshesUploaded = 0;
    std::size_t m_trianglesUploaded = 0;
};

} // namespace railwright
