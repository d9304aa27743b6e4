#include "widgets/workspace/Reviewer.h"

#include "core/document/Values.h"

namespace railwright {

Reviewer::Reviewer(Workspace& workspace) : m_workspace(workspace) {
    constexpr int pauseMilliseconds = 120; // A drag has the processor until the mouse rests.
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &Reviewer::startCheck);
    connect(&workspace, &Workspace::changed, this, &Reviewer::follow);
    for (const Job* job : {&m_checking, &m_repairing})
        connect(job, &Job::failed, &workspace, &Workspace::failed);
    m_pause.start();
}

void Reviewer::follow(const EditorState& before, const EditorState& after) {
    if (before.program == after.program)
        return;
    m_checking.cancel();
    m_repairing.cancel();
    m_pause.start();
}

void Reviewer::startCheck() {
    const EditorState& state = m_workspace.state();
    if (state.driving() || state.loading())
        return;
    m_checking.start(
        [&workspace = m_workspace, program = state.program, earlier = state.report](const Progress& progress) {
            return [&workspace, report = share(check(*program, progress, *earlier))] { workspace.setReport(report); };
        });
}

void Reviewer::step(int findings) {
    const EditorState& state = m_workspace.state();
    const std::vector<Finding>& all = state.report->findings;
    const auto count = std::ssize(all);
    const std::ptrdiff_t from = state.finding() != nullptr ? state.finding() - all.data() : (findings > 0 ? -1 : 0);
    for (std::ptrdiff_t passed = 1; passed <= count; ++passed) {
        if (const Finding& next = all[static_cast<std::size_t>((from + passed * findings + count) % count)];
            !next.waived()) {
            m_workspace.goTo(next);
            return;
        }
    }
}

bool Reviewer::canRepair() const {
    const EditorState& state = m_workspace.state();
    return state.checked && !state.report->isClean();
}

void Reviewer::propose(bool all) {
    m_workspace.setProposal(nullptr);
    const EditorState& state = m_workspace.state();
    const std::optional<Finding> only = all ? std::nullopt : std::optional(*state.finding());
    m_repairing.start(
        [&workspace = m_workspace, program = state.program, report = state.report, only](const Progress& progress) {
            return [&workspace, proposal = share(repair(*program, *report, only, progress))] {
                workspace.setProposal(proposal);
            };
        });
}

void Reviewer::accept() {
    const Shared<Repair> proposal = m_workspace.state().proposal;
    Selection changed;
    for (const auto& rail : proposal->program.project.rails)
        if (rail != find(m_workspace.state().project().rails, rail->id))
            changed.insert(refTo(*rail));
    m_workspace.apply([&] { return Edit{"Repair " + describe(changed), proposal->program.project, changed}; });
}

void Reviewer::discard() {
    m_repairing.cancel();
    m_workspace.setProposal(nullptr);
}

} // namespace railwright
