#include "core/document/History.h"

#include "core/document/Cast.h"
#include "core/document/FrameTimes.h"
#include "core/document/Libraries.h"
#include "core/document/Limits.h"
#include "core/document/Values.h"
#include "core/document/Walks.h"

#include <utility>

namespace railwright {

History::History(Project project) : m_settled{project, project}, m_steps{{"Open", PackedProject(std::move(project))}} {}

History::Version History::versionOf(Project stored) const {
    Project view = staged(stored, m_scene, m_settled.staged);
    return {std::move(stored), std::move(view)};
}

void History::setScene(Id take) {
    if (std::exchange(m_scene, take) == take)
        return;
    m_settled = versionOf(m_settled.stored);
    if (m_pending)
        m_pending->version = versionOf(m_pending->version.stored);
    dropMissingFromSelection();
}

/// The selection may hold parts that only another scene or an older library had.
void History::dropMissingFromSelection() {
    std::erase_if(m_selection, [&](Ref ref) { return ref.kind != Kind::LevelObject && !exists(settled(), ref); });
}

void History::select(Selection selection) {
    abandon();
    m_selection = std::move(selection);
}

void History::propose(Edit edit) {
    const Project& before = m_settled.stored;
    if (edit.project.stagedFor == settled().stagedFor)
        edit.project = withWalksJoined(std::move(edit.project), settled());
    Project project = withExactFrameTimes(unstaged(std::move(edit.project), before), before);
    project = withSharingSettled(withScenesKeptApart(std::move(project), before, m_scene), before);
    m_pending = {std::move(edit.name), versionOf(std::move(project)), std::move(edit.selection)};
}

void History::commit() {
    if (!m_pending)
        return;
    Pending edit = std::move(*m_pending);
    m_pending.reset();
    if (sameContent(edit.version.stored, m_settled.stored))
        return;
    requireWithinLimits(edit.version.stored);
    Selection before = std::exchange(m_selection, edit.selection);
    m_steps.erase(m_steps.begin() + static_cast<std::ptrdiff_t>(++m_position), m_steps.end());
    m_steps.push_back({std::move(edit.name), PackedProject(edit.version.stored, &m_steps.back().project),
                       std::move(edit.selection), std::move(before), ++m_lastRevision});
    m_settled = std::move(edit.version);
}

void History::apply(Edit edit) {
    propose(std::move(edit));
    commit();
}

void History::replace(std::string name, Project project) {
    m_pending = {std::move(name), versionOf(std::move(project))};
    commit();
}

void History::amend(Project project) {
    abandon();
    Step& step = m_steps[m_position];
    step.project = PackedProject(project, &step.project);
    m_settled = versionOf(std::move(project));
    dropMissingFromSelection();
}

void History::goTo(std::size_t step) {
    abandon();
    if (step >= m_steps.size() || step == m_position)
        return;
    m_selection = step < m_position ? m_steps[step + 1].selectedBefore : m_steps[step].selected;
    m_settled = versionOf(m_steps[step].project.unpack());
    m_position = step;
    dropMissingFromSelection();
}

} // namespace railwright
