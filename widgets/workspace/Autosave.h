#pragma once

#include "widgets/workspace/Workspace.h"

#include <QDateTime>
#include <QLockFile>

namespace railwright {

/// An autosaved copy of changes that a crash left unsaved. This object locks the copy, so that no other running editor
/// offers to recover it too.
class RecoveryFile {
public:
    /// Returns every recovery file whose editor is no longer running, the newest first.
    [[nodiscard]] static std::vector<RecoveryFile> find();

    QString title;
    QString path;       ///< The file of the project that was changed. Empty if the project was never saved.
    QByteArray version; ///< A hash of the project's file as the editor last read or wrote it.
    QDateTime time;

    /// Reads the autosaved project. Throws an Error if the copy cannot be read.
    [[nodiscard]] Project project() const;
    void discard() const;

private:
    QString m_stem;
    std::shared_ptr<QLockFile> m_lock;
};

/// Keeps a copy of unsaved changes in the user's data folder, never more than a second or so old, and removes the copy
/// when the changes are saved or discarded. The project's own file is not touched.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// `describe` returns the `title` and the `version` that the copy will have as a `RecoveryFile`.
    Autosave(Workspace& workspace, std::function<std::pair<QString, QByteArray>()> describe);
    ~Autosave() override;

    /// Writes the copy at once. Returns whether writing succeeded.
    bool write();

private:
    void follow(const EditorState& before, const EditorState& after);
    void setProblem(const QString& problem);

    Workspace& m_workspace;
    std::function<std::pair<QString, QByteArray>()> m_describe;
    QString m_stem;
    QLockFile m_lock;
    QTimer m_due;
    QString m_problem; ///< Why the last write failed, or empty.
};

} // namespace railwright
