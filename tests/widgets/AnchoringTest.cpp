#include "tests/support/Editor.h"
#include "widgets/viewport/CameraView.h"

namespace railwright::test::anchoringTest {
namespace {

constexpr const char* twoScenes = R"(
    'props': [{'name': 'Floor', 'position': [0, -0.5, 0], 'size': [14, 1, 14], 'locked': true}],
    'subjects': [{'name': 'Ada'}, {'name': 'Ben', 'position': [0, 0, -1.5], 'yaw': 180}],
    'cameras': [{'name': 'Side', 'subject': 'Ada', 'body': {'type': 'fixed', 'position': [3, 1.5, 0]}}],
    'sequences': [
        {'name': 'Hello', 'shots': [{'camera': 'Side', 'duration': 2}], 'cues': [{'subject': 'Ada', 'duration': 7}]},
        {'name': 'Bye', 'shots': [{'camera': 'Side', 'duration': 2}],
         'cues': [{'subject': 'Ben', 'duration': 5}, {'subject': 'Ada', 'duration': 4}]}])";

} // namespace

class AnchoringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void draggingTheAnchorPlaysTheSceneAtANewPlace() {
        Editor editor(twoScenes);
        editor.workspace.select({refTo(*editor.project().sequences[0])});
        editor.hold(&editor.viewport(), editor.pixelOf({}), editor.pixelOf({-4, 0, 3}));
        CHECK_NEAR(editor.state().take()->at(1).position, (Vec3{-1, 1.5, 3}), 0.15);
        editor.release();
        const Vec3 place = editor.project().sequences[0]->places.at(0).position;
        CHECK_NEAR(editor.state().shownProgram()->subjects[1]->poseAt(0).position, (place + Vec3{0, 0, -1.5}), 1e-9);

        editor.workspace.select({refTo(*editor.project().subjects[0])});
        CHECK_NEAR(editor.state().take()->at(1).position, (Vec3{3, 1.5, 0}), 1e-9);
        editor.press("Ctrl+Z");
        QVERIFY(editor.project().sequences[0]->places.empty());
    }

    void theMapOfATrialStaysUntilTheShotsChange() {
        Editor editor(twoScenes);
        editor.run("places.everywhere");
        QTRY_VERIFY_WITH_TIMEOUT(editor.state().shownTrial(), 30'000);
        CHECK_SAYS(editor.state().shownTrial()->summary(), "It plays in all");
        editor.run("places.add");
        QVERIFY(editor.state().shownTrial());
        editor.workspace.select({{Kind::Shot, editor.state().active, 0}});
        editor.type("duration", "3");
        QVERIFY(!editor.state().shownTrial());
    }

    void aConversationCameraIsPreviewedOnTheLinesOfTheSequenceShownLast() {
        Editor editor(twoScenes);
        editor.run("add.conversationCamera");
        const Ref camera = *editor.state().selection.begin();
        CHECK_NEAR(editor.state().take()->duration(), 7, 1e-9);
        editor.workspace.select({refTo(*editor.project().sequences[1])});
        editor.workspace.select({camera});
        CHECK_NEAR(editor.state().take()->duration(), 9, 1e-9);
        QCOMPARE(editor.state().take()->notesAt(4).favoured, editor.project().subjects[1]->id);
        QCOMPARE(editor.state().take()->notesAt(8).favoured, editor.project().subjects[0]->id);
    }

    void aCameraThatIsTriedInASequenceShowsItsSubtitles() {
        const auto pictureWithLine = [](const char* text) {
            Editor editor(QString(twoScenes)
                              .replace("'duration': 7", QString("'duration': 7, 'text': '%1'").arg(text))
                              .toStdString());
            editor.run("add.conversationCamera");
            return editor.find<CameraView>("cameraView")->grab().toImage();
        };
        QCOMPARE(pictureWithLine("Hello."), pictureWithLine("Hello."));
        QVERIFY(pictureWithLine("Hello.") != pictureWithLine("Goodbye."));
    }
};

TEST_SUITE(AnchoringTest)

} // namespace railwright::test::anchoringTest

#include "AnchoringTest.moc"
