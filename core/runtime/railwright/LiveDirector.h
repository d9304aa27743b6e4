#pragma once

#include "Export.h"
#include "director/ControlKeeper.h"

namespace railwright::runtime {

/// One of an export's directors, running in a game. It steps its cameras, chooses among them as the player moves, and
/// blends. All arguments and results are in the engine's space. Nothing is allocated after it has been made.
class LiveDirector {
public:
    /// Makes a director, which the export must outlive. Returns nothing if the export has no director of that name, or
    /// lacks a rail that a camera needs.
    [[nodiscard]] static std::optional<LiveDirector> create(const Export& exported, std::string_view name) {
        const ExportedDirector* data = exported.director(name);
        if (data == nullptr)
            return std::nullopt;
        LiveDirector director(exported, *data);
        for (const ExportedSubject& subject : exported.subjects)
            director.m_places.push_back(exported.placeOf(subject, 0).value_or(SubjectPlace()));
        director.m_places.emplace_back();
        for (const ExportedCamera& camera : exported.cameras) {
            std::optional<LiveCamera> live = exported.camera(camera.name);
            if (!live)
                return std::nullopt;
            director.addCamera(camera, std::move(*live));
        }
        director.m_sources.resize(exported.cameras.size() + exported.takes.size());
        director.keepRunning(data->settings.camera);
        for (const Zone& zone : data->settings.map.zones())
            director.keepRunning(zone.camera);
        return director;
    }

    double aspect;
    const World* world = nullptr; ///< What the cameras collide with. Null turns collision off.

    /// Sets or clears one of the game's states. Returns false if no zone has that state.
    bool setState(std::string_view state, bool set = true) { return m_chooser.setState(state, set); }

    /// Shows any of the export's cameras until it is released. With no `blend`, the director's transitions say how many
    /// seconds the change takes. Returns false if there is no such camera.
    bool push(std::string_view camera, std::optional<double> blend = {}) {
        const std::optional<CameraId> id = m_export->cameraId(camera);
        return id && m_chooser.push(*id, blend);
    }

    /// Plays a baked take, such as a cutscene, from its start. A take that does not loop releases itself at its end,
    /// with the same `blend`. Returns false if there is no such take.
    bool play(std::string_view take, std::optional<double> blend = {}) {
        const std::optional<CameraId> id = takeId(take);
        if (!id || !m_chooser.push(*id, blend))
            return false;
        m_sources[*id].start = m_time;
        m_sources[*id].blendOut = blend;
        m_playing = id;
        m_heardUntil = -1;
        return true;
    }

    /// Takes back a `push` or a `play`. Returns false if there was none of that name.
    bool release(std::string_view name, std::optional<double> blend = {}) {
        if (takeId(name) == m_playing)
            m_playing.reset();
        const auto letGo = [&](std::optional<CameraId> id) { return id && m_chooser.release(*id, blend); };
        return letGo(takeId(name)) || letGo(m_export->cameraId(name));
    }

    /// Says where a subject other than the player is, for the cameras that follow it, frame it or turn to it.
    void placeSubject(std::string_view name, Vec3 position, Vec3 forward) {
        const ExportedSubject* subject = m_export->subject(name);
        if (subject == nullptr)
            return;
        m_places[placeIndex(name)] = {position, forward};
        for (RunningCamera& camera : m_cameras)
            camera.live.placeSubject(name, position + m_export->space.y * subject->aimHeight);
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
        const Space& space = m_export->space;
        m_time += seconds;
        ++m_frame;
        m_places[m_player] = {position, forward};
        placeSubject(m_data->subject, position, forward);
        noteEvents();
        releaseFinishedTake();
        const bool changed = m_chooser.choose(m_time, space.positionIn(position) + worldUp * m_data->aimHeight);
        for (const CameraId id : m_alwaysRunning)
            frameOf(id, seconds);
        const ProjectWorld converted(world, space);
        const auto sourceFrame = [&](CameraId id) { return frameOf(id, seconds); };
        Frame frame = m_chooser.director().step(m_time, aspect, sourceFrame, converted.orNull()).frame;
        m_look = {};
        m_controls.see(frame.rotation, changed || frame.cut);
        frame.time = m_time;
        frame.rotation = m_impulses.shaken(frame.rotation, frame.position, m_time);
        return space.frameOut(frame);
    }

    /// Calls `visit` with each event that the latest step passed, in the take that `play` last started.
    template <class Visit>
    void passedEvents(Visit visit) const {
        if (m_passed.take != nullptr)
            m_passed.take->eventsBetween(m_passed.from, m_passed.to, visit);
    }

    /// The name of the camera or the take that is on screen, or that is being blended to.
    [[nodiscard]] const std::string& live() const {
        const CameraId id = m_chooser.director().live();
        return id < m_cameras.size() ? m_export->cameras[id].name : m_export->takes[id - m_cameras.size()].name;
    }

