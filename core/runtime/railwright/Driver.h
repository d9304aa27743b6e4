#pragma once

#include "RunningCamera.h"
#include "director/ShotCursor.h"
#include "director/ZoneDirector.h"

#include <variant>

namespace railwright::runtime {

/// One shot of a sequence. The change's camera is an index into the cameras that the driver is given.
struct ScheduledShot {
    CameraChange change;
    double start = 0; ///< The second of the camera's own clock at which the shot begins, if it has such a clock.
};

/// Runs cameras on a stage, and gives the picture that a director makes of them. This is the one scheduler, which both
/// the editor and games step: it decides which cameras run, what their clocks read, and when they start again. It works
/// in the project's space, and allocates nothing after construction.
class Driver {
public:
    /// Makes a driver that chooses by the zones that `player` is in, and by requests. The settings must outlive it.
    Driver(std::vector<RunningCamera> cameras, const DirectorSettings& settings, SubjectId player)
        : m_chooser(std::in_place_type<ZoneDirector>, settings), m_player(player) {
        m_slots.reserve(cameras.size());
        for (RunningCamera& camera : cameras)
            m_slots.push_back({std::move(camera), m_slots.size(), false});
        keepRunning(settings.camera);
        for (const Zone& zone : settings.map.zones())
            keepRunning(zone.camera);
    }

    /// Makes a driver that plays a sequence. There must be at least one shot, and the shots must be in order of time.
    Driver(const std::vector<RunningCamera>& cameras, const std::vector<ScheduledShot>& shots)
        : m_chooser(std::in_place_type<ShotCursor>, schedule(cameras, shots)) {}

    /// The zones, states and requests that choose the camera, or null in a sequence.
    [[nodiscard]] ZoneDirector* zones() { return std::get_if<ZoneDirector>(&m_chooser); }
    [[nodiscard]] const ZoneDirector* zones() const { return std::get_if<ZoneDirector>(&m_chooser); }
    [[nodiscard]] const Director& director() const { return directorOf(*this); }

    /// The number of running cameras, by whose indices the director knows them. Under zones these are the cameras that
    /// were given. A sequence runs a copy for each shot of a camera that has its own clock.
    [[nodiscard]] std::size_t size() const { return m_slots.size(); }
    [[nodiscard]] RunningCamera& camera(CameraId id) { return m_slots[id].camera; }
    [[nodiscard]] const RunningCamera& camera(CameraId id) const { return m_slots[id].camera; }
    /// The index, among the cameras that were given, of the one that a running camera is a copy of.
    [[nodiscard]] std::size_t originalOf(CameraId id) const { return m_slots[id].original; }
    /// The driver's time at which a camera's own clock is at 0.
    [[nodiscard]] double startOf(CameraId id) const { return m_slots[id].start; }
    /// Whether the zones or a request began a change of camera in the latest step.
    [[nodiscard]] bool changed() const { return m_changed; }

    /// Whether the player or the game turned the live camera in the latest step, or everything started afresh.
    [[nodiscard]] bool steered() const { return m_steered; }

    /// What is faded in the latest picture, unless that came from something other than a running camera.
    [[nodiscard]] const Fading& fading() const { return m_fading; }

    /// The view that the orbits share under zones. There is none until an orbit has been on screen, or one is set.
    [[nodiscard]] const std::optional<PlayerView>& view() const { return m_view; }

    void setView(double yaw, double pitch) {
        m_view = {yaw, pitch, m_view.value_or(PlayerView()).tilt};
        m_viewWasSet = true;
    }

    /// Has every camera start afresh in the next step, with a cut.
    void reset() {
        m_resets = m_frame > 1;
        m_view.reset();
        m_viewWasSet = false;
    }

    /// Says that the player has been carried somewhere, by a move of `metres`, with the cameras that follow it.
    void carry(const Carry& by, double metres) {
        for (Slot& slot : m_slots)
            slot.camera.carry(m_player, by, metres);
        directorOf(*this).carry(by);
        if (m_view)
            m_view = {m_view->yaw + by.yaw, m_view->pitch, by.rotation * m_view->tilt * inverse(by.rotation)};
    }

    /// Returns the picture at `time`, which is `seconds` after the last. A request may name an id from `size()` on,
    /// such as a baked take, whose `AimedFrame` is then asked of `otherFrame(id)`.
    template <class OtherFrame>
    [[nodiscard]] DirectedFrame step(Stage& stage, double time, double seconds, double aspect,
                                     const OtherFrame& otherFrame) {
        ++m_frame;
        std::size_t shot = 0;
        if (ZoneDirector* chooser = zones())
            choose(*chooser, stage, time);
        else if (ShotCursor* cursor = std::get_if<ShotCursor>(&m_chooser))
            shot = cursor->advance(time);
        for (const CameraId id : m_keptRunning)
            if (!m_slots[id].scheduled || m_slots[id].lastShot > shot)
                run(id, stage, time, seconds, aspect);
        std::optional<CameraId> orbit; // The orbit on screen that was chosen last.
        const auto frameOf = [&](CameraId id) -> AimedFrame {
            if (id >= size())
                return otherFrame(id);
            orbit = camera(id).rig.takesLook() ? id : orbit;
            return run(id, stage, time, seconds, aspect);
        };
        DirectedFrame shown = directorOf(*this).step(time, aspect, frameOf, stage.worldForBlends());
        shown.frame.cut = std::exchange(m_resets, false) || shown.frame.cut;
        if (orbit && zones() != nullptr)
            m_view = camera(*orbit).view();
        const CameraId live = director().live();
        m_steered = m_afresh || (live < size() && camera(live).rig.takesLook() &&
                                 (m_viewWasSet || camera(live).state().view.steered));
        m_viewWasSet = false;
        if (shown.camera < size())
            camera(shown.camera).fade(m_fading, stage, shown.frame.position, seconds, shown.frame.cut);
        else
            m_fading.interrupt();
        return shown;
    }

