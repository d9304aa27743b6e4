#include "widgets/workspace/Job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace railwright {

void Job::start(std::function<Finish(const Progress&)> work) {
    m_progress.value_or(Progress()).cancel();
    const auto attempt = [work = std::move(work), progress = m_progress.emplace()]() -> Finish {
        try {
            return work(progress);
        } catch (const std::exception&) {
            return [fault = std::current_exception()] { std::rethrow_exception(fault); };
        }
    };
    auto* watcher = new QFutureWatcher<Finish>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, mine = ++m_started] {
        watcher->deleteLater();
        if (mine != m_started)
            return;
        cancel();
        try {
            watcher->result()();
        } catch (const std::exception& fault) {
            Q_EMIT failed(QString::fromUtf8(fault.what()));
        }
    });
    watcher->setFuture(QtConcurrent::run(attempt));
    Q_EMIT runningChanged(true);
}

void Job::cancel() {
    if (!m_progress)
        return;
    m_progress->cancel();
    m_progress.reset();
    ++m_started;
    Q_EMIT runningChanged(false);
}

} // namespace railwright
