#include "widgets/workspace/Job.h"

#include "core/base/VectorRegisters.h"

#include <QCoreApplication>

#include <list>

namespace railwright {
namespace {

bool isDone(const std::future<Job::Finish>& outcome) {
    return outcome.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// Destroying a future waits for its work, so cancelled work that is still running is kept here.
std::list<std::future<Job::Finish>>& cancelledWork() {
    static std::list<std::future<Job::Finish>> outcomes;
    [[maybe_unused]] static const bool registered = (qAddPostRoutine(Job::waitForCancelled), true);
    return outcomes;
}

} // namespace

Job::Job() {
    m_poll.setInterval(5);
    connect(&m_poll, &QTimer::timeout, this, &Job::finishIfDone);
}

void Job::waitForCancelled() {
    cancelledWork().clear();
}

void Job::abandon() {
    m_progress.cancel();
    m_poll.stop();
    if (running())
        cancelledWork().push_back(std::move(m_outcome));
    cancelledWork().remove_if(isDone);
}

void Job::start(std::function<Finish(const Progress&)> work) {
    abandon();
    m_progress = {};
    clearUpperVectorRegisters();
    m_outcome = std::async(std::launch::async, std::move(work), m_progress);
    m_poll.start();
    Q_EMIT runningChanged(true);
}

void Job::cancel() {
    if (!running())
        return;
    abandon();
    Q_EMIT runningChanged(false);
}

void Job::finishIfDone() {
    if (!isDone(m_outcome))
        return;
    m_poll.stop();
    std::future<Finish> outcome = std::move(m_outcome);
    Q_EMIT runningChanged(false);
    try {
        outcome.get()();
    } catch (const std::bad_alloc&) {
        Q_EMIT failed("There is not enough memory for this.");
    } catch (const std::exception& fault) {
        Q_EMIT failed(QString::fromUtf8(fault.what()));
    }
}

} // namespace railwright
