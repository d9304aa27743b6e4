#include "widgets/workspace/SurveyJob.h"
#include "core/document/Edits.h"
#include "core/document/Values.h"
#include "tests/support/Support.h"

namespace railwright::test::surveyJobTest {

namespace {

/// Two directors on a small floor. A sequence has a camera and a rail of its own, and a guard walks another rail.
const std::string scene =
    "'props': [{'name': 'Floor', 'position': [0, -0.5, 0], 'size': [4, 1, 4]}], 'rails': ["
    "{'name': 'Track', 'points': [{'position': [-2, 3, 20]}, {'position': [2, 3, 20]}]}, "
    "{'name': 'Beat', 'points': [{'position': [30, 0, 0]}, {'position': [32, 0, 0]}]}, "
    "{'name': 'Crane', 'points': [{'position': [0, 5, 9]}, {'position': [0, 9, 9]}]}], "
    "'subjects': [{'name': 'Hero'}, {'name': 'Guard', 'rail': 'Beat'}], 'cameras': ["
    "{'name': 'North', 'subject': 'Hero', 'body': {'type': 'fixed', 'position': [0, 3, -20]}}, "
    "{'name': 'South', 'subject': 'Hero', 'body': {'type': 'dolly', 'rail': 'Track'}}, "
    "{'name': 'Shot', 'body': {'type': 'rail', 'rail': 'Crane'}}], "
    "'sequences': [{'name': 'Scene', 'shots': [{'camera': 'Shot', 'duration': 1}]}], 'directors': ["
    "{'name': 'One', 'subject': 'Hero', 'camera': 'North'}, {'name': 'Two', 'subject': 'Hero', 'camera': 'South'}]";

struct Surveyed {
    Workspace workspace;
    SurveyJob surveyJob{workspace};
    const EditorState& state = workspace.state();
    const Project first = projectOf(scene);

    Surveyed() { workspace.open(first); }

    void set(Ref ref, std::string_view key, const Value& value) {
        workspace.apply([&] { return setValue(state.project(), {ref}, key, value); });
    }
    [[nodiscard]] bool settles() const {
        return QTest::qWaitFor([&] { return state.surveyed; }, 60'000);
    }
};

} // namespace

class SurveyJobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void knowsWhichSurveysAnEditCanChange() {
        const Program program = compile(projectOf(scene));
        const Project& project = program.project;
        Surveys surveys;
        for (const auto& [director, inputs] : surveysDue(program, {}))
            surveys[director] = share(Survey{.inputs = inputs});
        const auto dueAfter = [&](const Edit& edit) {
            QStringList names;
            for (const auto& [director, inputs] : surveysDue(recompile(edit.project, program), surveys))
                names << asText(find(project.directors, director)->name);
            return edit.project == project ? "no edit" : names.join(' ');
        };
        const auto dueAfterSetting = [&](Ref ref, std::string_view key, const Value& value) {
            return dueAfter(setValue(project, {ref}, key, value));
        };
        const auto pointOf = [&](std::size_t rail) { return Ref{Kind::Point, project.rails[rail]->id, 0}; };

        QCOMPARE(dueAfterSetting(Ref(), "lighting.sunYaw", 10.0), "");
        QCOMPARE(dueAfterSetting(Ref(), "export.compact", true), "");
        QCOMPARE(dueAfterSetting(refTo(*project.cameras[2]), "lens.fov", 33.0), "");
        QCOMPARE(dueAfterSetting(pointOf(2), "position", Vec3{1, 5, 9}), "");
        QCOMPARE(dueAfterSetting({Kind::Shot, project.sequences[0]->id, 0}, "duration", 2.0), "");
        QCOMPARE(dueAfter(add(project, Waiver{.take = "Scene"})), "");

        QCOMPARE(dueAfterSetting(refTo(*project.cameras[0]), "lens.fov", 33.0), "One");
        QCOMPARE(dueAfterSetting(refTo(*project.directors[0]), "blend", 2.0), "One");
        QCOMPARE(dueAfterSetting(pointOf(0), "position", Vec3{-3, 3, 20}), "Two");
        QCOMPARE(dueAfter(add(project, Waiver{.take = "Two", .position = Vec3()})), "Two");

        QCOMPARE(dueAfterSetting(refTo(*project.props[0]), "yaw", 10.0), "One Two");
        QCOMPARE(dueAfterSetting(refTo(*project.subjects[1]), "height", 3.0), "One Two");
        QCOMPARE(dueAfterSetting(pointOf(1), "position", Vec3{0, 0, 9}), "One Two");
        QCOMPARE(dueAfterSetting(Ref(), "fps", 30.0), "One Two");
        QCOMPARE(dueAfterSetting(Ref(), "aspect", "4:3"), "One Two");
        QCOMPARE(dueAfterSetting(Ref(), "check.visible", 0.5), "One Two");
    }

    void surveysAgainWhenALevelIsReadAgain() {
        const Program program = programOf("'levels': [{'path': 'room.obj'}], " + scene);
        const Program again = compile(program.project, readLevels(program.project), program);
        QVERIFY(surveysDue(program, {}) == surveysDue(compile(program.project, program.assets), {}));
        QVERIFY(surveysDue(program, {}) != surveysDue(again, {}));
    }

    void surveysOnlyTheDirectorThatAnEditCanChange() {
        Surveyed editor;
        QVERIFY(editor.settles());
        const Surveys before = editor.state.surveys;
        editor.set(Ref(), "lighting.sunYaw", 10.0);
        QVERIFY(editor.state.surveyed && editor.state.surveys == before);

        editor.set(refTo(*editor.first.cameras[0]), "lens.fov", 33.0);
        QVERIFY(!editor.state.surveyed);
        QVERIFY(editor.settles());
        const Id one = editor.first.directors[0]->id;
        const Id two = editor.first.directors[1]->id;
        QVERIFY(editor.state.surveys.at(one) != before.at(one));
        QVERIFY(editor.state.surveys.at(two) == before.at(two));
    }

    void dropsARunningSurveyOnlyForAnEditThatItReads() {
        Surveyed editor;
        std::vector<bool> stillRunning;
        // The edits come as soon as the job has started, and before it can finish.
        const auto edit = [&] {
            editor.set(Ref(), "lighting.sunYaw", 10.0);
            stillRunning.push_back(editor.surveyJob.job().running());
            editor.set(refTo(*editor.first.props[0]), "size", Vec3{6, 1, 6});
            stillRunning.push_back(editor.surveyJob.job().running());
        };
        connect(&editor.surveyJob.job(), &Job::runningChanged, &editor.workspace, edit, Qt::SingleShotConnection);
        QVERIFY(editor.settles());
        QCOMPARE(stillRunning, std::vector({true, false}));
        QVERIFY(surveysDue(compile(editor.state.project()), editor.state.surveys).empty());
    }
};

TEST_SUITE(SurveyJobTest)

} // namespace railwright::test::surveyJobTest

#include "SurveyJobTest.moc"
