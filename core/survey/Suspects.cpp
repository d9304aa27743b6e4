#include "core/survey/Suspects.h"

#include "core/base/Parallel.h"
#include "core/check/measures/NearVolume.h"
#include "core/check/measures/SubjectInFrame.h"
#include "core/check/measures/Visibility.h"

namespace railwright {

namespace {

constexpr double longestJump = 5; ///< In seconds.

/// Puts a director's cameras at rest on a player. One judge is for one thread.
class Judge {
public:
    explicit Judge(const Playtest& playtest)
        : m_playtest(playtest), m_pose(playtest.player().pose), m_world(playtest.player().scenery->at(0)) {}

    [[nodiscard]] BakedFrame frameOf(runtime::CameraId camera, const FloorCell& cell, const Posture& posture) {
        const Player& player = m_playtest.player();
        if (std::exchange(m_time, cell.time) != cell.time)
            m_world = player.scenery->at(cell.time);
        m_pose.position = cell.position + worldUp * (posture.jumps ? player.jumps() * player.movement.jumpHeight : 0);
        m_pose.yaw = posture.yaw;
        const BuiltDirector& director =
            *findBuilt(m_playtest.programs().at(posture.aspect).directors, m_playtest.director().source->id);
        std::unique_ptr<CameraSimulator>& simulator = m_simulators[director.cameras[camera].get()];
        if (!simulator)
            simulator = std::make_unique<CameraSimulator>(*director.cameras[camera]);
        return simulator->startOn(*director.subject, m_pose, posture.cue, m_world);
    }

    /// The most serious rule that a camera breaks, if it breaks one, with the object that is in its way.
    [[nodiscard]] std::optional<std::pair<Rule, std::string>> faultOf(runtime::CameraId id, const FloorCell& cell,
                                                                      const Posture& posture) {
        const BuiltCamera& camera = *m_playtest.director().cameras[id];
        const auto [frame, notes] = frameOf(id, cell, posture);
        if (std::optional<std::string> clipped = objectClippedBy(frame, m_world))
            return std::pair(Rule::Clipping, std::move(*clipped));
        // A jump is over too soon for the player to be lost in it.
        if (posture.jumps || std::ranges::any_of(notes.faded, &Faded::hidesSubject))
            return std::nullopt;
        if (isFirstPerson(frame.position, m_pose)) {
            if ((camera.source->follows() && isFirstPerson(notes.ideal, m_pose)) || !isTooClose(frame.position, m_pose))
                return std::nullopt;
            return std::pair(Rule::TooClose, "");
        }
        const BodyPoints body = capsuleInPicture(frame, m_pose);
        if (body.whole.empty())
            return std::pair(Rule::SubjectOffscreen, "");
        if (const std::optional<Occlusion> hidden =
                occlusionOf(body, frame.position, m_world, notes, camera.settings->check.visible))
            return std::pair(Rule::SubjectHidden, hidden->occluder.object);
        return std::nullopt;
    }

private:
    const Playtest& m_playtest;
    runtime::SubjectPose m_pose;
    float m_time = 0;
    SceneSnapshot m_world;
    std::map<const BuiltCamera*, std::unique_ptr<CameraSimulator>> m_simulators;
};

/// Replaces each posture with one for each of some values. The first value should be the usual one.
template <class Values, class Set>
void vary(std::vector<Posture>& postures, const Values& values, const Set& set) {
    const std::vector<Posture> before = std::exchange(postures, {});
    for (const auto& value : values)
        for (const Posture& posture : before)
            set(postures.emplace_back(posture), value);
}

/// The plainest postures come first.
std::vector<Posture> posturesFor(const BuiltCamera& built, const Playtest& playtest) {
    const Camera& camera = *built.source;
    constexpr double finePitch = 4;
    std::vector<Posture> postures(1);
    if (camera.bodyHas(BodyTrait::Trails))
        vary(postures, std::array{0, 180, 90, 270, 45, 135, 225, 315},
             [](Posture& posture, int yaw) { posture.yaw = yaw; });
    if (built.rig.takesLook())
        vary(postures, std::array{camera.body.pitch, camera.body.minPitch, camera.body.maxPitch},
             [](Posture& posture, double pitch) { posture.cue.pitch = pitch; });
    // An orbit with no collision can be put into a small thing at any height. Each of these pitches has half of the
    // facings.
    const double range = built.rig.takesLook() && !camera.collides() ? camera.body.maxPitch - camera.body.minPitch : 0;
    for (int step = 1; step * finePitch < range; ++step)
        for (int yaw = step % 2 * 45; yaw < 360; yaw += 90)
            postures.push_back({.yaw = 1.0 * yaw, .cue = {.pitch = camera.body.minPitch + step * finePitch}});
    if (camera.hasOwnClock())
        vary(postures, std::array{0.0, 0.25, 0.5, 0.75, 1.0},
             [&](Posture& posture, double share) { posture.cue.clock = share * clockOf(built); });
    if (camera.follows() && !camera.collides() && playtest.player().jumps() > 0)
        vary(postures, std::array{false, true}, [](Posture& posture, bool jumps) { posture.jumps = jumps; });
    vary(postures, parametersOf(camera),
         [](Posture& posture, const ParameterValue& value) { posture.cue.parameter = value; });
    vary(postures, playtest.programs(), [](Posture& posture, const auto& program) { posture.aspect = program.first; });
    return postures;
}

/// Walks a player in small steps through the zones, and notes when the camera changes.
struct Probe {
    const runtime::DirectorSettings& choices;
    const Routes& routes;
    std::string_view state;
    runtime::EnteredZones entered;
    Vec3 feet;

