#pragma once

#include "widgets/workspace/Workspace.h"

#include <QDateTime>
#include <QLockFile>

namespace railwright {

/// Changes that a crash left unsaved. While this holds them no other editor offers them too.
class Unsaved {
public:
    /// Every one whose editor is no longer running, the newest first.
    [[nodiscard]] static std::vector<Unsaved> find();

    QString title;
    QString path;       ///< Of the project that they are changes to; empty if it was never saved.
    QByteArray version; ///< What that file was then.
    QDateTime time;

    /// Throws an Error if it cannot be read.
    [[nodiscard]] Project project() const;
    void discard() const;

private:
    QString m_stem;
    std::shared_ptr<QLockFile> m_lock;
};

/// Keeps a copy of unsaved changes in the user's data folder, never more than a second or so old, and removes it when
/// they are saved or let go. The project's own file is not touched.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// `describe` gives the title and the version that an `Unsaved` would have.
    Autosave(Workspace& workspace, std::function<std::pair<QString, QByteArray>()> describe);
    ~Autosave() override;

    /// Writes the copy now, and says whether that worked.
    bool write();

private:
    void follow(const EditorState& before, const EditorState& after);

    Workspace& m_workspace;
    std::function<std::pair<QString, QByteArray>()> m_describe;
    QString m_stem;
    QLockFile m_lock;
    QTimer m_due;
    bool m_failing = false; ///< The user has been told, and need not be every second.
};

} // namespace railwright
