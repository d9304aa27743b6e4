#include "core/document/CopiedParts.h"
#include "core/document/Edits.h"
#include "core/tools/edits/LineEdits.h"
#include "core/tools/edits/MoveInTime.h"
#include "core/tools/edits/TimeEdits.h"
#include "core/tools/edits/Trimmer.h"
#include "tests/support/Dialogues.h"

namespace railwright::test::rippleTest {
namespace {

struct Dialogue {
    explicit Dialogue(const Project& source = projectOf(dialogueFields(), 2)) : program(sceneOf(source)) {}

    Shared<Program> program;
    Project project = program->project;
    Id id = project.sequences[0]->id;
    Trimmer trimmer{program, {{project.sequences[0]->audio[0].path, 3}}};

    [[nodiscard]] Ref line(std::size_t index) const { return {Kind::Cue, id, index}; }
    [[nodiscard]] Ref shot(std::size_t index) const { return {Kind::Shot, id, index}; }
    [[nodiscard]] Ref wave(std::size_t index) const { return {Kind::Clip, project.subjects[1]->id, index}; }
};

Sequence sequenceAfter(const Edit& edit) {
    return *unstaged(edit.project).sequences[0];
}

} // namespace

class RippleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLongerLineCarriesEveryRow() {
        const Dialogue scene;
        for (const Edit& edit :
             {setValue(scene.project, {scene.line(1)}, "duration", 4.6), scene.trimmer.trimEnd(scene.line(1), 6.6)}) {
            const Sequence after = sequenceAfter(edit);
            QVERIFY(sameTimes(after.cueStarts(), {0, 2, 7.6, 9.6}));
            QVERIFY(sameTimes(after.starts(), {0, 2, 8.6, 11.6}));
            QVERIFY(sameTimes(timesIn(after.events), {1, 4.8, 10.6}));
            QVERIFY(sameTimes(timesIn(after.audio), {7.6}));
            QVERIFY(sameTimes(timesIn(after.cast[0].moves), {7.6}));
            QVERIFY(sameTimes(timesIn(after.cast[1].clips), {2.4, 7.6}));
            // The key that was on the third line's first frame still is.
            CHECK_NEAR(compile(unstaged(edit.project)).takeNamed("Q")->at(7.6).fov.vertical, 20, 1e-9);
            QVERIFY(sameTimes(timesIn(edit.project.cameras[1]->keys), {1, 5.6}));
        }
    }

    void aWalkStillArrivesOnItsLine() {
        Project project = projectOf(dialogueFields(), 2);
        update(project.sequences, project.sequences[0]->id,
               [](Sequence& sequence) { sequence.cast[0].moves[0].time = 1; });
        const Dialogue scene(project);
        QCOMPARE(scene.trimmer.trimEnd(scene.line(0), 3).project.rails[0]->duration, 3.0);
        QCOMPARE(scene.trimmer.trimEnd(scene.line(1), 6).project.rails[0]->duration, 2.0);
        QCOMPARE(scene.trimmer.trimEnd(scene.shot(0), 3).project.rails[0]->duration, 2.0);
    }

    void aShorterLineKeepsWhatWasOnIt() {
        const Dialogue scene;
        const Sequence slightly = sequenceAfter(setValue(scene.project, {scene.line(0)}, "duration", 1.6));
        QVERIFY(sameTimes(timesIn(slightly.events), {1, 4.4, 8.6}));
        // The event at 4.8 s would fall out of a line that is half as long, so all that is on the line closes up.
        const Sequence halved = sequenceAfter(setValue(scene.project, {scene.line(1)}, "duration", 1.5));
        QVERIFY(sameTimes(timesIn(halved.events), {1, 3.4, 7.5}));
        QVERIFY(sameTimes(timesIn(halved.cast[1].clips), {2.2, 4.5}));
    }

    void aRemovedLineTakesItsGesturesAndLeavesItsEvents() {
        const Dialogue scene;
        const Edit edit = remove(scene.project, {scene.line(1)});
        const Sequence after = sequenceAfter(edit);
        QVERIFY(sameTimes(after.cueStarts(), {0, 2, 4}));
        QVERIFY(sameTimes(after.starts(), {0, 2, 3, 6}));
        QVERIFY(sameTimes(timesIn(after.events), {1, 2, 5}));
        QVERIFY(sameTimes(timesIn(after.cast[1].clips), {2}));
        CHECK_NEAR(compile(unstaged(edit.project)).takeNamed("Q")->at(2).fov.vertical, 20, 1e-9);
    }

    void insertingAndRemovingAgainChangesNothing() {
        const Dialogue scene;
        for (const std::size_t index : {0U, 1U, 2U}) {
            const Edit longer = insertLineBefore(scene.project, scene.line(index));
            CHECK_NEAR(sequenceAfter(longer).events[2].time, 12, 1e-9);
            QVERIFY(sameContent(unstaged(remove(longer.project, longer.selection).project), unstaged(scene.project)));
        }
    }

