#pragma once

#include "Fade.h"
#include "RigSettings.h"

namespace railwright::runtime {

/// What is faded in the picture of a camera, or of a director whichever camera it shows.
class Fading {
public:
    /// Follows a frame that lasted `seconds` and was seen from `eye`. `rig` and `state` are the camera on screen, and
    /// `subject` is null if that has none. `world` is null unless the camera fades occluders.
    void step(const Rig& rig, const RigState& state, const SubjectPose* subject, const World* world, Vec3 eye,
              double seconds, bool cut) {
        const Fade& fade = rig.bindings != nullptr ? state.fade : rig.fade;
        m_distance = fade.distance;
        const double within =
            subject != nullptr ? std::max(fade.distance, rig.takesLook() ? fade.subject * subject->height : 0) : 0;
        m_subjectOpacity = within > 0 ? nearOpacity(gapToFigure(*subject, eye), within) : 1;
        if (world != nullptr || m_occluders.faded().size() > 0)
            m_occluders.step(fade, world, eye, subject != nullptr ? *subject : SubjectPose(), seconds,
                             cut || !m_started);
        m_started = true;
    }

    /// Has the next step start as after a cut.
    void interrupt() { m_started = false; }

    /// The metres within which every surface dissolves, or 0.
    [[nodiscard]] double distance() const { return m_distance; }
    [[nodiscard]] double subjectOpacity() const { return m_subjectOpacity; }
    [[nodiscard]] const FadedList& occluders() const { return m_occluders.faded(); }

private:
    OccluderFade m_occluders;
    double m_distance = 0;
    double m_subjectOpacity = 1;
    bool m_started = false;
};

} // namespace railwright::runtime
