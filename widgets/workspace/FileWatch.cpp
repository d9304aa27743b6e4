#include "widgets/workspace/FileWatch.h"

#include <QDateTime>
#include <QFileInfo>

namespace railwright {

QString stampOf(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    return file.exists() ? QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) : QString();
}

FileWatch::FileWatch() {
    constexpr int quietMilliseconds = 300; // An exporter or a checkout writes a file in many steps.
    m_settle.setSingleShot(true);
    m_settle.setInterval(quietMilliseconds);
    connect(&m_settle, &QTimer::timeout, this, &FileWatch::changed);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
}

void FileWatch::watch(const QString& path) {
    // Watch the folder too, because saving often replaces a file, and a missing file may appear.
    for (const QString& watched : {path, QFileInfo(path).path()})
        if (QFileInfo::exists(watched))
            m_watcher.addPath(watched);
}

} // namespace railwright
