#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace railwright {

/// Says when files may have changed, once whatever is writing them has fallen quiet.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// The file need not exist. Ask again after each signal, as one that was replaced is no longer watched.
    void watch(const QString& path);

Q_SIGNALS:
    void stirred();

private:
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace railwright
