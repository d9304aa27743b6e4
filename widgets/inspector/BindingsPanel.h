#pragma once

#include "widgets/inspector/FieldEditor.h"

class QVBoxLayout;

namespace railwright {

/// The part of the inspector that lists one camera's bindings, and adds and removes them.
class BindingsPanel : public QWidget {
public:
    explicit BindingsPanel(Workspace& workspace);

    void showCamera(const Camera& camera);

private:
    /// The controls of one binding.
    struct Box {
        QWidget* frame = nullptr;
        std::vector<FieldEditor*> editors;
    };

    [[nodiscard]] Box boxFor(std::size_t index);
    [[nodiscard]] Edit keepingSelection(Edit edit) const;

    Workspace& m_workspace;
    QVBoxLayout* m_list;
    std::vector<Box> m_boxes;
    Id m_camera = 0;
};

} // namespace railwright
