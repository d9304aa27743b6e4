#pragma once

#include "core/tools/draw/DrawList.h"
#include "core/tools/edits/ComposingEdits.h"

namespace railwright {

/// Moves a camera by dragging what is in its picture. Positions are places in the picture, from 0 to 1.
class PictureComposer {
public:
    enum class Gesture : std::uint8_t {
        Drag,  ///< Moves the grabbed point, while a pinned one stays.
        Orbit, ///< Goes round the pins, or else round the grabbed point.
        Dolly, ///< Goes towards the newest pin, or else towards the grabbed point.
    };

    /// What the camera view shows.
    struct Shot {
        Shared<Program> program;
        TimedCamera timed;
        runtime::Frame frame; ///< Its time is the take's.
        FrameNotes notes;
        Pixel size; ///< In pixels.
    };

    /// Pins what is at a place, or takes away the pin that is there. A third pin takes the place of the oldest.
    void togglePin(const Shot& shot, Pixel at);
    void clearPins() { m_pins.clear(); }

    void press(const Shot& shot, Gesture gesture, Pixel at);
    /// Returns the edit for the mouse at a place, made from the project as it was at the press.
    [[nodiscard]] Edit dragTo(Pixel at) const;

    void draw(Overlay& overlay, const Shot& shot) const;

private:
    /// A point of the level, or a point that moves with a subject.
    struct Pin {
        Id subject = 0;
        Vec3 point; ///< In the subject's own space, if there is a subject.

        [[nodiscard]] Vec3 in(const Shot& shot) const;
    };

    [[nodiscard]] std::vector<Pin>::const_iterator pinAt(const Shot& shot, Pixel at) const;
    [[nodiscard]] static Pin surfaceAt(const Shot& shot, Pixel at);

    std::vector<Pin> m_pins;
    Shot m_atPress;
    Gesture m_gesture = Gesture::Drag;
    Pixel m_pressed;
    Vec3 m_grabbed;
    std::vector<Vec3> m_held; ///< The pins that stay during this gesture.
};

} // namespace railwright
