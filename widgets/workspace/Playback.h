#pragma once

#include "widgets/workspace/EditorState.h"

#include <QElapsedTimer>
#include <QTimer>

namespace railwright {

class Workspace;

/// Moves the playhead. During playback it follows the wall clock, so a slow machine drops frames and keeps real time.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Workspace& workspace);

    /// Moves the playhead to the frame nearest to `seconds`.
    void seek(double seconds);
    void stepFrames(int frames);
    void setPlaying(bool playing);
    void setLooping(bool looping);
    /// Sets the loop range, snapped to frames. A range shorter than one frame clears the loop range.
    void setRange(std::optional<Span> range);
    /// Starts playing from time 0, with a subject following the recording. A null recording stops driving or replaying.
    void setRecording(Shared<RecordedMotion> recording);

    /// Fits the playhead of a state that is about to be published to its take, and starts or stops the clock.
    void follow(const EditorState& before, EditorState& next);

Q_SIGNALS:
    /// Playback is about to show this time.
    void advancing(double time);

private:
    void restartClock(double time);
    void tick();

    Workspace& m_workspace;
    QTimer m_ticker;
    QElapsedTimer m_clock;
    double m_clockTime = 0; ///< The playhead's time in seconds when `m_clock` was started.
};

} // namespace railwright
