#include "widgets/workspace/Job.h"

#include "core/base/VectorRegisters.h"
#include "widgets/controls/Text.h"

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
    m_waiting.clear();
    if (running())
        cancelledWork().push_back(std::move(m_outcome));
    cancelledWork().remove_if(isDone);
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
    if (m_waiting.empty()) {
        Q_EMIT runningChanged(false);
    } else {
        Work next = std::move(m_waiting.front());
        m_waiting.pop_front();
        launch(std::move(next));
    }
    try {
        outcome.get()();
    } catch (const std::exception& fault) {
        Q_EMIT failed(messageOf(fault));
    }
}

} // namespace railwright
