#pragma once

#include "core/base/Progress.h"

#include <QObject>
#include <QTimer>

#include <deque>
#include <functional>
#include <future>

namespace railwright {

/// Runs one piece of work at a time, off the GUI thread. New work either cancels the previous work and drops its
/// outcome, or waits its turn.
///
/// The work and its outcome pass between the threads only through the standard library, which ThreadSanitizer
/// understands. ThreadSanitizer cannot see the locks inside Qt's own thread pool.
class Job : public QObject {
    Q_OBJECT

public:
    /// The function that the work returns, which finishes the job on the GUI thread.
    using Finish = std::function<void()>;
    using Work = std::function<Finish(const Progress&)>;

    Job();
    ~Job() override { abandon(); }

    /// Starts `work` on another thread, in place of any other. The work must own everything that it reads, because it
    /// may outlive the job.
    void start(Work work);
    /// Starts `work` once all the work before it has ended.
    void enqueue(Work work);
    /// Cancels the work that is running, and all that is waiting.
    void cancel();
    [[nodiscard]] bool running() const { return m_outcome.valid(); }
    /// The fraction of the work that is done, from 0 to 1.
    [[nodiscard]] double done() const { return running() ? m_progress.done() : 0; }

    /// Waits until all cancelled work has stopped. This is called when the application ends.
    static void waitForCancelled();

Q_SIGNALS:
    void runningChanged(bool running);
    /// The work or its `Finish` function threw an exception with this message.
    void failed(const QString& message);

private:
    void launch(Work work);
    void abandon();
    void finishIfDone();

    Progress m_progress;
    std::future<Finish> m_outcome;
    std::deque<Work> m_waiting;
    QTimer m_poll;
};

} // namespace railwright
