#include "core/solve/cover/Cover.h"
#include "core/check/Check.h"
#include "core/document/Edits.h"
#include "core/io/project/ProjectFile.h"
#include "core/solve/cover/Action.h"
#include "tests/support/Stages.h"

namespace railwright::test::coverTest {
namespace {

Program conversation(int actors, double seconds) {
    SeededRandom random(4);
    Project project = projectOf("'fps': 24");
    addConversation(project, {}, actors, 0);
    addCues(project, seconds, random);
    return compile(project);
}

Program covered(const Program& program, std::uint32_t seed) {
    return cover(program, program.project.sequences[0]->id, seed).program;
}

bool showsFace(const runtime::Frame& frame, const BuiltSubject& subject) {
    const runtime::SubjectPose pose = subject.poseAt(frame.time);
    const Pixel head = drawnAt(frame, pose.position + worldUp * 1.65);
    return head.x > 0 && head.x < 1 && head.y > 0 && head.y < 1 &&
           angleBetween(heading(pose.yaw), frame.position - aimPoint(pose)) < 125;
}

double speakersShare(const Program& program) {
    const Sequence& sequence = *program.project.sequences[0];
    const std::vector<double> starts = sequence.cueStarts();
    const std::vector<runtime::Frame>& frames = program.sequences[0]->take->bakeAll().frames;
    const auto shown = std::ranges::count_if(frames, [&](const runtime::Frame& frame) {
        const auto cue = static_cast<std::size_t>(std::upper_bound(starts.begin() + 1, starts.end() - 1, frame.time) -
                                                  starts.begin() - 1);
        return showsFace(frame, *findBuilt(program.subjects, sequence.cues[cue].subject));
    });
    return static_cast<double>(shown) / static_cast<double>(frames.size());
}

} // namespace

class CoverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsTheFadesAndSeesAGestureInSlowMotion() {
        const Project project =
            projectOf("'subjects': [{'name': 'A', 'position': [-1, 0, 0], 'yaw': -90, 'clips': [{'name': 'Wave', "
                      "'time': 2, 'duration': 3}]}, {'name': 'B', 'position': [1, 0, 0], 'yaw': 90}], "
                      "'cameras': [{'name': 'C', 'body': {'type': 'fixed', 'position': [0, 2, 9]}}], "
                      "'sequences': [{'name': 'S', 'shots': [{'camera': 'C', 'duration': 14, 'fadeIn': 1, 'fadeOut': "
                      "2}], 'timeScale': [{'time': 0, 'rate': 0.5}], "
                      "'cues': [{'subject': 'B', 'duration': 4}, {'subject': 'A', 'duration': 6}, {'subject': 'B', "
                      "'duration': 4}]}]");
        const Id id = project.sequences[0]->id;
        const Program scene = compileScene(compile(project), id);
        const std::vector<Action> actions = actionsOf(*scene.subjects[0], 14);
        CHECK_NEAR(actions.at(0).start, 4, 1e-6);
        CHECK_NEAR(actions.at(0).end, 10, 1e-6);
        const Shared<LazyTake> take = cover(scene, id, 1).program.takeOf(id);
        CHECK_NEAR(take->at(0.5).black, 0.5, 1e-9);
        CHECK_NEAR(take->at(13.5).black, 0.75, 1e-9);
    }

    void establishesFavoursTheSpeakerAndVaries() {
        for (std::uint32_t seed = 1; seed <= 3; ++seed) {
            const Program program = covered(conversation(3, 60), seed);
            const Sequence& sequence = *program.project.sequences[0];
            const LazyTake& take = *program.sequences[0]->take;
            CHECK_NEAR(take.duration(), sequence.cueStarts().back(), 1e-6);
            QCOMPARE(summarise(check(program)), "no findings");
            for (const auto& subject : program.project.subjects)
                for (const double height : {0.0, 1.8})
                    CHECK_NEAR(drawnAt(take.at(0), subject->position + worldUp * height), (Pixel{0.5, 0.5}), 0.45);
            QVERIFY(speakersShare(program) > 0.8); // Most of the rest is reactions.

            std::set<long> sizes;
            for (std::size_t index = 0; index < sequence.shots.size(); ++index) {
                const Camera& camera = *program.sequences[0]->cameras[index]->source;
                sizes.insert(std::lround(
                    2 * std::log(distance(camera.body.position,
                                          find(program.project.subjects, camera.subject)->position + worldUp * 1.5) *
                                 camera.lens.fov)));
            }
            const auto [shortest, longest] = std::ranges::minmax(sequence.shots, {}, &Shot::duration);
            QVERIFY(sizes.size() >= 3);
            QVERIFY(shortest.duration > 1 && longest.duration > 1.8 * shortest.duration && longest.duration < 12);
        }
    }

    void keepsToTheViewersSideOfTheLine() {
        const Program program = conversation(2, 12);
        const Vec3 first = program.project.subjects[0]->position;
        const Vec3 aside = unit(cross(program.project.subjects[1]->position - first, worldUp));
        for (const double side : {-1, 1}) {
            const Program result =
                cover(program, program.project.sequences[0]->id, 1, {}, first + aside * (5 * side)).program;
            QVERIFY(!result.project.cameras.empty());
            for (const auto& camera : result.project.cameras)
                QVERIFY(side * dot(camera->body.position - first, aside) > 0);
        }
    }

    void keepsEveryCameraOnOneSideOfTwoActors() {
        for (std::uint32_t seed = 1; seed <= 4; ++seed) {
            const Project project = covered(conversation(2, 40), seed).project;
            for (const auto& camera : project.cameras)
                QVERIFY(camera->body.position.x * project.cameras[0]->body.position.x > 0);
        }
    }