    [[nodiscard]] DirectedFrame step(Stage& stage, double time, double seconds, double aspect) {
        return step(stage, time, seconds, aspect, [](CameraId /*id*/) { return AimedFrame(); });
    }

private:
    struct Slot {
        RunningCamera camera;
        std::size_t original = 0;
        bool scheduled = false; ///< Whether a sequence has fixed `start`. Such a camera never waits to be shown.
        double start = 0;
        std::size_t lastShot = 0;    ///< The index of the last shot that shows a scheduled camera.
        std::uint64_t steppedIn = 0; ///< The number of the latest frame in which the camera ran.
        bool shown = false;          ///< Whether the camera was on screen in that frame.
    };

    template <class Self, class Result = std::conditional_t<std::is_const_v<Self>, const Director, Director>>
    [[nodiscard]] static Result& directorOf(Self& self) {
        auto* chooser = self.zones();
        return chooser != nullptr ? chooser->director() : std::get_if<ShotCursor>(&self.m_chooser)->director();
    }

    /// A teleport of the player is a respawn, unless a request is being shown or has just been, as in a cutscene that
    /// moves the player.
    void choose(ZoneDirector& chooser, Stage& stage, double time) {
        const std::size_t teleports = stage.teleportsOf(m_player);
        const bool teleported = std::exchange(m_teleports, teleports).value_or(teleports) != teleports;
        const bool wasRequested = std::exchange(m_requested, chooser.hasRequests());
        const bool respawned = teleported && !wasRequested && !m_requested;
        if (respawned && !m_viewWasSet)
            m_view.reset();
        m_afresh = respawned || m_resets;
        m_changed = chooser.choose(time, aimPoint(stage.poseOf(m_player)), m_afresh);
    }

    void keepRunning(CameraId id) {
        if (camera(id).remembers() && std::find(m_keptRunning.begin(), m_keptRunning.end(), id) == m_keptRunning.end())
            m_keptRunning.push_back(id);
    }

    /// Starts the cameras that the shots need, and returns each shot's change. A camera with no clock of its own moves
    /// the same way whichever shot shows it, so its shots share one copy.
    [[nodiscard]] std::vector<CameraChange> schedule(const std::vector<RunningCamera>& cameras,
                                                     const std::vector<ScheduledShot>& shots) {
        std::vector<std::optional<CameraId>> copies(cameras.size());
        std::vector<CameraChange> changes;
        for (const auto& [change, start] : shots) {
            const RunningCamera& original = cameras[change.camera];
            std::optional<CameraId>& copy = copies[change.camera];
            if (!copy || original.hasOwnClock()) {
                copy = size();
                m_slots.push_back({original, change.camera, true, original.hasOwnClock() ? change.time - start : 0});
                if (original.remembers())
                    m_keptRunning.push_back(*copy);
            }
            m_slots[*copy].lastShot = changes.size();
            changes.push_back({*copy, change.time, change.blend, change.curve, change.route});
        }
        return changes;
    }

    /// Steps a camera, unless that has been done in this frame. A camera that missed the last frame starts again.
    const AimedFrame& run(CameraId id, Stage& stage, double time, double seconds, double aspect) {
        Slot& slot = m_slots[id];
        const std::uint64_t last = std::exchange(slot.steppedIn, m_frame);
        if (last == m_frame)
            return slot.camera.latest();
        const bool ranBefore = last + 1 == m_frame;
        const bool carriesOn = ranBefore && !m_resets;
        if (!carriesOn)
            slot.camera.restart();
        const bool wasShown = std::exchange(slot.shown, slot.scheduled || director().shows(id)) && carriesOn;
        if (!wasShown && !slot.scheduled && slot.camera.hasOwnClock())
            slot.start = time;
        return slot.camera.step(stage, time - slot.start, carriesOn ? seconds : 0, aspect,
                                {!slot.shown, m_view, !wasShown || !slot.shown || m_viewWasSet});
    }

    std::vector<Slot> m_slots;
    std::vector<CameraId> m_keptRunning; ///< The cameras that run even while they are not on screen.
    std::variant<ZoneDirector, ShotCursor> m_chooser;
    SubjectId m_player = 0;
    std::uint64_t m_frame = 1; ///< Counts from 1, so that a camera that has never run did not run in the last frame.
    bool m_changed = false;
    bool m_steered = false;
    bool m_resets = false;
    bool m_afresh = false;                  ///< Whether the latest step had a respawn or a reset.
    bool m_requested = false;               ///< Whether there was a request in the latest step.
    std::optional<std::size_t> m_teleports; ///< The player's, as of the latest step.
    std::optional<PlayerView> m_view;
    bool m_viewWasSet = false; ///< Whether the game has set the view since the latest step.
    Fading m_fading;
};

} // namespace railwright::runtime
