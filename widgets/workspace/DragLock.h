#pragma once

#include <functional>
#include <vector>

namespace railwright {

class Workspace;

/// Keeps other edits out while a drag goes on, because a drag proposes edits of the project as it was at the press.
class DragLock {
public:
    explicit DragLock(Workspace& workspace) : m_workspace(workspace) {}

    /// Records that a drag has begun. `cancel` must make the dragging widget give up and call `end`.
    void begin(std::function<void()> cancel) { m_cancel = std::move(cancel); }
    /// Commits or abandons the edit in progress, and then runs the work that has waited.
    void end(bool kept);
    /// Cancels the drag in progress. Returns whether there was a drag.
    bool cancel();
    /// Runs work that edits the project: at once, or when the drag in progress ends.
    void after(std::function<void()> work);
    /// Drops the work that is waiting, and cancels any drag.
    void reset();

private:
    Workspace& m_workspace;
    std::function<void()> m_cancel; ///< Empty if there is no drag.
    std::vector<std::function<void()>> m_waiting;
};

} // namespace railwright