    /// Walks towards a point. Returns true if it has stopped on the way because the camera has changed.
    bool changesOnWayTo(Vec3 end) {
        constexpr double step = 0.05;
        const runtime::CameraId camera = choices.cameraFor(entered);
        while (feet != end && choices.cameraFor(entered) == camera) {
            feet = distance(feet, end) > step ? feet + unit(end - feet) * step : end;
            routes.moveTo(entered, feet, state);
        }
        return choices.cameraFor(entered) != camera;
    }
};

/// Returns a walk over a border on which the camera changes twice in quick succession, if there is one. Both changes
/// may lie between the crossing's two cells.
std::optional<SuspectChange> flickerAt(const BuiltDirector& director, const WalkableArea& floor, const Routes& routes,
                                       Routes::Crossing crossing) {
    const runtime::DirectorSettings& choices = *director.rules;
    constexpr double smallStepBack = 0.2;
    constexpr double shortStay = 0.45;
    const FloorCell& from = routes.cellOf(crossing.from);
    const FloorCell& to = routes.cellOf(crossing.to);
    const Vec3 way = unit(to.position - from.position);
    Probe probe{choices, routes, routes.stateOf(crossing), routes.zonesOf(crossing.from), from.position};
    if (!probe.changesOnWayTo(to.position))
        return std::nullopt;
    const Vec3 border = probe.feet;
    const Cause cause{Rule::Flicker, director.cameras[choices.cameraFor(probe.entered)]->source->name,
                      director.cameras[choices.cameraFor(routes.zonesOf(crossing.from))]->source->name, true};
    if (Probe(probe).changesOnWayTo(border - way * smallStepBack))
        return SuspectChange{cause, crossing, {border + way * 0.02, border - way * 0.3}};
    const std::optional<CellIndex> beyond =
        floor.neighbour(routes.arrivals()[crossing.to].cell, to.square.x - from.square.x, to.square.z - from.square.z);
    if (const Vec3 end = beyond ? floor.cells[*beyond].position : to.position;
        probe.changesOnWayTo(border + way * std::min(shortStay, distance(border, end))))
        return SuspectChange{cause, crossing, {end}};
    return std::nullopt;
}

} // namespace

std::vector<ParameterValue> parametersOf(const Camera& camera) {
    std::vector<ParameterValue> values(1);
    for (const CameraBinding& binding : camera.bindings) {
        if (runtime::Binding::inputNamed(binding.input) != runtime::Binding::Input::Parameter || binding.points.empty())
            continue;
        const auto [first, last] = std::ranges::minmax(binding.points);
        const auto [least, most] = std::ranges::minmax(binding.points, {}, [](const auto& point) { return point[1]; });
        for (const double end : {first[0], last[0], least[0], most[0]})
            if (const ParameterValue value{binding.input, end}; end != 0 && std::ranges::count(values, value) == 0)
                values.push_back(value);
    }
    return values;
}

Verdicts judgeAtRest(const Playtest& playtest, runtime::CameraId camera, const WalkableArea& floor,
                     std::vector<CellIndex> cells, const Verdicts* earlier, const Progress& progress) {
    constexpr std::size_t cellsInBatch = 256;
    const BuiltCamera& built = *playtest.director().cameras[camera];
    Verdicts verdicts{posturesFor(built, playtest), std::move(cells)};
    const std::vector<CellIndex>& judged = verdicts.judged;
    std::vector<std::vector<Suspect>> batches(judged.size() / cellsInBatch + 1);
    forBatchesInParallel(judged.size(), cellsInBatch, [&](std::size_t first, std::size_t end) {
        progress.step(first, judged.size()).report(0);
        Judge judge(playtest);
        std::vector<Suspect>& suspects = batches[first / cellsInBatch];
        for (const CellIndex cell : std::span(judged).subspan(first, end - first)) {
            if (earlier != nullptr && std::ranges::binary_search(earlier->judged, cell)) {
                std::ranges::copy(std::ranges::equal_range(earlier->suspects, cell, {}, &Suspect::cell),
                                  std::back_inserter(suspects));
                continue;
            }
            std::set<Rule> found;
            for (std::uint32_t posture = 0; posture < verdicts.postures.size(); ++posture)
                if (const auto fault = judge.faultOf(camera, floor.cells[cell], verdicts.postures[posture]);
                    fault && found.insert(fault->first).second)
                    suspects.push_back(
                        {cell, fault->first, posture, causeOf(fault->first, *built.source, fault->second).object});
        }
    });
    for (std::vector<Suspect>& batch : batches)
        std::ranges::move(batch, std::back_inserter(verdicts.suspects));
    return verdicts;
}

Replay replayOf(const Posture& posture, const Routes& routes, Routes::Index arrival, const Playtest& playtest) {
    constexpr double glance = 0.25;
    constexpr double lastStep = 0.25; // A short last step turns the player to face a way.
    const BuiltDirector& director = playtest.director();
    const Camera& camera = *director.cameras[director.rules->cameraFor(routes.zonesOf(arrival))]->source;
    Replay replay = routes.replayTo(arrival);
    replay.yaw = posture.yaw;
    replay.parameter = posture.cue.parameter;
    replay.aspect = posture.aspect;
    double wait = posture.cue.clock;
    if (!replay.steps.empty()) {
        const Movement& movement = playtest.player().movement;
        const Vec3 feet = routes.cellOf(arrival).position;
        if (camera.bodyHas(BodyTrait::Trails) && !posture.cue.pitch)
            replay.steps.insert(replay.steps.end(), {walkTo(feet - heading(posture.yaw) * lastStep, lastStep, movement),
                                                     walkTo(feet, lastStep, movement)});
        wait = std::max(wait, director.source->blend + (camera.remembers() ? 1.5 : 0));
    }
    if (const double turn = posture.cue.pitch.value_or(camera.body.pitch) - camera.body.pitch; turn != 0)
        replay.steps.push_back({.seconds = glance, .turn = {0, turn}});
    if (posture.jumps)
        replay.steps.insert(replay.steps.end(), {{wait}, {.seconds = longestJump, .jump = Jump::High}});
    else
        replay.steps.push_back({wait + 2 * director.settings->check.grace + glance});
    return replay;
}

std::vector<SuspectChange> suspectsAtChanges(const Playtest& playtest, const WalkableArea& floor,
                                             const Routes& routes) {
    constexpr std::size_t crossingsInBatch = 512;
    const BuiltDirector& director = playtest.director();
    const std::vector<Routes::Crossing>& crossings = routes.crossings();
    std::vector<std::vector<SuspectChange>> batches(crossings.size() / crossingsInBatch + 1);
    forBatchesInParallel(crossings.size(), crossingsInBatch, [&](std::size_t first, std::size_t end) {
        Judge judge(playtest);
        for (const Routes::Crossing crossing : std::span(crossings).subspan(first, end - first)) {
            const runtime::CameraId before = director.rules->cameraFor(routes.zonesOf(crossing.from));
            const runtime::CameraId after = director.rules->cameraFor(routes.zonesOf(crossing.to));
            std::vector<SuspectChange>& found = batches[first / crossingsInBatch];
            if (std::optional<SuspectChange> flicker = flickerAt(director, floor, routes, crossing))
                found.push_back(std::move(*flicker));
            const FloorCell& cell = routes.cellOf(crossing.to);
            const Posture facing{yawOf(unit(cell.position - routes.cellOf(crossing.from).position))};
            if (turnBetween(judge.frameOf(before, cell, facing).frame, judge.frameOf(after, cell, facing).frame) >
                flippingTurn)
                found.push_back({{Rule::ControlFlip, director.cameras[after]->source->name,
                                  director.cameras[before]->source->name, true},
                                 crossing,
                                 {cell.position}});
        }
    });
    std::vector<SuspectChange> suspects;
    for (std::vector<SuspectChange>& batch : batches)
        std::ranges::move(batch, std::back_inserter(suspects));

    const Player& player = playtest.player();
    runtime::EnteredZones entered;
    for (Routes::Index arrival = 0; arrival < routes.arrivals().size() && !routes.zones().empty(); ++arrival) {
        const Vec3 apex = routes.cellOf(arrival).position + worldUp * (player.jumps() * player.movement.jumpHeight);
        routes.moveTo(entered = routes.zonesOf(arrival), apex, routes.stateOf(arrival));
        const Camera& below = *director.cameras[director.rules->cameraFor(routes.zonesOf(arrival))]->source;
        if (const Camera& above = *director.cameras[director.rules->cameraFor(entered)]->source; &above != &below)
            suspects.push_back({{Rule::Flicker, above.name, below.name, true}, {arrival, arrival}});
    }
    return suspects;
}

Replay replayOf(const SuspectChange& suspect, const Routes& routes, const Playtest& playtest) {
    const runtime::DirectorSettings& choices = *playtest.director().rules;
    Replay replay = routes.replayUpTo(suspect.crossing);
    if (suspect.ending.empty())
        replay.steps.push_back({.seconds = longestJump, .jump = Jump::High});
    for (const Vec3 place : suspect.ending)
        replay.steps.push_back(
            walkTo(place, distance(routes.cellOf(suspect.crossing.from).position, place), playtest.player().movement));
    replay.steps.push_back({choices
                                .transitionFor(choices.cameraFor(routes.zonesOf(suspect.crossing.from)),
                                               choices.cameraFor(routes.zonesOf(suspect.crossing.to)))
                                .blend +
                            0.1});
    return replay;
}

} // namespace railwright
