#pragma once

#include "widgets/commands/CommandList.h"
#include "widgets/inspector/BindingsPanel.h"
#include "widgets/inspector/FieldEditor.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace railwright {

/// Shows the fields of the selection, built from the field table. An empty selection shows the project's fields.
/// Below points comes a section for their rail, and below a shot or a zone one for its camera. That section can be
/// folded.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    Inspector(Workspace& workspace, const CommandList& commands);

private:
    struct Row {
        const Field* field = nullptr;
        FieldEditor* editor = nullptr;
        QLabel* hint = nullptr;
        QLabel* name = nullptr;
        QToolButton* revert = nullptr; ///< Drops a camera's override. Null for the fields of anything else.
    };

    struct Section {
        QLabel* title = nullptr; ///< Null for the second section, which has a heading that folds it.
        QLabel* problem = nullptr;
        std::vector<Row> rows;
        BindingsPanel* bindings = nullptr; ///< Null unless the section is for cameras, and their bindings are unfolded.
    };

    void refresh();
    void rebuild(std::string_view relatedHeading);
    void addHeading(QGridLayout& grid, std::string_view group);
    void addRows(QGridLayout& grid, Section& section, const std::vector<const Field*>& fields);
    void showKeyedLens() const;
    [[nodiscard]] QWidget* headingFor(std::string_view group);
    [[nodiscard]] QToolButton* revertButtonFor(const Field& field, std::size_t section);
    void fill(const Section& section, const Selection& parts) const;

    Workspace& m_workspace;
    QWidget* m_summary;                              ///< Moves to each new page, above the fields.
    QWidget* m_roles;                                ///< Moves to each new page, below the fields.
    std::vector<std::vector<const Field*>> m_fields; ///< The fields that each section was built for.
    bool m_stale = false;                            ///< Whether the sections need to be rebuilt.
    std::vector<Section> m_sections;
    /// The collapsed groups, of which only the heading shows. Those that most work never needs begin that way.
    std::set<std::string_view> m_folded{"lighting", "check", "movement", "fade", "shake", "bounds", "camera settings"};
};

} // namespace railwright
