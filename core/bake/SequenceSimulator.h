#pragma once

#include "core/bake/CameraSimulator.h"

#include <railwright/Impulse.h>
#include <railwright/director/ShotCursor.h>

namespace railwright {

/// Plays one sequence from its start. The simulator steps every camera that has to be running, and the runtime's
/// director cuts and blends between those cameras.
class SequenceSimulator {
public:
    /// The sequence must have no problem.
    explicit SequenceSimulator(const BuiltSequence& sequence);

    /// Returns the frame at `time`, which is `seconds` later than the previous frame.
    [[nodiscard]] BakedFrame step(double time, double seconds);

private:
    /// One running copy of a camera. The director identifies the copy by its index in `m_cameras`.
    struct RunningCamera {
        CameraSimulator simulator;
        double railStart = 0;     ///< The sequence's time at which the camera's rail is at time 0.
        std::size_t lastShot = 0; ///< The index of the last shot that shows this copy.
        double steppedTo = -1;
        BakedFrame latest;
    };

    /// Starts the cameras that the shots need, and returns each shot's change of camera.
    [[nodiscard]] std::vector<runtime::CameraChange> addCameras(const BuiltSequence& sequence);
    const BakedFrame& stepCamera(runtime::CameraId id, double time, double seconds);

    std::vector<RunningCamera> m_cameras;
    std::vector<runtime::CameraId> m_withMemory; ///< The cameras that must run even before they are on screen.
    runtime::ShotCursor m_cursor;
    runtime::Director m_director;
    double m_aspect;
    Shared<Scene> m_scenery;
    std::vector<runtime::Impulse> m_impulses;
};

} // namespace railwright
