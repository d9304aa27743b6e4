#pragma once

#include "core/io/audio/Soundtrack.h"
#include "widgets/workspace/Speaker.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

/// Plays the active sequence's sound while it plays, and a moment of it for each step of a scrub.
class SoundPlayer : public QObject {
public:
    using Opener = std::function<std::unique_ptr<Speaker>()>;

    /// The speaker is not opened until there is something to hear.
    explicit SoundPlayer(Workspace& workspace, Opener open = Speaker::open);

private:
    void follow(const EditorState& before, const EditorState& after);
    [[nodiscard]] bool hasSpeaker();
    /// Queues the sound that follows what has been queued so far.
    void feed();
    void playMoment(double time);

    Workspace& m_workspace;
    Opener m_open; ///< Empty once it has been tried.
    std::unique_ptr<Speaker> m_speaker;
    Soundtrack m_soundtrack;
    std::int64_t m_next = 0; ///< The sample of the sequence to queue next.
    double m_startTime = 0;  ///< The playhead's time when `m_clock` was started.
    QElapsedTimer m_clock;
    QTimer m_feeder;
};

} // namespace railwright
