#pragma once

#include "core/bake/Program.h"

#include <QTreeWidgetItem>

namespace railwright {

/// The outliner's rows for the objects of one level, in the hierarchy of the level's file. A row is made only when its
/// parent is first opened, because a level may have a hundred thousand objects.
class ObjectRows {
public:
    /// The rows go under `levelRow`, which must outlive this object.
    explicit ObjectRows(QTreeWidgetItem* levelRow) : m_levelRow(levelRow) {}

    /// Shows a level's objects and their roles. `level` is null if the level has not been read.
    void show(const Instance* level);
    /// Makes the rows directly under a row, if it is one of this level's and has none yet.
    void fill(QTreeWidgetItem* row);
    /// Selects the rows of the selected objects, and opens the rows above them. Returns the last newly selected row, or
    /// null.
    QTreeWidgetItem* showSelection(const Selection& selection);

    /// The object that a row stands for, or nothing if it is another kind of row.
    [[nodiscard]] static std::optional<Ref> objectOf(const QTreeWidgetItem* row);

private:
    [[nodiscard]] const std::vector<MeshObject>& objects() const { return m_level.asset->stillModel().mesh().objects; }
    void showRole(QTreeWidgetItem* row, std::size_t object) const;
    [[nodiscard]] QTreeWidgetItem* reveal(std::size_t object);

    QTreeWidgetItem* m_levelRow;
    Instance m_level; ///< Its asset is null while there is nothing to show.
    /// The objects under each object, and under none.
    std::map<std::optional<std::size_t>, std::vector<std::size_t>> m_children;
    std::map<std::size_t, QTreeWidgetItem*> m_rows;
    /// Whether the level's row was opened only to show the selection, and so closes when the selection moves on.
    bool m_openedForSelection = false;
};

} // namespace railwright
