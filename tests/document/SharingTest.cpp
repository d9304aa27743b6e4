#include "core/check/Check.h"
#include "core/document/CopiedParts.h"
#include "core/document/Edits.h"
#include "core/document/History.h"
#include "core/document/Inheritance.h"
#include "core/io/export/Export.h"
#include "core/io/project/MoveToLibrary.h"
#include "core/io/project/ProjectFile.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>

namespace railwright::test::sharingTest {

namespace {

constexpr const char* family =
    "'subjects': [{'name': 'Hero'}], 'cameras': ["
    "{'name': 'Closest', 'like': 'Close', 'lens': {'fov': 60}, 'duration': null, 'keys': []},"
    "{'name': 'Close', 'like': 'Chase', 'body': {'distance': 2}},"
    "{'name': 'Chase', 'subject': 'Hero', 'duration': 3, 'body': {'type': 'follow', 'distance': 9, 'height': 4},"
    " 'lens': {'fov': 40}, 'keys': [{'time': 0, 'roll': 5}]}]";

constexpr const char* heroAndChase =
    "'rails': [{'name': 'Rail', 'points': [{'position': [0, 9, 0]}, {'position': [4, 9, 0]}]}, {'name': 'Unused'}],"
    "'subjects': [{'name': 'Hero', 'height': 2}], 'cameras': [{'name': 'Chase', 'subject': 'Hero', 'body': {'type': "
    "'follow', 'distance': 9}}, {'name': 'Crane', 'body': {'type': 'rail', 'rail': 'Rail'}}],"
    "'sequences': [{'name': 'Chest', 'shots': [{'camera': 'Chase', 'duration': 1}]}]";

Selection cameraCalled(const History& history, const std::string& name) {
    return {refTo(*find(history.project().cameras, name))};
}

const Camera& cameraIn(const Project& project, const std::string& name) {
    return *find(project.cameras, name);
}

Project savedAndOpened(const Project& project) {
    return parseProject(printProject(project, {}), {});
}

struct Game : QTemporaryDir {
    /// Writes a project, and returns its path.
    std::string file(const QString& name, const std::string& fields) {
        write(filePath(name + ".railwright"), projectText(fields));
        return pathOf(name);
    }
    [[nodiscard]] std::string pathOf(const QString& name) const { return filePath(name + ".railwright").toStdString(); }
    [[nodiscard]] QString errorOpening(const QString& name) const {
        return errorFrom([&] { std::ignore = openProject(pathOf(name)); });
    }
};

std::string borrowing(const std::string& library, const std::string& more = {}) {
    return "'libraries': [{'path': '" + library + ".railwright'" + more + "}]";
}

} // namespace

class SharingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void inheritsFieldByFieldEvenWhereAnOverrideIsTheDefault() {
        for (const Project& project : {projectOf(family), savedAndOpened(projectOf(family))}) {
            const Camera& close = cameraIn(project, "Close");
            QCOMPARE(Vec3(close.body.distance, close.body.height, close.lens.fov), Vec3(2, 4, 40));
            QCOMPARE(close.keys.size(), 1U);
            const Camera& closest = cameraIn(project, "Closest");
            QCOMPARE(closest.lens.fov, 60.0);
            QVERIFY(closest.keys.empty() && !closest.duration);
            CHECK_NEAR(compile(project).takeNamed("Closest")->at(0).position, Vec3(0, 4, 2), 1e-9);
        }
    }

    void overridesWhatIsEditedUntilItIsReverted() {
        History history(projectOf(family));
        const auto set = [&](const std::string& camera, std::string_view key, const Value& value) {
            history.apply(setValue(history.project(), cameraCalled(history, camera), key, value));
        };
        const auto heightOfClosest = [&] { return cameraIn(savedAndOpened(history.project()), "Closest").body.height; };
        set("Chase", "body.height", 6.0);
        QCOMPARE(heightOfClosest(), 6.0);
        set("Close", "body.height", 1.0);
        set("Chase", "body.height", 7.0);
        QCOMPARE(heightOfClosest(), 1.0);
        history.apply(revertOverride(history.project(), cameraCalled(history, "Close"), "body.height"));
        QCOMPARE(heightOfClosest(), 7.0);
        history.apply(setValue(history.project(), {refTo(*history.project().subjects[0])}, "name", std::string("Ann")));
        set("Chase", "name", std::string("Base"));
        QCOMPARE(cameraIn(history.project(), "Close").overrides.size(), 1U);
        set("Close", "like", std::string());
        set("Base", "body.height", 8.0);
        QCOMPARE(heightOfClosest(), 7.0);
    }

