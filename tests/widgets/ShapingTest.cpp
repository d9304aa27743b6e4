#include "tests/support/Editor.h"
#include "tests/support/Stages.h"
#include "widgets/controls/NumberField.h"
#include "widgets/timeline/Tracks.h"
#include "widgets/viewport/CameraView.h"

#include <numbers>

namespace railwright::test::shapingTest {

class ShapingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesFramesAndSumsForATime() {
        for (const auto& [text, seconds] : {std::pair("94f", 94.0 / 24),
                                            {"2.4+1.5", 3.9},
                                            {"0,1 + 0,2 s", 0.3},
                                            {"2s - 12 frames", 1.5},
                                            {"3*8F+1/2", 1.5},
                                            {"1e-1+1", 1.1},
                                            {"-2", -2.0},
                                            {" 7 ", 7.0}})
            QVERIFY2(NumberField::parse(text, "s", 24) == seconds, text);
        for (const char* text : {"", "f", "1+", "1 2", "*2", "1..2", "94x"})
            QVERIFY2(std::isnan(NumberField::parse(text, "s", 24)), text);
        QVERIFY(std::isnan(NumberField::parse("94f", "m")));

        Editor editor(
            "'fps': 24, 'rails': [{'name': 'R', 'points': [{'position': [0, 0, 0]}, {'position': [9, 0, 0]}]}]");
        editor.workspace.select({refTo(*editor.project().rails[0])});
        editor.type("duration", "94f");
        QVERIFY(editor.project().rails[0]->duration == 94.0 / 24);
    }

    void picksAnAimInTheViewportAndAFocusInThePicture() {
        Editor editor(
            "'props': [{'name': 'Box', 'position': [0, 1, 0], 'size': [2, 2, 2]}], 'subjects': [{'name': 'Ann', "
            "'position': [-4, 0, 0]}], 'cameras': [{'name': 'C', 'duration': 6, 'body': {'type': 'fixed', "
            "'position': [-9, 1.5, 9]}}]");
        editor.workspace.playback().seek(4);
        editor.press("A");
        editor.click({0, 2, 0});
        CHECK_NEAR(drawnAt(editor.state().take()->at(4), {0, 2, 0}), (Pixel{0.5, 0.5}), 0.01);
        QCOMPARE(editor.state().tools.tool, Tool::Move);

        const runtime::Frame before = editor.state().take()->at(4);
        auto* view = editor.find<CameraView>("cameraView");
        const Pixel place = drawnAt(before, {-4, 1, 0});
        const QRectF picture = view->pictureRect();
        const QPoint at =
            (picture.topLeft() + QPointF(place.x * picture.width(), place.y * picture.height())).toPoint();
        view->repaint();
        editor.press("Shift+A");
        editor.hold(view, at, at);
        editor.release();
        const runtime::Frame after = editor.state().take()->at(4);
        QCOMPARE(editor.project().cameras[0]->targets.at(1).subject, "Ann");
        CHECK_NEAR(after.rotation, before.rotation, 1e-9);
        CHECK_NEAR(after.focusDistance, 14 / std::numbers::sqrt2, 0.1);
        QVERIFY(!editor.state().pick && editor.state().tools.tool == Tool::Move);

        // The turn and the pull end together, so one would hide the other in a single row.
        const std::vector<TimelineTrack> tracks =
            tracksOf({.state = editor.state(),
                      .camera = cameraOnTimeline(*editor.state().program, {}, editor.state().active, 4)});
        QCOMPARE(tracks.size(), 2U);
        QCOMPARE(tracks[1].items.at(0).part.index, 1U);
    }
};

TEST_SUITE(ShapingTest)

} // namespace railwright::test::shapingTest

#include "ShapingTest.moc"
