#include "core/document/Edits.h"
#include "core/io/level/LevelFile.h"
#include "core/scene/Triangle.h"
#include "tests/support/Mazes.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>

#include <fmt/format.h>

namespace railwright::test::collisionTest {

namespace {

using runtime::CollisionMode;

constexpr std::array modes{CollisionMode::Snap, CollisionMode::Smooth, CollisionMode::Slide};

/// A project in which Hero runs along +X at 8 m/s for 4 s, past the given props.
Project running(const std::string& props) {
    return projectOf(
        "'rails': [{'name': 'Run', 'duration': 4, 'points': [{'position': [0, 0, 0]}, {'position': [32, 0, 0]}]}],"
        "'subjects': [{'name': 'Hero', 'rail': 'Run'}], 'props': [" +
        props + "]");
}

/// Adds a camera that rides beside Hero, 6 m away, and compiles the project.
Program alongside(Project project, const std::string& fields) {
    const Project parts = projectOf(
        "'rails': [{'name': 'Side', 'duration': 4, 'points': [{'position': [0, 1.5, 6]}, {'position': [32, 1.5, 6]}]}],"
        "'cameras': [{'name': 'Side', 'subject': 'Hero', 'body': {'type': 'rail', 'rail': 'Side'}, " +
        fields + "}]");
    append(project, *parts.rails[0]);
    append(project, *parts.cameras[0]);
    return compile(project);
}

double leastClearance(const Project& project, const runtime::Take& take) {
    double least = infinity;
    for (const runtime::Frame& frame : take.frames)
        least = std::min(least, clearance(project, frame.position));
    return least;
}

Project dungeonWalk() {
    Project project = projectOf("'subjects': [{'name': 'Hero', 'rail': 'Rail'}], 'levels': [{'path': '" +
                                realLevel("dungeon.obj") + "'}]");
    append(project, railThrough({{44, 10, 3},
                                 {38, 10, 0},
                                 {20, 10, 2},
                                 {6, 10, -2},
                                 {2, 10, -10},
                                 {0, 10, -19},
                                 {9, 10, -20},
                                 {10, 10, -21},
                                 {1, 10, -23},
                                 {-1.5, 10, -32},
                                 {10, 10, -40.5},
                                 {19.5, 10, -47}}));
    return project;
}

} // namespace

class CollisionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sweepsExactlyAsTheClosedFormSays() {
        const Project project = pillarField(1);
        const Program program = compile(project);
        SeededRandom random(2);
        int met = 0;
        for (int trial = 0; trial < 400; ++trial) {
            const Vec3 from =
                project.rails[0]->points[static_cast<std::size_t>(trial % 9)].position + random.within(2) + worldUp * 2;
            const Vec3 to = from + random.within(6);
            const double radius = random.between(0.001, 0.5);
            if (clearance(project, from) <= radius)
                continue;
            CHECK_NEAR(must(program.scenery->still().nearest(from, 99)).distance, clearance(project, from), 1e-5);
            const std::optional<runtime::Contact> contact = program.scenery->still().sweep(from, to, radius);
            const Vec3 end = contact ? from + unit(to - from) * contact->distance : to;
            for (int step = 0; step <= 40; ++step)
                QVERIFY(clearance(project, lerp(from, end, step / 40.0)) > radius - 1e-5);
            if (contact) {
                CHECK_NEAR(clearance(project, end), radius, 1e-5);
                ++met;
            }
        }
        QVERIFY(met > 100);
    }

    void holdsTheNearPlaneByDefault() {
        const auto radiusWith = [](const std::string& top, const std::string& lens) {
            return compile(projectOf(top +
                                     "'subjects': [{'name': 'Hero'}], 'cameras': [{'name': 'A', 'subject': 'Hero', "
                                     "'body': {'type': 'follow'}, 'lens': {" +
                                     lens + "}}]"))
                .cameras[0]
                ->rig.collision.radius;
        };
        CHECK_NEAR(radiusWith("", ""), 0.1545, 5e-5);
        CHECK_NEAR(radiusWith("'otherAspects': ['3:1', '1:1'],", "'fov': 90"), 0.1 * std::sqrt(11), 1e-9);
    }

    void keepsTheProbeOutsideInEveryModeAndBody() {
        const auto seeds = seedCount(12);
        for (unsigned seed = 0; seed < seeds; ++seed) {
            for (const Project& project : {pillarField(seed), corridor(seed)}) {
                for (const CollisionMode mode : modes) {
                    const BodyType body =
                        std::array{BodyType::Follow, BodyType::Spring, BodyType::Dolly, BodyType::Rail}.at(seed % 4);
                    const double radius = std::array{0.1545, 0.4, 0.0}.at(seed % 3);
                    const double least = leastClearance(project, chase(project, body, mode, radius));
                    QVERIFY2(
                        least > radius,
                        qPrintable(QString("seed %1, mode %2: %3").arg(seed).arg(static_cast<int>(mode)).arg(least)));
                }
            }
        }
    }

