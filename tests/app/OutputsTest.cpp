// Tests that the command line overwrites nobody's work, and writes nothing under a name that it is not.

#include "tests/support/Programs.h"

#include <QDir>

namespace railwright::test::outputsTest {

namespace {

const std::string scene = "'subjects': [{'name': 'A'}], 'cameras': [{'name': 'C', 'subject': 'A', 'body': {'type': "
                          "'fixed', 'position': [0, 2, "
                          "-6]}, 'framings': [{'time': 0, 'size': 0.5}]}], 'sequences': [{'name': 'Q', 'shots': "
                          "[{'camera': 'C', 'duration': 6}], "
                          "'cues': [{'subject': 'A', 'duration': 6}]";

} // namespace

class OutputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void replacesOnlyItsInputOrItsOwnUnchangedResult() {
        const Folder folder;
        const QString project = folder.project(scene + "}]");
        const QString output = folder.filePath("other.railwright");
        const QString orbit = asText(fixture("orbit.glb"));
        for (const QStringList& command : {QStringList{"repair", project},
                                           {"compose", project},
                                           {"cover", project, "--sequence", "Q"},
                                           {"import", orbit}}) {
            // Even a copy of the same project is somebody's work.
            write(output, projectText(scene + "}]"));
            const Outcome refused = cli(command + QStringList{"-o", output});
            QCOMPARE(refused.status, 2);
            CHECK_SAYS(refused.messages, "holds other work");
            QCOMPARE(bytesOf(output), bytesOf(project));

            QVERIFY(QFile::remove(output));
            QCOMPARE(cli(command + QStringList{"-o", output}).status, 0);
            folder.project("'fps': 30, " + scene + "}]").clear();
            QCOMPARE(cli(command + QStringList{"-o", output}).status, 0);
            folder.project(scene + "}]").clear();
            write(output, bytesOf(output).replace(R"("name": )", R"("note": "Mine", "name": )").toStdString());
            QCOMPARE(cli(command + QStringList{"-o", output}).status, 2);
        }
        QVERIFY(QFile::remove(output));
        QCOMPARE(cli({"import", orbit, "-o", output}).status, 0);
        QCOMPARE(cli({"repair", project, "-o", output}).status, 2);
        QCOMPARE(cli({"compose", project, "-o", project}).status, 0);
    }

    void refusesTheEndingOfAnotherFormat() {
        const Folder folder;
        for (const QString name : {"tower.obj", "tower.mtl"})
            QVERIFY(QFile::copy(asText(fixture(name.toStdString())), folder.filePath(name)));
        const QString project =
            folder.project("'levels': [{'path': 'tower.obj', 'position': [90, 0, 0]}], " + scene + "}]");
        for (const QString name : {"cut.edl", "cut.AAF", "tower.mtl"})
            QCOMPARE(cli({"export", project, "-o", folder.filePath(name)}).status, 2);
        CHECK_SAYS(cli({"repair", project, "-o", folder.filePath("mended.fbx")}).messages, "ends in .railwright");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 3);
        QCOMPARE(bytesOf(folder.filePath("tower.mtl")), bytesOf(asText(fixture("tower.mtl"))));
        for (const QString name : {"cut.JSON", "cut", "cut.bytes", "cut.1.2"})
            QCOMPARE(cli({"export", project, "-o", folder.filePath(name)}).status, 0);
    }

    void namesAMissingSoundAndTellsTwoOfOneNameApart() {
        const Folder folder;
        const QString project = folder.project(
            scene +
            ", 'audio': [{'path': 'ann/take/line.ogg'}, {'path': 'bob/take/line.ogg'}, {'path': 'bob/hello.ogg'}]}]");
        for (const QString path : {"ann/take/line.ogg", "bob/take/line.ogg", "bob/hello.ogg"}) {
            const Outcome checked = cli({"check", project});
            QCOMPARE(checked.status, 2);
            CHECK_SAYS(checked.messages, path);
            CHECK_SAYS(cli({"export", project, "--no-check"}).messages, path);
            QVERIFY(QDir(folder.path()).mkpath(path.section('/', 0, -2)));
            QVERIFY(QFile::copy(asText(sampleFile("voices.ogg")), folder.filePath(path)));
        }
        QCOMPARE(cli({"check", project}).status, 0);
        const Outcome exported = cli({"export", project});
        QCOMPARE(exported.messages, "");
        QStringList paths;
        const QJsonArray sounds = QJsonDocument::fromJson(exported.out)["takes"][1]["audio"].toArray();
        for (const auto& sound : sounds)
            paths << sound.toObject()["path"].toString();
        QCOMPARE(paths.join(' '), "ann/take/line.ogg bob/take/line.ogg hello.ogg");
    }

    void keepsAPartOfALevelWhateverItIsCalled() {
        const Folder folder;
        write(folder.filePath("floor.obj"), "mtllib paint.txt\nusemtl Red\nv 0 0 0\nv 1 0 0\nv 0 0 -1\nf 1 2 3\n");
        write(folder.filePath("paint.txt"), "newmtl Red\nKd 1 0 0\n");
        const QString project = folder.project("'levels': [{'path': 'floor.obj'}], " + scene + "}]");
        CHECK_SAYS(cli({"export", project, "-o", folder.filePath("paint.txt")}).messages, "is a part of");
        QCOMPARE(bytesOf(folder.filePath("paint.txt")), "newmtl Red\nKd 1 0 0\n");
    }

    void namesAMissingCharacterOrSoundWithItsRealSpelling() {
        const Folder folder;
        write(folder.filePath("Ada.glb"), "");
        write(folder.filePath("Line.wav"), "");
        if (QFile::exists(folder.filePath("ada.glb")))
            QSKIP("this file system ignores letter case");
        const QString project = folder.project(
            "'subjects': [{'name': 'Ada', 'model': {'path': 'ada.glb'}}], 'cameras': [{'name': 'C', 'body': {'type': "
            "'fixed', 'position': [0, 1, 5]}}], 'sequences': [{'name': 'Q', 'shots': [{'camera': 'C', 'duration': 1}], "
            "'audio': [{'path': 'line.wav'}]}]");
        const QString checked = cli({"check", project}).messages;
        CHECK_SAYS(checked, "ada.glb: the file is missing");
        CHECK_SAYS(checked, "Ada.glb");
        QFile::remove(folder.filePath("Ada.glb"));
        QVERIFY(QFile::copy(asText(sampleFile("mannequin.glb")), folder.filePath("ada.glb")));
        CHECK_SAYS(cli({"check", project}).messages, "Line.wav");
        CHECK_SAYS(cli({"export", project, "-o", folder.filePath("cut.glb")}).messages, "Line.wav");
    }
};

TEST_SUITE(OutputsTest)

} // namespace railwright::test::outputsTest

#include "OutputsTest.moc"
