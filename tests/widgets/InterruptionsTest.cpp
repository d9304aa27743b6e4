// Tests of things that happen while the user is in the middle of something else.

#include "core/document/Values.h"
#include "core/io/project/ProjectFile.h"
#include "tests/support/Editor.h"
#include "widgets/timeline/Timeline.h"

#include <QLineEdit>

namespace railwright::test::interruptionsTest {

namespace {

const std::string pillar =
    "'props': [{'name': 'Pillar', 'position': [10, 2, 0], 'size': [1, 9, 1]}], 'rails': [{'name': "
    "'Rail', 'points': [{'position': [0, 2, 0]}, {'position': [4, 2, 0]}, {'position': [20, 2, 0]}]}], "
    "'cameras': [{'name': 'Shot', 'body': {'type': 'rail', 'rail': 'Rail'}}]";

void typeWithoutEnter(Editor& editor, const QString& key, const QString& text) {
    auto* line = editor.find(key, "inspector")->findChild<QLineEdit*>();
    line->setFocus();
    line->selectAll();
    QTest::keyClicks(line, text);
}

/// Presses on the rail's second point in the viewport or the timeline, and drags it sideways by `pixels`.
void holdSecondPoint(Editor& editor, const QString& panel, int pixels) {
    QWidget* widget = editor.find(panel);
    const QPoint at = panel == "viewport" ? editor.pixelOf({4, 2, 0})
                                          : QPoint(static_cast<int>(editor.find<Timeline>(panel)->axis().xOf(1)), 32);
    editor.hold(widget, at, at + QPoint(pixels, 0));
}

} // namespace

class InterruptionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void acceptsNoProposalThatAHalfTypedValueHasDropped() {
        Editor editor(pillar);
        QTRY_VERIFY(editor.state().checked);
        editor.press("F8");
        editor.press("F9");
        QTRY_VERIFY(editor.state().proposal);
        typeWithoutEnter(editor, "fps", "30");
        editor.run("check.accept");
        QCOMPARE(editor.project().settings->fps, 30.0);
        QCOMPARE(editor.project().rails[0]->points.size(), 3);
    }

    void runsNoCommandThatAHalfTypedValueHasDisabled() {
        Editor editor(pillar);
        for (const QString command : {"check.repair", "check.repairAll", "check.waive", "edit.redo"}) {
            editor.workspace.open(projectOf(pillar));
            editor.press("B");
            editor.press("Ctrl+Z");
            QTRY_VERIFY(editor.state().checked);
            editor.press("F8");
            typeWithoutEnter(editor, "fps", "30");
            QVERIFY(editor.window.findChild<QAction*>(command)->isEnabled());
            editor.run(command);
            QCOMPARE(editor.workspace.history().nameOf(editor.workspace.history().position()),
                     "Set frame rate of project");
            QTRY_VERIFY(editor.state().checked);
            QVERIFY(!editor.state().proposal);
        }
    }

    void keepsAnImportThatLandsDuringADrag() {
        for (const QString panel : {"viewport", "timeline"}) {
            Editor editor(pillar);
            const Point before = editor.project().rails[0]->points[1];
            holdSecondPoint(editor, panel, 30);
            editor.window.fileJobs().importFrom(asText(fixture("orbit.glb")), {});
            QTRY_VERIFY(!editor.window.fileJobs().running());
            editor.moveBy({20, 0});
            editor.release();
            QCOMPARE(editor.project().rails.size(), 2);
            QVERIFY(editor.project().rails[0]->points[1] != before);
        }
    }

    void keepsAChangeOnDiskThatLandsDuringADrag() {
        for (const int pixels : {0, 30}) {
            Editor editor;
            const QString path = editor.folder.filePath("shot.railwright");
            write(path, projectText(pillar));
            editor.window.files().open(path);
            holdSecondPoint(editor, "viewport", 0);
            write(path, projectText(pillar + ", 'fps': 25"));
            QTest::qWait(700);
            editor.moveBy({pixels, 0});
            editor.release();
            if (pixels == 0) {
                QTRY_COMPARE(editor.project().settings->fps, 25.0);
                continue;
            }
            QTRY_VERIFY(editor.bannerText().contains("has changed on disk"));
            editor.answering("Ctrl+S", {"Cancel"});
            QCOMPARE(openProject(path.toStdString()).settings->fps, 25.0);
        }
    }

    void dropsAHalfTypedValueWhosePointHasGone() {
        Editor editor(pillar);
        editor.workspace.select({pointOf(editor.project().rails[0]->id, 2)});
        typeWithoutEnter(editor, "hold", "3");
        Project shorter = editor.project();
        update(shorter.rails, shorter.rails[0]->id, [](Rail& rail) { rail.points.pop_back(); });
        editor.workspace.apply([&] { return Edit{"Reload from disk", shorter}; });
        QTest::qWait(20);
        QVERIFY(sameContent(editor.project(), shorter));
    }
};

TEST_SUITE(InterruptionsTest)

} // namespace railwright::test::interruptionsTest

#include "InterruptionsTest.moc"
