// Tension, eases with their own lengths, and the pace that slows for bends.

#include "core/check/Check.h"
#include "core/io/export/Export.h"
#include "core/io/import/Import.h"
#include "core/tools/edits/RailEdits.h"
#include "tests/support/Support.h"

#include <fmt/format.h>

namespace railwright::test::cornerTest {

namespace {

/// A street of 20 m along -Z and then 20 m along +X, with these fields on its rail and this tension at the corner.
Program street(double tension, const std::string& railFields = "'duration': 10", const std::string& more = {}) {
    return compile(projectOf(
        "'rails': [{'name': 'R', " + railFields +
        ", 'points': [{'position': [0, 0, 0]}, {'position': [0, 0, -20], 'tension': " + std::to_string(tension) +
        "}, {'position': [20, 0, -20]}]}], 'subjects': [{'name': 'S', 'rail': 'R'}], 'cameras': [{'name': 'C', 'body': "
        "{'type': 'rail', 'rail': 'R'}}]" +
        more));
}

runtime::Rail line(const std::string& railFields, const std::string& middle = {}) {
    return compile(projectOf("'rails': [{'name': 'R', " + railFields + ", 'points': [{'position': [0, 0, 0]}, " +
                             middle + "{'position': [40, 0, 0]}]}]"))
        .rails[0]
        ->tables;
}

double speedAt(const runtime::Rail& rail, double time) {
    return distance(positionAtTime(rail, time - 1e-3), positionAtTime(rail, time + 1e-3)) / 2e-3;
}

/// In degrees a second.
double fastestTurnOf(const Program& program, std::size_t camera = 0) {
    const runtime::Take& take = program.cameras[camera]->take->bakeAll();
    double fastest = 0;
    for (std::size_t index = 1; index < take.frames.size(); ++index)
        fastest =
            std::max(fastest, angleBetween(take.frames[index - 1].rotation, take.frames[index].rotation) * take.fps);
    return fastest;
}

} // namespace

class CornerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shortensTheTangentByTheTension() {
        // The textbook tangent is half the chord between the neighbours.
        const Program program = street(0.25, "'curve': 'uniform'");
        const std::vector<runtime::Segment>& segments = program.rails[0]->tables.segments;
        CHECK_NEAR(velocityOn(segments[0], 1), Vec3(7.5, 0, -7.5), 1e-12);
        CHECK_NEAR(velocityOn(segments[1], 0), Vec3(7.5, 0, -7.5), 1e-12);
    }

    void isStraightBetweenCornersAtAConstantSpeed() {
        Project project = projectOf("'cameras': [{'name': 'C', 'body': {'type': 'rail', 'rail': 'Rail'}}]");
        Rail square = railThrough({{0, 0, 0}, {0, 0, -12}, {12, 0, -12}, {12, 0, 0}});
        square.closed = true;
        for (Point& point : square.points)
            point.tension = 1;
        append(project, square);
        const Program program = compile(project);
        CHECK_NEAR(program.rails[0]->tables.length, 48, 1e-6);
        for (const double time : {0.01, 1.0, 2.99, 3.0})
            CHECK_NEAR(positionAtTime(program.rails[0]->tables, time), Vec3(0, 0, -4 * time), 1e-4);
        QVERIFY(fastestTurnOf(program) < 120);
        // The turn at the seam is half made when a lap ends, and the next lap goes on from there.
        CHECK_NEAR(anglesOf(program.cameras[0]->take->at(0).rotation).yaw, 45, 2);
        CHECK_NEAR(program.cameras[0]->take->bakeAll().frames.back().rotation, program.cameras[0]->take->at(0).rotation,
                   0.5);
    }

    void turnsSmoothlyRoundAnyCornerWithinTheLimit() {
        for (const double tension : {0.5, 0.9, 0.99, 1.0}) {
            for (const std::string fields :
                 {"'duration': 10", "'duration': 4", "'pace': 'bends'", "'pace': 'segment'"}) {
                const Program program = street(tension, fields);
                QVERIFY2(fastestTurnOf(program) < 120, qPrintable(QString::number(tension) + asText(fields)));
            }
        }
        const Program program = street(1);
        const LazyTake& take = *program.cameras[0]->take;
        for (const auto& [time, yaw] : {std::pair(2.0, 0.0), {5.0, -45.0}, {8.0, -90.0}}) {
            CHECK_NEAR(anglesOf(take.at(time).rotation).yaw, yaw, 2);
            CHECK_NEAR(program.subjects[0]->poseAt(time).yaw, anglesOf(take.at(time).rotation).yaw, 1e-6);
        }
        QVERIFY(fastestTurnOf(street(1, "'duration': 10", ", 'check': {'turnRate': 40}")) < 40);
    }

