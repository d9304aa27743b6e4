#include "core/document/Edits.h"
#include "core/tools/edits/Additions.h"
#include "core/tools/edits/RailEdits.h"
#include "core/tools/edits/Reshape.h"
#include "core/tools/edits/ViewKeys.h"
#include "tests/support/Support.h"

#include <railwright/Nearest.h>

namespace railwright::test::railToolsTest {

namespace {

Program programOf(const std::vector<Rail>& rails, Project project = {}) {
    for (const Rail& rail : rails)
        project = add(project, rail).project;
    return compile(project);
}

Selection railsOf(const Program& program) {
    Selection selection;
    for (const auto& rail : program.project.rails)
        selection.insert(refTo(*rail));
    return selection;
}

BuiltRail builtFrom(const Edit& edit, std::size_t index = 0) {
    return buildRail(edit.project.rails.at(index));
}

Rail wave(int points) {
    Rail rail = railThrough({});
    for (int index = 0; index < points; ++index)
        rail.points.push_back({{index * 0.25, 0, 3 * std::sin(index * 0.05)}});
    return rail;
}

} // namespace

class RailToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reversesTheWholeRide() {
        Rail rail = railThrough(randomWalk(2, 6));
        rail.ease = Ease::In;
        rail.points[2].time = 3;
        rail.points[2].hold = 1;
        rail.points[1].yaw = 10;
        rail.points[4].yaw = 50;
        rail.points[4].yawTurns = 1;
        const Program program = programOf({rail});
        const runtime::Rail& forwards = program.rails[0]->tables;
        const runtime::Rail backwards = builtFrom(reverseRails(program, railsOf(program))).tables;
        for (int step = 0; step <= 40; ++step) {
            const double time = forwards.duration * step / 40;
            CHECK_NEAR(positionAtTime(backwards, forwards.duration - time), positionAtTime(forwards, time), 1e-4);
            CHECK_NEAR(
                std::remainder(valueAt(backwards.yaw, forwards.duration - time) - valueAt(forwards.yaw, time), 360),
                0.0, 1e-3);
        }
    }

    void splitsAndJoinsAgain() {
        Rail rail = railThrough(randomWalk(4, 7));
        rail.duration = 12;
        const Program whole = programOf({rail});
        const Program halves = compile(splitRail(whole, {pointOf(whole.project.rails[0]->id, 3)}).project);
        QCOMPARE(halves.project.rails[0]->points.back(), rail.points[3]);
        QCOMPARE(halves.project.rails[1]->points.front(), rail.points[3]);
        const Edit joined = joinRails(halves, railsOf(halves));
        QCOMPARE(joined.project.rails.size(), 1U);
        QCOMPARE(joined.project.rails[0]->points, rail.points);
        CHECK_NEAR(must(joined.project.rails[0]->duration), 12.0, 1e-5);
        CHECK_SAYS(errorFrom([&] { std::ignore = splitRail(whole, {pointOf(whole.project.rails[0]->id, 0)}); }),
                   "cannot be split at its end");
    }

    void opensALoopWhereItIsSplit() {
        Rail rail = railThrough(randomWalk(4, 5));
        rail.closed = true;
        const Program loop = programOf({rail});
        const Rail opened = *splitRail(loop, {pointOf(loop.project.rails[0]->id, 2)}).project.rails[0];
        QVERIFY(!opened.closed);
        QCOMPARE(opened.points.front(), rail.points[2]);
        QCOMPARE(opened.points.at(5), rail.points[2]);
    }

    void joinsAtTheNearestEndsAndKeepsRiders() {
        const Program program = programOf({railThrough({{0, 0, 0}, {5, 0, 0}}), railThrough({{20, 0, 0}, {6, 0, 0}})},
                                          projectOf("'subjects': [{'name': 'Hero', 'rail': 'Rail 2'}]"));
        const Project joined = joinRails(program, railsOf(program)).project;
        QCOMPARE(joined.rails[0]->points, railThrough({{0, 0, 0}, {5, 0, 0}, {6, 0, 0}, {20, 0, 0}}).points);
        QCOMPARE(joined.subjects[0]->rail, "Rail");
    }

    void spacesPointsEvenly() {
        const Program program = programOf({railThrough({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {12, 0, 0}})});
        const Rail rail = *spaceEvenly(program, railsOf(program)).project.rails[0];
        CHECK_NEAR(rail.points[1].position, Vec3(4, 0, 0), 1e-4);
        CHECK_NEAR(rail.points[2].position, Vec3(8, 0, 0), 1e-4);
    }

    void leavesAPinnedPointWhereItIs() {
        Rail rail = wave(30);
        rail.points[7] = {.position = {1.8, 0.01, 1}, .pinned = true};
        const Program program = programOf({rail});
        for (const Edit& edit : {spaceEvenly(program, railsOf(program)), smoothRails(program, railsOf(program)),
                                 simplifyRails(program, railsOf(program), 1)})
            QCOMPARE(std::ranges::count(edit.project.rails[0]->points, rail.points[7]), 1);
    }

    void smoothsAWobbleWithoutShrinkingALoop() {
        Rail rail = railThrough({});
        rail.closed = true;
        for (int index = 0; index < 24; ++index)
            rail.points.push_back({heading(15.0 * index) * 10 + worldUp * (index % 2 == 0 ? 0.2 : -0.2)});
        const Program program = programOf({rail});
        const Edit smoothed = smoothRails(program, railsOf(program));
        for (const Point& point : smoothed.project.rails[0]->points) {
            QVERIFY(std::abs(point.position.y) < 0.1);
            CHECK_NEAR(length(point.position), 10.0, 0.02);
        }
    }

