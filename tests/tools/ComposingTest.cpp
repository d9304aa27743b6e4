#include "core/document/CopiedParts.h"
#include "core/document/Edits.h"
#include "core/tools/edits/Additions.h"
#include "core/tools/edits/TimeEdits.h"
#include "core/tools/edits/ViewKeys.h"
#include "core/tools/navigate/Cutaway.h"
#include "tests/support/Mazes.h"
#include "tests/support/Support.h"

namespace railwright::test::composingTest {

namespace {

const std::string hero = "'subjects': [{'name': 'Hero', 'position': [0, 0, -10]}], ";
const std::string line = "'rails': [{'name': 'Line', 'duration': 7, 'points': [{'position': [-6, 2, 0]}, {'position': "
                         "[0, 2, 0]}, {'position': [6, 2, 0]}]}], ";

runtime::Frame frameOf(const Project& project, double time, std::size_t camera = 0) {
    return compile(project).cameras.at(camera)->take->at(time);
}

Project afterDropping(const std::vector<double>& fovs) {
    Edit edit;
    for (std::size_t index = 0; index < fovs.size(); ++index)
        edit =
            dropKey(compile(edit.project), edit.selection, {{4.0 * static_cast<double>(index), 2, 0}, {}, fovs[index]});
    return edit.project;
}

Project twoShots() {
    return projectOf(line +
                     "'cameras': [{'name': 'Move', 'body': {'type': 'rail', 'rail': 'Line'}}, {'name': 'Still', "
                     "'body': {'type': 'fixed', 'position': [0, 0, 0]}}], 'sequences': [{'name': 'Scene', 'shots': "
                     "[{'camera': 'Move', 'duration': 2, 'start': 1}, {'camera': 'Still', 'duration': 3}], 'events': "
                     "[{'name': 'Door', 'time': 1}, {'name': 'Shout', 'time': 1.5}]}]");
}

} // namespace

class ComposingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void addsAFixedCameraThatShowsTheViewWhateverIsSelected() {
        const Project project = projectOf(hero + "'fps': 60");
        const EditorCamera view{{1, 2, 3}, {20, -5, 0}, 45};
        const ToolContext now{share(compile(project)), {refTo(*project.subjects[0])}, view.view({800, 600})};
        const Project added = addFixedCamera(now, view).project;
        CHECK_NEAR(frameOf(added, 0).rotation, view.rotation(), 1e-5);
        QCOMPARE(frameOf(added, 0).fov.vertical, 45.0);
        QCOMPARE(added.cameras[0]->subject, "Hero");
        QCOMPARE(addFixedCamera(now, {{1, 2, 3}, {170, 0, 0}}).project.cameras[0]->subject, "");
    }

    void addsAChaseCameraThatCollides() {
        const ToolContext now{share(compile({})), {}, EditorCamera().view({800, 600})};
        for (const BodyType type : {BodyType::Follow, BodyType::Spring})
            QVERIFY(addCamera(now, type).project.cameras.at(0)->collides());
        QVERIFY(!projectOf(hero + "'cameras': [{'name': 'A', 'subject': 'Hero', 'body': {'type': 'spring'}}]")
                     .cameras[0]
                     ->collides());
    }

    void keepsTheFramingOfAnUpdatedView_data() {
        QTest::addColumn<QString>("camera");
        QTest::addColumn<double>("yaw");
        QTest::addColumn<bool>("stillTracks");
        const QString fixed = "'body': {'type': 'fixed', 'position': [0, 2, 0]}";
        const QString riding = "'body': {'type': 'rail', 'rail': 'Line'}";
        const QString target = ", 'aim': {'type': 'point', 'target': [0, 1, -10]}";
        QTest::addRow("fixed, subject") << fixed + ", 'subject': 'Hero'" << 15.0 << true;
        QTest::addRow("fixed, target") << fixed + target << 15.0 << true;
        QTest::addRow("fixed, turned away") << fixed + ", 'subject': 'Hero'" << 120.0 << false;
        QTest::addRow("rail, subject") << riding + ", 'subject': 'Hero'" << 15.0 << true;
        QTest::addRow("rail, turned away") << riding + target << 120.0 << false;
        QTest::addRow("rail, along the path") << riding + ", 'aim': {'type': 'path'}" << 15.0 << false;
    }

    void keepsTheFramingOfAnUpdatedView() {
        QFETCH(const QString, camera);
        QFETCH(const double, yaw);
        QFETCH(const bool, stillTracks);
        const Project before = projectOf(hero + line + "'cameras': [{'name': 'A', " + camera.toStdString() + "}]");
        const bool rides = before.cameras[0]->ridesRail();
        const EditorCamera view{{-5, 3, 1}, {yaw - 40, -12, 0}, 50};
        const Ref ref = rides ? pointOf(before.rails[0]->id, 0) : refTo(*before.cameras[0]);
        const Project after = updateFromView(compile(before), ref, view).project;
        CHECK_NEAR(frameOf(after, 0).position, view.eye, 1e-9);
        CHECK_NEAR(frameOf(after, 0).rotation, view.rotation(), 0.01);
        CHECK_NEAR(frameOf(after, 0).fov.vertical, 50.0, 1e-6);
        QCOMPARE(after.cameras[0]->aimsAtSomething(), stillTracks);
        if (rides && !stillTracks)
            CHECK_NEAR(frameOf(after, 7).rotation, frameOf(before, 7).rotation, 0.01);
    }

