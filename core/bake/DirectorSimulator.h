#pragma once

#include "core/bake/CameraSimulator.h"

namespace railwright {

/// Plays one director along its subject's way, as `runtime::LiveDirector` does in a game.
class DirectorSimulator {
public:
    /// The director must have no problem.
    explicit DirectorSimulator(const BuiltDirector& director);

    /// Returns the frame at `time`, which is `seconds` later than the previous frame.
    [[nodiscard]] BakedFrame step(double time, double seconds);

private:
    struct RunningCamera {
        Shared<Camera> source;
        CameraSimulator simulator;
        double start = 0;          ///< The director's time at which the camera's own clock is at 0.
        std::size_t steppedIn = 0; ///< The number of the frame that `latest` is for.
        bool shown = false;        ///< Whether the camera was on screen in that frame.
        BakedFrame latest;
    };

    const BakedFrame& stepCamera(runtime::CameraId id, double time, double seconds);

    Shared<runtime::DirectorSettings> m_rules;
    Shared<BuiltSubject> m_subject;
    runtime::ZoneDirector m_chooser;
    std::vector<RunningCamera> m_cameras;
    double m_aspect;
    Shared<Scene> m_scenery;
    std::size_t m_frame = 1;
};

/// One stretch of a director's take in which one camera is live.
struct DirectedShot {
    Id camera = 0;
    double start = 0;
    double duration = 0;
    double blend = 0;
};

/// Extends the shots of a director's take by its next frame. `time` must not be past the take's duration.
void extendShots(std::vector<DirectedShot>& shots, double time, const DirectorNotes& notes);

/// Bakes a director's take, and returns its shots as they fell.
[[nodiscard]] std::vector<DirectedShot> shotsOf(const LazyTake& take);

} // namespace railwright
