#pragma once

#include "widgets/inspector/FieldEditor.h"

#include <QLabel>
#include <QScrollArea>

namespace railwright {

/// The fields of whatever is selected, built from the field table. Points show their rail's fields too, shots their
/// camera's, and an empty selection shows the project's.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);

private:
    struct Row {
        const Field* field = nullptr;
        FieldEditor* editor = nullptr;
        QLabel* remark = nullptr;
    };

    struct Section {
        QLabel* title = nullptr;
        QLabel* problem = nullptr;
        std::vector<Row> rows;
    };

    void refresh();
    void rebuild();
    void showKeyedLens() const;
    [[nodiscard]] QWidget* headingFor(std::string_view group);
    void fill(const Section& section, const Selection& parts) const;

    Workspace& m_workspace;
    std::vector<std::vector<const Field*>> m_fields; ///< What the sections were built for.
    bool m_stale = false;                            ///< They are due to be built again.
    std::vector<Section> m_sections;
    std::set<std::string_view> m_folded; ///< Groups of which only the heading shows.
};

} // namespace railwright
