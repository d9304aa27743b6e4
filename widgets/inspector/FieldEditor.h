#pragma once

#include "core/document/Field.h"
#include "widgets/workspace/Workspace.h"

#include <QWidget>

namespace railwright {

/// The control that edits one field of any number of parts. If the parts' values differ, the control shows no value.
/// Typing sets every part, and scrubbing changes each part by the same amount, as one undo step.
class FieldEditor : public QWidget {
public:
    /// Makes the control that suits the field's type.
    [[nodiscard]] static FieldEditor* make(Workspace& workspace, const Field& field);

    /// Shows the values of these parts, and makes later edits apply to them.
    void showParts(Selection parts);

    /// Shows values, one for each part, without changing which parts are edited.
    virtual void showValues(const std::vector<Value>& values) = 0;

protected:
    FieldEditor(Workspace& workspace, const Field& field);

    /// Handles Esc, which discards what is being typed. The key goes no further unless the editor is in a dialog.
    bool event(QEvent* event) override;

    using Change = std::function<Value(const Value&)>;
    void commit(const Change& change);
    void commit(const Value& value);
    /// Proposes one step of a scrub. `cancel` must lead to a call of `finish`.
    void propose(const Change& change, std::function<void()> cancel);
    void finish(bool kept);

    void addControl(QWidget* control);
    [[nodiscard]] const Field& field() const { return m_field; }
    [[nodiscard]] const Project& project() const { return m_workspace.state().project(); }
    [[nodiscard]] const Program& program() const { return *m_workspace.state().program; }
    /// The first of the parts that are edited.
    [[nodiscard]] Ref firstPart() const { return m_parts.empty() ? Ref() : *m_parts.begin(); }

    /// The value that all of `values` share, or nothing if they differ or there are none.
    template <class T>
    [[nodiscard]] static std::optional<T> common(const std::vector<T>& values) {
        return !values.empty() && std::ranges::count(values, values.front()) == std::ssize(values)
                   ? std::optional<T>(values.front())
                   : std::nullopt;
    }

private:
    [[nodiscard]] Edit edited(const History& history, const Change& change) const;

    Workspace& m_workspace;
    const Field& m_field;
    Selection m_parts;
};

} // namespace railwright