    void aShotRipplesTheLinesWithoutCuttingThemShort() {
        const Dialogue scene;
        const Sequence longer = sequenceAfter(scene.trimmer.trimEnd(scene.shot(0), 3));
        QVERIFY(sameTimes(longer.cueStarts(), {0, 3, 7, 9}));
        QVERIFY(sameTimes(timesIn(longer.cast[1].clips), {3.4, 7}));
        const Sequence shorter = sequenceAfter(scene.trimmer.trimEnd(scene.shot(0), 1.6));
        QVERIFY(sameTimes(shorter.cueStarts(), {0, 1.6, 5.6, 7.6}));
        QCOMPARE(shorter.cues[0].length(), 2.0);
        const Sequence opened =
            sequenceAfter(insertShotBefore(*scene.program, scene.shot(0), scene.project.cameras[0]->id));
        QVERIFY(sameTimes(opened.cueStarts(), {0, 4, 6, 10, 12}));
        QVERIFY(!opened.cues[0].isSpoken());
        QVERIFY(sameTimes(sequenceAfter(duplicate(scene.project, {scene.shot(0)})).cueStarts(), {0, 4, 8, 10}));
        const Sequence twice = sequenceAfter(duplicate(scene.project, {scene.shot(0), scene.line(0)}));
        QVERIFY(sameTimes(twice.cueStarts(), {0, 2, 4, 8, 10}) && sameTimes(twice.starts(), {0, 2, 4, 9, 12}));
        const Sequence removed = sequenceAfter(remove(scene.project, {scene.shot(0)}));
        QCOMPARE(removed.cues[0].text, "Two.");
        QVERIFY(sameTimes(timesIn(removed.audio), {4}));
    }

    void theCutCanBeTakenDownWithoutTouchingTheLines() {
        const Dialogue scene;
        const Sequence before = *scene.project.sequences[0];
        const Sequence bare = sequenceAfter(remove(scene.project, {scene.shot(0), scene.shot(1), scene.shot(2)}));
        QVERIFY(bare.shots.empty() && bare.cues == before.cues && bare.events == before.events);
        const Sequence lifted = sequenceAfter({{}, withoutLeavingAGap(scene.project, scene.shot(1))});
        QVERIFY(sameTimes(lifted.starts(), {0, 7, 10}) && lifted.cues == before.cues);
    }

    void aRippleLeavesOtherScenesAsTheyWere() {
        Project project = projectOf(dialogueFields(), 2);
        append(project, Sequence{{.name = "Other"}, {{"Push", 5}}});
        const Dialogue scene(project);
        const Program after = compile(unstaged(setValue(scene.project, {scene.line(1)}, "duration", 4.0).project));
        CHECK_NEAR(after.takeNamed("Other")->at(4).fov.vertical, 20, 1e-9);
        CHECK_NEAR(after.takeNamed("Q")->at(7).fov.vertical, 20, 1e-9);
        QVERIFY(after.takeNamed("Q")->at(6).fov.vertical > 22);
    }

    void gesturesStayOnTheirLinesInSlowMotion() {
        Project project = projectOf(dialogueFields(), 2);
        update(project.sequences, project.sequences[0]->id, [](Sequence& sequence) {
            sequence.timeScale = {{0, 0.5}};
            sequence.cast[1].clips = {{"Wave", 3}};
        });
        const Dialogue scene(project);
        const Edit edit = setValue(scene.project, {scene.line(0)}, "duration", 4.0);
        QVERIFY(sameTimes(timesIn(sequenceAfter(edit).cast[1].clips), {4}));
    }

    void rollsSlipsTrimsAndSplitsKeepTheFootageInPlace() {
        const Dialogue scene;
        const auto fovAfter = [](const Edit& edit, double time) {
            return compile(unstaged(edit.project)).takeNamed("Q")->at(time).fov.vertical;
        };
        const double atFive = scene.program->takeNamed("Q")->at(5).fov.vertical;
        CHECK_NEAR(fovAfter(scene.trimmer.roll(scene.shot(1), 3), 5), atFive, 1e-9);
        CHECK_NEAR(fovAfter(scene.trimmer.roll(scene.shot(1), 1), 5), atFive, 1e-9);
        CHECK_NEAR(fovAfter(remove(scene.project, {scene.shot(0), scene.line(0)}), 3), atFive, 1e-9);
        CHECK_NEAR(fovAfter(scene.trimmer.slip(scene.shot(1), -1), 4), atFive, 1e-9);
        const Edit split = scene.trimmer.split({scene.shot(1)}, 4);
        CHECK_NEAR(fovAfter(split, 5), atFive, 1e-9);
        QVERIFY(sameTimes(sequenceAfter(split).starts(), {0, 2, 4, 7, 10}));
        const Edit headless = scene.trimmer.trimHead(scene.shot(1), 2.2);
        CHECK_NEAR(fovAfter(headless, 4.8), atFive, 1e-9);
        QVERIFY(sameTimes(timesIn(sequenceAfter(headless).audio), {5.8}));
        QCOMPARE(Dialogue(unstaged(headless.project)).trimmer.readout(scene.shot(1), scene.trimmer, scene.shot(1)),
                 "-5 frames, 120 long");
    }

