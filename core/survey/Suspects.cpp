#include "core/survey/Suspects.h"

#include "core/bake/CameraSimulator.h"
#include "core/base/Parallel.h"
#include "core/check/measures/NearVolume.h"
#include "core/check/measures/SubjectInFrame.h"
#include "core/check/measures/Visibility.h"
#include <utility>

namespace railwright {

namespace {

/// Puts a director's cameras at rest on a player. One judge is for one thread.
class Judge {
public:
    Judge(const Program& program, const BuiltDirector& director)
        : m_director(director), m_world(program.sceneryAround(director.subject.get())->at(0)),
          m_pose(director.subject->poseAt(0)), m_simulators(director.cameras.size()) {
        m_pose.aimOffset = {};
    }

    [[nodiscard]] BakedFrame frameOf(runtime::CameraId camera, Vec3 feet, double yaw, double clock = 0) {
        m_pose.position = feet;
        m_pose.yaw = yaw;
        std::unique_ptr<CameraSimulator>& simulator = m_simulators[camera];
        if (!simulator)
            simulator = std::make_unique<CameraSimulator>(*m_director.cameras[camera]);
        return simulator->startOn(*m_director.subject, m_pose, clock, m_world);
    }

    /// The most serious rule that a camera breaks with the player at a place, if it breaks one.
    [[nodiscard]] std::optional<Rule> faultOf(runtime::CameraId id, Vec3 feet, double yaw, double clock) {
        const BuiltCamera& camera = *m_director.cameras[id];
        const auto [frame, notes] = frameOf(id, feet, yaw, clock);
        const bool keepsClear = camera.source->collides() && !camera.source->chosenRadius && camera.rig.bounds.empty();
        if (!keepsClear && clipsAnything(frame, m_world))
            return Rule::Clipping;
        if (isFirstPerson(frame.position, m_pose)) {
            const bool meant = camera.source->follows() && isFirstPerson(notes.ideal, m_pose);
            return !meant && isTooClose(frame.position, m_pose) ? std::optional(Rule::TooClose) : std::nullopt;
        }
        const BodyPoints body = capsuleInPicture(frame, m_pose);
        if (body.whole.empty())
            return Rule::SubjectOffscreen;
        return occlusionOf(body, frame.position, m_world, notes, m_director.settings->check.visible)
                   ? std::optional(Rule::SubjectHidden)
                   : std::nullopt;
    }

private:
    const BuiltDirector& m_director;
    SceneSnapshot m_world;
    runtime::SubjectPose m_pose;
    std::vector<std::unique_ptr<CameraSimulator>> m_simulators;
};

void addSuspectsAt(std::vector<Suspect>& suspects, Judge& judge, const BuiltDirector& director, const Routes& routes,
                   Routes::Index arrival) {
    // A short last step turns the player to face a way, even with its back to a wall.
    constexpr double lastStep = 0.15;
    const runtime::CameraId id = director.rules->cameraFor(routes.zonesOf(arrival));
    const BuiltCamera& camera = *director.cameras[id];
    const Vec3 feet = routes.positionOf(arrival);
    const bool trails = camera.source->bodyHas(BodyTrait::Trails);
    const int lastMoment = camera.source->hasOwnClock() ? 4 : 0;
    unsigned found = 0;
    for (int yaw = 0; yaw < (trails ? 360 : 1); yaw += 45) {
        for (int moment = 0; moment <= lastMoment; ++moment) {
            const std::optional<Rule> rule = judge.faultOf(id, feet, yaw, camera.take->duration() * moment / 4);
            if (!rule || (std::exchange(found, found | 1U << static_cast<unsigned>(*rule)) &
                          1U << static_cast<unsigned>(*rule)) != 0)
                continue;
            suspects.push_back(
                {*rule, id, arrival, trails ? std::vector{feet - heading(yaw) * lastStep, feet} : std::vector<Vec3>()});
        }
    }
}

/// Walks a player in small steps through the zones, and notes when the camera changes.
struct Probe {
    const runtime::DirectorSettings& rules;
    const Routes& routes;
    runtime::EnteredZones entered;
    Vec3 feet;

