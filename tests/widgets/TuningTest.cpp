#include "tests/support/Editor.h"
#include "widgets/timeline/Timeline.h"
#include "widgets/viewport/CameraView.h"

#include <QLabel>

namespace railwright::test::tuningTest {

namespace {

const std::string stage = "'rails': [{'name': 'Line', 'duration': 4, 'points': [{'position': [0, 1, 0], 'fov': 40}, "
                          "{'position': [8, 1, 0], 'fov': 40}, {'position': [16, 1, 0]}]}],"
                          "'subjects': [{'name': 'Hero'}], 'cameras': [{'name': 'Chase', 'subject': 'Hero', 'body': "
                          "{'type': 'spring'}}, {'name': 'Ride', 'body': {'type': 'rail', 'rail': 'Line'}}]";
const std::string scene = stage + ", 'sequences': [{'name': 'Scene', 'shots': [{'camera': 'Ride', 'duration': 4}, "
                                  "{'camera': 'Chase', 'duration': 2}]}]";

// The y coordinates, in pixels, of the middles of the ruler and of a sequence's lanes.
constexpr int ruler = 10;
constexpr int shots = 42;
constexpr int points = 89;

QPoint on(const Timeline* timeline, double seconds, int y) {
    return {static_cast<int>(std::lround(timeline->axis().xOf(seconds))), y};
}

void dragOn(Editor& editor, double from, double to, int y, Qt::KeyboardModifiers modifiers = {}) {
    auto* timeline = editor.find<Timeline>("timeline");
    editor.hold(timeline, on(timeline, from, y), on(timeline, to, y), Qt::LeftButton, modifiers);
    editor.release();
}

double redShare(Editor& editor) {
    auto* view = editor.find<CameraView>("cameraView");
    const QImage image = view->grab(QRect(view->rect().center() - QPoint(60, 40), QSize(16, 16))).toImage();
    int red = 0;
    for (int index = 0; index < 256; ++index)
        red += image.pixelColor(index % 16, index / 16).green() < 60 ? 1 : 0;
    return red / 256.0;
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drivesChangesSettingsLiveAndKeepsTheRun() {
        Editor editor(stage);
        const auto hero = [&] { return editor.state().program->subjects[0]->poseAt(editor.state().time).position; };
        editor.workspace.select({refTo(*editor.project().cameras[0])});
        editor.press("V");
        QTest::keyPress(&editor.viewport(), Qt::Key_W);
        QTRY_VERIFY(hero().z < -2);
        QTest::keyRelease(&editor.viewport(), Qt::Key_W);
        const double height = editor.state().take()->at(editor.state().time).position.y;
        editor.type("body.height", "4");
        QVERIFY(editor.state().driving());
        CHECK_NEAR(editor.state().take()->at(editor.state().time).position.y, height + 1.5, 1e-6);

        const double time = editor.state().time;
        const Vec3 driven = hero();
        editor.press("Return");
        QCOMPARE(editor.project().subjects[0]->run, "Run");
        editor.workspace.playback().seek(time);
        CHECK_NEAR(hero(), driven, 0.01);
    }

    void replaysInTheLabOnlyWhileItShows() {
        Editor editor;
        editor.run("sample.chase");
        editor.workspace.activate(editor.project().cameras.back()->id);
        QVERIFY(!editor.state().lab);
        editor.window.findChild<QDockWidget*>("Frame Rates")->raise();
        QTRY_VERIFY(editor.state().lab != nullptr);
        const QList<QLabel*> labels = editor.find("lab")->findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(
            labels, [](const QLabel* label) { return label->text().contains("blows up in the hitch"); }));
        editor.window.findChild<QDockWidget*>("Timeline")->raise();
        QTRY_VERIFY(!editor.state().lab);
    }

    void dragsTheSubjectsPlaceOnTheCameraView() {
        Editor editor(stage);
        editor.press("T");
        auto* view = editor.find<CameraView>("cameraView");
        const QRectF picture = view->pictureRect();
        editor.hold(view, picture.center().toPoint(), (picture.center() - QPointF(picture.width() / 4, 0)).toPoint());
        editor.release();
        CHECK_NEAR(editor.project().cameras[0]->framing.screenX, 0.25, 0.006);
        QCOMPARE(editor.workspace.history().size(), 2U);
        QVERIFY(!editor.state().pick);
    }

    void dissolvesOccludersAndNearSurfaces() {
        const std::string wall = "'subjects': [{'name': 'Hero'}], 'props': [{'name': 'Wall', 'position': [0, 0, 3.5], "
                                 "'size': [30, 30, 0.01], 'colour': '#ff0000'}],"
                                 "'cameras': [{'name': 'A', 'subject': 'Hero', 'body': {'type': 'follow'}, 'fade': ";
        for (const auto& [fade, share] :
             {std::pair("{}", 1.0), {"{'occluders': true}", 0.25}, {"{'distance': 9}", 0.0}}) {
            Editor editor(wall + fade + "}]");
            CHECK_NEAR(redShare(editor), share, 0.01);
        }
    }

    void dragsBeatsAndShotsOnTheTimeline() {
        Editor editor(scene);
        dragOn(editor, 2, 3, points);
        const double beat = must(editor.project().rails[0]->points[1].time);
        CHECK_NEAR(beat, 3.0, 0.02);
        CHECK_NEAR(beat * 60, std::round(beat * 60), 1e-9);
        QCOMPARE(editor.state().selection, Selection{pointOf(editor.project().rails[0]->id, 1)});

        dragOn(editor, 3.97, 2.97, shots);
        CHECK_NEAR(editor.project().sequences[0]->shots[0].duration, 3.0, 0.02);
        dragOn(editor, 4, 0.5, shots);
        QCOMPARE(editor.project().sequences[0]->shots[0].camera, "Chase");
        QCOMPARE(editor.workspace.history().size(), 4U);

        dragOn(editor, 0.2, 1.5, ruler);
        editor.press("M");
        CHECK_NEAR(editor.project().sequences[0]->events.at(0).time, 1.5, 0.02);
    }

    void dragsAKeyOnItsCurve() {
        Editor editor(scene);
        auto* timeline = editor.find<Timeline>("timeline");
        const int top = points + 10;
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {static_cast<int>(timeline->axis().left) - 20, top + 8});
        const QPoint key = on(timeline, 2, (top + timeline->height()) / 2);
        editor.hold(timeline, key, key - QPoint(0, (timeline->height() - top - 10) / 2));
        editor.release();
        CHECK_NEAR(must(editor.project().rails[0]->points[1].fov), 50.0, 0.5);
    }

    void playsWithinTheLoopRange() {
        Editor editor(scene);
        dragOn(editor, 1, 1.3, ruler, Qt::ShiftModifier);
        const Span range = must(editor.state().range);
        editor.press("Space");
        for (int look = 0; look < 12; ++look) {
            QTest::qWait(60);
            QVERIFY(editor.state().time >= range.start - 1e-9 && editor.state().time <= range.end);
        }
    }
};

TEST_SUITE(TuningTest)

} // namespace railwright::test::tuningTest

#include "TuningTest.moc"
