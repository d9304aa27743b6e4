#include "widgets/workspace/Job.h"

#include "core/base/VectorRegisters.h"
#include "widgets/controls/Text.h"

#include <QCoreApplication>
#include <QThread>

#include <future>
#include <list>

namespace railwright {

/// One piece of work on a thread of its own. Destroying a run waits for its work.
class Job::Run {
public:
    Run(Work work, const Progress& progress, Job& job) {
        std::packaged_task<Finish(const Progress&)> task(std::move(work));
        m_outcome = task.get_future();
        m_thread.reset(QThread::create(std::move(task), progress));
        connect(m_thread.get(), &QThread::finished, &job, &Job::finishIfDone, Qt::QueuedConnection);
        m_thread->start();
        if (!m_thread->isRunning() && !m_thread->isFinished())
            throw std::runtime_error("the system cannot start another thread");
    }
    ~Run() { m_outcome.wait(); }
    Q_DISABLE_COPY_MOVE(Run)

    [[nodiscard]] bool isDone() const {
        return m_outcome.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }
    /// Calls what the work returned, or throws what the work threw.
    void finish() const { m_outcome.get()(); }

    /// The runs that were cancelled, and whose work may not have stopped yet.
    static std::list<std::unique_ptr<Run>>& cancelled() {
        static std::list<std::unique_ptr<Run>> runs;
        [[maybe_unused]] static const bool registered = (qAddPostRoutine(waitForCancelled), true);
        return runs;
    }

private:
    std::shared_future<Finish> m_outcome;
    std::unique_ptr<QThread> m_thread;
};

Job::Job() = default;

Job::~Job() {
    abandon();
}

void Job::waitForCancelled() {
    Run::cancelled().clear();
}

void Job::abandon() {
    m_progress.cancel();
    m_waiting.clear();
    if (running())
        Run::cancelled().push_back(std::move(m_run));
    Run::cancelled().remove_if(std::mem_fn(&Run::isDone));
}

void Job::start(Work work) {
    abandon();
    launch(std::move(work));
}

void Job::enqueue(Work work) {
    if (running())
        m_waiting.push_back(std::move(work));
    else
        launch(std::move(work));
}

void Job::launch(Work work) {
    m_progress = {};
    clearUpperVectorRegisters();
    m_run = std::make_unique<Run>(std::move(work), m_progress, *this);
    Q_EMIT runningChanged(true);
}

void Job::cancel() {
    if (!running())
        return;
    abandon();
    Q_EMIT runningChanged(false);
}

void Job::finishIfDone() {
    if (!running() || !m_run->isDone()) // The thread that has finished may be that of a cancelled run.
        return;
    const std::unique_ptr<Run> run = std::move(m_run);
    if (m_waiting.empty()) {
        Q_EMIT runningChanged(false);
    } else {
        Work next = std::move(m_waiting.front());
        m_waiting.pop_front();
        launch(std::move(next));
    }
    try {
        run->finish();
    } catch (const std::exception& fault) {
        Q_EMIT failed(messageOf(fault));
    }
}

} // namespace railwright
