#include "widgets/workspace/DragLock.h"

#include "widgets/workspace/Workspace.h"

namespace railwright {

void DragLock::end(bool kept) {
    m_cancel = nullptr;
    m_workspace.edit(kept ? &History::commit : &History::abandon);
    for (const std::function<void()>& work : std::exchange(m_waiting, {}))
        work();
}

bool DragLock::cancel() {
    const std::function<void()> giveUp = m_cancel;
    if (giveUp)
        giveUp();
    return static_cast<bool>(giveUp);
}

void DragLock::after(std::function<void()> work) {
    if (m_cancel)
        m_waiting.push_back(std::move(work));
    else
        work();
}

void DragLock::reset() {
    m_waiting.clear();
    cancel();
}

} // namespace railwright
