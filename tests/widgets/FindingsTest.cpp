#include "tests/support/Editor.h"
#include "widgets/timeline/Timeline.h"
#include "widgets/workspace/ShowFinding.h"

#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace railwright::test::findingsTest {

namespace {

/// Two pillars on one rail, which is ridden at 4 m/s.
const std::string pillars = "'props': [{'name': '<b>First</b>', 'position': [20, 2, 0], 'size': [1, 9, 1]}, {'name': "
                            "'Second', 'position': [80, 2, 0], 'size': [1, 9, 1]}],"
                            "'rails': [{'name': 'Rail', 'points': [{'position': [0, 2, 0]}, {'position': [50, 2, 0]}, "
                            "{'position': [100, 2, 0]}]}],"
                            "'cameras': [{'name': 'Still', 'body': {'type': 'fixed', 'position': [0, 9, 9]}}, {'name': "
                            "'Shot', 'body': {'type': 'rail', 'rail': 'Rail'}}]";

QString verdict(const Editor& editor) {
    return editor.find<QToolButton>("verdict")->text();
}

bool isRed(QColor colour) {
    return colour.red() > 200 && colour.green() < 90 && colour.blue() < 90;
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void checksAgainAsTheProjectIsEdited() {
        Editor editor(pillars);
        QTRY_COMPARE(verdict(editor), "2 errors");
        editor.workspace.select({refTo(*editor.project().props[0])});
        editor.press("Del");
        QTRY_COMPARE(verdict(editor), "1 error");
        editor.press("Ctrl+Z");
        QTRY_COMPARE(verdict(editor), "2 errors");
    }

    void goesToTheMomentOfAClickedFindingAndMarksIt() {
        Editor editor(pillars);
        QTRY_COMPARE(verdict(editor), "2 errors");
        auto* list = editor.find("findings")->findChild<QTreeWidget*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(0)->child(0)).center());
        QCOMPARE(editor.state().active, editor.project().cameras[1]->id);
        CHECK_NEAR(editor.state().time, 20.0 / 4, 0.15);
        const QLabel* advice = editor.find<QLabel>("advice");
        CHECK_SAYS(advice->text(), "<b>First</b>");
        QCOMPARE(advice->textFormat(), Qt::PlainText);

        editor.workspace.playback().seek(0);
        auto* timeline = editor.find<Timeline>("timeline");
        const auto onRuler = [&](double time) {
            return timeline->grab().toImage().pixelColor(static_cast<int>(timeline->axis().xOf(time)), 1);
        };
        QVERIFY(isRed(onRuler(5)) && !isRed(onRuler(10)));
        QVERIFY(isRed(editor.viewport().grab().toImage().pixelColor(editor.pixelOf({20.5, 2, 0}) + QPoint(0, 5))));
    }

    void tintsTheTimelineOnceUnderAnyNumberOfFindings() {
        Editor editor(pillars);
        QTRY_COMPARE(verdict(editor), "2 errors");
        showFinding(editor.workspace, editor.state().report->findings.front());
        auto* timeline = editor.find<Timeline>("timeline");
        const QImage once = timeline->grab().toImage();
        Report crowded = *editor.state().report;
        crowded.findings.insert(crowded.findings.end(), 50, editor.state().report->findings.front());
        editor.workspace.setReport(share(crowded));
        QCOMPARE(timeline->grab().toImage(), once);
    }

    void proposesARepairAndTakesItAsOneUndoStep() {
        Editor editor(pillars);
        const Project before = editor.project();
        QTRY_COMPARE(verdict(editor), "2 errors");
        editor.press("Shift+F9");
        QTRY_VERIFY(editor.state().proposal);
        QVERIFY(editor.project() == before);
        CHECK_SAYS(editor.find("proposal")->findChild<QLabel*>()->text(), "This would mend 2 findings");
        editor.press("Ctrl+Return");
        QTRY_COMPARE(verdict(editor), "No findings");
        editor.press("Ctrl+Z");
        QVERIFY(editor.project() == before);
    }

    void dropsAProposalOnEscOrAnEdit() {
        Editor editor(pillars);
        QTRY_COMPARE(verdict(editor), "2 errors");
        editor.press("F8");
        for (const char* key : {"Esc", "B"}) {
            editor.press("F9");
            QTRY_VERIFY(editor.state().proposal);
            CHECK_SAYS(editor.state().proposal->summary, "would mend 1 finding.");
            editor.press(key);
            QVERIFY(!editor.state().proposal);
        }
    }

    void waivesAFindingAndTakesThatBack() {
        Editor editor(pillars);
        QTRY_COMPARE(verdict(editor), "2 errors");
        editor.press("Shift+F8");
        editor.run("check.waive");
        QTRY_COMPARE(verdict(editor), "1 error");
        editor.type("note", "A curtain");
        QCOMPARE(editor.project().waivers.at(0)->note, "A curtain");
        editor.press("Del");
        QTRY_COMPARE(verdict(editor), "2 errors");
    }
};

TEST_SUITE(FindingsTest)

} // namespace railwright::test::findingsTest

#include "FindingsTest.moc"