    /// The riders are a level camera, one that takes its up from the rail, one that looks ahead, and a walker, whose
    /// heading a follow camera shows. The second may roll quickly in a hairpin, and the last turn on a steep stretch.
    void turnsEveryRiderWithinTheLimitOnSeededRails() {
        std::array<unsigned, 4> tooFast{};
        for (unsigned seed = 0; seed < seedCount(12); ++seed) {
            SeededRandom random(seed);
            Project project = projectOf(
                "'subjects': [{'name': 'S', 'rail': 'Rail'}], 'cameras': [{'name': 'Level', 'body': {'type': 'rail', "
                "'rail': 'Rail'}}, {'name': 'Carried', 'body': {'type': 'rail', 'rail': 'Rail'}, 'aim': {'up': "
                "'rail'}}, "
                "{'name': 'Ahead', 'body': {'type': 'rail', 'rail': 'Rail'}, 'aim': {'lookAhead': 0.7}}, {'name': "
                "'Walker', 'subject': 'S', 'body': {'type': 'follow'}}]");
            Rail rail = railThrough(randomWalk(seed, 6));
            rail.closed = seed % 3 == 0;
            rail.pace = seed % 2 == 0 ? Pace::Bends : Pace::Distance;
            for (Point& point : rail.points)
                point.tension = 1;
            rail.points[2].hold = random.between(0, 1);
            rail.points[5].hold = random.between(0, 3);
            append(project, rail);
            const Program program = compile(project);
            for (std::size_t rider = 0; rider < tooFast.size(); ++rider)
                tooFast.at(rider) += fastestTurnOf(program, rider) < 120 ? 0 : 1;
        }
        qInfo("Too fast: %u level, %u carried, %u ahead, %u walking", tooFast[0], tooFast[1], tooFast[2], tooFast[3]);
        QCOMPARE(tooFast[0] + tooFast[2], 0U);
        QVERIFY(tooFast[1] + tooFast[3] <= seedCount(12) / 15);
    }

    void turnsADollyByItsPlaceOnTheRail() {
        Project project = street(1).project;
        append(project, *projectOf("'cameras': [{'name': 'D', 'subject': 'S', 'body': {'type': 'dolly', 'rail': 'R'}, "
                                   "'aim': {'type': 'path'}}]")
                             .cameras[0]);
        const Program program = compile(project);
        QVERIFY(fastestTurnOf(program, 1) < 120);
        CHECK_NEAR(anglesOf(program.cameras[1]->take->at(9).rotation).yaw, -90, 1e-6);
    }

    void turnsAWalkerBeforeACraneAndWhereTwoPointsMeet() {
        for (const std::string points : {"{'position': [0, 2, -12], 'tension': 1}, {'position': [4, 2, -12], "
                                         "'tension': 1}, {'position': [5, 10, -12]}",
                                         "{'position': [0, 2, -12], 'time': 3}, {'position': [0, 2, -12], 'time': 6, "
                                         "'tension': 1}, {'position': [12, 2, -12]}",
                                         "{'position': [15, 2, -9], 'tension': 1, 'hold': 2}"}) {
            const Program program = compile(projectOf(
                "'rails': [{'name': 'R', 'duration': 10, 'points': [{'position': [0, 2, 0]}, " + points +
                "]}], 'subjects': [{'name': 'S', 'rail': 'R'}], 'cameras': [{'name': 'C', 'body': {'type': 'rail', "
                "'rail': 'R'}}, {'name': 'F', 'subject': 'S', 'body': {'type': 'follow'}}]"));
            QVERIFY(fastestTurnOf(program, 0) < 120 && fastestTurnOf(program, 1) < 120);
        }
    }

