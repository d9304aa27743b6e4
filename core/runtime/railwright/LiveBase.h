#pragma once

#include "Fading.h"
#include "Impulse.h"
#include "LiveSubject.h"
#include "ProjectWorld.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace railwright::runtime {

/// A frame of a live camera or a director.
struct LiveFrame : Frame {
    /// A list that lasts until the next step of whatever gave it.
    struct List {
        const Faded* first = nullptr;
        std::size_t count = 0;

        [[nodiscard]] const Faded* begin() const { return first; }
        [[nodiscard]] const Faded* end() const { return first + count; }
        [[nodiscard]] std::size_t size() const { return count; }
        [[nodiscard]] bool empty() const { return count == 0; }
        [[nodiscard]] const Faded& operator[](std::size_t index) const { return first[index]; }
    };

    double fadeDistance = 0; ///< Surfaces that are nearer than this dissolve.
    List faded;              ///< The occluders that are faded, and the subject if it is too near.
};

/// What is under the middle of the picture.
struct Crosshair {
    Vec3 position;    ///< On a surface, or else at the end of the range.
    bool hit = false; ///< Whether there is a surface.
};

/// The calls that a live camera and a director share. All arguments and results are in the engine's space, and a call
/// with a number that is not finite does nothing.
class LiveBase {
public:
    double aspect;
    const World* world = nullptr; ///< What the cameras collide with and fade. Null turns both off.
    Vec3 up;                      ///< The player's up, for cameras that tilt with their subject.
    double shakeScale = 1;        ///< The player's option, which multiplies all live shake.
    double fovOffset = 0;         ///< The player's option, in degrees that are added to each live camera's FOV.

    /// Turns the orbit camera that is on screen, if there is one, by so many degrees to the left and upwards.
    void look(double yaw, double pitch) {
        if (std::isfinite(yaw + pitch))
            m_look = {m_look.yaw + yaw, m_look.pitch + pitch};
    }

    /// Sets an input of bindings. Returns false if no binding has it.
    bool setParameter(std::string_view name, double value) {
        for (auto& [known, held] : m_parameters) {
            if (known == name && std::isfinite(value)) {
                held = value;
                return true;
            }
        }
        return false;
    }

    /// Locks an orbit on to a point, until it is given another or lets go.
    void lockOnPoint(Vec3 point) {
        if (!isFinite(point))
            return;
        m_lockedName.clear();
        m_lockedPoint = m_space.positionIn(point);
    }

    /// Jolts the view from now. `strength` is in degrees, `move` is a length, and both fall to nothing at `radius` from
    /// `position`.
    void shake(Vec3 position, double strength, double radius, double seconds, double move = 0) {
        if (isFinite(position) && std::isfinite(strength + seconds + move) && radius > 0)
            m_impulses.add({m_space.positionIn(position), strength, radius / m_space.unit(), seconds, m_time,
                            move / m_space.unit()});
    }

    /// Says that the whole world has moved by `offset`, and turned `yaw` degrees to the left about the player, as at a
    /// change of origin. Zones, rails and takes move with it, so nothing shows.
    void shift(Vec3 offset, double yaw = 0) {
        if (isFinite(offset) && std::isfinite(yaw))
            m_space.shift =
                Carry::about(m_space.shift.of(m_feet), m_space.exported.positionIn(offset), yaw).after(m_space.shift);
    }

    /// Finds what is under the middle of the latest picture, beyond the player and within `range` of the camera. The
    /// range ends at the far plane.
    [[nodiscard]] Crosshair crosshair(double range) const {
        const Vec3 forward = forwardOf(m_steady.rotation);
        const double metres = range > 0 ? std::min(range / m_space.unit(), m_steady.farPlane) : 0;
        const Vec3 from =
            m_steady.position + forward * std::min(std::max(dot(m_aim - m_steady.position, forward), 0.0), metres);
        const Vec3 to = m_steady.position + forward * metres;
        const std::optional<Contact> contact =
            world != nullptr ? ProjectWorld(world, m_space).sweep(from, to, 0) : std::nullopt;
        return {m_space.positionOut(contact ? from + forward * contact->distance : to), contact.has_value()};
    }

protected:
    LiveBase(const Space& space, double startAspect)
        : aspect(startAspect), up(space.directionOut(worldUp)), m_space{space}, m_aspect(startAspect) {}

