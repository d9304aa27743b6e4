#pragma once

#include "core/document/Field.h"
#include "widgets/outliner/ObjectRows.h"
#include "widgets/workspace/Workspace.h"

#include <QTreeWidget>

namespace railwright {

/// Lists everything in the project by kind, for selecting, renaming, hiding and locking. What only one sequence
/// uses is listed under that sequence, and what is borrowed is listed under its library.
class Outliner : public QTreeWidget {
    Q_OBJECT

public:
    explicit Outliner(Workspace& workspace);

    /// Starts editing the name of the selected thing.
    void rename();

    [[nodiscard]] QSize sizeHint() const override { return {240, 400}; }

private:
    struct Row {
        Ref ref;
        Id parent = 0; ///< The sequence or the library that it is listed under, or 0 for the group of its kind.
        QString name;
        QString problem;
        bool hidden = false;
        bool locked = false;
        bool hasSwitches = false; ///< Whether the row can be hidden and locked.
        bool absent = false;      ///< Whether it is a subject who is not in the scene.
        bool operator==(const Row&) const = default;
    };

    [[nodiscard]] static std::vector<Row> rowsOf(const EditorState& state);
    void makeItems(const std::vector<Row>& rows);
    void showRows(const EditorState& state);
    void showSelection(const EditorState& state);
    static void showRow(QTreeWidgetItem* item, const Row& row);
    void selectItems();
    void toggle(QTreeWidgetItem* item, int column);
    void setField(Ref ref, std::string_view key, const Value& value, const QString& verb = {});
    [[nodiscard]] const Row* rowOf(const QTreeWidgetItem* item) const;

    Workspace& m_workspace;
    std::vector<Row> m_rows;
    std::vector<QTreeWidgetItem*> m_items; ///< One item for each of `m_rows`.
    std::map<Id, ObjectRows> m_objects;    ///< The rows under each level.
};

} // namespace railwright
