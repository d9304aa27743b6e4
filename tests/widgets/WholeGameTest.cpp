#include "core/io/project/ProjectFile.h"
#include "tests/support/Editor.h"

#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace railwright::test::wholeGameTest {

namespace {

std::string knights(double distance) {
    return projectText(
        "'subjects': [{'name': 'Aldric'}, {'name': 'Bran', 'position': [0, 0, -3]}], 'cameras': [{'name': "
        "'Chase', 'subject': 'Aldric', 'body': {'type': 'follow', 'distance': " +
        std::to_string(distance) + "}}]");
}

/// A level and a cutscene, whose knights and chase camera are in a library.
struct Game : Editor {
    Game() {
        write(library, knights(5));
        write(
            path,
            projectText(
                "'libraries': [{'path': 'knights.railwright'}], 'cameras': [{'name': 'Wide', 'subject': 'Aldric', "
                "'body': "
                "{'type': 'fixed', 'position': [6, 2, 6]}}, {'name': 'Near', 'like': 'Chase', 'body': {'height': 1}}],"
                "'sequences': [{'name': 'Duel', 'shots': [{'camera': 'Wide', 'duration': 1}, {'camera': 'Near', "
                "'duration': 1}]}], 'directors': [{'name': 'Level', 'subject': 'Aldric', 'camera': 'Chase'}]"));
        window.files().open(path);
    }

    [[nodiscard]] QTreeWidgetItem* row(const QString& name) const {
        return find<QTreeWidget>("outliner")->findItems(name, Qt::MatchRecursive).at(0);
    }
    void choose(const QString& name) const { find<QTreeWidget>("outliner")->setCurrentItem(row(name)); }
    [[nodiscard]] Vec3 eyeOf(const std::string& take, double time) const {
        return state().whole->takeNamed(take)->at(time).position;
    }
    [[nodiscard]] QString sharing() const { return find("summary")->findChild<QLabel*>()->text(); }

    QString library = folder.filePath("knights.railwright");
    QString path = folder.filePath("keep.railwright");
};

} // namespace

class WholeGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsADuplicateAndLeavesTheRestAsItWas() {
        Game game;
        game.choose("Duel");
        game.run("edit.duplicate");
        QCOMPARE(takeName(game.project(), game.state().active), "Duel 2");
        QCOMPARE(game.row("Near 2")->parent(), game.row("Duel 2"));
        QCOMPARE(game.row("Chase")->parent(), game.row("knights.railwright"));

        game.choose("Aldric");
        game.type("position", "20");
        game.choose("Bran");
        game.run("cast.remove");
        CHECK_SAYS(game.sharing(), "It is not in “Duel 2”");
        QCOMPARE(game.state().program->subjects.size(), 1U);
        game.choose("Near 2");
        QCOMPARE(takeName(game.project(), game.state().active), "Duel 2");
        game.run("cast.goToShot");
        QCOMPARE(game.state().cameraOnScreen()->source->name, "Near 2");
        game.type("body.distance", "3");
        CHECK_NEAR(game.eyeOf("Duel 2", 1.5), Vec3(20, 1, 3), 1e-9);
        CHECK_NEAR(game.eyeOf("Duel", 1.5), Vec3(0, 1, 5), 1e-9);
        CHECK_NEAR(game.eyeOf("Level", 0), Vec3(0, 2.5, 5), 1e-9);

        game.choose("Level");
        QCOMPARE(game.state().program->subjects.at(0)->poseAt(0).position, Vec3());
        game.press("Ctrl+S");
        QVERIFY(sameContent(openProject(game.path.toStdString()).sequences.at(1)->cast.at(0),
                            game.state().whole->project.sequences.back()->cast.at(0)));
        QCOMPARE(bytesOf(game.library).toStdString(), knights(5));
    }

    void triesANewCameraWithTheScenesCast() {
        Game game;
        game.choose("Duel");
        game.choose("Aldric");
        game.type("position", "20");
        game.run("add.followCamera");
        CHECK_NEAR(game.state().take()->at(0).position, Vec3(20, 2.5, 5), 1e-6);
        CHECK_SAYS(game.sharing(), "being tried with the cast of “Duel”");
        game.run("cast.shot");
        QCOMPARE(takeName(game.project(), game.state().active), "Duel");
        QCOMPARE(game.row("Follow camera")->parent(), game.row("Duel"));
    }

    void showsAnOverrideAndTakesItBack() {
        Game game;
        game.choose("Near");
        CHECK_SAYS(game.sharing(), "from “Chase” in knights.railwright, except its body height");
        game.find<QToolButton>("revert body.height")->click();
        CHECK_NEAR(game.eyeOf("Near", 0), Vec3(0, 2.5, 5), 1e-9);
        QVERIFY(game.window.findChild<QToolButton*>("revert body.height")->isHidden());

        game.choose("Chase");
        QVERIFY(!game.find("body.distance", "inspector")->isEnabled());
        game.press("Ctrl+S");
        game.run("library.open");
        QCOMPARE(QFileInfo(game.state().path).fileName(), "knights.railwright");
    }

    void followsALibraryThatChangesGoesAndComesBack() {
        Game game;
        game.choose("Near");
        game.type("body.height", "2");
        game.press("Ctrl+S");
        write(game.library, knights(12));
        QTRY_COMPARE(game.eyeOf("Near", 0), Vec3(0, 2, 12));
        QVERIFY(!game.state().modified);
        game.press("Ctrl+Z");
        QCOMPARE(game.eyeOf("Near", 0), Vec3(0, 1, 12));

        QVERIFY(QFile::remove(game.library));
        QTRY_VERIFY(game.bannerText().contains("knights.railwright"));
        game.press("Ctrl+S");
        write(game.library, knights(7));
        QTRY_COMPARE(game.project().subjects.size(), 2U);
        QCOMPARE(compile(openProject(game.path.toStdString())).takeNamed("Near")->at(0).position, Vec3(0, 1, 7));
    }
};

TEST_SUITE(WholeGameTest)

} // namespace railwright::test::wholeGameTest

#include "WholeGameTest.moc"
