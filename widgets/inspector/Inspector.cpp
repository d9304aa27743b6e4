#include "widgets/inspector/Inspector.h"

#include "core/bake/Remarks.h"
#include "core/document/Values.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QGridLayout>
#include <QScrollBar>
#include <QToolButton>

namespace railwright {

namespace {

std::vector<Selection> sectionsOf(const EditorState& state) {
    if (state.selection.empty())
        return {{Ref()}};
    std::vector<Selection> sections{state.selection};
    if (std::ranges::all_of(state.selection, [](Ref ref) { return ref.kind == Kind::Point; })) {
        Selection& rails = sections.emplace_back();
        for (const auto& rail : selectedRails(state.project(), state.selection))
            rails.insert(refTo(*rail));
    }
    if (const Ref first = *state.selection.begin(); first.kind == Kind::Shot && state.selection.size() == 1)
        if (const auto camera =
                find(state.project().cameras, std::get<std::string>(valueOf(state.project(), first, "camera"))))
            sections.push_back({refTo(*camera)});
    return sections;
}

/// Hiding and locking are the outliner's, exporting is its dialog's, and a choice of one is no choice.
bool notShown(const Field* field) {
    return field->group() == "export" || field->key == "hidden" || field->key == "locked" ||
           (field->type == FieldType::Choice && field->choices.size() == 1);
}

QLabel* wrapped(const char* role) {
    QLabel* label = theme::label({}, role);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

void say(QLabel* label, const QString& words) {
    label->setText(words);
    label->setVisible(!words.isEmpty());
}

} // namespace

Inspector::Inspector(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("inspector");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(300);
    setFocusPolicy(Qt::ClickFocus);
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.program != after.program || before.selection != after.selection || m_stale)
            refresh();
        else if (before.time != after.time || before.active != after.active)
            showKeyedLens();
    });
    refresh();
}

void Inspector::refresh() {
    const std::vector<Selection> sections = sectionsOf(m_workspace.state());
    std::vector<std::vector<const Field*>> fields;
    for (const Selection& parts : sections)
        std::erase_if(fields.emplace_back(commonFields(m_workspace.state().project(), parts)), notShown);
    // A scrub may bring other fields into play, but rebuilding now would take its own field from under the mouse.
    m_stale = fields != m_fields;
    const bool scrubbing =
        m_workspace.history().pending() && QWidget::keyboardGrabber() != nullptr && fields.size() == m_fields.size();
    if (m_stale && !scrubbing) {
        m_stale = false;
        m_fields = std::move(fields);
        rebuild();
    }
    for (std::size_t index = 0; index < sections.size(); ++index)
        fill(m_sections[index], sections[index]);
    showKeyedLens();
}

/// Where a rail's keys set the FOV, the lens's own is not the shot's. Its fields then only show the value at the
/// playhead.
void Inspector::showKeyedLens() const {
    const EditorState& state = m_workspace.state();
    const std::vector<Selection> sections = state.selection.size() == 1 ? sectionsOf(state) : std::vector<Selection>();
    for (std::size_t index = 0; index < std::min(sections.size(), m_sections.size()); ++index) {
        const Shared<BuiltCamera> built = findBuilt(state.program->cameras, sections[index].begin()->id);
        if (!built || !built->take || !built->hasKeyedFov())
            continue;
        Camera shown = *built->source;
        const Shared<LazyTake> take = state.cameraOnScreen() == built && state.take() ? state.take() : built->take;
        const runtime::Fov fov = take->glimpse(state.time).frame.fov;
        shown.lens.fov = shown.lens.fovAxis == runtime::FovAxis::Vertical ? fov.vertical : fov.horizontal;
        for (const Row& row : m_sections[index].rows) {
            if (row.field->key != "lens.fov" && row.field->key != "lens.focalLength")
                continue;
            row.editor->setEnabled(false);
            row.editor->showValues({snapped(std::get<double>(fieldOf<Camera>(row.field->key)->get(shown)), 0.1)});
        }
    }
}

QWidget* Inspector::headingFor(std::string_view group) {
    auto* heading = new QToolButton;
    heading->setProperty("role", "title");
    heading->setText(capitalised(qs(group)));
    heading->setIcon(theme::icon(m_folded.contains(group) ? "forward" : "open-down"));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(heading, &QToolButton::clicked, this, [this, group] {
        if (m_folded.erase(group) == 0)
            m_folded.insert(group);
        m_fields.clear();
        refresh();
    });
    return heading;
}

void Inspector::rebuild() {
    const int scrolled = verticalScrollBar()->value();
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(10, 2, 10, 8);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(0, 76);
    const auto across = [&](QLabel* label) {
        grid->addWidget(label, grid->rowCount(), 0, 1, 2);
        return label;
    };
    m_sections.clear();
    for (const std::vector<const Field*>& fields : m_fields) {
        Section& section = m_sections.emplace_back(Section{across(wrapped("title")), across(wrapped("warning"))});
        std::string_view group;
        for (const Field* field : fields) {
            if (std::exchange(group, field->group()) != field->group() && field->nested())
                grid->addWidget(headingFor(group), grid->rowCount(), 0, 1, 2, Qt::AlignLeft);
            if (m_folded.contains(group))
                continue;
            QLabel* name = theme::label(qs(field->label), "quiet");
            name->setToolTip(tipText(qs(field->help)));
            const Row& row =
                section.rows.emplace_back(Row{field, FieldEditor::make(m_workspace, *field), wrapped("quiet")});
            const int line = grid->rowCount();
            grid->addWidget(name, line, 0);
            grid->addWidget(row.editor, line, 1);
            grid->addWidget(row.remark, line + 1, 1);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    // The old page may be in the middle of sending the very edit that outdated it.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(page);
    verticalScrollBar()->setValue(scrolled);
}

void Inspector::fill(const Section& section, const Selection& parts) const {
    const EditorState& state = m_workspace.state();
    const bool one = parts.size() == 1;
    const Ref first = *parts.begin();
    const bool named = one && first != ownerOf(first);
    section.title->setText(named ? qs(displayName(state.project(), first)) : capitalised(qs(describe(parts))));
    say(section.problem, one && first.kind != Kind::Point ? state.problemOf(first) : QString());
    for (const Row& row : section.rows) {
        row.editor->showParts(parts);
        const Remark remark = one ? remarkOn(*state.program, first, row.field->key) : Remark();
        say(row.remark, qs(remark.text));
        theme::setRole(row.remark, remark.warning ? "warning" : "quiet");
    }
}

} // namespace railwright
