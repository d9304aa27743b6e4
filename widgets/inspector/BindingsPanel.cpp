#include "widgets/inspector/BindingsPanel.h"

#include "core/document/Edits.h"
#include "core/tools/edits/BindingEdits.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace railwright {

BindingsPanel::BindingsPanel(Workspace& workspace) : m_workspace(workspace), m_list(new QVBoxLayout(this)) {
    setObjectName("bindings");
    m_list->setContentsMargins({});
    m_list->setSpacing(12);
    auto* add = new QPushButton("Add a Binding");
    add->setObjectName("add binding");
    add->setToolTip("Makes one of the camera's numbers follow the pitch, the speed or a parameter of the game's.");
    add->setFocusPolicy(Qt::TabFocus);
    m_list->addWidget(add);
    connect(add, &QPushButton::clicked, this, [this] {
        m_workspace.apply([&] { return keepingSelection(addBinding(m_workspace.state().project(), m_camera)); });
    });
}

Edit BindingsPanel::keepingSelection(Edit edit) const {
    edit.selection = m_workspace.state().selection;
    return edit;
}

BindingsPanel::Box BindingsPanel::boxFor(std::size_t index) {
    Box box{new QWidget, {}};
    box.frame->setObjectName(QString("binding %1").arg(index + 1));
    auto* grid = new QGridLayout(box.frame);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(0, 76);
    for (const Field& field : fieldsOf<CameraBinding>()) {
        FieldEditor* editor = box.editors.emplace_back(FieldEditor::make(m_workspace, field));
        const int row = static_cast<int>(box.editors.size()) - 1;
        if (field.type == FieldType::Pairs) {
            grid->addWidget(editor, row, 0, 1, 2);
        } else {
            grid->addWidget(theme::label(qs(field.label), "quiet"), row, 0);
            grid->addWidget(editor, row, 1);
        }
    }

    auto* remover = new QToolButton;
    remover->setObjectName("remove binding");
    remover->setIcon(theme::icon("delete"));
    remover->setToolTip("Removes this binding.");
    remover->setFocusPolicy(Qt::NoFocus);
    box.editors.front()->layout()->addWidget(remover);
    connect(remover, &QToolButton::clicked, this, [this, index] {
        m_workspace.apply([&] {
            return keepingSelection(remove(m_workspace.state().project(), {{Kind::Binding, m_camera, index}}));
        });
    });
    return box;
}

void BindingsPanel::showCamera(const Camera& camera) {
    m_camera = camera.id;
    setEnabled(!camera.isBorrowed());
    while (m_boxes.size() > camera.bindings.size()) {
        // The box is deleted later, because it may still be sending the edit that removed it.
        m_boxes.back().frame->hide();
        m_boxes.back().frame->deleteLater();
        m_list->removeWidget(m_boxes.back().frame);
        m_boxes.pop_back();
    }
    for (std::size_t index = 0; index < camera.bindings.size(); ++index) {
        if (index == m_boxes.size())
            m_list->insertWidget(static_cast<int>(index), m_boxes.emplace_back(boxFor(index)).frame);
        for (FieldEditor* editor : m_boxes[index].editors)
            editor->showParts({{Kind::Binding, m_camera, index}});
    }
}

} // namespace railwright
