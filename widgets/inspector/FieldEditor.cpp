#include "widgets/inspector/FieldEditor.h"

#include "core/document/Values.h"
#include "widgets/controls/Text.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace railwright {

FieldEditor::FieldEditor(Workspace& workspace, const Field& field) : m_workspace(workspace), m_field(field) {
    setObjectName(qs(field.key));
    setToolTip(
        tipText(qs(field.help) + (field.unit == "s" ? " You may type frames and sums, like 94f or 2.4+1.5." : "")));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
}

bool FieldEditor::event(QEvent* event) {
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return QWidget::event(event);
    if (focusWidget() != nullptr) {
        for (QLineEdit* line : findChildren<QLineEdit*>())
            line->setModified(false);
        focusWidget()->clearFocus();
        showParts(m_parts);
    }
    event->setAccepted(!window()->isModal()); // In a dialog, Esc also goes on to cancel the dialog.
    return event->isAccepted();
}

void FieldEditor::addControl(QWidget* control) {
    layout()->addWidget(control);
}

void FieldEditor::showParts(Selection parts) {
    m_parts = std::move(parts);
    std::vector<Value> values;
    values.reserve(m_parts.size());
    for (const Ref ref : m_parts)
        values.push_back(valueOf(project(), ref, m_field.key));
    setEnabled(!values.empty());
    showValues(values);
}

Edit FieldEditor::edited(const History& history, const Change& change) const {
    // A reload can remove a part while the part's value is being typed.
    Selection parts = m_parts;
    std::erase_if(parts, [&](Ref ref) { return !exists(history.settled(), ref); });
    Edit edit = changeValue(history.settled(), parts, m_field.key, change);
    edit.selection = history.selection();
    return edit;
}

void FieldEditor::commit(const Change& change) {
    m_workspace.edit([&](History& history) { history.apply(edited(history, change)); });
    showParts(m_parts); // If the value was refused, this shows the old value again.
}

void FieldEditor::commit(const Value& value) {
    commit([&](const Value&) { return value; });
}

void FieldEditor::propose(const Change& change, std::function<void()> cancel) {
    m_workspace.drag().begin(std::move(cancel));
    m_workspace.edit([&](History& history) { history.propose(edited(history, change)); });
}

void FieldEditor::finish(bool kept) {
    m_workspace.drag().end(kept);
}

} // namespace railwright
