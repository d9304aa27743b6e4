#pragma once

#include "Driver.h"
#include "LiveCast.h"
#include "director/ControlKeeper.h"

namespace railwright::runtime {

/// One of an export's directors, running in a game. It wraps a `Driver`, for which it converts the engine's space and
/// plays baked takes. All arguments and results are in the engine's space. Nothing is allocated after it has been made.
class LiveDirector {
public:
    /// Makes a director, which the export must outlive. Returns nothing if the export has no director of that name, or
    /// lacks a rail that a camera needs.
    [[nodiscard]] static std::optional<LiveDirector> create(const Export& exported, std::string_view name) {
        const ExportedDirector* data = exported.director(name);
        if (data == nullptr)
            return std::nullopt;
        LiveCast cast(exported);
        const SubjectId player = cast.idOrAdded(data->subject, {{}, 0, data->aimHeight});
        std::vector<RunningCamera> cameras;
        for (const ExportedCamera& camera : exported.cameras) {
            const std::optional<Rig> rig = exported.rigOf(camera);
            if (!rig)
                return std::nullopt;
            cameras.emplace_back(*rig, cast.watchedBy(camera), camera.remembers);
        }
        return LiveDirector(exported, *data, std::move(cast), player, std::move(cameras));
    }

    double aspect;
    const World* world = nullptr; ///< What the cameras collide with. Null turns collision off.

    /// Sets or clears one of the game's states. Returns false if no zone has that state.
    bool setState(std::string_view state, bool set = true) { return zones().setState(state, set); }

    /// Shows any of the export's cameras until it is released. With no `blend`, the director's transitions say how many
    /// seconds the change takes. Returns false if there is no such camera.
    bool push(std::string_view camera, std::optional<double> blend = {}) {
        const std::optional<CameraId> id = m_export->cameraId(camera);
        return id && zones().push(*id, blend);
    }

    /// Plays a baked take, such as a cutscene, from its start. A take that does not loop releases itself at its end,
    /// with the same `blend`. Returns false if there is no such take.
    bool play(std::string_view take, std::optional<double> blend = {}) {
        const std::optional<CameraId> id = takeId(take);
        if (!id || !zones().push(*id, blend))
            return false;
        playOf(*id).start = m_time;
        playOf(*id).blendOut = blend;
        m_playing = id;
        m_heardUntil = -1;
        return true;
    }

    /// Takes back a `push` or a `play`. Returns false if there was none of that name.
    bool release(std::string_view name, std::optional<double> blend = {}) {
        if (takeId(name) == m_playing)
            m_playing.reset();
        const auto letGo = [&](std::optional<CameraId> id) { return id && zones().release(*id, blend); };
        return letGo(takeId(name)) || letGo(m_export->cameraId(name));
    }

    /// Says where a subject is, for the cameras that follow it, frame it or turn to it. With a `height`, the subject is
    /// that tall from now on, and its aim height is scaled to suit. Returns false, and changes nothing, if there is no
    /// such subject or the height is not a finite number above 0.
    bool placeSubject(std::string_view name, Vec3 position, Vec3 forward, std::optional<double> height = {}) {
        const std::optional<SubjectId> id = m_cast.idOf(name);
        if (!id || (height && (*height <= 0 || !std::isfinite(*height))))
            return false;
        m_cast.place(*id, position, forward);
        if (height)
            m_cast.resize(*id, *height);
        return true;
    }

    /// Says that a subject has been put somewhere else, so that the cameras that follow it cut there in the next step.
    /// Returns false if there is no such subject.
    bool teleportSubject(std::string_view name) {
        const std::optional<SubjectId> id = m_cast.idOf(name);
        if (id)
            m_cast.teleport(*id);
        return id.has_value();
    }

    /// Changes one of a camera's numbers, such as "body.distance", from the next step on. Returns false if there is no
    /// such camera, or for what SetSetting.h refuses.
    bool setSetting(std::string_view camera, std::string_view key, double value) {
        const std::optional<CameraId> id = m_export->cameraId(camera);
        return id && runtime::setSetting(m_driver.camera(*id).rig, key, value, m_export->space);
    }

    /// Turns the orbit camera that is on screen, if there is one, by so many degrees to the left and upwards.
    void look(double yaw, double pitch) { m_look = {m_look.yaw + yaw, m_look.pitch + pitch}; }

    /// Jolts the view from now. `strength` is in degrees, and the shake falls to nothing at `radius` from `position`.
    void shake(Vec3 position, double strength, double radius, double seconds) {
        m_impulses.add(
            {m_export->space.positionIn(position), strength, radius / m_export->space.unit, seconds, m_time});
    }

    /// The direction in which a stick asks the player to move. It holds across a change of camera, until the stick is
    /// released or turned. Call this once in each frame, before `step`.
    [[nodiscard]] Vec3 moveDirection(double right, double forward) {
        return m_export->space.directionOut(m_controls.direction(right, forward));
    }

