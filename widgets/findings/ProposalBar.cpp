#include "widgets/findings/ProposalBar.h"

#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace railwright {

namespace {

QString wordsFor(const Repair& repair) {
    constexpr qsizetype mostLines = 3;
    const auto shortened = [](const QStringList& lines) {
        return lines.size() <= mostLines
                   ? lines
                   : lines.first(mostLines - 1) << QString("And %1 more.").arg(lines.size() - mostLines + 1);
    };
    QStringList changes;
    std::ranges::transform(repair.changes, std::back_inserter(changes), qs);
    QStringList left;
    for (const auto& [finding, reason] : repair.left)
        left << QString("Not mended: %1 in \"%2\" at %3, because %4.")
                    .arg(qs(nameOf(finding.rule).key), qs(takeName(repair.program.project, finding.take)),
                         qs(describeSpan(finding)), qs(reason));
    const QString head = changes.isEmpty() ? "Nothing could be mended."
                                           : "This would mend " + qs(counted(repair.mended.size(), "finding")) +
                                                 ". The green rail and the camera view show it.";
    return (QStringList(head) + shortened(changes) + shortened(left)).join('\n');
}

} // namespace

ProposalBar::ProposalBar(Workspace& workspace, const QList<QAction*>& actions) {
    setObjectName("proposal");
    QLabel* words = theme::label();
    words->setWordWrap(true);
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->addWidget(words, 1);
    for (QAction* action : actions)
        row->addWidget(theme::button(action), 0, Qt::AlignTop);
    connect(&workspace, &Workspace::changed, this, [this, words](const EditorState& before, const EditorState& after) {
        if (before.proposal == after.proposal)
            return;
        words->setText(after.proposal ? wordsFor(*after.proposal) : QString());
        theme::setRole(this, after.proposal && after.proposal->changes.empty() ? "failure" : "");
        setVisible(after.proposal != nullptr);
    });
    hide();
}

} // namespace railwright
