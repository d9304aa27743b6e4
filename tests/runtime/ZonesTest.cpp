#include "tests/support/Support.h"
#include <railwright/Impulse.h>
#include <railwright/director/ControlKeeper.h>
#include <railwright/director/ZoneDirector.h>

namespace railwright::test::zonesTest {
namespace {

using runtime::CameraId;
using runtime::DirectorSettings;
using runtime::ZoneDirector;

/// A zone that spans `from` to `to` along x, and is 10 m wide and high.
runtime::Zone strip(CameraId camera, double from, double to, double priority = 0, const std::string& state = {}) {
    return {"", camera, {{from, 0, -5}, {to, 0, -5}, {to, 0, 5}, {from, 0, 5}}, -5, 5, 0.5, priority, state};
}

/// The live camera after each place along x, as a string of digits.
std::string liveAt(ZoneDirector& director, const std::vector<double>& places) {
    std::string cameras;
    for (const double x : places) {
        director.choose(0, {x, 0, 0});
        cameras += std::to_string(director.director().live());
    }
    return cameras;
}

/// Camera n stands 10 n metres along X, and drifts along Z at n metres a second.
runtime::Frame frameOf(CameraId camera, double time) {
    const auto n = static_cast<double>(camera);
    return {time, {10 * n, 0, n * time}, turn(worldUp, 40 * n), {60, 60}, 0.1, 100};
}

} // namespace

class ZonesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void leavesAZoneOnlyPastItsMargin() {
        const DirectorSettings settings{0, 1, runtime::ZoneMap({strip(1, 0, 10)})};
        ZoneDirector director(settings);
        QCOMPARE(liveAt(director, {-0.1, 0.1, -0.4, -0.6, -0.1, 9, 10.4, 10.6}), "01100110");
    }

    void prefersPriorityAndThenTheZoneEnteredLast() {
        const DirectorSettings settings{
            0, 1, runtime::ZoneMap({strip(1, 0, 10), strip(2, 5, 15), strip(3, 7, 8, 1), strip(4, 8, 12, -1)})};
        ZoneDirector director(settings);
        QCOMPARE(liveAt(director, {1, 6, 7.5, 9, 14, 9, 6, 1}), "12322111");
    }

    void countsAZoneOnlyInItsState() {
        const DirectorSettings settings{0, 1, runtime::ZoneMap({strip(1, 0, 10, 0, "fight"), strip(2, 0, 10)})};
        ZoneDirector director(settings);
        QCOMPARE(liveAt(director, {5}), "2");
        QVERIFY(director.setState("fight", true) && !director.setState("sleep", true));
        QCOMPARE(liveAt(director, {5}), "1");
        director.setState("fight", false);
        QCOMPARE(liveAt(director, {5}), "2");
    }

