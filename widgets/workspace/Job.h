#pragma once

#include "core/base/Progress.h"

#include <QObject>
#include <functional>
#include <optional>

namespace railwright {

/// One piece of work at a time, off the GUI thread. Starting another cancels the last, whose outcome is dropped.
class Job : public QObject {
    Q_OBJECT

public:
    /// What the work gives back: the part of it that belongs on the GUI thread.
    using Finish = std::function<void()>;

    ~Job() override { m_progress.value_or(Progress()).cancel(); }

    /// The work must hold all that it reads, as it may outlive this.
    void start(std::function<Finish(const Progress&)> work);
    void cancel();

    [[nodiscard]] bool running() const { return m_progress.has_value(); }
    /// From 0 to 1.
    [[nodiscard]] double done() const { return m_progress ? m_progress->done() : 0; }

Q_SIGNALS:
    void runningChanged(bool running);
    /// The work or its finish threw this.
    void failed(const QString& message);

private:
    std::optional<Progress> m_progress;
    int m_started = 0; ///< Tells the latest work from any that it overtook.
};

} // namespace railwright
