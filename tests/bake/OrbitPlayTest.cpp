// Seeded players run, jump and look round in real levels, under a default orbit and the third person camera.

#include "core/check/Check.h"
#include "core/tools/edits/Additions.h"
#include "core/tools/edits/GameplayCameras.h"
#include "tests/support/SeededPlayer.h"
#include "tests/support/Stages.h"

#include <fmt/format.h>

namespace railwright::test::orbitPlayTest {
namespace {

struct Playground {
    std::string name;
    Program level;
    std::vector<Vec3> starts;
    Movement movement;
};

std::vector<Playground> playgrounds() {
    std::vector<Playground> all;
    for (const RealStage& stage : realStages()) {
        all.push_back({stage.name, stage.level});
        for (const FloorCell& cell : stage.floor.cells)
            all.back().starts.push_back(cell.position);
    }
    // Only jumps join the platformer's islands, so its starts are found from above.
    Playground islands{"platformer.glb",
                       realLevelProgram("platformer.glb"),
                       {},
                       {.speed = 4.2, .jumpHeight = 0.98, .jumps = 2, .gravity = 25}};
    const SceneSnapshot& world = islands.level.scenery->still();
    for (int x = -60; x <= 60; ++x)
        for (int z = -60; z <= 60; ++z)
            if (const std::optional<double> floor = world.floorBelow({x / 2.0, 30, z / 2.0});
                floor && !world.nearest({x / 2.0, *floor + 0.6, z / 2.0}, 0.5))
                islands.starts.push_back({x / 2.0, *floor, z / 2.0});
    all.push_back(islands);
    return all;
}

/// Whether a frame's near plane, or the pyramid from the eye to it, touches the level. This uses rays alone, and so
/// none of the sweeps that placed the camera.
bool isInAWall(const runtime::Frame& frame, const SceneSnapshot& world) {
    const double wide = std::tan(radians(frame.fov.horizontal) / 2);
    const double high = std::tan(radians(frame.fov.vertical) / 2);
    const auto corner = [&](int index) {
        const Vec3 seen{index % 4 < 2 ? wide : -wide, (index + 1) % 4 < 2 ? high : -high, -1};
        return frame.position + frame.rotation * seen * frame.nearPlane;
    };
    const auto crosses = [&](Vec3 from, Vec3 to) {
        return world.cast(Ray::between(from, to), Surfaces::Colliding).has_value();
    };
    return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int index) {
        return crosses(frame.position, corner(index)) || crosses(corner(index), corner(index + 1));
    });
}

struct Tally {
    std::size_t frames = 0;
    std::size_t inAWall = 0;
    std::size_t pops = 0; ///< Frames in which the camera came in by more than half a metre.
    std::size_t faded = 0;
    double worstHeading = 0;
    unsigned faultyRuns = 0;
    std::string rules;
};

void addFrames(Tally& tally, const LazyTake& take, const RecordedMotion& run, const SceneSnapshot& world) {
    double yawAtSpawn = 0;
    double before = 0;
    for (std::size_t index = 0; index < run.poses.size(); ++index) {
        const auto [frame, notes] = take.preview(static_cast<double>(index) / run.fps);
        yawAtSpawn = frame.cut && index > 0 ? run.look[index - 1].yaw : yawAtSpawn;
        const double asked = run.poses[0].yaw + run.look[index].yaw - yawAtSpawn;
        tally.worstHeading =
            std::max(tally.worstHeading, std::abs(std::remainder(anglesOf(frame.rotation).yaw - asked, 360)));
        const double away = distance(frame.position, aimPoint(run.poses[index]));
        tally.pops += std::exchange(before, away) - away > 0.5 && !frame.cut ? 1 : 0;
        tally.inAWall += isInAWall(frame, world) ? 1 : 0;
        tally.faded += !notes.faded.empty() && notes.faded.back().opacity <= 0.5 ? 1 : 0;
        ++tally.frames;
    }
}

/// Plays seeded runs of ten seconds under a camera.
Tally playUnder(const Camera& camera, const Playground& ground, unsigned runs) {
    Project project =
        projectOf("'levels': [{'path': '" + realLevel(ground.name) + "'}], 'subjects': [{'name': 'Hero'}]");
    update(project.subjects, project.subjects[0]->id, [&](Subject& hero) { hero.movement = ground.movement; });
    project = add(project, camera).project;
    const Program level = compile(project, ground.level.assets);
    const SceneSnapshot& world = level.scenery->still();
    SeededRandom random(27);
    Tally tally;
    for (unsigned done = 0; done < runs; ++done) {
        const auto start = static_cast<std::size_t>(random.between(0, static_cast<double>(ground.starts.size())));
        const RecordedMotion run = seededPlay(world, *project.subjects[0], ground.starts[start], 10, random);
        const Program played = compile(project, level.assets, level, share(run));
        const Report report = check(played);
        tally.faultyRuns += report.isClean() ? 0 : 1;
        for (const Finding& finding : report.findings)
            tally.rules += fmt::format("\n  run {}, {}: {}", done, describeSpan(finding), finding.message);
        addFrames(tally, *played.cameras[0]->take, run, world);
    }
    return tally;
}

} // namespace

class OrbitPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsOutOfWallsAndKeepsItsHeadingOnRealLevels() {
        if (realStages().empty())
            QSKIP("../shared/levels is absent");
        const Project plain = projectOf("'subjects': [{'name': 'Hero'}], 'cameras': [{'name': 'Orbit', 'subject': "
                                        "'Hero', 'body': {'type': 'orbit'}}]",
                                        2);
        const unsigned runs = seedCount(200);
        unsigned mostFaulty = 0;
        for (const Playground& ground : playgrounds()) {
            for (const Camera& camera : {*plain.cameras[0], cameraFor(Genre::ThirdPerson, *plain.subjects[0])}) {
                const Tally tally = playUnder(camera, ground, runs);
                const std::string figures = fmt::format(
                    "{} in {}: {} of {} runs have a finding. Of {} frames, {} come in by over 0.5 m, and {} "
                    "have the subject faded.{}",
                    camera.name, ground.name, tally.faultyRuns, runs, tally.frames, tally.pops, tally.faded,
                    tally.rules);
                qInfo("%s", figures.c_str());
                QCOMPARE(tally.inAWall, 0U);
                QVERIFY(tally.worstHeading < 1e-6);
                mostFaulty = std::max(mostFaulty, tally.faultyRuns);
            }
        }
        QVERIFY(100 * mostFaulty < 2 * std::max(runs, 200U));
    }
};

TEST_SUITE(OrbitPlayTest)

} // namespace railwright::test::orbitPlayTest

#include "OrbitPlayTest.moc"
