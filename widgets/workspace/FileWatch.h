#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace railwright {

/// Returns a text that changes whenever a file does, which is empty if there is no such file.
[[nodiscard]] QString stampOf(const std::string& path);

/// Signals that watched files may have changed, once writing to them has stopped for a moment.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// Starts watching a file, which need not exist. Call this again after each signal, because a file that has been
    /// replaced is no longer watched.
    void watch(const QString& path);

Q_SIGNALS:
    void changed();

private:
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace railwright
