#pragma once

#include "core/base/Progress.h"

#include <QObject>
#include <QTimer>

#include <deque>
#include <functional>
#include <memory>

namespace railwright {

/// Runs one piece of work at a time, off the GUI thread. New work either cancels the previous work and drops its
/// outcome, or waits its turn.
///
/// Qt signals that the work has ended, but its outcome passes between the threads through the standard library.
/// ThreadSanitizer understands that, and cannot see the locks inside Qt.
class Job : public QObject {
    Q_OBJECT

public:
    /// The function that the work returns, which finishes the job on the GUI thread.
    using Finish = std::function<void()>;
    using Work = std::function<Finish(const Progress&)>;

    Job();
    ~Job() override;

    /// Starts `work` on another thread, in place of any other. The work must own everything that it reads, because it
    /// may outlive the job.
    void start(Work work);
    /// Starts `work` once all the work before it has ended.
    void enqueue(Work work);
    /// Cancels the work that is running, and all that is waiting.
    void cancel();
    [[nodiscard]] bool running() const { return m_run != nullptr; }
    /// The fraction of the work that is done, from 0 to 1.
    [[nodiscard]] double done() const { return running() ? m_progress.done() : 0; }

    /// Waits until all cancelled work has stopped. This is called when the application ends.
    static void waitForCancelled();

Q_SIGNALS:
    void runningChanged(bool running);
    /// The work or its `Finish` function threw an exception with this message.
    void failed(const QString& message);

private:
    class Run;

    void launch(Work work);
    void abandon();
    void finishIfDone();

    Progress m_progress;
    std::unique_ptr<Run> m_run;
    std::deque<Work> m_waiting;
};

} // namespace railwright