    void keysTheFovOnlyWhereItChanges() {
        const Project steady = afterDropping({40, 40, 40});
        QCOMPARE(steady.cameras[0]->lens.fov, 40.0);
        QVERIFY(
            std::ranges::none_of(steady.rails[0]->points, [](const Point& point) { return point.fov.has_value(); }));

        const Project zooming = afterDropping({40, 40, 40, 25});
        for (const auto& [time, fov] : {std::pair(0.0, 40.0), {1.5, 40}, {2, 40}, {3, 25}})
            CHECK_NEAR(frameOf(zooming, time).fov.vertical, fov, 1e-6);
    }

    void keepsThePictureWhenTheFovAxisChanges() {
        const std::string rider = "'body': {'type': 'rail', 'rail': 'Zoom'}}";
        const Project before = projectOf(
            "'aspect': 2, 'rails': [{'name': 'Zoom', 'duration': 1, 'points': [{'position': [0, 0, 0], 'fov': 30}, "
            "{'position': [4, 0, 0], 'fov': 70}]}], 'cameras': [{'name': 'Still', 'body': {'type': 'fixed', "
            "'position': "
            "[0, 0, 0]}, 'lens': {'fov': 90}}, {'name': 'A', " +
            rider + ", {'name': 'B', " + rider + "]");
        const Selection two{refTo(*before.cameras[0]), refTo(*before.cameras[1])};
        const Project after = setValue(before, two, "lens.fovAxis", "horizontal").project;
        CHECK_NEAR(after.cameras[0]->lens.fov, 2 * degrees(std::atan(2.0)), 1e-5);
        for (std::size_t camera = 0; camera < 3; ++camera)
            for (const double time : {0.0, 1.0})
                CHECK_NEAR(frameOf(after, time, camera).fov.vertical, frameOf(before, time, camera).fov.vertical, 1e-5);
        QVERIFY(sameContent(setValue(after, two, "lens.fovAxis", "vertical").project, before));
    }

    void addsAShotAsLongAsItsMove() {
        const Project project = twoShots();
        const auto added = [&](std::size_t camera) {
            return addShot(compile(project), project.sequences[0]->id, project.cameras[camera]->id)
                .project.sequences[0]
                ->shots.back()
                .duration;
        };
        QCOMPARE(added(0), 7.0);
        QCOMPARE(added(1), 4.0);
        QCOMPARE(addSequence(compile(project), project.cameras[0]->id).project.sequences.back()->shots.at(0).duration,
                 7.0);
    }

    void pastesShotsAfterTheSelectedOneAndEventsAtThePlayhead() {
        const Project project = twoShots();
        const Id id = project.sequences[0]->id;
        const std::vector<Shot>& shots = project.sequences[0]->shots;
        const CopiedParts copied = copy(project, {{Kind::Shot, id, 1}, {Kind::Event, id, 0}, {Kind::Event, id, 1}});
        const Project pasted = paste(project, {{Kind::Shot, id, 0}}, copied, {id, 4}).project;
        QCOMPARE(pasted.cameras.size(), 2);
        QVERIFY(pasted.sequences[0]->shots == (std::vector{shots[0], shots[1], shots[1]}));
        QVERIFY(pasted.sequences[0]->events.at(2) == (Event{"Door", 4}) &&
                pasted.sequences[0]->events.at(3) == (Event{"Shout", 4.5}));

        const Program elsewhere = compile(paste({}, {}, copy(project, {{Kind::Shot, id, 0}})).project);
        CHECK_NEAR(elsewhere.sequences.at(0)->take->at(0).position, frameOf(project, 1).position, 1e-9);
    }

    void cutsAwayUnderTheCeilingOfAFurnishedRoom() {
        // The roof and the tables have far more triangles than the floor.
        Project project = projectOf("'levels': [{'path': 'room.obj'}]");
        for (int index = 0; index < 9; ++index) {
            addBox(project, {index - 4.0, 3.2, 0}, {1, 0.4, 10});
            addBox(project, {index - 4.0, 0.5, 2}, {0.5, 1, 0.5});
        }
        CHECK_NEAR(usualCutawayHeight(compile(project, readLevels(project)).scenery->still()), 2.2, 1e-9);
        update(project.levels, project.levels[0]->id, [](Level& level) { level.scale = 0.7; });
        project.props.clear();
        QVERIFY(usualCutawayHeight(compile(project, readLevels(project)).scenery->still()) < 0.7 * 3);
    }
};

TEST_SUITE(ComposingTest)

} // namespace railwright::test::composingTest

#include "ComposingTest.moc"