    void snapsToTheFirstContactAndOutAgainAtOnce() {
        const runtime::Take take = alongside(running("{'name': 'Wall', 'position': [16, 0, 3.5], 'size': [8, 9, 1]}"),
                                             "'collision': {'mode': 'snap', 'radius': 0.2}")
                                       .cameras[0]
                                       ->take->bakeAll();
        CHECK_NEAR(take.frames[88].position.z, 6.0, 1e-9);
        CHECK_NEAR(take.frames[91].position.z, 2.8, 0.002);
        CHECK_NEAR(take.frames[152].position.z, 6.0, 1e-9);
        QCOMPARE(std::ranges::count_if(take.frames, &runtime::Frame::jump), 2);
    }

    void isFiveTimesSmootherThanSnap() {
        for (const auto& [name, scene] : {std::pair("pillars", &pillarField), std::pair("corridors", &corridor)}) {
            double snap = 0;
            double smooth = 0;
            double worstRatio = 0;
            int hidden = 0;
            int frames = 0;
            for (unsigned seed = 0; seed < 20; ++seed) {
                const Program world = compile(scene(seed));
                const BodyType body = seed % 2 == 0 ? BodyType::Follow : BodyType::Spring;
                const runtime::Take eased = chase(world.project, body, CollisionMode::Smooth);
                const double snapped = peakAcceleration(chase(world.project, body, CollisionMode::Snap));
                snap = std::max(snap, snapped);
                smooth = std::max(smooth, peakAcceleration(eased));
                worstRatio = std::max(worstRatio, snapped > 1000 ? peakAcceleration(eased) / snapped : 0);
                for (const runtime::Frame& frame : eased.frames)
                    hidden +=
                        world.scenery->still().sweep(aimPoint(world.subjects[0]->poseAt(frame.time)), frame.position, 0)
                            ? 1
                            : 0;
                frames += static_cast<int>(eased.frames.size());
            }
            qInfo("%s: peak %.0f m/s^2 snap, %.0f smooth; worst ratio on one walk %.2f; subject hidden in %.1f%% of "
                  "frames",
                  name, snap, smooth, worstRatio, 100.0 * hidden / frames);
            QVERIFY(smooth < snap / 5);
            QVERIFY(hidden * 20 < frames);
        }
    }

