#include "core/document/History.h"

#include "core/document/FrameTimes.h"
#include "core/document/Limits.h"
#include "core/document/Values.h"

#include <utility>

namespace railwright {

History::History(Project project) : m_settled(std::move(project)), m_steps{{"Open", PackedProject(m_settled)}} {}

void History::select(Selection selection) {
    abandon();
    m_selection = std::move(selection);
}

void History::propose(Edit edit) {
    edit.project = withExactFrameTimes(std::move(edit.project), m_settled);
    m_pending = std::move(edit);
}

void History::commit() {
    if (!m_pending)
        return;
    Edit edit = std::move(*m_pending);
    m_pending.reset();
    if (sameContent(edit.project, project()))
        return;
    requireWithinLimits(edit.project);
    Selection before = std::exchange(m_selection, edit.selection);
    m_steps.erase(m_steps.begin() + static_cast<std::ptrdiff_t>(++m_position), m_steps.end());
    m_steps.push_back({std::move(edit.name), PackedProject(edit.project, &m_steps.back().project),
                       std::move(edit.selection), std::move(before)});
    m_settled = std::move(edit.project);
}

void History::apply(Edit edit) {
    propose(std::move(edit));
    commit();
}

void History::goTo(std::size_t step) {
    abandon();
    if (step >= m_steps.size() || step == m_position)
        return;
    m_selection = step < m_position ? m_steps[step + 1].selectedBefore : m_steps[step].selected;
    m_settled = m_steps[step].project.unpack();
    m_position = step;
}

} // namespace railwright
