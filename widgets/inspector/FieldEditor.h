#pragma once

#include "core/document/Field.h"
#include "widgets/workspace/Workspace.h"

#include <QWidget>

namespace railwright {

/// The control for one field of any number of parts. Where they differ it shows no value; typing sets them all, and
/// scrubbing moves each by the same amount, as one undo step.
class FieldEditor : public QWidget {
public:
    /// The control that suits the field's type.
    [[nodiscard]] static FieldEditor* make(Workspace& workspace, const Field& field);

    /// Shows, and from now on edits, these parts.
    void showParts(Selection parts);

    /// Shows values, one for each part, without changing what is edited.
    virtual void showValues(const std::vector<Value>& values) = 0;

protected:
    FieldEditor(Workspace& workspace, const Field& field);

    /// Esc drops what is being typed, and goes no further unless it is in a dialog.
    bool event(QEvent* event) override;

    using Change = std::function<Value(const Value&)>;
    void commit(const Change& change);
    void commit(const Value& value);
    /// One step of a scrub. `cancel` must lead to `finish`.
    void propose(const Change& change, std::function<void()> cancel);
    void finish(bool kept);

    void addControl(QWidget* control);
    [[nodiscard]] const Field& field() const { return m_field; }
    [[nodiscard]] const Project& project() const { return m_workspace.state().project(); }

    /// The value if all are the same.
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