    void refusesACircleOfLikesAndNamesAMissingOne() {
        CHECK_SAYS(errorFrom([] {
                       std::ignore = projectOf("'cameras': [{'name': 'A', 'like': 'B'}, {'name': 'B', 'like': 'A'}]");
                   }),
                   "would be like itself");
        History history(projectOf(family));
        const Project whole = history.project();
        history.apply(remove(whole, cameraCalled(history, "Chase")));
        Project opened = savedAndOpened(history.project());
        CHECK_SAYS(compile(opened).problemOf(refTo(cameraIn(opened, "Closest"))),
                   R"(like "Chase", which does not exist)");
        append(opened, cameraIn(whole, "Chase"));
        QVERIFY(sameContent(withInheritance(opened), whole));
    }

    void pastesACameraWithWhatItIsLike() {
        const History source(projectOf(family));
        const CopiedParts copied = copy(source.project(), cameraCalled(source, "Closest"));
        History other(projectOf("'cameras': [{'name': 'Chase', 'body': {'type': 'fixed', 'position': [1, 1, 1]}}]"));
        other.apply(paste(other.project(), {}, {savedAndOpened(copied.things), savedAndOpened(copied.needs)}));
        CHECK_NEAR(compile(savedAndOpened(other.project())).takeNamed("Closest")->at(0).position, Vec3(0, 4, 2), 1e-9);
    }

    void exportsAllThatItBorrowsAndSavesNoneOfIt() {
        Game game;
        game.file("hero", heroAndChase);
        const Project project = openProject(game.file(
            "level", borrowing("hero", ", 'cast': [{'subject': 'Hero', 'position': [20, 0, 0]}]") +
                         ", 'rails': [{'name': 'Rail', 'points': [{'position': [0, 0, 0]}, {'position': [1, 0, 0]}]}],"
                         "'cameras': [{'name': 'Low', 'like': 'Chase', 'body': {'height': 1}}]"));
        const Program program = compile(project);
        CHECK_NEAR(program.takeNamed("Low")->at(0).position, Vec3(20, 1, 9), 1e-9);
        CHECK_NEAR(program.takeNamed("Chest")->at(0).position, Vec3(0, 2.5, 9), 1e-9);
        CHECK_NEAR(program.takeNamed("Crane")->at(0).position, Vec3(0, 9, 0), 1e-9);
        const QString exported = asText(printExport(program));
        CHECK_SAYS(exported, R"x("name": "Rail (hero.railwright)")x");
        QVERIFY(!exported.contains("Unused"));
        QVERIFY(!asText(printProject(project, {})).contains("Crane"));
    }

    void letsAProjectRestageButNotChangeWhatItBorrows() {
        Game game;
        game.file("hero", heroAndChase);
        History history(openProject(game.file("level", borrowing("hero"))));
        const Selection hero{refTo(*history.project().subjects[0])};
        const Selection chase = cameraCalled(history, "Chase");
        CHECK_SAYS(errorFrom([&] { history.apply(setValue(history.project(), chase, "lens.fov", 30.0)); }),
                   R"(The camera "Chase" is from the library "hero.railwright")");
        CHECK_SAYS(errorFrom([&] { history.apply(setValue(history.project(), hero, "height", 1.0)); }), "library");
        CHECK_SAYS(errorFrom([&] { history.apply(remove(history.project(), hero)); }), "library");
        history.apply(setValue(history.project(), hero, "position", Vec3{5, 0, 0}));
        history.apply(addCameraLike(history.project(), chase.begin()->id));
        saveProject(history.project(), game.pathOf("level"));
        CHECK_NEAR(compile(openProject(game.pathOf("level"))).takeNamed("Chase 2")->at(0).position, Vec3(5, 2.5, 9),
                   1e-9);
        CHECK_SAYS(errorFrom([&] { saveProject(history.project(), game.pathOf("hero")); }), "would overwrite");

        history.apply(remove(history.project(), {refTo(*history.project().libraries[0])}));
        QVERIFY(history.project().subjects.empty());
    }

