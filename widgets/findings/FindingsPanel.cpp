#include "widgets/findings/FindingsPanel.h"

#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace railwright {

namespace {

enum Role : std::uint16_t { FindingIndex = Qt::UserRole, WaiverId };

/// Past this many rows the list is slow, and no more use.
constexpr std::size_t mostRows = 500;

QTreeWidgetItem* addGroup(QTreeWidget* list, const QString& name) {
    auto* group = new QTreeWidgetItem(list, {name});
    group->setFlags(Qt::ItemIsEnabled);
    group->setForeground(0, theme::quiet);
    group->setFirstColumnSpanned(true);
    group->setExpanded(true);
    return group;
}

} // namespace

QString verdictOf(const EditorState& state) {
    if (state.loading())
        return "Loading the level…";
    if (!state.checked)
        return state.driving() ? "Not checked while driving" : "Checking…";
    const bool unread =
        std::ranges::any_of(state.levels, [](const auto& level) { return !level.second.error.empty(); });
    const std::size_t unfinished = state.program->takes().size() - state.report->parts.size();
    return capitalised(qs(summarise(*state.report))) + (unread ? ", with a level unread" : "") +
           (unfinished > 0 ? "; " + qs(counted(unfinished, "unfinished take")) : "");
}

FindingsPanel::FindingsPanel(Workspace& workspace, const QList<QAction*>& actions)
    : m_workspace(workspace), m_list(new QTreeWidget), m_message(theme::label()) {
    setObjectName("findings");
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setIndentation(6);
    m_list->setUniformRowHeights(true);
    m_list->setMinimumHeight(60);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_message->setObjectName("advice");
    m_message->setWordWrap(true);
    m_message->setContentsMargins(8, 0, 6, 0);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(6, 0, 6, 4);
    for (QAction* action : actions)
        buttons->addWidget(theme::button(action));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_list, 1);
    column->addWidget(m_message);
    column->addLayout(buttons);

    connect(m_list, &QTreeWidget::itemClicked, this, &FindingsPanel::choose);
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.report != after.report || before.project().waivers != after.project().waivers)
            showRows();
        if (before.report != after.report || before.chosen != after.chosen || before.selection != after.selection ||
            before.checked != after.checked)
            showChosen();
    });
    showChosen();
}

void FindingsPanel::showRows() {
    const EditorState& state = m_workspace.state();
    const std::vector<Finding>& findings = state.report->findings;
    m_list->clear();
    QTreeWidgetItem* group = nullptr;
    Id take = 0;
    for (std::size_t index = 0, rows = 0; index < findings.size() && rows < mostRows; ++index) {
        const Finding& finding = findings[index];
        if (finding.waived())
            continue;
        if (std::exchange(take, finding.take) != finding.take)
            group = addGroup(m_list, qs(takeName(state.project(), take)));
        const QString what = qs(nameOf(finding.rule).label) + (finding.isError() ? ": " + qs(finding.object) : "");
        auto* item = new QTreeWidgetItem(group, {what, QString("%1 s").arg(finding.start, 0, 'f', 1)});
        item->setIcon(0, theme::icon(finding.isError() ? "error" : "warning"));
        item->setForeground(1, theme::quiet);
        item->setToolTip(0, tipText(qs(finding.message)));
        item->setData(0, FindingIndex, static_cast<qulonglong>(index));
        ++rows;
    }
    for (const auto& waiver : state.project().waivers) {
        if (waiver == state.project().waivers.front())
            group = addGroup(m_list, "Waived");
        const auto covered = std::ranges::count(findings, waiver->id, &Finding::waiver);
        auto* item = new QTreeWidgetItem(
            group, {qs(waiver->take) + ": " + qs(nameOf(waiver->rule).label), covered == 0 ? "unused" : ""});
        item->setIcon(0, theme::icon("tick"));
        item->setForeground(1, theme::quiet);
        item->setData(0, WaiverId, waiver->id);
    }
}

void FindingsPanel::showChosen() {
    const EditorState& state = m_workspace.state();
    const Finding* finding = state.finding();
    const bool waiver = state.selection.size() == 1 && state.selection.begin()->kind == Kind::Waiver;
    const Role role = waiver ? WaiverId : FindingIndex;
    const qlonglong wanted = waiver ? qlonglong{state.selection.begin()->id}
                                    : (finding != nullptr ? finding - state.report->findings.data() : -1);
    m_list->clearSelection();
    for (QTreeWidgetItemIterator item(m_list); *item != nullptr; ++item)
        if ((*item)->data(0, role).isValid() && (*item)->data(0, role).toLongLong() == wanted)
            m_list->setCurrentItem(*item);

    if (waiver)
        m_message->setText("Say why in the inspector's note. Delete takes the waiver back.");
    else if (finding != nullptr && !finding->waived())
        m_message->setText(qs(describeSpan(*finding) + ". " + finding->message));
    else
        m_message->setText(verdictOf(state));
}

void FindingsPanel::choose(const QTreeWidgetItem* item) {
    if (const QVariant waiver = item->data(0, WaiverId); waiver.isValid())
        m_workspace.select({{Kind::Waiver, waiver.toUInt()}});
    else if (const QVariant index = item->data(0, FindingIndex); index.isValid())
        m_workspace.goTo(m_workspace.state().report->findings.at(index.toULongLong()));
}

} // namespace railwright
