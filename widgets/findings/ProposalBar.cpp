#include "widgets/findings/ProposalBar.h"

#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace railwright {

namespace {

QString wordsFor(const Proposal& proposal) {
    QStringList lines(qs(proposal.summary) + (proposal.name.empty() ? "" : " Press Space to play it."));
    for (const std::vector<std::string>* sentences : {&proposal.changes, &proposal.shortfalls})
        std::ranges::transform(*sentences, std::back_inserter(lines), qs);
    return lines.join('\n');
}

/// Shows a label at its full height, or with a scroll bar if that is over a few lines.
class FewLines : public QScrollArea {
public:
    explicit FewLines(QLabel* label) {
        setWidget(label);
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setStyleSheet("QScrollArea, QScrollArea > QWidget, QLabel { background: transparent; }");
    }

    void fit() {
        constexpr int mostLines = 7;
        setFixedHeight(std::clamp(widget()->heightForWidth(width()), 0, mostLines * fontMetrics().lineSpacing()));
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QScrollArea::resizeEvent(event);
        fit();
    }
};

} // namespace

ProposalBar::ProposalBar(Workspace& workspace, const QList<QAction*>& actions) {
    setObjectName("proposal");
    QLabel* words = theme::label();
    words->setWordWrap(true);
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    auto* lines = new FewLines(words);
    row->addWidget(lines, 1);
    for (QAction* action : actions) {
        QToolButton* button = theme::button(action);
        row->addWidget(button, 0, Qt::AlignTop);
        button->setVisible(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    connect(&workspace, &Workspace::changed, this,
            [this, words, lines](const EditorState& before, const EditorState& after) {
                if (before.proposal == after.proposal)
                    return;
                words->setText(after.proposal ? wordsFor(*after.proposal) : QString());
                lines->fit();
                theme::setRole(this, after.proposal && after.proposal->name.empty() ? "failure" : "");
                setVisible(after.proposal != nullptr);
            });
    hide();
}

} // namespace railwright
