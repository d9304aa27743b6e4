// These tests also run under ThreadSanitizer, so each test keeps the GUI thread busy with the data that its job reads.

#include "core/base/Error.h"
#include "core/document/Values.h"
#include "core/io/export/Export.h"
#include "tests/support/Support.h"
#include "widgets/link/AutoExport.h"
#include "widgets/workspace/CheckJobs.h"
#include "widgets/workspace/ImportExportJobs.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace railwright::test::jobsTest {

namespace {

/// A rail through a pillar in a room, a camera that rides the rail, and a colliding chase camera that a sequence shows.
const std::string scene =
    "'levels': [{'path': 'room.obj', 'scale': 4}, {'path': 'tower.glb', 'position': [90, 0, 0]}], 'props': [{'name': "
    "'Pillar', "
    "'position': [0, 2, 0], 'size': [1, 30, 1]}], 'rails': [{'name': 'Rail', 'duration': 6, 'points': [{'position': "
    "[-12, 2, 0]}, {'position': [12, 2, 0]}]}, {'name': 'Walk', 'duration': 6, 'points': [{'position': [-9, 0, 17]}, "
    "{'position': [9, 0, 9]}]}], 'subjects': [{'name': 'Hero', 'rail': 'Walk'}], 'cameras': [{'name': 'Shot', 'body': "
    "{'type': 'rail', 'rail': 'Rail'}}, {'name': 'Chase', 'subject': 'Hero', 'body': {'type': 'spring'}, 'collision': "
    "{'mode': 'smooth'}}], 'sequences': [{'name': 'Scene', 'shots': [{'camera': 'Chase', 'duration': 5}]}]";

struct Session {
    Workspace workspace;
    ProposalJob proposals{workspace};
    CheckJobs checkJobs{workspace, proposals};
    ImportExportJobs fileJobs{workspace};
    QSignalSpy failures{&workspace, &Workspace::failed};
    QTemporaryDir folder;
    const EditorState& state = workspace.state();

    Session() { workspace.open(projectOf(scene)); }

    /// Reads every take at random times, as the views do, until the condition holds.
    [[nodiscard]] bool scrubUntil(const std::function<bool()>& condition) {
        SeededRandom random(1);
        const auto scrubAndAsk = [&] {
            workspace.playback().seek(random.between(0, 6));
            for (const Ref take : state.program->takes())
                std::ignore = state.program->takeOf(take.id)->preview(state.time);
            std::ignore = state.program->scenery->still().sweep({}, random.within(30), 0.2);
            return condition();
        };
        return QTest::qWaitFor(scrubAndAsk, 60'000);
    }

    void exportAndWait() {
        failures.clear();
        QVERIFY(scrubUntil([&] { return !state.loading(); }));
        fileJobs.exportTo(folder.filePath("out.json"));
        QVERIFY(scrubUntil([&] { return !fileJobs.running(); }));
    }

    void set(Ref ref, std::string_view key, const Value& value) {
        workspace.apply([&] { return setValue(state.project(), {ref}, key, value); });
    }
    [[nodiscard]] QString warning() const { return failures.isEmpty() ? QString() : failures.last()[0].toString(); }
};

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void checksTheLatestOfManyEdits() {
        Session session;
        for (int edit = 0; edit <= 6; ++edit) {
            session.set(refTo(*session.state.project().props[0]), "position", Vec3{edit - 6.0, 2, 0});
            int waits = 0;
            QVERIFY(session.scrubUntil([&] { return ++waits > 3 * edit; }));
        }
        QVERIFY(session.scrubUntil([&] { return session.state.checked; }));
        CHECK_NEAR(session.state.report->findings.at(0).end, (12 + 0.5) / 4, 1e-3);
    }

    void repairsAndDropsARepairThatAnEditOvertakes() {
        Session session;
        QVERIFY(session.scrubUntil([&] { return session.state.checked; }));
        session.checkJobs.propose(true);
        session.set(Ref(), "fps", 30.0);
        QVERIFY(session.scrubUntil([&] { return session.state.checked; }));
        QVERIFY(!session.state.proposal);
        session.checkJobs.propose(true);
        QVERIFY(session.scrubUntil([&] { return session.state.proposal != nullptr; }));
        QCOMPARE(check(session.state.proposal->program).count(true), 0);
    }

    void exportsTheProjectAsItWasAndSaysThatItHasErrors() {
        Session session;
        QVERIFY(session.scrubUntil([&] { return !session.state.loading(); }));
        const Project before = session.state.project();
        session.fileJobs.exportTo(session.folder.filePath("out.json"));
        session.set(Ref(), "fps", 30.0);
        QVERIFY(session.scrubUntil([&] { return !session.fileJobs.running(); }));
        QVERIFY(bytesOf(session.folder.filePath("out.json")).toStdString() ==
                printExport(compile(before, readLevels(before))));
        CHECK_SAYS(session.warning(), "Exported, but it has 1 error in \"Shot\"");
    }

