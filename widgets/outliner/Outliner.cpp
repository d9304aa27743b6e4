#include "widgets/outliner/Outliner.h"

#include "core/document/Values.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QHeaderView>

namespace railwright {

namespace {

enum Column : std::uint8_t { NameColumn, HiddenColumn, LockedColumn };

/// The sort order of the outliner's groups. Props come last, as there may be dozens. Libraries come just after levels,
/// so that what they lend stays in its place while the project grows.
int rankOf(Kind kind) {
    return kind == Kind::Prop ? 100 : static_cast<int>(kind == Kind::Library ? Kind::Prop : kind);
}

Id parentOf(const Program& program, const Thing& thing) {
    if (const auto sequence = program.belongings.find(thing.id); sequence != program.belongings.end())
        return sequence->second;
    for (const auto& library : program.project.libraries)
        if (library->file && std::ranges::count(library->file->paths, thing.library) > 0)
            return library->id;
    return 0;
}

} // namespace

Outliner::Outliner(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("outliner");
    setColumnCount(3);
    setHeaderHidden(true);
    setIndentation(12);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setContextMenuPolicy(Qt::CustomContextMenu);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(20);
    header()->setDefaultSectionSize(24);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);

    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.program != after.program)
            showRows(after);
        if (before.program != after.program || before.selection != after.selection)
            showSelection(after);
    });
    connect(this, &QTreeWidget::itemSelectionChanged, this, &Outliner::selectItems);
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) {
        const QSignalBlocker quiet(this);
        for (auto& [level, objects] : m_objects)
            objects.fill(item);
    });
    connect(this, &QTreeWidget::itemClicked, this, &Outliner::toggle);
    connect(this, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (column != NameColumn)
            toggle(item, column);
        else if (item->flags().testFlag(Qt::ItemIsEditable))
            editItem(item, NameColumn);
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        if (const Row* row = rowOf(item)) {
            setField(row->ref, "name", item->text(NameColumn).toStdString());
            showRows(m_workspace.state()); // If the name was refused, this shows the old name again.
        }
    });
}

const Outliner::Row* Outliner::rowOf(const QTreeWidgetItem* item) const {
    const auto found = std::ranges::find(m_items, item);
    return found == m_items.end() ? nullptr : &m_rows[static_cast<std::size_t>(found - m_items.begin())];
}

void Outliner::rename() {
    if (const QList<QTreeWidgetItem*> items = selectedItems();
        !items.isEmpty() && items[0]->flags().testFlag(Qt::ItemIsEditable))
        editItem(items[0], NameColumn);
}

void Outliner::showRow(QTreeWidgetItem* item, const Row& row) {
    item->setText(NameColumn, row.name);
    item->setIcon(NameColumn, theme::icon(row.problem.isEmpty() ? qs(nounFor(row.ref.kind)) : "warning"));
    item->setToolTip(NameColumn, tipText(!row.problem.isEmpty()
                                             ? row.problem
                                             : row.name + (row.absent ? " is not in this sequence's cast." : "")));
    item->setForeground(NameColumn, row.hidden || row.absent ? theme::quiet.darker(130) : theme::text);
    item->setFlags(item->flags().setFlag(
        Qt::ItemIsEditable,
        hasName(row.ref.kind) && (row.hasSwitches || row.ref.kind == Kind::Zone || row.ref.kind == Kind::Place)));
    if (!row.hasSwitches)
        return;
    item->setIcon(HiddenColumn, theme::icon(row.hidden ? "hidden" : "shown"));
    item->setToolTip(HiddenColumn, row.hidden ? "Show" : "Hide");
    item->setIcon(LockedColumn, theme::icon(row.locked ? "locked" : "unlocked"));
    item->setToolTip(LockedColumn, row.locked ? "Unlock" : "Lock");
}

std::vector<Outliner::Row> Outliner::rowsOf(const EditorState& state) {
    const Project& project = state.project();
    std::vector<Row> rows;
    forEachThing(project, [&]<class T>(const T& thing) {
        if (T::kind == Kind::Waiver) // Waivers are listed in the findings panel instead.
            return;
        const Ref ref = refTo(thing);
        rows.push_back({ref, parentOf(*state.whole, thing), qs(displayName(project, ref)), state.problemOf(ref),
                        thing.hidden, thing.locked, !thing.isBorrowed() && T::kind != Kind::Library});
        if constexpr (T::kind == Kind::Subject)
            rows.back().absent = thing.absent;
    });
    // Zones are hidden and locked with their director.
    for (const auto& director : project.directors)
        forEachPartList(*director, [&]<class Part>(const std::vector<Part>& parts) {
            for (Ref ref{Part::kind, director->id}; ref.index < parts.size(); ++ref.index)
                rows.push_back({ref, 0, qs(displayName(project, ref)), {}, director->hidden, director->locked});
        });
    for (const auto& sequence : project.sequences)
        for (Ref ref{Kind::Place, sequence->id}; ref.index < sequence->places.size(); ++ref.index)
            rows.push_back({ref, sequence->id, qs(displayName(project, ref))});
    std::ranges::stable_sort(rows, {}, [](const Row& row) { return rankOf(row.ref.kind); });
    return rows;
}