    void easesForItsOwnSecondsAndIsSteadyBetween() {
        // An even acceleration covers half the ground, so the steady speed is 40 / (10 - 1/2 - 3/2).
        const runtime::Rail both = line("'duration': 10, 'ease': 'inOut', 'easeIn': 1, 'easeOut': 3");
        for (const auto& [time, x] : {std::pair(0.5, 0.625), {1.0, 2.5}, {7.0, 32.5}, {8.5, 38.125}, {10.0, 40.0}})
            CHECK_NEAR(positionAtTime(both, time).x, x, 1e-4);
        const runtime::Rail in = line("'duration': 9, 'easeIn': 2");
        for (const double time : {2.1, 5.0, 8.9})
            CHECK_NEAR(speedAt(in, time), 5, 1e-3);
        const runtime::Rail mixed = line("'duration': 9, 'ease': 'inOut', 'easeOut': 2");
        CHECK_NEAR(speedAt(mixed, 0.002) + speedAt(mixed, 8.998), 0, 0.02);
    }

    void keepsBeatsAndHoldsWhateverTheEasesAndThePace() {
        for (const std::string pace : {"distance", "bends"}) {
            for (const std::string eases : {"'easeIn': 1, 'easeOut': 1", "'easeIn': 30, 'easeOut': 30"}) {
                const runtime::Rail rail =
                    line(fmt::format("'duration': 10, 'pace': '{}', {}", pace, eases),
                         "{'position': [9, 0, 3], 'time': 2}, {'position': [20, 0, 0], 'time': 5, 'hold': 1}, ");
                CHECK_NEAR(positionAtTime(rail, 2), Vec3(9, 0, 3), 1e-4);
                for (const double time : {5.0, 5.5, 6.0})
                    CHECK_NEAR(positionAtTime(rail, time), Vec3(20, 0, 0), 1e-4);
                CHECK_NEAR(speedAt(rail, 0.002) + speedAt(rail, 9.998), 0, 0.05);
                for (int step = 1; step < 999; ++step) {
                    QVERIFY(valueAt(rail.timing, step * 0.01 + 0.01) >= valueAt(rail.timing, step * 0.01));
                    CHECK_NEAR(speedAt(rail, step * 0.01 + 0.01), speedAt(rail, step * 0.01), 0.25);
                }
            }
        }
    }

    void slowsForBendsWithinTheSameDuration() {
        const std::string fields = "'duration': 12, 'pace': 'bends', 'easeIn': 1.5, 'easeOut': 1.5";
        double slowest = infinity;
        for (const double tension : {0.0, 0.7, 1.0}) {
            const Program program = street(tension, fields);
            const BuiltRail& rail = *program.rails[0];
            CHECK_NEAR(positionAtTime(rail.tables, 12), Vec3(20, 0, -20), 1e-6);
            CHECK_NEAR(rail.arrivals[1].time, 6, 0.02);
            const double atCorner = speedAt(rail.tables, rail.arrivals[1].time);
            QVERIFY(atCorner < 0.8 * speedAt(rail.tables, 3) && atCorner < std::exchange(slowest, atCorner));
            QCOMPARE(summarise(check(program)), "no findings");
        }
        QVERIFY(slowest < 0.1);
        CHECK_NEAR(positionAtTime(line("'duration': 10, 'pace': 'bends'"), 2.5).x, 10, 1e-6);
    }

    void reversesAndComesBackFromAnExportTheSame() {
        const Program program = street(0.8, "'duration': 10, 'pace': 'bends', 'easeIn': 1, 'easeOut': 3");
        const runtime::Rail& rail = program.rails[0]->tables;
        const Program back = compile(reverseRails(program, {refTo(*program.project.rails[0])}).project);
        const Program imported = compile(importExport({}, printExport(program), {}).project);
        for (const double time : {0.5, 4.0, 6.0, 9.0}) {
            CHECK_NEAR(positionAtTime(back.rails[0]->tables, 10 - time), positionAtTime(rail, time), 0.02);
            CHECK_NEAR(positionAtTime(imported.rails[0]->tables, time), positionAtTime(rail, time), 1e-6);
        }
    }
};

TEST_SUITE(CornerTest)

} // namespace railwright::test::cornerTest

#include "CornerTest.moc"