    /// Advances by a frame that lasted `seconds`, and returns the picture to show. `position` is the player's feet.
    Frame step(Vec3 position, Vec3 forward, double seconds) {
        m_time += seconds;
        ++m_frame;
        m_cast.place(m_player, position, forward);
        noteEvents();
        releaseFinishedTake();
        LiveCast::OnStage stage(m_cast, std::exchange(m_look, {}), world);
        Frame frame =
            m_driver.step(stage, m_time, seconds, aspect, [&](CameraId id) { return takeFrame(id, seconds); }).frame;
        m_controls.see(frame.rotation, m_driver.changed() || frame.cut);
        frame.time = m_time;
        frame.rotation = m_impulses.shaken(frame.rotation, frame.position, m_time);
        return m_export->space.frameOut(frame);
    }

    /// Calls `visit` with each event that the latest step passed, in the take that `play` last started.
    template <class Visit>
    void passedEvents(Visit visit) const {
        if (m_passed.take != nullptr)
            m_passed.take->eventsBetween(m_passed.from, m_passed.to, visit);
    }

    /// The name of the camera or the take that is on screen, or that is being blended to.
    [[nodiscard]] const std::string& live() const {
        const CameraId id = m_driver.director().live();
        return id < m_driver.size() ? m_export->cameras[id].name : takeOf(id).name;
    }

    /// The zone that has chosen the live camera, or null.
    [[nodiscard]] const Zone* zone() const {
        const std::optional<std::size_t> index = m_driver.zones()->zone();
        return index ? &m_data->settings.map.zones()[*index] : nullptr;
    }

private:
    /// What is kept for each of the export's takes.
    struct Play {
        double start = 0; ///< The director's time at which the take is at 0.
        std::optional<double> blendOut;
        std::uint64_t shownIn = 0; ///< The number of the latest frame in which the take was on screen.
        bool continues = false;    ///< Whether it was also on screen in the frame before that one.
    };

    /// The part of a take that one step has played.
    struct Passed {
        const ExportedTake* take = nullptr;
        double from = 0;
        double to = 0;
    };

    LiveDirector(const Export& exported, const ExportedDirector& data, LiveCast cast, SubjectId player,
                 std::vector<RunningCamera> cameras)
        : aspect(exported.aspect), m_export(&exported), m_data(&data), m_cast(std::move(cast)), m_player(player),
          m_driver(std::move(cameras), data.settings, player), m_plays(exported.takes.size()) {}

    [[nodiscard]] ZoneDirector& zones() { return *m_driver.zones(); }

    // The driver knows the takes by the ids that follow its cameras'.
    [[nodiscard]] const ExportedTake& takeOf(CameraId id) const { return m_export->takes[id - m_driver.size()]; }
    [[nodiscard]] Play& playOf(CameraId id) { return m_plays[id - m_driver.size()]; }
    [[nodiscard]] std::optional<CameraId> takeId(std::string_view name) const {
        const ExportedTake* take = m_export->take(name);
        return take != nullptr ? std::optional(m_driver.size() + static_cast<CameraId>(take - m_export->takes.data()))
                               : std::nullopt;
    }

    void noteEvents() {
        m_passed = {};
        if (!m_playing)
            return;
        const CameraId id = *m_playing;
        const double time = m_time - playOf(id).start;
        m_passed = {&takeOf(id), std::exchange(m_heardUntil, time), time};
    }

    void releaseFinishedTake() {
        const CameraId id = m_driver.director().live();
        if (id < m_driver.size())
            return;
        if (const Take& take = takeOf(id).take; !take.loop && m_time - playOf(id).start >= take.duration - sameInstant)
            zones().release(id, playOf(id).blendOut);
    }

    [[nodiscard]] AimedFrame takeFrame(CameraId id, double seconds) {
        Play& play = playOf(id);
        if (const std::uint64_t last = std::exchange(play.shownIn, m_frame); last != m_frame)
            play.continues = last + 1 == m_frame;
        const double time = m_time - play.start;
        AimedFrame shown{m_export->space.frameIn(takeOf(id).frameAt(time))};
        shown.frame.cut = play.continues && takeOf(id).cutBetween(time - seconds, time);
        return shown;
    }

    const Export* m_export;
    const ExportedDirector* m_data;
    LiveCast m_cast;
    SubjectId m_player;
    Driver m_driver;
    std::vector<Play> m_plays;
    std::optional<CameraId> m_playing;
    double m_heardUntil = 0; ///< The second of the playing take up to which its events have been passed.
    Passed m_passed;
    ControlKeeper m_controls;
    Impulses m_impulses;
    LookInput m_look;
    double m_time = 0;
    std::uint64_t m_frame = 1; ///< Counts from 1, so that a take that has never been shown does not continue.
};

} // namespace railwright::runtime