    void givesAnotherCutAroundALockedShotAndLeavesNoUnusedCamera() {
        const Program first = covered(conversation(2, 40), 1);
        const Sequence& before = *first.project.sequences[0];
        const Program second =
            covered(recompile(setValue(first.project, {{Kind::Shot, before.id, 3}}, "locked", true).project, first), 2);
        const Sequence& after = *second.project.sequences[0];
        QVERIFY(after.starts() != before.starts());
        const auto kept =
            static_cast<std::size_t>(std::ranges::find(after.shots, true, &Shot::locked) - after.shots.begin());
        CHECK_NEAR(after.starts().at(kept), before.starts()[3], 1e-9);
        QCOMPARE(after.shots.at(kept).duration, before.shots[3].duration);
        QCOMPARE(second.sequences[0]->cameras[kept]->source, first.sequences[0]->cameras[3]->source);
        for (const auto& camera : second.project.cameras)
            QVERIFY(std::ranges::count(after.shots, camera->name, &Shot::camera) > 0);
        QCOMPARE(summarise(check(second)), "no findings");
    }

    void establishesAgainWhereTheActorsJump() {
        Project project = conversation(2, 20).project;
        for (const auto& subject : List<Subject>(project.subjects))
            update(project.subjects, subject->id, [](Subject& changed) {
                changed.moves = {{10.3, {}, changed.position + Vec3{200, 0, 0}, changed.yaw}};
            });
        const Program program = covered(compile(project), 1);
        QCOMPARE(summarise(check(program)), "no findings");
        CHECK_NEAR(drawnAt(program.sequences[0]->take->at(10.5), {200, 0, 0}), (Pixel{0.5, 0.6}), 0.25);
    }

    void saysWhatIsWrongWithItsCues() {
        const auto errorWith = [](const std::string& cues) {
            return errorFrom([&] {
                std::ignore =
                    covered(compile(projectOf("'subjects': [{'name': 'A'}], 'sequences': [{'name': 'S', 'cues': [" +
                                              cues + "]}]")),
                            1);
            });
        };
        CHECK_SAYS(errorWith(""), "has no lines");
        CHECK_SAYS(errorWith("{'subject': 'Z', 'duration': 2}"), "Line 1 of \"S\" is for the subject \"Z\"");
        CHECK_SAYS(errorWith("{'subject': 'A', 'duration': 5000}"), "over the limit of 900 s");
        QCOMPARE(errorWith("{'subject': 'A', 'duration': 0.001}"), "");
    }

    void coversConversationsInRealLevels() {
        if (realStages().empty())
            QSKIP("../shared/levels is absent");

        double least = 1;
        for (unsigned seed = 0; seed < seedCount(3); ++seed) {
            SeededRandom random(seed);
            const RealStage& stage = realStages()[seed % 3];
            Project project = conversationOn(stage, 3, random);
            addCues(project, 60, random);
            const Program program = covered(recompile(project, stage.level), seed);
            QCOMPARE(summarise(check(program)), "no findings");
            least = std::min(least, speakersShare(program));
        }
        qInfo("The speaker's face is in the picture for at least %.0f%% of each scene", 100 * least);
        QVERIFY(least > 0.7);
    }

    void removesOnlyItsOwnUnchangedCamerasAndSaysWhich() {
        const Program first = covered(conversation(2, 30), 1);
        const List<Camera> made = first.project.cameras;
        QVERIFY(made.size() > 2);
        Project project = setValue(first.project, {refTo(*made[0])}, "name", "Mine").project;
        project = setValue(project, {refTo(*made[1])}, "lens.fov", 21.0).project;
        project = parseProject(printProject(project, {}), {});
        const Proposal second = cover(compile(project), project.sequences[0]->id, 2);
        for (std::size_t index = 0; index < made.size(); ++index) {
            const Shared<Camera> camera = project.cameras[index];
            QCOMPARE(find(second.program.project.cameras, camera->id) == camera, index < 2);
            CHECK_SAYS(second.changes.at(0), '"' + asText(camera->name) + "\" from");
            QCOMPARE(second.changes.at(1).find('"' + camera->name + '"') != std::string::npos, index >= 2);
        }
    }

    void keepsWhatFollowsTheCuesAndReachesTheLastEvent() {
        Project project = conversation(2, 10).project;
        const Id id = project.sequences[0]->id;
        const double cuesEnd = project.sequences[0]->cueStarts().back();
        append(project,
               *projectOf("'cameras': [{'name': 'Sky', 'body': {'type': 'fixed', 'position': [0, 9, 0]}}]").cameras[0]);
        update(project.sequences, id, [](Sequence& sequence) {
            sequence.shots = {{"Sky", 20}, {.camera = "Sky", .duration = 5, .note = "The end"}};
            sequence.events = {{"Door", 24}};
        });
        const Shared<Sequence> kept = covered(compile(project), 1).project.sequences[0];
        CHECK_NEAR(kept->starts().back(), 25, 1e-9);
        QCOMPARE(kept->shots.back(), project.sequences[0]->shots.back());
        const Shot& remnant = kept->shots[kept->shots.size() - 2];
        QVERIFY(remnant.camera == "Sky" && !remnant.locked && kept->shots[0].camera != "Sky");
        CHECK_NEAR(remnant.start, cuesEnd, 1.0 / 24);
        QCOMPARE(kept->cues, project.sequences[0]->cues);

        update(project.sequences, id, [](Sequence& sequence) { sequence.shots.clear(); });
        CHECK_NEAR(covered(compile(project), 1).project.sequences[0]->starts().back(), 24, 1e-6);
    }
};

TEST_SUITE(CoverTest)

} // namespace railwright::test::coverTest

#include "CoverTest.moc"