    /// Walks towards a point. Returns true if it has stopped on the way because the camera has changed.
    bool changesOnWayTo(Vec3 end) {
        constexpr double step = 0.05;
        const runtime::CameraId camera = rules.cameraFor(entered);
        while (feet != end && rules.cameraFor(entered) == camera) {
            feet = distance(feet, end) > step ? feet + unit(end - feet) * step : end;
            routes.moveTo(entered, feet);
        }
        return rules.cameraFor(entered) != camera;
    }
};

/// Returns the end of a walk over a border on which the camera changes twice in quick succession, or nothing.
std::optional<std::vector<Vec3>> flickerAt(const runtime::DirectorSettings& rules, const WalkableArea& floor,
                                           const Routes& routes, Routes::Crossing crossing) {
    constexpr double smallStepBack = 0.2;
    constexpr double shortStay = 0.45;
    const Vec3 start = routes.positionOf(crossing.from);
    const Vec3 end = routes.positionOf(crossing.to);
    const Vec3 way = unit(end - start);
    Probe probe{rules, routes, routes.zonesOf(crossing.from), start};
    if (!probe.changesOnWayTo(end))
        return std::nullopt;
    const Vec3 border = probe.feet;
    if (Probe(probe).changesOnWayTo(border - way * smallStepBack))
        return std::vector{border - way * 0.3, border + way * 0.2, border - way * 0.3, border + way * 0.2,
                           border - way * 0.3};
    const FloorCell& from = floor.cells[routes.arrivals()[crossing.from].cell];
    const CellIndex to = routes.arrivals()[crossing.to].cell;
    const std::optional<CellIndex> beyond = floor.neighbour(to, floor.cells[to].x - from.x, floor.cells[to].z - from.z);
    if (beyond && probe.changesOnWayTo(border + way * shortStay))
        return std::vector{end, floor.cells[*beyond].position};
    return std::nullopt;
}

} // namespace

std::vector<Suspect> suspectsAtRest(const Program& program, const BuiltDirector& director, const Routes& routes,
                                    const Progress& progress) {
    constexpr std::size_t arrivalsInBatch = 512;
    const std::size_t count = routes.arrivals().size();
    const auto cameraOf = [&](Routes::Index arrival) { return director.rules->cameraFor(routes.zonesOf(arrival)); };
    std::vector<std::vector<Suspect>> batches(count / arrivalsInBatch + 1);
    forBatchesInParallel(count, arrivalsInBatch, [&](std::size_t first, std::size_t end) {
        progress.step(first, count).report(0);
        Judge judge(program, director);
        for (auto arrival = static_cast<Routes::Index>(first); arrival < end; ++arrival)
            if (*std::ranges::find(routes.arrivalsAt(routes.arrivals()[arrival].cell), cameraOf(arrival), cameraOf) ==
                arrival)
                addSuspectsAt(batches[first / arrivalsInBatch], judge, director, routes, arrival);
    });
    std::vector<Suspect> suspects;
    for (std::vector<Suspect>& batch : batches)
        std::ranges::move(batch, std::back_inserter(suspects));
    return suspects;
}

std::vector<Suspect> suspectsAtChanges(const Program& program, const BuiltDirector& director, const WalkableArea& floor,
                                       const Routes& routes) {
    Judge judge(program, director);
    std::vector<Suspect> suspects;
    for (const Routes::Crossing crossing : routes.crossings()) {
        const runtime::CameraId before = director.rules->cameraFor(routes.zonesOf(crossing.from));
        const runtime::CameraId after = director.rules->cameraFor(routes.zonesOf(crossing.to));
        if (before == after)
            continue;
        if (std::optional<std::vector<Vec3>> ending = flickerAt(*director.rules, floor, routes, crossing))
            suspects.push_back({Rule::Flicker, after, crossing.from, std::move(*ending)});
        const Vec3 feet = routes.positionOf(crossing.to);
        const double yaw = yawOf(unit(feet - routes.positionOf(crossing.from)));
        if (turnBetween(judge.frameOf(before, feet, yaw).frame, judge.frameOf(after, feet, yaw).frame) > flippingTurn)
            suspects.push_back({Rule::ControlFlip, after, crossing.from, {feet}});
    }
    return suspects;
}

} // namespace railwright
