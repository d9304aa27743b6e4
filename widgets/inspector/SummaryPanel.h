#pragma once

#include "widgets/commands/CommandList.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace railwright {

/// Says what the selection holds and whose its values are, which may be a library, another camera or a cast. It offers
/// the commands that bear on that, and is hidden while there is nothing to say.
class SummaryPanel : public QWidget {
public:
    SummaryPanel(const Workspace& workspace, const CommandList& commands);

private:
    void showState(const EditorState& state);

    const CommandList& m_commands;
    QLabel* m_words;
    QGridLayout* m_grid;
    QHash<QString, QToolButton*> m_buttons; ///< By the id of the command.
};

} // namespace railwright