    void borrowsOnceFromALibraryThatTwoOthersLeadTo() {
        Game game;
        game.file("hero", heroAndChase);
        game.file("a", borrowing("hero") + ", 'cameras': [{'name': 'Low', 'like': 'Chase', 'body': {'height': 1}}]");
        game.file("b", borrowing("./hero"));
        const Project project =
            openProject(game.file("level", "'libraries': [{'path': 'a.railwright'}, {'path': 'b.railwright'}]"));
        QCOMPARE(project.cameras.size(), 3U);
        QCOMPARE(project.rails.size(), 1U);
        CHECK_NEAR(compile(project).takeNamed("Low")->at(0).position, Vec3(0, 1, 9), 1e-9);
    }

    void stagesASubjectThroughWhicheverLibraryLeadsToIt() {
        Game game;
        game.file("hero", heroAndChase);
        game.file("cams", borrowing("hero"));
        const Project project =
            openProject(game.file("level", "'libraries': [{'path': 'cams.railwright'}, {'path': 'hero.railwright', "
                                           "'cast': [{'subject': 'Hero', 'position': [9, 0, 0]}]}]"));
        CHECK_NEAR(compile(project).takeNamed("Chase")->at(0).position, Vec3(9, 2.5, 9), 1e-9);
    }

    void judgesABorrowedCameraInThisLevelAndKeepsOnlyWaiversThatStillHold() {
        Game game;
        game.file("hero",
                  std::string(heroAndChase) +
                      ", 'waivers': [{'take': 'Chest', 'rule': 'subject-hidden'}, {'take': 'Chest', 'rule': 'jerk'}]");
        const Program program = compile(openProject(
            game.file("level", borrowing("hero", ", 'cast': [{'subject': 'Hero', 'position': [50, 0, 0]}]") +
                                   ", 'props': [{'name': 'Wall', 'position': [50, 2, 4], 'size': [6, 4, 1]}]")));
        QCOMPARE(check(program).findings.at(0).take, program.idOfTake("Chase"));
        QCOMPARE(program.project.waivers.size(), 1U);
        QCOMPARE(program.project.waivers[0]->rule, Rule::Jerk);
    }

    void refusesToGuessWhichLibrarysRailIsMeant() {
        Game game;
        game.file("hero", heroAndChase);
        game.file("other", "'rails': [{'name': 'Rail'}], 'subjects': [{'name': 'Cart', 'rail': 'Rail'}]");
        const std::string both =
            "'libraries': [{'path': 'other.railwright'}, {'path': 'hero.railwright'}], 'cameras': ";
        game.file("level", both + "[{'name': 'Mine', 'body': {'type': 'rail', 'rail': 'Rail'}}]");
        CHECK_SAYS(game.errorOpening("level"), R"(its rail "Rail" has a name that "other.railwright" has too)");
        const Project project = openProject(game.file("level", both + "[{'name': 'Mine', 'like': 'Crane'}]"));
        CHECK_NEAR(compile(project).takeNamed("Mine")->at(0).position, Vec3(0, 9, 0), 1e-9);
    }

