#include "core/document/Edits.h"
#include "core/document/CopiedParts.h"
#include "core/document/History.h"
#include "core/document/Transform.h"
#include "tests/support/Support.h"

namespace railwright::test::editsTest {

namespace {

Project chase() {
    return projectOf("'rails': [{'name': 'Walk', 'points': [{'position': [0, 0, 0]}, {'position': [4, 0, 0]}, "
                     "{'position': [8, 0, 0]}]}],"
                     "'subjects': [{'name': 'Hero', 'rail': 'Walk'}],"
                     "'cameras': [{'name': 'Walk', 'subject': 'Hero', 'body': {'type': 'rail', 'rail': 'Walk'}}]");
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bringsBackEveryStepOfALongRailExactly() {
        SeededRandom random(5);
        History history(addRail({}, railThrough(randomWalk(1, 700))).project);
        const Shared<Rail> first = history.project().rails[0];
        std::vector<std::vector<Point>> expected{first->points};
        for (int step = 0; step < 120; ++step) {
            const auto index = static_cast<std::size_t>(random.between(0, static_cast<double>(expected.back().size())));
            const Selection point{pointOf(first->id, index)};
            if (step % 3 == 0)
                history.apply(setValue(history.project(), point, "position", random.within(9)));
            else if (step % 3 == 1)
                history.apply(remove(history.project(), point));
            else
                history.apply(insertPoints(history.project(), first->id, index,
                                           std::vector(index % 130 + 1, Point{random.within(9)})));
            expected.push_back(history.project().rails[0]->points);
        }
        for (std::size_t visit = 0; visit < expected.size(); ++visit) {
            history.goTo(visit * 37 % expected.size());
            QVERIFY(history.project().rails[0]->points == expected[history.position()]);
        }
        history.goTo(0);
        QCOMPARE(history.project().rails[0], first);
    }

    void refusesAnEditThatCouldNotBeOpenedAgain() {
        History history(addRail({}, railThrough(std::vector<Vec3>(60'000))).project);
        const Project before = history.project();
        CHECK_SAYS(errorFrom([&] { history.apply(add(before, *before.rails[0])); }),
                   "120000 points are over a project's limit of 100000");
        QVERIFY(history.project() == before);
    }

    void givesOnlyAFirstRailACamera() {
        const Edit first = continueRail({}, {}, std::array{Point{{1, 2, 3}}});
        QCOMPARE(first.project.cameras.at(0)->rail, first.project.rails.at(0)->name);
        const Edit more = continueRail(first.project, first.selection, std::array{Point{{4, 5, 6}}});
        QCOMPARE(more.project.rails.at(0)->points.at(1).position, Vec3(4, 5, 6));
        const Edit second = continueRail(more.project, {}, std::array{Point{}});
        QCOMPARE(second.project.rails.at(1)->name, "Rail 2");
        QCOMPARE(second.project.cameras.size(), 1U);
    }

    void makesReferencesFollowARename() {
        const Project project = chase();
        const Project renamed = setValue(project, {refTo(*project.rails[0])}, "name", "<b>Path</b>").project;
        QCOMPARE(renamed.subjects[0]->rail, "<b>Path</b>");
        QCOMPARE(renamed.cameras[0]->rail, "<b>Path</b>");
        QCOMPARE(renamed.cameras[0]->name, "Walk");
    }

    void refusesATakenNameAndAValueOutOfRange() {
        const Edit two = add(chase(), Subject{{.name = "Villain"}});
        CHECK_SAYS(errorFrom([&] { std::ignore = setValue(two.project, two.selection, "name", "Hero"); }),
                   "already called \"Hero\"");
        CHECK_SAYS(errorFrom([&] { std::ignore = setValue(two.project, two.selection, "height", -1.0); }),
                   "Height must be from 0.01 to 1000 m, not -1");
    }

    void offersOnlyTheFieldsThatAllShare() {
        const Edit prop = add(chase(), Prop{{.name = "Box"}});
        const Edit subject = add(prop.project, Subject{{.name = "Guard"}});
        QStringList keys;
        for (const Field* field : commonFields(subject.project, {*prop.selection.begin(), *subject.selection.begin()}))
            keys << asText(std::string(field->key));
        QCOMPARE(keys.join(' '), "position yaw colour hidden locked note");
    }

    void leavesLockedThingsAlone() {
        Project project = chase();
        const Selection rail{refTo(*project.rails[0])};
        project = setValue(project, rail, "locked", true).project;
        QVERIFY(remove(project, rail).project == project);
        QVERIFY(transformed(project, rail, {.move = {1, 0, 0}}) == project);
        QVERIFY(allPoints(project, {}).empty());
    }

    void selectsThePointsOfTheCurrentRailOrOfAll() {
        const Edit two = add(chase(), railThrough({{0, 0, 0}, {1, 0, 0}}));
        QCOMPARE(allPoints(two.project, two.selection).size(), 2U);
        QCOMPARE(allPoints(two.project, {}).size(), 5U);
    }

    void turnsKeysAndPropsWithTheirPlaces() {
        const Project project =
            projectOf("'props': [{'name': 'Box', 'position': [2, 0, 0], 'size': [1, 2, 3], 'yaw': 90}],"
                      "'rails': [{'name': 'Rail', 'points': [{'position': [0, 0, -3], 'yaw': 0}]}]");
        const Selection both{refTo(*project.props[0]), refTo(*project.rails[0])};
        const Project turned = transformed(project, both, {.turn = turn(worldUp, 90)});
        QCOMPARE(turned.props[0]->position, Vec3(0, 0, -2));
        QCOMPARE(std::abs(turned.props[0]->yaw), 180.0);
        QCOMPARE(turned.rails[0]->points[0].position, Vec3(-3, 0, 0));
        QCOMPARE(turned.rails[0]->points[0].yaw, 90.0);
        QCOMPARE(transformed(project, both, {.turn = turn({1, 0, 0}, 30)}).rails[0]->points[0].pitch, 30.0);
        QCOMPARE(transformed(project, both, {.scale = {2, 1, 1}}).props[0]->size, Vec3(1, 2, 6));
    }

    void pastesACameraWithWhatItNeeds() {
        const Project project = chase();
        const CopiedParts copied = copy(project, {refTo(*project.cameras[0])});
        const Project same = paste(project, {}, copied).project;
        QCOMPARE(same.rails.size(), 1U);
        QCOMPARE(same.cameras.at(1)->name, "Walk 2");

        const Project other = paste(projectOf("'rails': [{'name': 'Walk'}]"), {}, copied).project;
        QCOMPARE(other.rails.at(1)->points, project.rails[0]->points);
        QCOMPARE(other.subjects.at(0)->rail, "Walk 2");
        QCOMPARE(other.cameras.at(0)->rail, "Walk 2");
    }

    void pastesAndDuplicatesPointsIntoTheCurrentRail() {
        const Project project = chase();
        const Id rail = project.rails[0]->id;
        const Edit pasted = paste(project, {pointOf(rail, 0)}, copy(project, {pointOf(rail, 2)}));
        QCOMPARE(pasted.project.rails[0]->points.at(1).position, Vec3(8, 0, 0));
        const Edit doubled = duplicate(project, {pointOf(rail, 0), pointOf(rail, 1)});
        QCOMPARE(doubled.project.rails[0]->points.at(3).position, Vec3(4, 0, 0));
        QCOMPARE(doubled.selection, Selection({pointOf(rail, 2), pointOf(rail, 3)}));
    }

    void keepsADragAsOneNamedStepAndNoStepForNoChange() {
        History history(chase());
        const Selection point{pointOf(history.project().rails[0]->id, 1)};
        history.select(point);
        for (const double y : {1, 2, 3})
            history.propose(setValue(history.settled(), point, "position", Vec3{4, y, 0}));
        history.commit();
        history.apply(setValue(history.project(), point, "position", Vec3{4, 3, 0}));
        QCOMPARE(history.size(), 2U);
        QCOMPARE(history.nameOf(1), "Set position of point");
        history.select({});
        history.goTo(0);
        QCOMPARE(history.project().rails[0]->points[1].position, Vec3(4, 0, 0));
        QCOMPARE(history.selection(), point);
    }
};

TEST_SUITE(EditsTest)

} // namespace railwright::test::editsTest

#include "EditsTest.moc"
