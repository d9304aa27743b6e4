#pragma once

#include "core/document/Edit.h"
#include "core/document/PackedProject.h"

namespace railwright {

/// The open project and its undo history: a list of named snapshots that share their unchanged parts.
class History {
public:
    explicit History(Project project = {});

    /// Returns the current project, including any edit in progress, as it is staged for the scene.
    [[nodiscard]] const Project& project() const { return current().staged; }
    [[nodiscard]] const Selection& selection() const { return m_pending ? m_pending->selection : m_selection; }
    /// Returns the same project as it is saved.
    [[nodiscard]] const Project& stored() const { return current().stored; }
    /// Returns the staged project without any edit in progress.
    [[nodiscard]] const Project& settled() const { return m_settled.staged; }

    /// Says in which take's scene edits are made, which decides whose staging they change (Cast.h).
    void setScene(Id take);

    /// Sets the selection, and abandons any edit in progress. Selecting is not an undo step, and keeps the steps that
    /// can be redone.
    void select(Selection selection);

    /// Shows an edit in progress, such as a drag, in place of any earlier proposal. `commit` or `abandon` ends the
    /// edit. Any time in it that is on a frame becomes exact. Throws an Error if it changes what a library owns.
    void propose(Edit edit);
    /// Makes the edit in progress one undo step, unless the edit changes nothing. Throws an Error if the edited project
    /// is over the limits in Limits.h.
    void commit();
    void abandon() { m_pending.reset(); }
    [[nodiscard]] bool pending() const { return m_pending.has_value(); }

    void apply(Edit edit);
    /// Adds a step that holds an unrelated project, such as one that has been read from its file again.
    void replace(std::string name, Project project);
    /// Replaces the current step's project with one that is saved the same, such as after a library has changed.
    void amend(Project project);

    /// Returns the number of steps. The first step is the project as it was opened.
    [[nodiscard]] std::size_t size() const { return m_steps.size(); }
    [[nodiscard]] std::size_t position() const { return m_position; }
    /// Returns a number that no other step has or will have.
    [[nodiscard]] std::size_t revision() const { return m_steps[m_position].revision; }
    [[nodiscard]] const std::string& nameOf(std::size_t step) const { return m_steps.at(step).name; }

    /// Undoes or redoes until `step` is the current step. Undoing restores what was selected when the edit was made.
    void goTo(std::size_t step);

private:
    struct Step {
        std::string name;
        PackedProject project;
        Selection selected;
        Selection selectedBefore;
        std::size_t revision = 0;
    };

    struct Version {
        Project stored;
        Project staged;
    };

    struct Pending {
        std::string name;
        Version version;
        Selection selection;
    };

    [[nodiscard]] const Version& current() const { return m_pending ? m_pending->version : m_settled; }
    [[nodiscard]] Version versionOf(Project stored) const;
    void dropMissingFromSelection();

    Version m_settled;
    std::vector<Step> m_steps;
    std::size_t m_position = 0;
    std::size_t m_lastRevision = 0;
    Id m_scene = 0;
    Selection m_selection;
    std::optional<Pending> m_pending;
};

} // namespace railwright