    /// The zone that has chosen the live camera, or null.
    [[nodiscard]] const Zone* zone() const {
        const std::optional<std::size_t> index = m_chooser.zone();
        return index ? &m_data->settings.map.zones()[*index] : nullptr;
    }

private:
    struct RunningCamera {
        LiveCamera live;
        std::size_t subject = 0; ///< This member and the next are indices into `m_places`.
        std::vector<std::size_t> group;
        bool alwaysRuns = false;
    };

    /// What is kept for each camera, and then for each take.
    struct Source {
        AimedFrame latest;
        std::uint64_t steppedIn = 0; ///< The number of the frame that `latest` is for.
        bool shown = false;          ///< Whether it was on screen in that frame.
        double start = 0;            ///< The director's time at which this source's own clock is at 0.
        std::optional<double> blendOut;
    };

    /// The part of a take that one step has played.
    struct Passed {
        const ExportedTake* take = nullptr;
        double from = 0;
        double to = 0;
    };

    LiveDirector(const Export& exported, const ExportedDirector& data)
        : aspect(exported.aspect), m_export(&exported), m_data(&data), m_chooser(data.settings),
          m_player(placeIndex(data.subject)) {}

    [[nodiscard]] std::size_t placeIndex(std::string_view name) const {
        const ExportedSubject* subject = m_export->subject(name);
        return subject != nullptr ? static_cast<std::size_t>(subject - m_export->subjects.data())
                                  : m_export->subjects.size();
    }

    [[nodiscard]] std::optional<CameraId> takeId(std::string_view name) const {
        const ExportedTake* take = m_export->take(name);
        return take != nullptr ? std::optional(m_cameras.size() + static_cast<CameraId>(take - m_export->takes.data()))
                               : std::nullopt;
    }

    void addCamera(const ExportedCamera& data, LiveCamera live) {
        m_cameras.push_back({std::move(live), placeIndex(data.subjectName), {}});
        for (std::size_t index = 0; index < std::min(data.group.size(), LiveCamera::mostInGroup); ++index)
            m_cameras.back().group.push_back(placeIndex(data.group[index]));
    }

    /// Keeps a camera with a memory running while it waits, so that it is settled when it takes over.
    void keepRunning(CameraId id) {
        if (m_export->cameras[id].remembers && !std::exchange(m_cameras[id].alwaysRuns, true))
            m_alwaysRunning.push_back(id);
    }

    void noteEvents() {
        m_passed = {};
        if (!m_playing)
            return;
        const double time = m_time - m_sources[*m_playing].start;
        m_passed = {&m_export->takes[*m_playing - m_cameras.size()], std::exchange(m_heardUntil, time), time};
    }

    void releaseFinishedTake() {
        const CameraId id = m_chooser.director().live();
        if (id < m_cameras.size())
            return;
        if (const Take& take = m_export->takes[id - m_cameras.size()].take;
            !take.loop && m_time - m_sources[id].start >= take.duration - sameInstant)
            m_chooser.release(id, m_sources[id].blendOut);
    }

    /// Steps a camera or a take, unless that has been done in this frame.
    const AimedFrame& frameOf(CameraId id, double seconds) {
        Source& source = m_sources[id];
        const std::uint64_t last = std::exchange(source.steppedIn, m_frame);
        if (last == m_frame)
            return source.latest;
        const bool ranBefore = last + 1 == m_frame && last > 0;
        if (id >= m_cameras.size()) {
            const ExportedTake& take = m_export->takes[id - m_cameras.size()];
            const double time = m_time - source.start;
            source.latest = {m_export->space.frameIn(take.frameAt(time))};
            source.latest.frame.cut = ranBefore && take.cutBetween(time - seconds, time);
            return source.latest;
        }
        RunningCamera& camera = m_cameras[id];
        if (!ranBefore)
            camera.live.reset();
        if (!(std::exchange(source.shown, m_chooser.director().shows(id)) && ranBefore) &&
            m_export->cameras[id].hasOwnClock())
            source.start = m_time;
        camera.live.aspect = aspect;
        camera.live.world = world;
        camera.live.look(m_look.yaw, m_look.pitch);
        for (std::size_t index = 0; index < camera.group.size(); ++index)
            m_group[index] = m_places[camera.group[index]].position;
        const SubjectPlace& place = m_places[camera.subject];
        return source.latest =
                   camera.live.stepAt(m_time - source.start, place.position, place.forward, ranBefore ? seconds : 0,
                                      m_group.data(), camera.group.size(), !source.shown);
    }

    const Export* m_export;
    const ExportedDirector* m_data;
    ZoneDirector m_chooser;
    std::size_t m_player;
    std::vector<SubjectPlace> m_places; ///< One for each of the export's subjects, and one for cameras that have none.
    std::vector<RunningCamera> m_cameras;
    std::vector<Source> m_sources;
    std::vector<CameraId> m_alwaysRunning;
    std::array<Vec3, LiveCamera::mostInGroup> m_group;
    std::optional<CameraId> m_playing;
    double m_heardUntil = 0; ///< The second of the playing take up to which its events have been passed.
    Passed m_passed;
    ControlKeeper m_controls;
    Impulses m_impulses;
    LookInput m_look;
    double m_time = 0;
    std::uint64_t m_frame = 0;
};

} // namespace railwright::runtime