    void movesNothingThatWouldBreakALibrary() {
        Game game;
        game.file("base", "'subjects': [{'name': 'Twin'}]");
        game.file("hero", borrowing("base") + ", 'subjects': [{'name': 'Hero'}]");
        const QByteArray before = bytesOf(asText(game.pathOf("base")));
        for (const auto& [fields, cause] :
             {std::pair(borrowing("hero") +
                            ", 'cameras': [{'name': 'C', 'subject': 'Hero', 'body': {'type': 'follow'}}]",
                        "circle"),
              {"'subjects': [{'name': 'Twin'}], 'cameras': [{'name': 'C', 'body': {'type': 'rail'}}]", "Twin"}}) {
            const std::string path = game.file("level", fields);
            const Project project = openProject(path);
            CHECK_SAYS(errorFrom([&] {
                           std::ignore =
                               moveToLibrary(project, path, {refTo(*project.cameras[0])}, game.pathOf("base"));
                       }),
                       cause);
            QCOMPARE(bytesOf(asText(game.pathOf("base"))), before);
        }
    }

    void refusesACircleAndOneNameFromTwoPlaces() {
        Game game;
        game.file("a", borrowing("b"));
        game.file("b", borrowing("a"));
        CHECK_SAYS(game.errorOpening("a"), "circle: a.railwright uses b.railwright uses a.railwright");
        game.file("hero", heroAndChase);
        game.file("level", borrowing("hero") + ", 'directors': [{'name': 'Chase'}]");
        CHECK_SAYS(game.errorOpening("level"), R"(its camera "Chase" has a name that this project has too)");
        game.file("twin", "'subjects': [{'name': 'Hero'}]");
        game.file("level", "'libraries': [{'path': 'hero.railwright'}, {'path': 'twin.railwright'}]");
        CHECK_SAYS(game.errorOpening("level"), R"(its subject "Hero" has a name that "hero.railwright" has too)");
    }

    void namesAMissingLibraryAndLosesNothing() {
        Game game;
        const std::string path =
            game.file("level", borrowing("hero", ", 'cast': [{'subject': 'Hero', 'position': [20, 0, 0]}]") +
                                   ", 'cameras': [{'name': 'Low', 'like': 'Chase', 'body': {'height': 2.5}}]");
        CHECK_SAYS(game.errorOpening("level"), "hero.railwright");
        History history(openProject(path, readProjectFile(path)));
        CHECK_SAYS(errorFrom([&] { std::ignore = printExport(compile(history.project())); }), "hero.railwright");
        history.apply(setValue(history.project(), cameraCalled(history, "Low"), "lens.fov", 33.0));
        saveProject(history.project(), path);
        game.file("hero", heroAndChase);
        const runtime::Frame frame = compile(openProject(path)).takeNamed("Low")->at(0);
        CHECK_NEAR(frame.position, Vec3(20, 2.5, 9), 1e-9);
        QCOMPARE(frame.fov.vertical, 33.0);
    }

    void movesThingsToALibraryWithoutChangingATake() {
        Game game;
        const std::string path = game.file(
            "level",
            "'rails': [{'name': 'Walk', 'points': [{'position': [0, 0, 0]}, {'position': [8, 0, 0]}]}],"
            "'subjects': [{'name': 'Hero', 'rail': 'Walk'}], 'cameras': [{'name': 'Chase', 'subject': 'Hero', "
            "'body': {'type': 'spring'}}], 'directors': [{'name': 'D', 'subject': 'Hero', 'camera': 'Chase'}]");
        History history(openProject(path));
        const std::string before = printExport(compile(history.project()));
        history.apply(moveToLibrary(history.project(), path, cameraCalled(history, "Chase"), game.pathOf("shared")));
        saveProject(history.project(), path);
        QCOMPARE(printExport(compile(openProject(path))), before);
        const Project library = openProject(game.pathOf("shared"));
        QCOMPARE(namesOf(library, Kind::Subject), Names{"Hero"});
        QVERIFY(library.rails.empty() && openProject(path).cameras.at(0)->isBorrowed());

        const Project other = projectOf("'subjects': [{'name': 'Hero', 'height': 1}]");
        CHECK_SAYS(errorFrom([&] {
                       std::ignore = moveToLibrary(other, {}, {refTo(*other.subjects[0])}, game.pathOf("shared"));
                   }),
                   R"(already has something called "Hero")");
        QVERIFY(sameContent(openProject(game.pathOf("shared")), library));
    }
};

TEST_SUITE(SharingTest)

} // namespace railwright::test::sharingTest

#include "SharingTest.moc"
