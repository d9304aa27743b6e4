#include "tests/support/Support.h"

#include <railwright/director/ShotCursor.h>

namespace railwright::test::directorTest {

namespace {

using runtime::CameraId;
using runtime::DirectedFrame;
using runtime::Director;

/// Camera n stands 10 n metres along X, turned by 40 n degrees, with a vertical FOV of 30 + 20 n degrees.
runtime::Frame frameOf(CameraId camera) {
    const auto n = static_cast<double>(camera);
    return {0, {10 * n, 0, 0}, turn(worldUp, 40 * n), fovOf(30 + 20 * n, runtime::FovAxis::Vertical, 1), 0.1, 100};
}

} // namespace

class DirectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void marksOnlyTheFirstFrameAfterACut() {
        Director director(0);
        QVERIFY(!director.step(0, 1, frameOf).frame.cut);
        director.change({2, 0.5});
        const DirectedFrame first = director.step(0.5, 1, frameOf);
        QVERIFY(first.frame.cut);
        CHECK_NEAR(first.frame.position, Vec3(20, 0, 0), 0);
        QVERIFY(!director.step(0.6, 1, frameOf).frame.cut);
    }

    void easesABlendInAndOut() {
        Director director(0);
        director.change({1, 1, 2});
        // The easing 3p^2 - 2p^3 is 5/32 at a quarter of the time, and 27/32 at three quarters.
        for (const auto& [time, weight] : {std::pair(1.0, 0.0), {1.5, 5.0 / 32}, {2.5, 27.0 / 32}, {3.0, 1.0}}) {
            const DirectedFrame shown = director.step(time, 1, frameOf);
            CHECK_NEAR(shown.frame.position, Vec3(10 * weight, 0, 0), 1e-12);
            CHECK_NEAR(shown.frame.rotation, turn(worldUp, 40 * weight), 1e-9);
            CHECK_NEAR(shown.frame.fov.vertical, 30 + 20 * weight, 1e-12);
            QCOMPARE(shown.camera, CameraId(weight < 0.5 ? 0 : 1));
            QVERIFY(!shown.frame.cut);
        }
    }

    void keepsTurningOneWayWhenTheCamerasPassOpposite() {
        Director director(0);
        director.change({1, 0, 1});
        const auto apartBy = [](double angle) {
            return [angle](CameraId camera) {
                runtime::Frame frame = frameOf(0);
                frame.rotation = turn(worldUp, camera == 0 ? 0 : angle);
                return frame;
            };
        };
        std::ignore = director.step(0.1, 1, apartBy(170));
        CHECK_NEAR(director.step(0.5, 1, apartBy(200)).frame.rotation, turn(worldUp, 100), 1e-9);
    }

    void followsASequenceThroughShotsShorterThanAFrame() {
        runtime::ShotCursor cursor({{0, 0, 5}, {1, 1, 0}, {2, 1.01, 1}});
        Director& director = cursor.director();
        cursor.advance(0.9);
        CHECK_NEAR(director.step(0.9, 1, frameOf).frame.position, Vec3(0, 0, 0), 0);
        cursor.advance(1.51);
        QCOMPARE(director.live(), CameraId(2));
        CHECK_NEAR(director.step(1.51, 1, frameOf).frame.position, Vec3(15, 0, 0), 1e-9);
    }
};

TEST_SUITE(DirectorTest)

} // namespace railwright::test::directorTest

#include "DirectorTest.moc"
