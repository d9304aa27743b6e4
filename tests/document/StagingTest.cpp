#include "core/check/Check.h"
#include "core/document/Cast.h"
#include "core/document/CopiedParts.h"
#include "core/document/Edits.h"
#include "core/document/History.h"
#include "core/io/export/Export.h"
#include "core/io/project/ProjectFile.h"
#include "core/solve/compose/Compose.h"
#include "core/solve/cover/Cover.h"
#include "core/solve/repair/Repair.h"
#include "core/tools/ToolContext.h"
#include "core/tools/edits/KeepRecording.h"
#include "tests/support/Support.h"

namespace railwright::test::stagingTest {

namespace {

/// The camera "Behind" is bolted 5 m behind Ann and 2.5 m up, so its frames say where she is.
constexpr const char* actors = "'fps': 10, 'rails': [{'name': 'Walk', 'duration': 2, 'points': [{'position': [0, 0, "
                               "0]}, {'position': [0, 0, -8]}]}],"
                               "'subjects': [{'name': 'Ann', 'rail': 'Walk'}, {'name': 'Bob', 'position': [30, 0, 0]}],"
                               "'cameras': [{'name': 'Behind', 'subject': 'Ann', 'body': {'type': 'follow'}},"
                               "            {'name': 'Still', 'body': {'type': 'fixed', 'position': [9, 2, 9]}}]";

std::string sceneCalled(const std::string& name, const std::string& more = {}) {
    return "{'name': '" + name + "', 'shots': [{'camera': 'Behind', 'duration': 2}]" + more + "}";
}

Project twoScenesAndALevel(const std::string& ofSecond = {}) {
    return projectOf(std::string(actors) + ", 'sequences': [" + sceneCalled("One") + ", " +
                     sceneCalled("Two", ofSecond) +
                     "], 'directors': [{'name': 'Level', 'subject': 'Ann', 'camera': 'Behind'}]");
}

/// Where Ann is after a second of a take, for as long as she faces -Z.
Vec3 annIn(const Project& project, const std::string& take) {
    return compile(project).takeNamed(take)->at(1).position - Vec3{0, 2.5, 5};
}

Id idOf(const Project& project, const std::string& take) {
    return compile(project).idOfTake(take);
}

Selection ann(const History& history) {
    return {refTo(*find(history.project().subjects, "Ann"))};
}

void stand(History& history, Vec3 position) {
    history.apply(setValue(history.project(), ann(history), "rail", std::string()));
    history.apply(setValue(history.project(), ann(history), "position", position));
}

/// Moves the end of the rail that Ann walks in the history's scene.
void walkTo(History& history, Vec3 end) {
    const Id rail = find(history.project().rails, find(history.project().subjects, "Ann")->rail)->id;
    history.apply(setValue(history.project(), {pointOf(rail, 1)}, "position", end));
}

QJsonObject exportOf(const Project& project) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(printExport(compile(project)))).object();
}

QStringList namesIn(const QJsonValue& list) {
    QStringList names;
    for (const auto& item : list.toArray())
        names << item.toObject()["name"].toString();
    return names;
}

Project withARun(const Project& project) {
    RecordedMotion run{project.subjects[0]->id, 10};
    for (int frame = 0; frame <= 6000; ++frame) {
        run.poses.push_back({{20 * std::sin(frame / 50.0), 0, 20 * std::cos(frame / 70.0)}});
        run.look.emplace_back();
    }
    History history(project);
    history.apply(keepRecording(project, run));
    return history.stored();
}

} // namespace

class StagingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void usesNothingOfASubjectsOwnStagingInACast() {
        const Project project = twoScenesAndALevel(", 'cast': [{'subject': 'Ann', 'position': [7, 0, 3]}]");
        CHECK_NEAR(annIn(project, "Two"), Vec3(7, 0, 3), 1e-6);
        for (const std::string take : {"One", "Level", "Behind"})
            CHECK_NEAR(annIn(project, take), Vec3(0, 0, -4), 1e-3);
        QVERIFY(sameContent(parseProject(printProject(project, {}), {}), project));
    }

    void leavesOutWhoeverIsNotListed() {
        const auto findingsWith = [](const std::string& cast) {
            return check(programOf("'subjects': [{'name': 'Ann'}, {'name': 'Bob', 'position': [0, 0, 2], 'height': 6}],"
                                   "'cameras': [{'name': 'C', 'subject': 'Ann', 'body': {'type': 'fixed', 'position': "
                                   "[0, 1.5, 6]}}],"
                                   "'sequences': [{'name': 'S', 'shots': [{'camera': 'C', 'duration': 2}]" +
                                   cast + "}]"))
                .count(true);
        };
        QVERIFY(findingsWith("") > 0);
        QCOMPARE(findingsWith(", 'cast': [{'subject': 'Ann'}]"), 0U);
    }

    void namesWhatIsWrongWithACast() {
        const auto problemWith = [](const std::string& cast) {
            return errorFrom([&] { std::ignore = printExport(compile(twoScenesAndALevel(", 'cast': " + cast))); });
        };
        CHECK_SAYS(problemWith("[]"), R"(its camera "Behind" needs "Ann", who is not in the cast)");
        CHECK_SAYS(problemWith("[{'subject': 'Ann'}, {'subject': 'Bobb'}]"), R"("Bobb" does not exist)");
        CHECK_SAYS(problemWith("[{'subject': 'Ann', 'rail': 'Gone'}]"), R"(its rail "Gone" does not exist)");
        CHECK_SAYS(problemWith("[{'subject': 'Ann'}, {'subject': 'Ann'}]"),
                   "cast[1].subject: \"Ann\" is in the cast already");
        QVERIFY(parseProject(printProject(twoScenesAndALevel(", 'cast': []"), {}), {}).sequences[1]->ownsCast);
    }

    void givesASequenceItsOwnCastWhenItIsEditedThere() {
        History history(twoScenesAndALevel());
        history.setScene(idOf(history.stored(), "Two"));
        stand(history, {7, 0, 3});
        CHECK_NEAR(annIn(history.stored(), "Two"), Vec3(7, 0, 3), 1e-6);
        for (const std::string take : {"One", "Level"})
            CHECK_NEAR(annIn(history.stored(), take), Vec3(0, 0, -4), 1e-3);
        QCOMPARE(history.stored().sequences[1]->cast.at(1).position, Vec3(30, 0, 0));
        history.goTo(0);
        QVERIFY(!history.stored().sequences[1]->ownsCast);
    }

    void leavesTheCutscenesAloneWhenThePlayersStartMoves() {
        History history(twoScenesAndALevel());
        history.setScene(idOf(history.stored(), "Level"));
        stand(history, {7, 0, 3});
        CHECK_NEAR(annIn(history.stored(), "Level"), Vec3(7, 0, 3), 1e-6);
        CHECK_NEAR(annIn(history.stored(), "One"), Vec3(0, 0, -4), 1e-3);
    }

    void keepsANewcomerOutOfTheOtherCutscenes() {
        History history(twoScenesAndALevel(", 'cast': [{'subject': 'Ann'}]"));
        history.setScene(idOf(history.stored(), "Two"));
        history.apply(add(history.project(), Subject{{.name = "Cat"}}));
        const Program program = compile(history.stored());
        QVERIFY(findBuilt(program.stageOf(program.idOfTake("Two")).subjects, "Cat"));
        QVERIFY(!findBuilt(program.stageOf(program.idOfTake("One")).subjects, "Cat"));
        CHECK_NEAR(annIn(history.stored(), "One"), Vec3(0, 0, -4), 1e-3);
    }

    void duplicatesACameraWithTheOneThatOnlyItIsLike() {
        History history(projectOf("'cameras': [{'name': 'Heir', 'like': 'Base'}, {'name': 'Base', 'body': {'type': "
                                  "'fixed', 'position': [1, 2, 3]}}],"
                                  "'sequences': [{'name': 'S', 'shots': [{'camera': 'Heir', 'duration': 1}]}]"));
        history.apply(duplicate(history.project(), {refTo(*history.project().sequences[0])}));
        history.apply(setValue(history.project(), {refTo(*find(history.project().cameras, "Base 2"))}, "body.position",
                               Vec3{7, 7, 7}));
        QCOMPARE(compile(history.stored()).takeNamed("S 2")->at(0).position, Vec3(7, 7, 7));
        QCOMPARE(compile(history.stored()).takeNamed("S")->at(0).position, Vec3(1, 2, 3));
    }

    void copiesAWalkThatAnotherSceneShares() {
        History history(twoScenesAndALevel());
        for (const auto& [scene, end] : {std::pair("Two", -20.0), {"Level", -2.0}, {"Two", -30.0}}) {
            history.setScene(idOf(history.stored(), scene));
            walkTo(history, {0, 0, end});
        }
        CHECK_NEAR(annIn(history.stored(), "Two"), Vec3(0, 0, -15), 1e-3);
        CHECK_NEAR(annIn(history.stored(), "Level"), Vec3(0, 0, -1), 1e-3);
        CHECK_NEAR(annIn(history.stored(), "One"), Vec3(0, 0, -4), 1e-3);
        QCOMPARE(history.stored().rails.size(), 3U);
    }

    void sharesWhoSomeoneIsAndFollowsRenames() {
        History history(twoScenesAndALevel(", 'cast': [{'subject': 'Ann', 'rail': 'Walk'}]"));
        history.setScene(idOf(history.stored(), "Two"));
        history.apply(setValue(history.project(), ann(history), "height", 2.2));
        history.apply(setValue(history.project(), {refTo(*history.project().rails[0])}, "name", std::string("Stroll")));
        history.apply(setValue(history.project(), ann(history), "name", std::string("Anna")));
        const Project& project = history.stored();
        QCOMPARE(project.subjects[0]->height, 2.2);
        QVERIFY(!project.sequences[0]->ownsCast);
        QCOMPARE(project.sequences[1]->cast.size(), 1U);
        for (const std::string take : {"One", "Two", "Level"})
            CHECK_NEAR(annIn(project, take), Vec3(0, 0, -4), 1e-3);
    }

    void duplicatesASequenceWithItsStagingAndItsOwnCameras() {
        History history(projectOf(std::string(actors) +
                                  ", 'sequences': [{'name': 'One', 'shots': [{'camera': 'Behind', 'duration': 2}, "
                                  "{'camera': 'Still', 'duration': 1}]}], 'directors': [{'name': 'Level', 'subject': "
                                  "'Bob', 'camera': 'Still'}], 'waivers': [{'take': 'One', 'rule': 'jerk'}]"));
        history.apply(duplicate(history.project(), {refTo(*history.project().sequences[0])}));
        const Sequence copy = *history.project().sequences.at(1);
        QCOMPARE(history.selection(), Selection{refTo(copy)});
        QCOMPARE(copy.shots[0].camera, "Behind 2");
        QCOMPARE(copy.shots[1].camera, "Still");
        QCOMPARE(history.project().subjects.size(), 2U);
        QCOMPARE(history.project().waivers.at(1)->take, "One 2");

        history.setScene(copy.id);
        walkTo(history, {0, 0, -20});
        history.apply(setValue(history.project(), {refTo(*history.project().cameras.at(2))}, "body.height", 3.5));
        CHECK_NEAR(annIn(history.stored(), "One 2"), Vec3(0, 1, -10), 1e-3);
        CHECK_NEAR(annIn(history.stored(), "One"), Vec3(0, 0, -4), 1e-3);
    }

    void bakesNoOtherSceneAgain() {
        History history(twoScenesAndALevel(", 'cast': [{'subject': 'Ann'}]"));
        const Program before = compile(history.stored());
        const Id two = before.idOfTake("Two");
        history.setScene(two);
        stand(history, {1, 0, 0});
        const Program after = compile(history.stored(), {}, before);
        QVERIFY(after.takeOf(two) != before.takeOf(two));
        for (const std::string take : {"One", "Level", "Behind"})
            QCOMPARE(after.takeNamed(take), before.takeNamed(take));
        QCOMPARE(compileScene(after, two).takeOf(two), after.takeOf(two));
        QCOMPARE(compile(history.stored(), {}, after).takeOf(two), after.takeOf(two));
    }

    void showsEveryCameraOfTheSequenceAndNoneOfAnothers() {
        const Program whole =
            programOf(std::string(actors) +
                      ", 'sequences': [{'name': 'S', 'cast': [{'subject': 'Ann', 'position': [7, 0, 3]}], 'shots': "
                      "[{'camera': 'Still', 'duration': 1}, {'camera': 'Behind', 'duration': 1}]},"
                      "{'name': 'Other', 'cast': []}]");
        const auto contextOf = [&](Id take) {
            return ToolContext{share(compileScene(whole, take)), {}, {}, {}, 0, take};
        };
        const ToolContext inScene = contextOf(whole.idOfTake("S"));
        CHECK_NEAR(must(inScene.frameOf(*inScene.program->cameras[0])).position, Vec3(7, 2.5, 8), 1e-9);
        QVERIFY(inScene.shows(*whole.project.cameras[0]));
        QCOMPARE(inScene.program->subjects.size(), 1U);
        QVERIFY(!contextOf(whole.project.sequences[1]->id).shows(*whole.project.cameras[0]));
    }

    void exportsEachTakesCast() {
        const QJsonArray takes =
            exportOf(twoScenesAndALevel(", 'cast': [{'subject': 'Ann', 'position': [7, 0, 3]}]"))["takes"].toArray();
        QCOMPARE(takes[2]["ownsCast"], false);
        QCOMPARE(takes[3]["ownsCast"], true);
        QCOMPARE(namesIn(takes[3]["cast"]), QStringList("Ann"));
        QCOMPARE(vectorOf(takes[3]["cast"][0]["position"]), Vec3(7, 0, 3));
    }

    void leavesAKeptRunOutOfTheExportUnlessItIsAskedFor() {
        const Project before = twoScenesAndALevel();
        const Project project = withARun(before);
        const QJsonObject exported = exportOf(project);
        QCOMPARE(namesIn(exported["takes"]), QStringList({"Still", "One", "Two"}));
        QCOMPARE(namesIn(exported["rails"]), QStringList("Walk"));
        QCOMPARE(namesIn(exported["directors"]), QStringList("Level"));
        QCOMPARE(exported["subjects"], exportOf(before)["subjects"]);
        CHECK_NEAR(annIn(project, "One"), Vec3(0, 0, -4), 1e-3);

        const QJsonObject asked = exportOf(setValue(project, {Ref()}, "export.takes", Names{"Level"}).project);
        QCOMPARE(asked["takes"][0]["frames"].toArray().size(), 6001);
        QCOMPARE(asked["subjects"][0]["rail"], "Run");
    }

    void solvesASceneWithItsOwnCast() {
        // Nobody stands near the wall in the project's own staging.
        const std::string stage =
            "'fps': 10, 'props': [{'name': 'Post', 'position': [50, 2, 3], 'size': [1, 4, 0.5]}],"
            "'subjects': [{'name': 'Ann'}, {'name': 'Bob'}], 'cameras': [{'name': 'C', 'subject': 'Ann', 'body': "
            "{'type': 'fixed', 'position': [50, 1.5, 6]}, 'framings': [{'time': 0, 'size': 0.5}]}],"
            "'sequences': [{'name': 'S', 'shots': [{'camera': 'C', 'duration': 4}], 'cues': [{'subject': 'Ann', "
            "'duration': 2}, {'subject': 'Bob', 'duration': 2}], 'cast': [{'subject': 'Ann', 'position': [50, 0, 0]},"
            "{'subject': 'Bob', 'position': [50, 0, -2], 'yaw': 180}]},"
            "{'name': 'Again', 'shots': [{'camera': 'C', 'duration': 1}], 'cast': [{'subject': 'Ann', 'position': [50, "
            "0, 0]}]}]";
        const Program whole = programOf(stage);
        const Id scene = whole.idOfTake("S");
        QVERIFY(check(whole).count(true) > 0);
        const Project repaired = repair(whole, check(whole)).program.project;
        const Project covered = cover(compileScene(whole, scene), scene, 1).program.project;
        const Project composed = composeInTheirScenes(whole, {whole.idOfTake("C")}).program.project;
        for (const Project& solved : {repaired, covered, composed}) {
            const Project saved = parseProject(printProject(solved, {}), {});
            const Program program = compile(saved);
            QCOMPARE(check(program).parts.at(program.idOfTake("S")).findings.size(), 0U);
            QVERIFY(distance(program.takeNamed("S")->at(1).position, Vec3{50, 1.5, 0}) < 12);
            QCOMPARE(saved.subjects[0]->position, Vec3());
            QCOMPARE(saved.sequences[0]->cast, whole.project.sequences[0]->cast);
        }
    }
};

TEST_SUITE(StagingTest)

} // namespace railwright::test::stagingTest

#include "StagingTest.moc"
