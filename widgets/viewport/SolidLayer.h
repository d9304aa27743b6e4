#pragma once

#include "core/scene/PropBatches.h"
#include "widgets/viewport/Nodes.h"
#include "widgets/viewport/Renderer.h"

#include <map>
#include <span>

namespace railwright {

/// The levels, props and subjects. A model is uploaded once, and stays for as long as anything else holds it.
class SolidLayer {
public:
    explicit SolidLayer(Qt3DCore::QEntity* root);

    [[nodiscard]] Qt3DRender::QLayer* layer() const { return m_layer; }
    [[nodiscard]] std::size_t trianglesUploaded() const { return m_trianglesUploaded; }

    /// A slice is quick to draw even without a GPU.
    static constexpr std::size_t trianglesInSlice = 100'000;

    struct Showing {
        bool coarse = false;              ///< Large meshes give way to their coarse forms.
        std::optional<std::size_t> slice; ///< Only that part of the triangles, counting from 0.
    };
    struct Shown {
        bool uploaded = false; ///< Something was new to the graphics driver.
        bool last = true;      ///< No slice follows.
    };
    Shown show(const Picture& picture, Showing showing);

private:
    using Triangles = std::span<const std::array<std::uint32_t, 3>>;

    /// Up to a slice of one batch. It gets its entity when it is first drawn.
    struct Chunk {
        Triangles triangles;
        std::size_t batch = 0;
        bool coarse = false;
        Qt3DCore::QEntity* entity = nullptr;
    };
    struct Uploaded {
        std::weak_ptr<const Model> model;
        Qt3DCore::QEntity* entity = nullptr;
        Qt3DCore::QBuffer* vertices = nullptr;
        std::vector<Qt3DRender::QMaterial*> materials; ///< One for each batch.
        std::vector<Chunk> chunks;
    };

    [[nodiscard]] Uploaded prepare(const Solid& solid);
    void upload(const Uploaded& uploaded, const Mesh& mesh, Chunk& chunk);

    Qt3DCore::QEntity* m_root;
    Qt3DRender::QLayer* m_layer;
    Qt3DRender::QEffect* m_plain;
    Qt3DRender::QEffect* m_textured;
    std::map<std::pair<Id, const Model*>, Uploaded> m_uploaded;
    PropBatches m_props;
    std::size_t m_trianglesUploaded = 0;
};

} // namespace railwright
