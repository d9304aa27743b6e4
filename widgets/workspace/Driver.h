#pragma once

#include "core/tools/Walker.h"
#include "widgets/controls/HeldKeys.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

/// Drive mode: W, A, S and D steer a subject, wherever the focus is but in a text field, and every camera plays on
/// live. Settings can be changed meanwhile.
class Driver : public QObject {
    Q_OBJECT

public:
    explicit Driver(Workspace& workspace);

    /// Takes the selected subject, or the active camera's, or the first. Throws an Error if there is none.
    void start();

    /// Stops if need be, and makes the last run a rail that its subject walks.
    void keep();

    /// Whether there is a run, going or stopped, that has not been kept.
    [[nodiscard]] bool hasRun() const { return m_run != nullptr; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void advance(double time);

    Workspace& m_workspace;
    std::shared_ptr<Run> m_run;
    std::optional<Walker> m_walker;
    HeldKeys m_keys;
};

} // namespace railwright
