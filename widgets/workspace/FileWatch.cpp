#include "widgets/workspace/FileWatch.h"

#include <QFileInfo>

namespace railwright {

FileWatch::FileWatch() {
    constexpr int quietMilliseconds = 300; // An exporter or a checkout writes in many steps.
    m_settle.setSingleShot(true);
    m_settle.setInterval(quietMilliseconds);
    connect(&m_settle, &QTimer::timeout, this, &FileWatch::stirred);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
}

void FileWatch::watch(const QString& path) {
    // The folder too: saving often replaces a file, and a missing one may turn up.
    for (const QString& watched : {path, QFileInfo(path).path()})
        if (QFileInfo::exists(watched))
            m_watcher.addPath(watched);
}

} // namespace railwright
