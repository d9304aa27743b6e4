#pragma once

#include "core/base/Progress.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <future>

namespace railwright {

/// Runs one piece of work at a time, off the GUI thread. Starting new work cancels the previous work and drops its
/// outcome.
///
/// The work and its outcome pass between the threads only through the standard library, which ThreadSanitizer
/// understands. ThreadSanitizer cannot see the locks inside Qt's own thread pool.
class Job : public QObject {
    Q_OBJECT

public:
    /// The function that the work returns, which finishes the job on the GUI thread.
    using Finish = std::function<void()>;

    Job();
    ~Job() override { abandon(); }

    /// Starts `work` on another thread. The work must own everything that it reads, because it may outlive the job.
    void start(std::function<Finish(const Progress&)> work);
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
    void abandon();
    void finishIfDone();

    Progress m_progress;
    std::future<Finish> m_outcome;
    QTimer m_poll;
};

} // namespace railwright
