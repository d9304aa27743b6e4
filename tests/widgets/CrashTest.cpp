#include "core/document/Edits.h"
#include "core/document/Values.h"
#include "core/io/project/ProjectFile.h"
#include "tests/support/Editor.h"

#include <QProcess>
#include <iostream>

namespace railwright::test::crashTest {

namespace {

/// How many edits a project has had. Each edit moves the first point one metre further along X.
int editsIn(const Project& project) {
    return static_cast<int>(project.rails.at(0)->points.at(0).position.x);
}

Project withoutEdits(Project project) {
    update(project.rails, project.rails.at(0)->id, [](Rail& rail) { rail.points.at(0).position = {}; });
    return project;
}

constexpr int millisecondsInEdit = 20;

/// Edits, and now and then saves, until the process is killed.
void editAndSave(const QString& path) {
    const int editsInSave = qEnvironmentVariableIntValue("RAILWRIGHT_EDITS_IN_SAVE");
    Editor editor;
    editor.window.files().open(path);
    QTRY_COMPARE_WITH_TIMEOUT(editor.state().path, path, 25'000); // A large project opens in the background.
    // With the director active, the first edit would also give it a copy of the rail, which its cutscene walks too.
    editor.workspace.activate(editor.project().cameras[0]->id);
    for (int edit = 1; edit < 1000; ++edit) {
        editor.workspace.apply([&] {
            return setValue(editor.project(), {pointOf(editor.project().rails[0]->id, 0)}, "position",
                            Vec3{1.0 * edit});
        });
        std::cout << "edit\n" << std::flush;
        if (edit % editsInSave == 0 && editor.window.files().save())
            std::cout << "saved\n" << std::flush;
        QTest::qWait(millisecondsInEdit);
    }
}

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void losesNoMoreThanAMomentWhenKilled() {
        // The test starts itself again, as the editor that is to be killed.
        if (const QString path = qEnvironmentVariable("RAILWRIGHT_VICTIM"); !path.isEmpty()) {
            editAndSave(path);
            return;
        }
        int mostLost = 0;
        int whileSaving = 0;
        for (unsigned seed = 0; seed < seedCount(4); ++seed) {
            // Half of the editors save after every edit and are killed as a save begins. The rest hardly ever save.
            SeededRandom random(seed);
            const int editsInSave = seed % 2 == 0 ? 1 : 70;
            const auto moment = static_cast<int>(random.between(1, seed % 2 == 0 ? 8 : 140));
            const QTemporaryDir folder;
            const QString path = folder.filePath("shot.railwright");
            Project project = withoutEdits(openProject(SOURCE_DIR "/resources/samples/keep.railwright"));
            append(project, railThrough(randomWalk(seed, seed % 2 == 0 ? 3000 : 30)));
            saveProject(project, path.toStdString());

            QProcess victim;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("RAILWRIGHT_VICTIM", path);
            environment.insert("RAILWRIGHT_EDITS_IN_SAVE", QString::number(editsInSave));
            environment.insert("RAILWRIGHT_TEST_NAME", QCoreApplication::applicationName());
            victim.setProcessEnvironment(environment);
            victim.start(QCoreApplication::applicationFilePath(), {"CrashTest"});
            QByteArray said;
            while (said.count("edit\n") < moment && victim.waitForReadyRead())
                said += victim.readAll();
            QThread::usleep(static_cast<unsigned long>(random.between(0, 15'000)));
            victim.kill();
            victim.waitForFinished();
            said += victim.readAll();
            const auto made = static_cast<int>(said.count("edit\n"));
            QVERIFY(made >= moment);
            whileSaving += editsInSave == 1 && said.endsWith("edit\n") ? 1 : 0;

            const Project onDisk = openProject(path.toStdString());
            QCOMPARE(printProject(withoutEdits(onDisk), {}), printProject(project, {}));
            QVERIFY(editsIn(onDisk) >= said.count("saved\n") * editsInSave);
            int kept = editsIn(onDisk);
            for (const RecoveryFile& unsaved : RecoveryFile::find()) {
                QCOMPARE(unsaved.path, path);
                QCOMPARE(printProject(withoutEdits(unsaved.project()), {}), printProject(project, {}));
                kept = std::max(kept, editsIn(unsaved.project()));
                unsaved.discard();
            }
            // The loss is counted in edits and not by the clock, because a busy machine makes fewer edits in the same
            // time.
            QVERIFY((made - kept) * millisecondsInEdit <= 1200);
            mostLost = std::max(mostLost, made - kept);
        }
        qInfo("at most %d edits lost, %d ms or more apart; %d kills came during a save", mostLost, millisecondsInEdit,
              whileSaving);
    }
};

TEST_SUITE(CrashTest)

} // namespace railwright::test::crashTest

#include "CrashTest.moc"