    void findsThroughItsGridWhatLookingAtEachZoneFinds() {
        SeededRandom random(17);
        std::vector<runtime::Zone> zones;
        for (CameraId index = 0; index < 200; ++index) {
            const Vec3 centre = across(random.within(60), worldUp);
            zones.push_back({"",
                             index,
                             {centre + heading(0) * 9, centre + heading(random.between(90, 150)) * 6, centre,
                              centre + heading(240) * 7},
                             -1,
                             1,
                             0,
                             0,
                             ""});
        }
        const runtime::ZoneMap map(zones);
        std::size_t found = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            const Vec3 point = across(random.within(75), worldUp);
            runtime::EnteredZones entered;
            map.update(entered, point, [](std::string_view) { return false; });
            QCOMPARE(std::ssize(entered),
                     std::ranges::count_if(zones, [&](const runtime::Zone& zone) { return zone.contains(point); }));
            found += entered.size();
        }
        QVERIFY(found > 400);
    }

    void takesTheMostExactTransition() {
        const DirectorSettings settings{0, 9, {}, {{1, 2, 3}, {{}, 2, 2}, {1, {}, 1}}};
        QCOMPARE(settings.transitionFor(1, 2).blend, 3);
        QCOMPARE(settings.transitionFor(0, 2).blend, 2);
        QCOMPARE(settings.transitionFor(1, 0).blend, 1);
        QCOMPARE(settings.transitionFor(2, 1).blend, 9);
    }

    void showsTheLatestRequestAndThenGoesBackToTheZones() {
        const DirectorSettings settings{0, 1, runtime::ZoneMap({strip(1, 0, 10)})};
        ZoneDirector director(settings);
        director.choose(0, {});
        QVERIFY(director.push(7) && director.push(8, 0.25));
        QCOMPARE(liveAt(director, {5}), "8");
        QCOMPARE(director.director().latest().blend, 0.25);
        QVERIFY(director.release(8) && !director.release(8));
        QCOMPARE(liveAt(director, {5}), "7");
        director.release(7);
        QCOMPARE(liveAt(director, {5}), "1");
    }

    void neverJumpsHoweverOftenABlendIsInterrupted() {
        for (const runtime::BlendCurve curve : {runtime::BlendCurve::InOut, runtime::BlendCurve::Linear}) {
            SeededRandom random(4);
            constexpr double step = 0.001;
            runtime::Director director(0);
            std::vector<Vec3> path;
            director.change({1, 0, 2});
            for (int frame = 0; frame < 5000; ++frame) {
                const double time = frame * step;
                if (frame % 100 == 50 && frame < 3000)
                    director.change(
                        {(director.live() + static_cast<CameraId>(random.between(1, 4))) % 4, time, 2, curve});
                path.push_back(
                    director.step(time, 1, [&](CameraId camera) { return frameOf(camera, time); }).frame.position);
            }
            // A jump of 0.3 m/s in velocity would show as 300 m/s^2. One blend over 30 m in 2 s reaches 45.
            for (std::size_t frame = 2; frame < path.size(); ++frame)
                QVERIFY2(length(path[frame] - path[frame - 1] * 2 + path[frame - 2]) / (step * step) < 300,
                         qPrintable(QString::number(frame)));
            CHECK_NEAR(path.back(), frameOf(director.live(), 4.999).position, 1e-9);
        }
    }

    void keepsTheDirectionUntilTheStickIsReleasedOrTurned() {
        for (const auto& [right, forward, expected] : {std::tuple(0.0, 0.0, Vec3()), {1.0, 0.0, Vec3(-1, 0, 0)}}) {
            runtime::ControlKeeper keeper;
            keeper.see({}, false);
            CHECK_NEAR(keeper.direction(0, 1), Vec3(0, 0, -1), 1e-12);
            keeper.see(rotationOf(Angles{180, -40, 0}), true);
            CHECK_NEAR(keeper.direction(0, 0.5), Vec3(0, 0, -0.5), 1e-12);
            CHECK_NEAR(keeper.direction(0.28, 0.96), Vec3(0.28, 0, -0.96), 1e-12);
            CHECK_NEAR(keeper.direction(right, forward), expected, 1e-12);
            CHECK_NEAR(keeper.direction(0, 1), Vec3(0, 0, 1), 1e-12);
        }
    }

    void reportsEachCutOnceAtAnyFrameRate() {
        runtime::Take take{60, 2, true, std::vector<runtime::Frame>(121)};
        for (const std::size_t frame : {7U, 20U, 61U, 119U})
            take.frames[frame].cut = true;
        for (const int fps : {24, 30, 60, 144}) {
            int cuts = 0;
            for (int frame = 1; frame <= 6 * fps; ++frame)
                cuts += cutBetween(take, (frame - 1.0) / fps, 1.0 * frame / fps) ? 1 : 0;
            QCOMPARE(cuts, 12);
        }
    }

    void fadesAJoltWithDistanceAndTime() {
        const runtime::Impulse impulse{{}, 4, 20, 1, 3};
        CHECK_NEAR(impulse.strength * impulse.shareAt({}, 3.5), 1, 1e-12);
        CHECK_NEAR(impulse.strength * impulse.shareAt({10, 0, 0}, 3.5), 0.5, 1e-12);
        QCOMPARE(impulse.shareAt({20, 0, 0}, 3.5) + impulse.shareAt({}, 2.9) + impulse.shareAt({}, 4), 0);
        const auto turnAt = [&](Vec3 eye) {
            runtime::Frame frame{.position = eye};
            impulse.shake(frame, impulse.shareAt(eye, 3.13), 3.13, nullptr);
            return angleBetween(frame.rotation, Quat());
        };
        const double closeBy = turnAt({});
        QVERIFY(closeBy > 0.1);
        CHECK_NEAR(turnAt({10, 0, 0}), closeBy / 2, 0.01);
    }
};

TEST_SUITE(ZonesTest)

} // namespace railwright::test::zonesTest

#include "ZonesTest.moc"
