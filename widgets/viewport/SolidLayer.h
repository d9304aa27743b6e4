#pragma once

#include "widgets/viewport/Nodes.h"
#include "widgets/viewport/Renderer.h"

#include <map>

namespace railwright {

/// The levels, props and subjects. A model is uploaded once, and stays for as long as anything else holds it.
class SolidLayer {
public:
    explicit SolidLayer(Qt3DCore::QEntity* root);

    [[nodiscard]] Qt3DRender::QLayer* layer() const { return m_layer; }
    [[nodiscard]] std::size_t trianglesUploaded() const { return m_trianglesUploaded; }

    /// Returns whether anything had to be uploaded.
    bool show(const Picture& picture);

private:
    struct Uploaded {
        std::weak_ptr<const Model> model;
        Qt3DCore::QEntity* entity = nullptr;
        std::vector<Qt3DRender::QMaterial*> materials;
    };

    [[nodiscard]] Uploaded upload(const Solid& solid);

    Qt3DCore::QEntity* m_root;
    Qt3DRender::QLayer* m_layer;
    Qt3DRender::QEffect* m_plain;
    Qt3DRender::QEffect* m_textured;
    std::map<std::pair<Id, const Model*>, Uploaded> m_uploaded;
    std::size_t m_trianglesUploaded = 0;
};

} // namespace railwright
