#include "widgets/findings/ProposalBar.h"

#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace railwright {

namespace {

QString wordsFor(const Proposal& proposal) {
    constexpr qsizetype mostLines = 3;
    const auto shortened = [](const std::vector<std::string>& sentences) {
        QStringList lines;
        std::ranges::transform(sentences, std::back_inserter(lines), qs);
        return lines.size() <= mostLines
                   ? lines
                   : lines.first(mostLines - 1) << QString("And %1 more.").arg(lines.size() - mostLines + 1);
    };
    const QString head = qs(proposal.summary) + (proposal.name.empty() ? "" : " Press Space to play it.");
    return (QStringList(head) + shortened(proposal.changes) + shortened(proposal.shortfalls)).join('\n');
}

} // namespace

ProposalBar::ProposalBar(Workspace& workspace, const QList<QAction*>& actions) {
    setObjectName("proposal");
    QLabel* words = theme::label();
    words->setWordWrap(true);
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->addWidget(words, 1);
    for (QAction* action : actions) {
        QToolButton* button = theme::button(action);
        row->addWidget(button, 0, Qt::AlignTop);
        button->setVisible(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    connect(&workspace, &Workspace::changed, this, [this, words](const EditorState& before, const EditorState& after) {
        if (before.proposal == after.proposal)
            return;
        words->setText(after.proposal ? wordsFor(*after.proposal) : QString());
        theme::setRole(this, after.proposal && after.proposal->name.empty() ? "failure" : "");
        setVisible(after.proposal != nullptr);
    });
    hide();
}

} // namespace railwright
