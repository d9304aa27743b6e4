#pragma once

#include "core/bake/CameraNotes.h"
#include "core/bake/ProjectStage.h"

#include <railwright/Driver.h>
#include <railwright/Impulse.h>

namespace railwright {

/// Plays a sequence or a director by stepping the runtime's driver on the project's stage, and takes notes of each
/// frame.
class TakeSimulator {
public:
    /// The sequence or the director must have no problem.
    explicit TakeSimulator(const BuiltSequence& sequence);
    explicit TakeSimulator(const BuiltDirector& director);

    /// Returns the frame at `time`, which is `seconds` later than the previous frame.
    [[nodiscard]] BakedFrame operator()(double time, double seconds);

private:
    [[nodiscard]] runtime::Driver driverOf(const BuiltSequence& sequence);
    [[nodiscard]] runtime::Driver driverOf(const BuiltDirector& director);
    [[nodiscard]] const BuiltCamera& builtOf(runtime::CameraId id) const { return *m_cameras[m_driver.originalOf(id)]; }
    [[nodiscard]] DirectorNotes directorNotes(const runtime::DirectedFrame& shown, double time) const;
    /// Does what the game would do in a replay: starts the cameras when it starts, and sets its state.
    void followReplay(const RecordedMotion& replay, double time);

    List<BuiltCamera> m_cameras;               ///< Those that the driver was given.
    Shared<runtime::DirectorSettings> m_rules; ///< Null in a sequence. Keeps the driver's settings alive.
    Shared<Sequence> m_sequence;               ///< Null in a director's take.
    std::vector<double> m_shotStarts;
    ProjectStage m_stage;
    runtime::Driver m_driver;
    double m_aspect;
    std::vector<runtime::Impulse> m_impulses;
    Shared<RecordedMotion> m_replay; ///< Null unless a director is replaying finished play.
    bool m_replayHasStarted = false;
};

} // namespace railwright
