// Tests `export --package` in the real command line.

#include "tests/support/Programs.h"

#include <QDir>

namespace railwright::test::packageCommandTest {

class PackageCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void changesNothingInAGodot3ProjectUntilTheRuntimeIsLeftOut() {
        const Folder game;
        const QString project =
            game.project("'cameras': [{'name': 'Still', 'body': {'type': 'fixed', 'position': [0, 0, 0]}}]");
        const QString output = game.filePath("cameras.json");
        write(game.filePath("project.godot"), "config_version=4\n");
        write(output, "old");
        const Outcome refused = cli({"export", project, "--engine", "godot", "-o", output, "--package"});
        QCOMPARE(refused.status, 2);
        CHECK_SAYS(refused.messages, "leave out --package");
        QCOMPARE(bytesOf(output), "old");

        QCOMPARE(cli({"export", project, "--engine", "godot", "-o", output}).status, 0);
        QVERIFY(bytesOf(output).startsWith('{'));
        QCOMPARE(QDir(game.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList());
    }
};

TEST_SUITE(PackageCommandTest)

} // namespace railwright::test::packageCommandTest

#include "PackageCommandTest.moc"