    void addParametersOf(const Rig& rig) {
        for (std::size_t index = 0; rig.bindings != nullptr && index < rig.bindings->size(); ++index)
            if (const Binding& binding = (*rig.bindings)[index];
                binding.input == Binding::Input::Parameter && !setParameter(binding.name, 0))
                m_parameters.emplace_back(binding.name, 0);
    }

    [[nodiscard]] double parameter(std::string_view name) const {
        for (const auto& [known, value] : m_parameters)
            if (known == name)
                return value;
        return 0;
    }

    [[nodiscard]] PlayerOptions options() const {
        return {std::isfinite(shakeScale) ? std::max(shakeScale, 0.0) : 1, std::isfinite(fovOffset) ? fovOffset : 0};
    }

    /// Places the player and advances the clock. Returns the seconds by which to step. A position that is not finite
    /// stops the clock, and the next good one makes up the time.
    [[nodiscard]] double begin(LiveSubject& player, Vec3 position, Vec3 forward, double seconds) {
        m_owed += std::isfinite(seconds) ? std::max(seconds, 0.0) : 0;
        seconds = isFinite(position) ? std::exchange(m_owed, 0) : 0;
        m_time += seconds;
        m_aspect = std::isfinite(aspect) && aspect > 0 ? aspect : m_aspect;
        player.place(m_space, position, forward);
        if (isFinite(up))
            player.pose.up = unit(m_space.directionIn(up), player.pose.up);
        return seconds;
    }

    /// Lists what a running camera has faded. `subject` is the name of that camera's subject.
    void listFaded(const Fading& fading, std::string_view subject) {
        m_faded.shrinkTo(0);
        if (fading.subjectOpacity() < 1)
            m_faded.add({subject, fading.subjectOpacity()});
        for (const Faded& occluder : fading.occluders())
            m_faded.add(occluder);
        m_fadeDistance = fading.distance();
    }

    /// Adds the jolts and what is faded to a frame, and converts it for the game.
    [[nodiscard]] LiveFrame finish(Frame frame, const SubjectPose& player) {
        m_steady = frame;
        m_feet = player.position;
        m_aim = aimPoint(player);
        m_look = {};
        frame.time = m_time;
        m_impulses.shake(frame, m_time, options().shakeScale, ProjectWorld(world, m_space).orNull());
        return {m_space.frameOut(frame), m_fadeDistance * m_space.unit(), {m_faded.begin(), m_faded.size()}};
    }

    /// The carry that moves the player by `offset`, and turns it by `yaw`.
    [[nodiscard]] std::optional<Carry> carryOf(Vec3 offset, double yaw) {
        if (!isFinite(offset) || !std::isfinite(yaw))
            return std::nullopt;
        const Carry by = Carry::about(m_feet, m_space.directionIn(offset) / m_space.unit(), yaw);
        m_feet = by.of(m_feet);
        return by;
    }

    /// Where the latest picture was taken from, in the project's space.
    [[nodiscard]] Vec3 eye() const { return m_steady.position; }

    GameSpace m_space;
    double m_aspect; ///< The latest `aspect` that was a number above 0.
    double m_time = 0;
    LookInput m_look;
    Impulses m_impulses;
    std::string m_lockedName; ///< The subject that is locked on to, if any. It takes the place of `m_lockedPoint`.
    std::optional<Vec3> m_lockedPoint;
    FadedList m_faded;
    double m_fadeDistance = 0;

private:
    std::vector<std::pair<std::string, double>> m_parameters;
    double m_owed = 0;
    Frame m_steady; ///< The latest frame, before jolts.
    Vec3 m_feet;    ///< This member and the next are the player's in that frame.
    Vec3 m_aim;
};

} // namespace railwright::runtime