    void soundsAndClipsTrimWithinTheirFootage() {
        const Dialogue scene;
        const Ref door{Kind::Audio, scene.id, 0};
        const AudioClip headless = sequenceAfter(scene.trimmer.trimHead(door, 7)).audio[0];
        QVERIFY(sameTimes({headless.time, headless.start, headless.lengthOf(3)}, {7, 1, 2}));
        QVERIFY(sameTimes(timesIn(sequenceAfter(scene.trimmer.trimHead(door, 2)).audio), {6}));
        QVERIFY(!sequenceAfter(scene.trimmer.trimEnd(door, 50)).audio[0].duration);
        const Dialogue quick(unstaged(setValue(scene.project, {scene.wave(1)}, "speed", 2.0).project));
        const SubjectClip later = sequenceAfter(quick.trimmer.split({scene.wave(1)}, 6.3)).cast[1].clips[2];
        QVERIFY(sameTimes({later.time, later.start, must(later.duration)}, {6.1, 0.2, 0.4}));
    }

    void aSelectionAcrossRowsMovesAsOne() {
        const Dialogue scene;
        const Selection parts{
            scene.line(2), scene.shot(2), scene.wave(1), {Kind::Audio, scene.id, 0}, {Kind::Event, scene.id, 2}};
        const Sequence after = sequenceAfter(moveInTime(*scene.program, parts, 0.41));
        QVERIFY(sameTimes(after.cueStarts(), {0, 2, 6.4, 8.4}));
        QVERIFY(sameTimes(after.starts(), {0, 2, 7.4, 10.4}));
        QVERIFY(sameTimes({after.cast[1].clips[1].time, after.audio[0].time, after.events[2].time}, {6.4, 6.4, 9.4}));
        QVERIFY(sameTimes(timesIn(after.cast[0].moves), {6}));
        // They all stop when the first of them reaches the start.
        const Sequence early =
            sequenceAfter(moveInTime(*scene.program, {scene.wave(0), {Kind::Event, scene.id, 0}}, -9));
        QVERIFY(sameTimes({early.cast[1].clips[0].time, early.events[0].time}, {1.4, 0}));
    }

    void noRunOfEditsBreaksTheScene() {
        for (unsigned seed = 0; seed < seedCount(20); ++seed) {
            SeededRandom random(seed);
            Project project = projectOf(dialogueFields(), 2);
            for (int step = 0; step < 12; ++step) {
                const Dialogue scene(project);
                const Sequence& now = *scene.project.sequences[0];
                const auto anyOf = [&](std::size_t count) {
                    return static_cast<std::size_t>(random.between(0, static_cast<double>(count)));
                };
                const Ref shot = scene.shot(anyOf(now.shots.size()));
                const Ref line = scene.line(anyOf(now.cues.size()));
                const double time = random.between(-1, now.starts().back() + 1);
                const std::vector<std::function<Edit()>> edits{
                    [&] { return scene.trimmer.trimEnd(shot, time); },
                    [&] { return scene.trimmer.trimEnd(line, time); },
                    [&] { return scene.trimmer.trimHead(shot, time); },
                    [&] { return scene.trimmer.roll(shot, time); },
                    [&] { return scene.trimmer.split({shot}, time); },
                    [&] { return scene.trimmer.delayLine(line, time); },
                    [&] { return moveInTime(*scene.program, {shot, line}, time - 5); },
                    [&] { return insertLineBefore(scene.project, line); },
                    [&] { return remove(scene.project, {line}); },
                    [&] { return addSlowMotion(scene.project, scene.id, {std::abs(time), std::abs(time) + 2}); }};
                const Project edited = unstaged(edits[anyOf(edits.size())]().project);
                project = edited.sequences[0]->cues.empty() ? project : edited;
                const Program program = compile(project);
                QVERIFY2(program.takeOf(scene.id),
                         qPrintable(QString::number(seed) + asText(program.problemOf({Kind::Sequence, scene.id}))));
                QCOMPARE(project.sequences[0]->events.size(), 3U);
                QVERIFY(std::ranges::is_sorted(timesIn(project.sequences[0]->events)));
            }
        }
    }
};

TEST_SUITE(RippleTest)

} // namespace railwright::test::rippleTest

#include "RippleTest.moc"
