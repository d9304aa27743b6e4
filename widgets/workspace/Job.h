#pragma once

#include "core/base/Progress.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <future>

namespace railwright {

/// One piece of work at a time, off the GUI thread. Starting another cancels the last, whose outcome is dropped.
///
/// The work and its outcome pass between the threads only through the standard library, which ThreadSanitizer
/// understands. It cannot see the locks inside Qt's own thread pool.
class Job : public QObject {
    Q_OBJECT

public:
    /// What the work gives back: the part of it that belongs on the GUI thread.
    using Finish = std::function<void()>;

    Job();
    ~Job() override { letGo(); }

    /// The work must hold all that it reads, as it may outlive the job.
    void start(std::function<Finish(const Progress&)> work);
    void cancel();
    [[nodiscard]] bool running() const { return m_outcome.valid(); }
    /// From 0 to 1.
    [[nodiscard]] double done() const { return running() ? m_progress.done() : 0; }

    /// Waits until all cancelled work has noticed and stopped. It is called when the application ends.
    static void waitForCancelled();

Q_SIGNALS:
    void runningChanged(bool running);
    /// The work or its finish threw this.
    void failed(const QString& message);

private:
    void letGo();
    void finishIfDone();

    Progress m_progress;
    std::future<Finish> m_outcome;
    QTimer m_poll;
};

} // namespace railwright