    void keepsARuntimeFileThatTheUserHasEdited() {
        Session session;
        session.set(Ref(), "export.engine", "godot");
        session.exportAndWait();
        const QString edited = session.folder.filePath("railwright/export.gd");
        const QString checkedOut = session.folder.filePath("railwright/plugin.cfg");
        const QByteArray original = bytesOf(edited);
        write(edited, "# Mine.");
        write(checkedOut, bytesOf(checkedOut).replace("\n", "\r\n").toStdString());
        session.exportAndWait();
        QCOMPARE(bytesOf(edited), "# Mine.");
        CHECK_SAYS(session.warning(), "left as they are: export.gd.");

        QVERIFY(QFile::remove(edited));
        session.exportAndWait();
        QCOMPARE(bytesOf(edited), original);
    }

    void refusesToExportTheAddOnIntoAGodot3Project() {
        Session session;
        write(session.folder.filePath("project.godot"), "config_version=4\n");
        const QString path = session.folder.filePath("out.json");
        write(path, printExport(compile({})));
        const QByteArray old = bytesOf(path);
        session.set(Ref(), "export.engine", "godot");
        session.set(Ref(), "export.path", path.toStdString());
        CHECK_SAYS(errorFrom([&] { session.fileJobs.exportTo(path); }), "export with no runtime");
        AutoExport exporter(session.workspace);
        CHECK_SAYS(errorFrom([&] { exporter.setOn(true); }), "export with no runtime");
        QVERIFY(!session.fileJobs.running() && !exporter.isOn());
        QCOMPARE(bytesOf(path), old);

        session.set(Ref(), "export.runtime", "none");
        session.exportAndWait();
        QVERIFY(bytesOf(path) != old);
        QCOMPARE(QDir(session.folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 2);
    }

    void finishesOnlyTheLatestWorkAndReportsWhatItThrows() {
        Job job;
        const QSignalSpy failures(&job, &Job::failed);
        std::vector<int> finished;
        const auto work = [&](int number) {
            return [&finished, number](const Progress&) { return [&finished, number] { finished.push_back(number); }; };
        };
        job.start(work(1));
        job.cancel();
        Job::waitForCancelled();
        job.start(work(2));
        job.start(work(3));
        job.enqueue([](const Progress&) -> Job::Finish { throw Error("no room"); });
        job.enqueue(work(4));
        QTRY_VERIFY(!job.running());
        QCOMPARE(finished, std::vector({3, 4}));
        QCOMPARE(failures.size(), 1);
        CHECK_SAYS(failures[0][0].toString(), "o room");
    }

    void importsWhileThePlayheadMoves() {
        Session session;
        session.fileJobs.importFrom(asText(fixture("orbit.glb")), {});
        QVERIFY(session.scrubUntil([&] { return !session.fileJobs.running(); }));
        QCOMPARE(session.state.project().rails.size(), 3);
    }

    void replaysACameraWhileItIsBeingBaked() {
        Session session;
        QVERIFY(session.scrubUntil([&] { return !session.state.loading(); }));
        Job job;
        std::size_t trials = 0;
        job.start([&trials, camera = session.state.program->cameras[1]](const Progress&) {
            return [&trials, report = runLab(*camera, 0.25)] { trials = report.trials.size(); };
        });
        QVERIFY(session.scrubUntil([&] { return !job.running(); }));
        QCOMPARE(trials, 4);
    }

    void dropsTheLevelsOfAProjectThatIsClosedWhileTheyAreRead() {
        Session session;
        session.workspace.open(projectOf("'levels': [{'path': 'tower.obj'}]"));
        QVERIFY(session.scrubUntil([&] { return session.state.checked; }));
        Job::waitForCancelled();
        QCOMPARE(session.workspace.levels().assets().size(), 1);
    }

    void finishesEachExportAndImportInItsTurn() {
        Session session;
        QVERIFY(session.scrubUntil([&] { return !session.state.loading(); }));
        for (const QString name : {"one.json", "two.glb"})
            session.fileJobs.exportTo(session.folder.filePath(name));
        for (const double x : {30.0, 40.0})
            session.fileJobs.importCharacter(asText(sampleFile("mannequin.glb")), {{x, 0, 0}});
        QVERIFY(session.scrubUntil([&] { return !session.fileJobs.running(); }));
        QVERIFY(bytesOf(session.folder.filePath("one.json")).startsWith('{'));
        QVERIFY(bytesOf(session.folder.filePath("two.glb")).startsWith("glTF"));
        QCOMPARE(session.state.project().subjects.size(), 3U);
    }
};

TEST_SUITE(JobsTest)

} // namespace railwright::test::jobsTest

#include "JobsTest.moc"
