#pragma once

#include "core/document/History.h"
#include "core/document/Ripple.h"
#include "widgets/workspace/FileWatch.h"

#include <map>

namespace railwright {

/// Keeps what a project borrows as it is in its libraries' files, whichever step of the history is current.
class LibraryWatch : public QObject {
    Q_OBJECT

public:
    LibraryWatch();

    /// Takes a project's libraries as having just been read, and reports the first that cannot be used.
    void trust(const Project& project);
    /// Reads the libraries again if the history's project may hold anything older. `path` is the project's own file.
    void refresh(History& history, const QString& path);

    /// Has the libraries read again if the sound of a borrowed line has been recorded again.
    void noteSounds(const Project& project, const SoundLengths& lengths);

Q_SIGNALS:
    /// A library's file has changed.
    void changed();
    void failed(const QString& message);

private:
    SoundLengths m_soundLengths; ///< Those for which the libraries were last read again.
    FileWatch m_watch;
    std::map<std::string, Shared<LibraryFile>> m_current; ///< What is known to be up to date, by the library's path.
    std::map<std::string, QString> m_stamps;
};

} // namespace railwright
