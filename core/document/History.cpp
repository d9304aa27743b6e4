#include "core/document/History.h"

#include "core/document/Values.h"

#include <utility>

namespace railwright {

History::History(Project project) : m_steps{{{"Open", std::move(project), {}}, {}}} {}

void History::select(Selection selection) {
    abandon();
    m_selection = std::move(selection);
}

void History::commit() {
    if (!m_pending)
        return;
    Edit edit = std::move(*m_pending);
    m_pending.reset();
    if (sameContent(edit.project, project()))
        return;
    Selection before = std::exchange(m_selection, edit.selection);
    m_steps.resize(++m_position);
    m_steps.push_back({std::move(edit), std::move(before)});
}

void History::apply(Edit edit) {
    propose(std::move(edit));
    commit();
}

void History::goTo(std::size_t step) {
    abandon();
    if (step >= m_steps.size() || step == m_position)
        return;
    m_selection = step < m_position ? m_steps[step + 1].selectedBefore : m_steps[step].edit.selection;
    m_position = step;
}

} // namespace railwright
