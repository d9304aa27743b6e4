#include "core/document/Edits.h"
#include "core/document/Values.h"
#include "core/io/ProjectFile.h"
#include "tests/support/Editor.h"

#include <QProcess>
#include <iostream>

namespace railwright::test::crashTest {

namespace {

/// Each edit moves the first point a metre further, so a project says how many it has had.
int editsIn(const Project& project) {
    return static_cast<int>(project.rails.at(0)->points.at(0).position.x);
}

constexpr int millisecondsInEdit = 20;

/// Edits, and now and then saves, until the process is killed.
void editAndSave(const QString& path) {
    const int editsInSave = qEnvironmentVariableIntValue("RAILWRIGHT_EDITS_IN_SAVE");
    Editor editor;
    editor.window.files().open(path);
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
            // Half of them save after every edit and are killed as one begins, and the rest hardly ever save.
            Dice dice(seed);
            const int editsInSave = seed % 2 == 0 ? 1 : 70;
            const auto moment = static_cast<int>(dice.between(1, seed % 2 == 0 ? 8 : 140));
            const QTemporaryDir folder;
            const QString path = folder.filePath("shot.railwright");
            Project project;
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
            QThread::usleep(static_cast<unsigned long>(dice.between(0, 15'000)));
            victim.kill();
            victim.waitForFinished();
            said += victim.readAll();
            const auto made = static_cast<int>(said.count("edit\n"));
            QVERIFY(made >= moment);
            whileSaving += editsInSave == 1 && said.endsWith("edit\n") ? 1 : 0;

            const Project onDisk = openProject(path.toStdString());
            QCOMPARE(onDisk.rails[0]->points.size(), project.rails[0]->points.size());
            QVERIFY(editsIn(onDisk) >= said.count("saved\n") * editsInSave);
            int kept = editsIn(onDisk);
            for (const Unsaved& unsaved : Unsaved::find()) {
                QCOMPARE(unsaved.path, path);
                kept = std::max(kept, editsIn(unsaved.project()));
                unsaved.discard();
            }
            // Counted in edits, of which a busy machine makes fewer.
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
