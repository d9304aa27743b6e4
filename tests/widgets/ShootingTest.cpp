#include "tests/support/Editor.h"
#include "widgets/viewport/CameraView.h"
#include "widgets/viewport/ContactSheet.h"
#include "widgets/viewport/ShotPicture.h"

namespace railwright::test::shootingTest {
namespace {

/// The width in pixels over which the middle row of a picture goes from 10% to 90% of white, in linear light.
double widthOfEdge(const QImage& image) {
    double width = 0;
    for (int x = 0; x < image.width(); ++x)
        if (const double light =
                Colour{static_cast<std::uint8_t>(qRed(image.pixel(x, image.height() / 2)))}.linear()[0];
            light > 0.1 && light < 0.9)
            ++width;
    return width;
}

const std::string twoWalls =
    "'props': [{'name': 'Red', 'position': [0, 0, -3], 'size': [9, 9, 1], 'colour': '#ff0000'}, {'name': 'Blue', "
    "'position': [0, 0, 3], 'size': [9, 9, 1], 'colour': '#0000ff'}],"
    "'cameras': [{'name': 'A', 'body': {'type': 'fixed', 'position': [0, 0, 0]}}, {'name': 'B', 'body': {'type': "
    "'fixed', 'position': [0, 0, 0], 'yaw': 180}}],"
    "'sequences': [{'name': 'Q', 'shots': [{'camera': 'A', 'duration': 1}, {'camera': 'B', 'duration': 1}, {'camera': "
    "'A', 'duration': 1}]}]";

} // namespace

class ShootingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void blursByTheThinLensFormula() {
        // A 100 mm lens at f/1.4 on a 24 mm sensor looks at the edge of a white wall, 3 m away.
        for (const double focus : {1.8, 3.0, 30.0}) {
            const Program program =
                programOf(fmt::format("'props': [{{'name': 'Wall', 'position': [5, 0, -3.0005], 'size': [10, 10, "
                                      "0.001], 'colour': '#ffffff'}}, {{'name': 'Dark', 'position': [0, 0, -3.01], "
                                      "'size': [10, 10, 0.001], 'colour': '#000000'}}],"
                                      "'cameras': [{{'name': 'C', 'body': {{'type': 'fixed', 'position': [0, 0, 0]}}, "
                                      "'lens': {{'fov': {}, 'fStop': 1.4, 'focus': {}}}}}]",
                                      2 * degrees(std::atan(0.12)), focus));
            const BakedFrame baked = program.cameras[0]->take->preview(0);
            Picture picture = shotPicture(program, baked.frame, baked.notes, 0, {300, 300}, 1);
            picture.shading = Shading::Unlit;
            const double circle = 0.1 * 0.1 / (1.4 * (focus - 0.1)) * std::abs(3 - focus) / 3 / 0.024 * 300;
            // A straight line cuts a tenth off a disc at 0.687 of its radius.
            CHECK_NEAR(widthOfEdge(renderer().render(picture, Renderer::Quality::Fine)), 0.687 * circle,
                       1 + 0.07 * circle);
        }
    }

    void drawsEachShotOnAContactSheet() {
        const Program program = programOf(twoWalls);
        const QImage sheet =
            drawContactSheet(renderer(), program, *program.project.sequences[0], [](std::size_t) { return true; });
        double red = 0;
        double blue = 0;
        for (int y = 0; y < sheet.height(); y += 2) {
            for (int x = 0; x < sheet.width(); x += 2) {
                const int excess = qRed(sheet.pixel(x, y)) - qBlue(sheet.pixel(x, y));
                red += excess > 60 ? 1 : 0;
                blue += excess < -60 ? 1 : 0;
            }
        }
        CHECK_NEAR(red / blue, 2, 0.05);
        QVERIFY(drawContactSheet(renderer(), program, *program.project.sequences[0], [](std::size_t) {
                    return false;
                }).isNull());
    }

    void givesTheShotMoreRoomInEachLayoutAndComesBack() {
        Editor editor(twoWalls);
        const QWidget* shot = editor.window.findChild<CameraView*>();
        const int first = shot->width();
        editor.press("F6");
        QTRY_VERIFY(shot->isVisible() && shot->width() > first && editor.viewport().isVisible());
        QTest::qWait(100);
        const int shooting = shot->width();
        editor.press("F11");
        QTRY_VERIFY(shot->width() > 0.97 * editor.window.width() && !editor.viewport().isVisible());
        editor.press("F11");
        QTRY_COMPARE(shot->width(), shooting);
        editor.press("F5");
        QTRY_COMPARE(shot->width(), first);
    }

    void addsACharacterFromAFileAsOneUndoStep() {
        Editor editor;
        editor.window.findChild<QAction*>("add.character")->setShortcut(QKeySequence("F12"));
        editor.answering("F12", {asText(sampleFile("mannequin.glb"))});
        QTRY_COMPARE(editor.project().subjects.size(), 1U);
        QCOMPARE(editor.project().subjects[0]->gaits.walk, "Walk");
        QTRY_VERIFY(editor.state().program->subjects[0]->character != nullptr);
        editor.press("Ctrl+Z");
        QVERIFY(editor.project().subjects.empty());
    }
};

TEST_SUITE(ShootingTest)

} // namespace railwright::test::shootingTest

#include "ShootingTest.moc"
