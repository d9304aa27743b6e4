// Tests of small things that a designer does all day.

#include "core/document/Values.h"
#include "tests/support/Editor.h"
#include "widgets/timeline/Timeline.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>

namespace railwright::test::everydayTest {

namespace {

const std::string cutscene =
    "'rails': [{'name': 'Zoom', 'duration': 2, 'points': [{'position': [0, 2, 0], 'fov': 30}, {'position': [8, 2, 0], "
    "'fov': 50}]}], 'cameras': [{'name': 'Move', 'body': {'type': 'rail', 'rail': 'Zoom'}}, {'name': 'Still', 'body': "
    "{'type': 'fixed', 'position': [0, 9, 9]}}], 'sequences': [{'name': 'Scene', 'shots': [{'camera': 'Move', "
    "'duration': 2}, {'camera': 'Still', 'duration': 6}]}]";

const std::string walledIn = "'props': [{'name': 'Block', 'position': [0, 0, 0], 'size': [2, 2, 2]}], 'cameras': "
                             "[{'name': 'Still', 'body': {'type': 'fixed', 'position': [0, 0, 0]}}]";

/// Activates a window as a window manager would, and waits until it is active. Qt Test's own wait treats a dialog as
/// active while its parent is active.
bool activate(QWidget& window) {
    std::ignore = QTest::qWaitForWindowExposed(&window);
    window.activateWindow();
    return QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; });
}

/// Opens the export dialog, and lets `use` work in it. Returns whether `use` closed the dialog.
bool inExportDialog(Editor& editor, const std::function<void(QDialog&)>& use) {
    bool closed = false;
    QTimer::singleShot(0, &editor.window, [&] {
        auto& dialog = *qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (activate(dialog))
            use(dialog);
        closed = !dialog.isVisible();
        dialog.reject();
    });
    editor.run("file.exportAs");
    return activate(editor.window) && closed;
}

} // namespace

class EverydayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void closesTheExportDialogWithOneEscAndGivesTheKeysBackToTheViewport() {
        Editor editor(cutscene);
        editor.type("fps", "30");
        QVERIFY(inExportDialog(editor, [](QDialog&) { QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape); }));
        editor.press("7");
        QVERIFY(editor.viewport().navigation().editorCamera().orthographic);
    }

    void showsTheEnginesRuntimeAndTheErrorsInTheExportDialog() {
        Editor editor(walledIn);
        QTRY_VERIFY(editor.state().checked);
        QString runtime;
        QString warning;
        inExportDialog(editor, [&](QDialog& dialog) {
            auto* engine = dialog.findChild<QWidget*>("export.engine")->findChild<QComboBox*>();
            Q_EMIT engine->activated(engine->findText("Unity"));
            runtime = dialog.findChild<QWidget*>("export.runtime")->findChild<QComboBox*>()->currentText();
            warning = dialog.findChild<QLabel*>("exportWarning")->text();
        });
        QCOMPARE(runtime, "C#, as a Unity package");
        CHECK_SAYS(warning, "1 error in \"Still\"");
    }

    void keepsItsPlaceInASequenceWhileACameraIsVisited() {
        Editor editor(cutscene);
        editor.workspace.playback().seek(6.5);
        editor.workspace.activate(editor.project().cameras[1]->id);
        QCOMPARE(editor.state().time, 1.0);
        editor.workspace.select({refTo(*editor.project().sequences[0])});
        QCOMPARE(editor.state().time, 6.5);
    }

    void cuesCopiesAndPastesAClickedShot() {
        Editor editor(cutscene);
        auto* timeline = editor.find<Timeline>("timeline");
        const QPoint onSecondShot(static_cast<int>(timeline->axis().xOf(5)), 42);
        editor.hold(timeline, onSecondShot, onSecondShot);
        editor.release();
        QCOMPARE(editor.state().time, 2.0);
        QCOMPARE(editor.state().cameraOnScreen()->source->name, "Still");
        editor.press("Ctrl+C");
        editor.press("Ctrl+V");
        QCOMPARE(editor.project().sequences.size(), 1);
        QCOMPARE(editor.project().sequences[0]->starts().back(), 14.0);
    }

    void showsAKeyedLensAsTheShotHasIt() {
        Editor editor(cutscene);
        editor.workspace.select({refTo(*editor.project().cameras[0])});
        const auto* fov = editor.find("lens.fov", "inspector")->findChild<QLineEdit*>();
        QCOMPARE(fov->text(), "30°");
        editor.workspace.playback().seek(2);
        QCOMPARE(fov->text(), "50°");
        QVERIFY(!fov->isEnabled());
    }

    void foldsAShotsCameraAwayUntilItIsAskedFor() {
        Editor editor(cutscene);
        auto* timeline = editor.find<Timeline>("timeline");
        const auto clickShotAt = [&](double time) {
            const QPoint onShot(static_cast<int>(timeline->axis().xOf(time)), 42);
            editor.hold(timeline, onShot, onShot);
            editor.release();
        };
        clickShotAt(1);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, std::ignore = editor.find("lens.fov", "inspector"));
        editor.find<QAbstractButton>("camera settings heading")->click();
        clickShotAt(5);
        editor.type("lens.fov", "35");
        QCOMPARE(editor.project().cameras[1]->lens.fov, 35.0);
    }

    void addsWhereTheContextMenuWasOpened() {
        Editor editor;
        const Vec3 clicked{-6, 0, 3};
        editor.hold(&editor.viewport(), editor.pixelOf(clicked), editor.pixelOf(clicked), Qt::RightButton);
        editor.release();
        const QPointer<QWidget> menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        menu->close();
        editor.run("add.subject");
        CHECK_NEAR(editor.project().subjects.at(0)->position, clicked, 0.1);

        QTRY_VERIFY(!menu);
        editor.run("add.subject");
        QVERIFY(distance(editor.project().subjects.at(1)->position, clicked) > 3);
    }

    void opensAProjectWithTheViewAndTheCutThatItWasLeftWith() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("room.railwright");
        write(path, projectText("'levels': [{'path': '" + fixture("room.obj") + "'}]"));
        const EditorCamera view{{1, 20, 2}, {30, -60, 0}, 45, 12};
        {
            Editor first;
            first.window.files().open(path);
            first.waitForLevels();
            first.viewport().navigation().setEditorCamera(view);
            first.press("C");
            QVERIFY(!first.state().modified);
        }
        Editor second;
        second.window.files().open(path);
        second.waitForLevels();
        QCOMPARE(second.viewport().navigation().editorCamera().eye, view.eye);
        CHECK_NEAR(second.viewport().navigation().editorCamera().rotation(), view.rotation(), 1e-9);
        QCOMPARE(must(second.state().tools.cutaway), 2.2);
    }

    void doesNotShowAFailedRepairInGreen() {
        Editor editor(QString::fromStdString(walledIn).replace("'Still',", "'Still', 'locked': true,").toStdString());
        QTRY_VERIFY(editor.state().checked);
        editor.press("Shift+F9");
        QTRY_VERIFY(editor.state().proposal);
        const QColor background = editor.find("proposal")->grab().toImage().pixelColor(3, 4);
        QVERIFY(background.red() > background.green());
    }
};

TEST_SUITE(EverydayTest)

} // namespace railwright::test::everydayTest

#include "EverydayTest.moc"
