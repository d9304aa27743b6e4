#include "core/tools/gizmo/PictureComposer.h"
#include "tests/support/Stages.h"

namespace railwright::test::pictureComposerTest {
namespace {

using enum PictureComposer::Gesture;

constexpr double halfPixel = 0.5 / 1920;

PictureComposer::Shot shotOf(const Program& program, double time) {
    const runtime::Frame frame = program.cameras[0]->take->at(time);
    return {share(program), {program.cameras[0]}, frame, {}, {1920, 1080}};
}

} // namespace

class PictureComposerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void putsADraggedPointUnderTheMouseAndHoldsAPin_data() {
        QTest::addColumn<QString>("camera");
        QTest::addColumn<double>("time");
        const QString rail = "'body': {'type': 'rail', 'rail': 'Rail'}";
        QTest::addRow("fixed") << "'body': {'type': 'fixed', 'position': [0, 1.5, 8]}" << 0.0;
        QTest::addRow("fixed on a subject")
            << "'subject': 'A', 'body': {'type': 'fixed', 'position': [0, 1.5, 8]}" << 0.0;
        QTest::addRow("keyed angles") << "'body': {'type': 'fixed', 'position': [0, 1.5, 8]}, 'keys': [{'time': 0, "
                                         "'yaw': 5}, {'time': 4, 'yaw': -5}]"
                                      << 2.0;
        QTest::addRow("along a rail") << rail << 2.0;
        QTest::addRow("near a point") << rail + ", 'subject': 'A'" << 0.25;
        QTest::addRow("keyed place")
            << rail + ", 'subject': 'A', 'keys': [{'time': 0, 'screenX': 0.4}, {'time': 4, 'screenX': 0.5}]" << 3.0;
        QTest::addRow("aim track") << rail + ", 'aim': {'targets': [{'time': 0, 'blend': 0, 'subject': 'B'}]}" << 4.0;
    }
    void putsADraggedPointUnderTheMouseAndHoldsAPin() {
        QFETCH(const QString, camera);
        QFETCH(const double, time);
        const Program program = compile(
            projectOf("'subjects': [{'name': 'A', 'position': [-1, 0, 1]}, {'name': 'B', 'position': [1.5, 0, -1]}],"
                      "'rails': [{'name': 'Rail', 'duration': 4, 'points': [{'position': [0, 1.5, 10]}, {'position': "
                      "[0, 1.5, 6]}]}], 'cameras': [{'name': 'C', " +
                      camera.toStdString() + "}]"));
        const PictureComposer::Shot shot = shotOf(program, time);
        const auto surfaceAt = [&](Pixel place) {
            return must(program.scene.at(time).cast(
                            View::through(shot.frame, shot.size).rayThrough({1920 * place.x, 1080 * place.y})))
                .position;
        };
        const Pixel onA = drawnAt(shot.frame, {-1, 1.4, 1});
        const Pixel onB = drawnAt(shot.frame, {1.5, 1.4, -1});
        PictureComposer composer;
        composer.togglePin(shot, onA);
        composer.press(shot, Drag, onB);
        const Pixel to = onB + Pixel{0.08, -0.02};
        const Program dragged = recompile(composer.dragTo(to).project, program);
        CHECK_NEAR(drawnAt(shotOf(dragged, time).frame, surfaceAt(onA)), onA, halfPixel);
        CHECK_NEAR(drawnAt(shotOf(dragged, time).frame, surfaceAt(onB)), to, halfPixel);
        CHECK_NEAR(dragged.cameras[0]->take->duration(), program.cameras[0]->take->duration(), 1e-6);

        composer.togglePin(shot, onB);
        composer.press(shot, Orbit, {0.5, 0.9});
        const runtime::Frame orbited = shotOf(recompile(composer.dragTo({0.55, 0.9}).project, program), time).frame;
        CHECK_NEAR(drawnAt(orbited, surfaceAt(onA)), onA, halfPixel);
        CHECK_NEAR(drawnAt(orbited, surfaceAt(onB)), onB, halfPixel);
        CHECK_NEAR(anglesOf(orbited.rotation).yaw, anglesOf(shot.frame.rotation).yaw - 10, 0.01);
    }
};

TEST_SUITE(PictureComposerTest)

} // namespace railwright::test::pictureComposerTest

#include "PictureComposerTest.moc"