    void seldomHasToJumpAmongPillars() {
        const unsigned seeds = seedCount(20);
        unsigned jumped = 0;
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const runtime::Take take =
                chase(pillarField(seed), seed % 2 == 0 ? BodyType::Follow : BodyType::Spring, CollisionMode::Smooth);
            jumped += std::ranges::any_of(take.frames, &runtime::Frame::jump) ? 1 : 0;
        }
        qInfo("The camera jumped in %u of %u fields", jumped, seeds);
        QVERIFY(jumped * 20 <= seeds);
    }

    void seesAWallComingAndEasesBackOut() {
        const Program program = alongside(running("{'name': 'Wall', 'position': [12, 0, 3.5], 'size': [4, 9, 1]}"),
                                          "'collision': {'mode': 'smooth'}");
        const LazyTake& take = *program.cameras[0]->take;
        CHECK_NEAR(take.at(0.5).position.z, 6.0, 1e-9);
        QVERIFY(take.at(1.25).position.z < 3); // The wall begins at this time.
        QVERIFY(take.at(2.1).position.z < 5);
        CHECK_NEAR(take.at(4).position.z, 6.0, 0.1);
        QCOMPARE(std::ranges::count_if(take.bakeAll().frames, &runtime::Frame::jump), 0);
    }

    void slidesAlongAWallKeepingItsDistance() {
        const Project project = projectOf("'subjects': [{'name': 'Hero', 'yaw': 50}], 'props': [{'name': 'Wall', "
                                          "'position': [0, 0, 2.5], 'size': [40, 40, 1]}]");
        const auto reach = [&](CollisionMode mode) {
            return distance(chase(project, BodyType::Follow, mode).frames.back().position, {0, 1.5, 0});
        };
        CHECK_NEAR(reach(CollisionMode::Slide), std::hypot(5, 1), 0.02);
        QVERIFY(reach(CollisionMode::Snap) < 3);
    }

    void letsAPostFlickPast() {
        const Project project = running("{'name': 'Post', 'position': [16, 0, 3], 'size': [0.4, 9, 0.4]}");
        for (const std::string mode : {"snap", "smooth", "slide"}) {
            const auto moved = [&](const std::string& grace) {
                double most = 0;
                const Program program = alongside(
                    project, fmt::format("'collision': {{'mode': '{}', 'radius': 0.3, 'grace': {}}}", mode, grace));
                for (const runtime::Frame& frame : program.cameras[0]->take->bakeAll().frames)
                    most = std::max(most, distance(frame.position, {8 * frame.time, 1.5, 6}));
                return most;
            };
            CHECK_NEAR(moved("0.1"), 0.0, 1e-4);
            QVERIFY(moved("0") > 0.05);
        }
    }

    void staysOutOfAWallWhateverTheGrace() {
        const Project project = running("{'name': 'Sheet', 'position': [16, 0, 6], 'size': [0.01, 9, 4]}");
        for (const std::string mode : {"snap", "smooth", "slide"})
            QVERIFY(leastClearance(
                        project, alongside(project, "'collision': {'mode': '" + mode + "', 'radius': 0.3, 'grace': 5}")
                                     .cameras[0]
                                     ->take->bakeAll()) > 0.3);
    }

    void staysOutsideWhileTheSubjectIsAgainstOrInsideAWall() {
        const Project project = running("{'name': 'Start', 'position': [0, 0, 0], 'size': [4, 9, 4]}, {'name': "
                                        "'Block', 'position': [12, 0, 0], 'size': [8, 9, 8]},"
                                        "{'name': 'Brushed', 'position': [24, 0, 0.55], 'size': [4, 9, 1]}");
        for (const CollisionMode mode : modes) {
            const runtime::Take take = chase(project, BodyType::Follow, mode, 0.3);
            QVERIFY(leastClearance(project, take) > 0.3);
            QVERIFY(take.frames.back().position.x > 16); // The camera has caught up with the subject on the far side.
        }
    }

    void collidesWithEitherSideOfAOneSidedWall() {
        const QTemporaryDir folder;
        for (const std::string face : {"f 1 2 3 4\n", "f 4 3 2 1\n"}) {
            write(folder.filePath("wall.obj"), "v -30 -30 2\nv 30 -30 2\nv 30 30 2\nv -30 30 2\n" + face);
            const Project project = projectOf("'subjects': [{'name': 'Hero'}], 'levels': [{'path': '" +
                                              folder.filePath("wall.obj").toStdString() + "'}]");
            for (const CollisionMode mode : modes)
                for (const runtime::Frame& frame :
                     chase(project, BodyType::Follow, mode, 0.25, readLevels(project)).frames)
                    QVERIFY(frame.position.z <= 1.75 && frame.position.z > 0.5);
        }
    }

    void walksTheDungeonWithNoFrameInAWall() {
        if (realLevel("dungeon.obj").empty())
            QSKIP("../shared/levels is absent");
        const Project project = dungeonWalk();
        const LevelAssets levels = readLevels(project);
        const Mesh& mesh = levels.begin()->second->stillModel().mesh();
        const SceneSnapshot scene = compile(project, levels).scene.at(0);
        for (const CollisionMode mode : modes) {
            const runtime::Take take = chase(project, BodyType::Spring, mode, 0.25, levels);
            qInfo("mode %d: peak %.0f m/s^2", static_cast<int>(mode), peakAcceleration(take));
            for (const runtime::Frame& frame : take.frames) {
                QVERIFY(scene.floorBelow(frame.position)); // The camera is still indoors.
                // Test against every triangle, without using the spatial index.
                const auto touches = [&](const Triangle& corners) {
                    return distance(nearestOn(corners, frame.position), frame.position) < 0.25;
                };
                if (std::lround(frame.time * 60) % 6 == 0)
                    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle)
                        QVERIFY(!touches(mesh.cornersOf(triangle)));
                QVERIFY(!levels.begin()->second->stillModel().nearest(frame.position, 0.25));
            }
        }
    }

    void fadesAnOccluderOutAndInOverItsTime() {
        const Program program = alongside(running("{'name': 'Wall', 'position': [16.01, 0, 3], 'size': [8, 9, 1]}"),
                                          "'fade': {'occluders': true, 'opacity': 0.2, 'seconds': 0.5}");
        const LazyTake& take = *program.cameras[0]->take;
        QVERIFY(take.notesAt(1.5).faded.empty());
        QCOMPARE(take.notesAt(1.75).faded.at(0).name, "Wall");
        CHECK_NEAR(take.notesAt(1.75).faded.at(0).opacity, 0.6, 1e-9);
        CHECK_NEAR(take.notesAt(2.4).faded.at(0).opacity, 0.2, 1e-9);
        CHECK_NEAR(take.notesAt(2.75).faded.at(0).opacity, 0.6, 1e-9);
        QVERIFY(take.notesAt(3).faded.empty());
    }

    void listsASubjectThatIsTooNear() {
        const Program program =
            compile(projectOf("'subjects': [{'name': 'Hero'}], 'cameras': [{'name': 'A', 'subject': 'Hero', 'body': "
                              "{'type': 'follow', 'distance': 1.3, 'height': 1}, 'fade': {'distance': 1.5}}]"));
        QCOMPARE(program.cameras[0]->take->notesAt(0).faded.at(0).name, "Hero");
        CHECK_NEAR(program.cameras[0]->take->notesAt(0).faded.at(0).opacity, 0.5, 1e-9);
    }
};

TEST_SUITE(CollisionTest)

} // namespace railwright::test::collisionTest

#include "CollisionTest.moc"