    void simplifiesWithinTheToleranceAndKeepsKeys() {
        Rail rail = wave(200);
        rail.points[77].fov = 30;
        const Program program = programOf({rail});
        const runtime::Rail& original = program.rails[0]->tables;
        for (const double tolerance : {0.2, 0.01}) {
            const BuiltRail simple = builtFrom(simplifyRails(program, railsOf(program), tolerance));
            QVERIFY(simple.source->points.size() < (tolerance > 0.1 ? 14U : 35U));
            QCOMPARE(std::ranges::count(simple.source->points, rail.points[77]), 1);
            for (int step = 0; step <= 1000; ++step) {
                const Vec3 position = positionAtTime(original, original.duration * step / 1000);
                CHECK_NEAR(positionAt(simple.tables, nearestPlace(simple.tables, position)), position,
                           tolerance * 1.001);
            }
        }
    }

    void keepsAHeightOverFloorsAndGround() {
        const Program program =
            programOf({railThrough({{0, 9, 0}, {10, 9, 0}, {0, 1.9, 1}})},
                      projectOf("'props': [{'name': 'Dais', 'position': [0, 1, 0], 'size': [4, 2, 4]}]"));
        QCOMPARE(keepHeight(program, railsOf(program), 1.5).project.rails[0]->points,
                 railThrough({{0, 3.5, 0}, {10, 1.5, 0}, {0, 3.5, 1}}).points);
    }

    void playsBackTheViewsThatWereDropped() {
        const std::array<EditorCamera, 2> views{{{{0, 2, 0}, {30, -10, 0}, 50}, {{8, 2, 0}, {100, 5, 0}, 35}}};
        Edit edit;
        for (const EditorCamera& view : views)
            edit = dropKey(compile(edit.project), edit.selection, view);
        const Program program = compile(edit.project);
        for (std::size_t index = 0; index < 2; ++index) {
            const runtime::Frame frame = program.cameras.at(0)->take->at(2.0 * static_cast<double>(index));
            CHECK_NEAR(frame.position, views.at(index).eye, 1e-9);
            CHECK_NEAR(frame.rotation, views.at(index).rotation(), 1e-6);
            CHECK_NEAR(frame.fov.vertical, views.at(index).fov, 1e-6);
        }
    }

    void pansWhenAViewIsDroppedOnTheSpot() {
        const Edit first = dropKey({}, {}, {{1, 2, 3}, {0, 0, 0}});
        const Program program =
            compile(dropKey(compile(first.project), first.selection, {{1, 2, 3}, {60, 0, 0}}).project);
        CHECK_NEAR(program.cameras.at(0)->take->at(1).rotation, turn(worldUp, 30), 1e-9);
    }

    void givesBackTheViewThatAPointWasUpdatedFrom() {
        const Project project =
            projectOf("'rails': [{'name': 'Rail', 'points': [{'position': [0, 0, 0]}, {'position': [8, 0, 0]}]}],"
                      "'cameras': [{'name': 'Wide', 'body': {'type': 'rail', 'rail': 'Rail'}, 'lens': {'fovAxis': "
                      "'horizontal'}}]");
        const Ref point = pointOf(project.rails[0]->id, 1);
        CHECK_NEAR(lookThrough(compile(project), point, {}).angles.yaw, -90.0, 1e-6);
        const EditorCamera view{{7, 1, 2}, {40, 12, 0}, 58.7155};
        const Project updated = updateFromView(compile(project), point, view).project;
        CHECK_NEAR(must(updated.rails[0]->points[1].fov), 90.0, 1e-3);
        const EditorCamera again = lookThrough(compile(updated), point, {});
        CHECK_NEAR(again.rotation(), view.rotation(), 1e-5);
        CHECK_NEAR(again.fov, view.fov, 1e-5);
    }

    void startsMovesThatKeepTheSelectionInViewAndClearOfWalls() {
        const Project project = projectOf("'subjects': [{'name': 'Hero', 'position': [3, 0, 3]}], 'props': [{'name': "
                                          "'Wall', 'position': [6.5, 0, 0], 'size': [1, 30, 60]}]");
        const ToolContext context{
            share(compile(project)), {refTo(*project.subjects[0])}, EditorCamera().view({800, 600})};
        for (const RailPreset preset : {RailPreset::Orbit, RailPreset::Crane, RailPreset::FlyBy}) {
            const Program program = compile(addRailPreset(context, preset).project);
            for (const runtime::Frame& frame : program.cameras.at(0)->take->bakeAll().frames) {
                CHECK_NEAR(forwardOf(frame.rotation), unit(Vec3(3, 1.5, 3) - frame.position), 1e-9);
                QVERIFY(frame.position.x < 6 && frame.position.y > 0);
            }
        }
    }

    void addsCamerasThatPlayAtOnce() {
        const ToolContext context{share(programOf({wave(5)})), {}, EditorCamera().view({800, 600})};
        for (const Choice& type : fieldOf<Camera>("body.type")->choices) {
            const auto body = static_cast<BodyType>(&type - fieldOf<Camera>("body.type")->choices.data());
            QCOMPARE(compile(addCamera(context, body).project).cameras.back()->problem, "");
        }
    }
};

TEST_SUITE(RailToolsTest)

} // namespace railwright::test::railToolsTest

#include "RailToolsTest.moc"
