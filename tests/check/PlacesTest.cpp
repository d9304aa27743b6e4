// A sequence's places: what the check finds at them, where they come from, and trying the whole floor.

#include "core/bake/PlacedSequence.h"
#include "core/check/Check.h"
#include "core/document/Edits.h"
#include "core/document/History.h"
#include "core/document/Values.h"
#include "core/io/project/MoveToLibrary.h"
#include "core/io/project/ProjectFile.h"
#include "core/solve/repair/Repair.h"
#include "core/survey/FloorTrial.h"
#include "core/tools/edits/PlaceEdits.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>
#include <fmt/format.h>

namespace railwright::test::placesTest {
namespace {

/// A yard, with a cupboard round (10, 0, 0) that is just large enough to stand in, and has a gap in its +Z side.
constexpr const char* cupboardYard = R"('props': [
    {'name': 'Floor', 'position': [5, -0.5, 0], 'size': [16, 1, 8]},
    {'name': 'Left', 'position': [9.55, 1.5, 0], 'size': [0.1, 3, 1]},
    {'name': 'Right', 'position': [10.45, 1.5, 0], 'size': [0.1, 3, 1]},
    {'name': 'Back', 'position': [10, 1.5, -0.45], 'size': [1, 3, 0.1]},
    {'name': 'Chest 1', 'position': [0, 0.25, -1], 'size': [0.8, 0.5, 0.8]},
    {'name': 'Chest 2', 'position': [5, 0.25, 2], 'size': [0.8, 0.5, 0.8], 'yaw': 90}])";

std::string heroScene(const std::string& places = {}) {
    return "'subjects': [{'name': 'Hero'}], 'cameras': [{'name': 'Front', 'subject': 'Hero', 'body': {'type': 'fixed', "
           "'position': [1, 1.5, -3]}, 'lens': {'fov': 40}}], 'sequences': [{'name': 'Open', 'cast': [{'subject': "
           "'Hero'}], 'shots': [{'camera': 'Front', 'duration': 1}], 'places': [" +
           places + "]}]";
}

constexpr const char* openAndCramped =
    "{'name': 'Lawn', 'position': [4, 0, 0], 'yaw': 90}, {'name': 'Cupboard', 'position': [10, 0, 0]}";

Program yardWith(const std::string& places = {}) {
    return compile(projectOf(std::string(cupboardYard) + ", " + heroScene(places), 2), {});
}

} // namespace

class PlacesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCheckFindsAFaultAtThePlaceThatHasIt() {
        const Program program = yardWith(openAndCramped);
        const Report report = check(program);
        QCOMPARE(std::ranges::count(report.findings, Rule::Cramped, &Finding::rule), 1);
        for (const Finding& finding : report.findings) {
            QCOMPARE(finding.place, std::optional<std::size_t>(1));
            CHECK_SAYS(finding.message, "At \"Cupboard\": ");
        }
        Project moved = program.project;
        update(moved.sequences, moved.sequences[0]->id, [](Sequence& changed) { changed.places[1].position.x = 7; });
        QVERIFY(check(recompile(moved, program), {}, report).isClean());
    }

    void aWaiverCoversOnePlace() {
        const Program program =
            yardWith("{'position': [10, 0, 0]}, {'position': [10, 0, 0.01]}, {'position': [4, 0, 0]}");
        Project project = program.project;
        for (const Finding& finding : check(program).findings)
            if (finding.place == 0U)
                project = waive(project, finding).project;
        const Report report = check(recompile(project, program));
        QVERIFY(!report.isClean());
        for (const Finding& finding : report.findings)
            QCOMPARE(finding.waived(), finding.place == 0U);
        const std::vector<const Field*> shown = commonFields(project, {refTo(*project.waivers[0])});
        QCOMPARE(std::ranges::count(shown, fieldOf<Waiver>("end")), 1);
        QCOMPARE(std::ranges::count(shown, fieldOf<Waiver>("camera")), 0);
    }

    void repairLeavesTheShotAndSaysToMoveThePlace() {
        const Program program = yardWith(openAndCramped);
        const Repair repaired = repair(program, check(program));
        QVERIFY(repaired.changes.empty());
        QVERIFY(!repaired.left.empty());
        CHECK_SAYS(repaired.left.at(0).reason, "move or turn the place");
    }

    void objectsGivePlacesAndTheNearestBecomesTheAnchor() {
        const Program program = yardWith();
        const Id id = program.project.sequences[0]->id;
        const Program once = recompile(addPlacesAtObjects(program, id, "Chest*").project, program);
        const Sequence twice = *addPlacesAtObjects(once, id, "Chest*").project.sequences[0];
        QCOMPARE(twice.places, (std::vector<Place>{{"Chest 1", {0, 0, -1}, 180}, {"Chest 2", {5, 0, 2}, -90}}));
        QCOMPARE(twice.anchorPosition, std::optional(Vec3{0, 0, -1}));
        QCOMPARE(twice.anchorYaw, std::optional(180.0));
        CHECK_SAYS(errorFrom([&] { std::ignore = addPlacesAtObjects(program, id, "Urn*"); }), "\"Urn*\"");
    }

    void aShotOfATallObjectIsLeftAloneWhereItHasRoom() {
        // Hero is in the middle of the picture, but far behind a wall.
        for (const char* cast : {"", "'subjects': [{'name': 'Hero', 'position': [0, 0, -30]}],"}) {
            const Program program = programOf(std::string(cast) + R"(
                'props': [{'name': 'Statue 1', 'position': [0, 1.25, 0], 'size': [1, 2.5, 1]},
                          {'name': 'Statue 2', 'position': [20, 1.25, 0], 'size': [1, 2.5, 1]},
                          {'name': 'Wall', 'position': [10, 2, -4], 'size': [40, 4, 1]}],
                'cameras': [{'name': 'C', 'body': {'type': 'fixed', 'position': [0, 1.5, 5]},
                             'aim': {'type': 'point', 'target': [0, 1.5, -30]}}],
                'sequences': [{'name': 'S', 'anchor': {'position': [0, 0, 0], 'yaw': 0},
                               'shots': [{'camera': 'C', 'duration': 1}]}])");
            const Id id = program.project.sequences[0]->id;
            CHECK_NEAR(PlacedSequence(program, id).at({{20, 0, 0}, 0}).takeOf(id)->at(0.5).position, (Vec3{20, 1.5, 5}),
                       1e-9);
        }
    }

    void aLevelKeepsItsOwnPlacesForALibrarysSequence() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("level.railwright").toStdString();
        write(folder.filePath("library.railwright"), projectText(heroScene("{'position': [10, 0, 0]}"), 2));
        // This level has a rock where the library stages the scene.
        write(asText(path),
              projectText("'libraries': [{'path': 'library.railwright'}], " +
                              asText(std::string(cupboardYard))
                                  .replace("'props': [",
                                           "'props': [{'name': 'Rock', 'position': [1, 1.5, -3], 'size': [1, 1, 1]},")
                                  .toStdString(),
                          2));
        History history(openProject(path));
        const Id id = history.stored().sequences[0]->id;
        QVERIFY(history.stored().sequences[0]->places.empty());
        history.apply(addPlace(compile(history.stored(), {}), id, Vec3{4, 0, 0}));
        saveProject(history.stored(), path);
        const Project reopened = openProject(path);
        QCOMPARE(reopened.sequences[0]->places, (std::vector<Place>{{"", {4, 0, 0}, 0}}));
        const Program program = compile(reopened, {});
        QVERIFY(checkTakes(program, {refTo(*reopened.sequences[0])}).isClean());
    }

    void aLibrarysAnchoredSequenceIsNotBentByWhatThisLevelHasWhereItWasMade() {
        const QTemporaryDir folder;
        const QString library = asText(heroScene())
                                    .replace("{'name': 'Hero'}", "{'name': 'Hero', 'grounded': true}")
                                    .replace("'places': []", "'anchor': {'position': [0, 0, -1]}");
        write(folder.filePath("library.railwright"), projectText(library.toStdString(), 2));
        write(folder.filePath("level.railwright"),
              projectText("'libraries': [{'path': 'library.railwright'}], 'props': [{'name': 'Dais', 'position': "
                          "[0, 0, 0], 'size': [4, 0.6, 4]}]",
                          2));
        const auto lookIn = [&](const char* file) {
            return compile(openProject(folder.filePath(file).toStdString()), {}).takeNamed("Open")->at(0.5).rotation;
        };
        CHECK_NEAR(lookIn("level.railwright"), lookIn("library.railwright"), 1e-9);
    }

    void placesStayWithTheLevelWhenTheirSequenceMovesToALibrary() {
        const QTemporaryDir folder;
        const Project before = yardWith(openAndCramped).project;
        const Project after =
            moveToLibrary(before, folder.filePath("level.railwright").toStdString(), {refTo(*before.sequences[0])},
                          folder.filePath("library.railwright").toStdString())
                .project;
        QVERIFY(after.sequences[0]->isBorrowed());
        QCOMPARE(after.sequences[0]->places, before.sequences[0]->places);
    }

    void anAnchorAboveTheFloorIsTriedAtItsHeight() {
        const Program low = yardWith();
        const Ref sequence = refTo(*low.project.sequences[0]);
        const Program high = compile(setValue(low.project, {sequence}, "anchor.position", Vec3{0, 1.2, 0}).project, {});
        QCOMPARE(tryEverywhere(high, sequence.id).summary(), tryEverywhere(low, sequence.id).summary());
    }

    void tryingTheWholeFloorFailsOnlyWhereItIsCramped() {
        const Program program = yardWith();
        const FloorTrial trial = tryEverywhere(program, program.project.sequences[0]->id);
        for (const Vec3 corner : {Vec3(-2.5, 0, -3.5), Vec3(-2.5, 0, 3.5), Vec3(12.5, 0, -3.5), Vec3(12.5, 0, 3.5)})
            QVERIFY(std::ranges::any_of(trial.spots, [&](const FloorTrial::Spot& spot) {
                return spot.tried > 0 && distance(spot.position, corner) < trial.grid.spacing;
            }));
        QVERIFY(std::ranges::any_of(trial.spots, &FloorTrial::Spot::failed));
        for (const FloorTrial::Spot& spot : trial.spots)
            QVERIFY(spot.failed == 0 || distance(spot.position, {10, 0, 0}) < 1.2);
        QVERIFY(trial.holdsFor(recompile(addPlace(program, trial.sequence).project, program)));
        Project rebuilt = program.project;
        rebuilt.props.pop_back();
        QVERIFY(!trial.holdsFor(recompile(rebuilt, program)));
    }
};

TEST_SUITE(PlacesTest)

} // namespace railwright::test::placesTest

#include "PlacesTest.moc"
