#pragma once

#include "core/document/Edit.h"
#include "core/document/PackedProject.h"

namespace railwright {

/// The open project and its undo history: a list of named snapshots that share their unchanged parts.
class History {
public:
    explicit History(Project project = {});

    /// Returns the current project, including any edit in progress.
    [[nodiscard]] const Project& project() const { return m_pending ? m_pending->project : m_settled; }
    [[nodiscard]] const Selection& selection() const { return m_pending ? m_pending->selection : m_selection; }

    /// Returns the project without any edit in progress.
    [[nodiscard]] const Project& settled() const { return m_settled; }

    /// Sets the selection, and abandons any edit in progress. Selecting is not an undo step, and keeps the steps that
    /// can be redone.
    void select(Selection selection);

    /// Shows an edit in progress, such as a drag, in place of any earlier proposal. `commit` or `abandon` ends the
    /// edit. Any time in it that is on a frame becomes exact.
    void propose(Edit edit);
    /// Makes the edit in progress one undo step, unless the edit changes nothing. Throws an Error if the edited project
    /// is over the limits in Limits.h.
    void commit();
    void abandon() { m_pending.reset(); }
    [[nodiscard]] bool pending() const { return m_pending.has_value(); }

    void apply(Edit edit);

    /// Returns the number of steps. The first step is the project as it was opened.
    [[nodiscard]] std::size_t size() const { return m_steps.size(); }
    [[nodiscard]] std::size_t position() const { return m_position; }
    [[nodiscard]] const std::string& nameOf(std::size_t step) const { return m_steps.at(step).name; }

    /// Undoes or redoes until `step` is the current step. Undoing restores what was selected when the edit was made.
    void goTo(std::size_t step);

private:
    struct Step {
        std::string name;
        PackedProject project;
        Selection selected;
        Selection selectedBefore;
    };

    Project m_settled;
    std::vector<Step> m_steps;
    std::size_t m_position = 0;
    Selection m_selection;
    std::optional<Edit> m_pending;
};

} // namespace railwright
