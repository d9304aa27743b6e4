#include "widgets/inspector/Inspector.h"

#include "core/bake/FieldHints.h"
#include "core/document/Inheritance.h"
#include "core/document/Values.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"
#include "widgets/inspector/ModelObjectsButton.h"
#include "widgets/inspector/RolePanel.h"
#include "widgets/inspector/SummaryPanel.h"

#include <QGridLayout>
#include <QScrollBar>

namespace railwright {

namespace {

std::vector<Selection> sectionsOf(const EditorState& state) {
    if (state.selection.empty())
        return {{Ref()}};
    // The objects of a level have no fields. The role panel shows them.
    Selection parts = state.selection;
    if (std::erase_if(parts, [](Ref ref) { return ref.kind == Kind::LevelObject; }) > 0)
        return parts.empty() ? std::vector<Selection>() : std::vector{parts};
    std::vector<Selection> sections{parts};
    if (std::ranges::all_of(state.selection, [](Ref ref) { return ref.kind == Kind::Point; })) {
        Selection& rails = sections.emplace_back();
        for (const auto& rail : selectedRails(state.project(), state.selection))
            rails.insert(refTo(*rail));
    }
    if (const Ref first = *state.selection.begin();
        (first.kind == Kind::Shot || first.kind == Kind::Zone) && state.selection.size() == 1)
        if (const auto camera =
                find(state.project().cameras, std::get<std::string>(valueOf(state.project(), first, "camera"))))
            sections.push_back({refTo(*camera)});
    return sections;
}

/// Whether the inspector leaves a field out. The outliner handles hiding and locking of things, the export dialog
/// handles the export settings, the viewport handles a zone's corners, a framing's places have derived fields, a
/// checksum is a solver's own, and a choice with only one option needs no control.
bool notShown(const Field* field) {
    return field->group() == "export" || field->key == "hidden" || field->key == "checksum" ||
           (field->key == "locked" && field != fieldOf<Shot>("locked")) || field->type == FieldType::Corners ||
           field->type == FieldType::Places || (field->type == FieldType::Choice && field->choices.size() == 1);
}

/// Whether only a library's own file can change a field of some parts. A borrowed subject's staging is the project's,
/// and so are a borrowed sequence's places.
bool isTheLibrarys(const Project& project, const Selection& parts, const Field& field) {
    return std::ranges::any_of(parts, [&](Ref ref) {
        const Thing* thing = thingAt(project, ref);
        const bool isStaging = ownerOf(ref).kind == Kind::Subject &&
                               (ref.kind != Kind::Subject || fieldOf<CastMember>(field.key) != nullptr);
        return thing != nullptr && thing->isBorrowed() && !isStaging && ref.kind != Kind::Place;
    });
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

Inspector::Inspector(Workspace& workspace, const CommandList& commands)
    : m_workspace(workspace), m_summary(new SummaryPanel(workspace, commands)), m_roles(new RolePanel(workspace)) {
    setObjectName("inspector");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(300);
    setFocusPolicy(Qt::ClickFocus);
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.program != after.program || before.selection != after.selection ||
            before.proposal != after.proposal || m_stale)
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
    // A scrub may change which fields apply, but rebuilding during the scrub would delete the field under the mouse.
    m_stale = fields != m_fields;
    const bool scrubbing =
        m_workspace.history().pending() && QWidget::keyboardGrabber() != nullptr && fields.size() == m_fields.size();
    if (m_stale && !scrubbing) {
        m_stale = false;
        m_fields = std::move(fields);
        rebuild(!sections.empty() && sections.back().begin()->kind == Kind::Rail ? "rail settings" : "camera settings");
    }
    for (std::size_t index = 0; index < sections.size(); ++index)
        fill(m_sections[index], sections[index]);
    showKeyedLens();
}

/// Where keys set the FOV, the shot does not use the lens's own FOV. The FOV and focal length fields are then
/// disabled, and only show the values at the playhead.
void Inspector::showKeyedLens() const {
    const EditorState& state = m_workspace.state();
    const std::vector<Selection> sections = state.selection.size() == 1 ? sectionsOf(state) : std::vector<Selection>();
    for (std::size_t index = 0; index < std::min(sections.size(), m_sections.size()); ++index) {
        const Shared<BuiltCamera> built = findBuilt(state.program->cameras, sections[index].begin()->id);
        if (!built || !built->take || !built->hasKeyedFov())
            continue;
        Camera shown = *built->source;
        const Shared<LazyTake> take = state.cameraOnScreen() == built && state.take() ? state.take() : built->take;
        const runtime::Fov fov = take->preview(state.time).frame.fov;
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
    heading->setObjectName(qs(group) + " heading");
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

QToolButton* Inspector::revertButtonFor(const Field& field, std::size_t section) {
    if (&field != fieldOf<Camera>(field.key))
        return nullptr;
    auto* button = new QToolButton;
    button->setObjectName("revert " + qs(field.key));
    button->setIcon(theme::icon("undo"));
    button->setIconSize({12, 12});
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolTip("This camera overrides this field. Click to inherit it again.");
    connect(button, &QToolButton::clicked, this, [this, section, key = field.key] {
        const EditorState& state = m_workspace.state();
        m_workspace.apply([&] {
            Edit edit = revertOverride(state.project(), sectionsOf(state).at(section), key);
            edit.selection = state.selection;
            return edit;
        });
    });
    return button;
}

void Inspector::addHeading(QGridLayout& grid, std::string_view group) {
    grid.addWidget(headingFor(group), grid.rowCount(), 0, 1, 2, Qt::AlignLeft);
}

/// Adds the rows of the latest section.
void Inspector::addRows(QGridLayout& grid, Section& section, const std::vector<const Field*>& fields) {
    std::string_view group;
    for (const Field* field : fields) {
        // A camera's bindings come after its lens, which is the last group that most work needs.
        if (field == fieldOf<Camera>("fade.distance")) {
            addHeading(grid, "bindings");
            if (!m_folded.contains("bindings"))
                grid.addWidget(section.bindings = new BindingsPanel(m_workspace), grid.rowCount(), 0, 1, 2);
        }
        if (std::exchange(group, field->group()) != field->group() && field->nested())
            addHeading(grid, group);
        if (m_folded.contains(group))
            continue;
        QLabel* name = theme::label(qs(field->label), "quiet");
        name->setToolTip(tipText(qs(field->help)));
        const Row& row = section.rows.emplace_back(Row{field, FieldEditor::make(m_workspace, *field), wrapped("quiet"),
                                                       name, revertButtonFor(*field, m_sections.size() - 1)});
        if (row.revert != nullptr)
            row.editor->layout()->addWidget(row.revert);
        const int line = grid.rowCount();
        grid.addWidget(name, line, 0);
        grid.addWidget(row.editor, line, 1);
        grid.addWidget(row.hint, line + 1, 1);
        if (field->key == "model.yaw" && fields.front()->key == "name") {
            grid.addWidget(theme::label("Objects", "quiet"), line + 2, 0);
            grid.addWidget(new ModelObjectsButton(m_workspace), line + 2, 1);
        }
    }
}

void Inspector::rebuild(std::string_view relatedHeading) {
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
        const bool related = !m_sections.empty();
        Section& section = m_sections.emplace_back();
        if (related)
            addHeading(*grid, relatedHeading);
        else
            section.title = across(wrapped("title"));
        section.problem = across(wrapped("warning"));
        if (!related)
            grid->addWidget(m_summary, grid->rowCount(), 0, 1, 2);
        if (related && m_folded.contains(relatedHeading))
            continue;
        addRows(*grid, section, fields);
    }
    if (m_sections.empty())
        grid->addWidget(m_summary, grid->rowCount(), 0, 1, 2);
    grid->addWidget(m_roles, grid->rowCount(), 0, 1, 2);
    grid->setRowStretch(grid->rowCount(), 1);
    // Delete the old page later, because it may still be sending the edit that caused this rebuild.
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
    if (section.title != nullptr)
        section.title->setText(named ? qs(displayName(state.project(), first)) : capitalised(qs(describe(parts))));
    say(section.problem, one && first.kind != Kind::Point && !state.proposal ? state.problemOf(first) : QString());
    if (section.bindings != nullptr) {
        section.bindings->setVisible(one);
        if (const Shared<Camera> camera = railwright::find(state.project().cameras, first.id))
            section.bindings->showCamera(*camera);
    }
    for (const Row& row : section.rows) {
        row.editor->showParts(parts);
        const bool bound = std::ranges::all_of(parts, [&](Ref ref) {
            const Shared<Camera> camera = railwright::find(state.project().cameras, ref.id);
            return camera && camera->binds(row.field->key);
        });
        if (bound || isTheLibrarys(state.project(), parts, *row.field))
            row.editor->setEnabled(false);
        if (row.revert != nullptr) {
            const bool overridden = std::ranges::any_of(parts, [&](Ref ref) {
                const Shared<Camera> camera = railwright::find(state.project().cameras, ref.id);
                return camera && camera->overrides.contains(row.field->key);
            });
            row.revert->setVisible(overridden);
            theme::setRole(row.name, overridden ? "override" : "quiet");
        }
        const FieldHint hint = one ? hintFor(*state.program, first, row.field->key) : FieldHint();
        say(row.hint, qs(hint.text));
        theme::setRole(row.hint, hint.warning ? "warning" : "quiet");
    }
}

} // namespace railwright