void Outliner::makeItems(const std::vector<Row>& rows) {
    // A group is known by its kind, and anything else by its id.
    const auto holderOf = [](const Row& row) { return row.parent != 0 ? Ref{.id = row.parent} : Ref{row.ref.kind}; };
    std::set<Ref> collapsed;
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        if (!m_items[index]->parent()->isExpanded())
            collapsed.insert(holderOf(m_rows[index]));
    m_objects.clear();
    clear();
    m_items.clear();
    std::map<Ref, QTreeWidgetItem*> holders;
    for (const Row& row : rows) {
        if (row.parent == 0 && !holders.contains(holderOf(row))) {
            auto* group = holders[holderOf(row)] =
                new QTreeWidgetItem(this, {capitalised(qs(pluralFor(row.ref.kind)))});
            group->setFlags(Qt::ItemIsEnabled);
            group->setForeground(NameColumn, theme::quiet);
        }
        m_items.push_back(new QTreeWidgetItem);
        if (row.ref.kind == Kind::Sequence || row.ref.kind == Kind::Library)
            holders[{.id = row.ref.id}] = m_items.back();
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        holders.at(holderOf(rows[index]))->addChild(m_items[index]);
        if (rows[index].ref.kind == Kind::Level)
            m_objects.emplace(rows[index].ref.id, m_items[index]);
    }
    for (const auto& [holder, item] : holders)
        item->setExpanded(!collapsed.contains(holder));
}

void Outliner::showRows(const EditorState& state) {
    const QSignalBlocker quiet(this);
    std::vector<Row> rows = rowsOf(state);
    const auto placeOf = [](const Row& row) { return std::tuple(row.ref, row.parent, row.hasSwitches); };
    const bool sameThings = std::ranges::equal(rows, m_rows, {}, placeOf, placeOf);
    if (!sameThings)
        makeItems(rows);
    for (std::size_t index = 0; index < rows.size(); ++index)
        if (!sameThings || rows[index] != m_rows[index] || rows[index].name != m_items[index]->text(NameColumn))
            showRow(m_items[index], rows[index]);
    m_rows = std::move(rows);
    for (auto& [level, objects] : m_objects)
        objects.show(state.program->scenery->instanceOf({Kind::Level, level}));
}

void Outliner::showSelection(const EditorState& state) {
    const QSignalBlocker quiet(this);
    const Shared<Rail> current = currentRail(state.project(), state.selection);
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const bool selected = state.selection.contains(m_rows[index].ref);
        if (selected && !m_items[index]->isSelected() && state.selection.size() == 1)
            scrollToItem(m_items[index]);
        m_items[index]->setSelected(selected);
        QFont face = font();
        face.setBold(current && m_rows[index].ref == refTo(*current));
        m_items[index]->setFont(NameColumn, face);
    }
    for (auto& [level, objects] : m_objects)
        if (const QTreeWidgetItem* selected = objects.showSelection(state.selection))
            scrollToItem(selected);
}

void Outliner::selectItems() {
    Selection selection;
    for (const QTreeWidgetItem* item : selectedItems()) {
        if (const std::optional<Ref> object = ObjectRows::objectOf(item))
            selection.insert(*object);
        else if (const Row* row = rowOf(item))
            selection.insert(row->ref);
    }
    m_workspace.select(std::move(selection));
}

void Outliner::toggle(QTreeWidgetItem* item, int column) {
    if (const Row* row = rowOf(item); row != nullptr && column != NameColumn && row->hasSwitches)
        setField(row->ref, column == HiddenColumn ? "hidden" : "locked",
                 !(column == HiddenColumn ? row->hidden : row->locked), item->toolTip(column));
}

void Outliner::setField(Ref ref, std::string_view key, const Value& value, const QString& verb) {
    m_workspace.apply([&] {
        Edit edit = setValue(m_workspace.state().project(), {ref}, key, value);
        if (!verb.isEmpty())
            edit.name = verb.toStdString() + ' ' + displayName(edit.project, ref);
        return edit;
    });
}

} // namespace railwright
