// Each engine's client of the live link, in a running game, against the real window.
//
// A game is a script called `game` in tests/engines/ENGINE, which is given a folder that holds export.json. It follows
// a player with the camera "Chase". At t seconds, the player is at 4 (sin t, 0, cos t) in the engine's space and faces
// the way it runs, raised to the height of the first frame of the take "Marker". The game ends when that is over 9 m.

#include "core/document/Values.h"
#include "core/io/export/Export.h"
#include "tests/support/Editor.h"

#include <QProcess>
#include <QToolButton>

namespace railwright::test::linkedGameTest {

constexpr int patience = 60000;

class LinkedGameTest : public QObject {
    Q_OBJECT

    static void tune(const QString& host, const std::string& engine) {
        Editor editor("'export': {'engine': '" + engine +
                      "'}, 'subjects': [{'name': 'Hero'}], 'cameras': [{'name': 'Chase', 'subject': 'Hero', 'body': "
                      "{'type': 'spring', 'height': 2, 'stiffness': 16}}, {'name': 'Marker', 'body': {'type': 'fixed', "
                      "'position': [7, 0, 8]}}]");
        const auto set = [&](std::size_t camera, const char* key, const Value& value) {
            editor.workspace.apply(
                [&] { return setValue(editor.project(), {refTo(*editor.project().cameras[camera])}, key, value); });
        };
        std::vector<GamePose> poses;
        connect(&editor.workspace, &Workspace::gameMoved, &editor.window, [&] {
            if (editor.workspace.gamePose())
                poses.push_back(must(editor.workspace.gamePose()));
        });
        const auto reaches = [&](const std::function<bool(const GamePose&)>& holds) {
            return QTest::qWaitFor([&] { return !poses.empty() && holds(poses.back()); }, patience);
        };

        write(editor.folder.filePath("export.json"), printExport(*editor.state().program));
        editor.run("game.link");
        QProcess game;
        game.setProcessChannelMode(QProcess::ForwardedChannels);
        game.start(SOURCE_DIR "/tests/engines/" + host + "/game", {editor.folder.path()});
        QVERIFY(reaches([](const GamePose& pose) { return pose.time > 1; }));
        QVERIFY(editor.find<QToolButton>("link")->text().startsWith("Linked to"));
        const double mirror = engine == "unity" ? -1 : 1;
        for (const GamePose& pose : poses) {
            CHECK_NEAR(pose.position, (Vec3{mirror * std::sin(pose.time), 0, std::cos(pose.time)} * 4), 1e-3);
            CHECK_NEAR(heading(pose.yaw), (Vec3{mirror * std::cos(pose.time), 0, -std::sin(pose.time)}), 1e-3);
        }

        // A critically damped spring whose goal rises 2 m never rises faster than 2 m x sqrt(stiffness) / e = 2.94 m/s.
        const std::size_t before = poses.size();
        set(0, "body.height", 4.0);
        QVERIFY(reaches([](const GamePose& pose) { return pose.camera.position.y > 3.99; }));
        for (std::size_t index = before; index < poses.size(); ++index)
            QVERIFY(poses[index].camera.position.y - poses[index - 1].camera.position.y <
                    3 * (poses[index].time - poses[index - 1].time));

        QElapsedTimer clock;
        clock.start();
        set(0, "lens.fov", 44.0);
        QVERIFY(reaches([](const GamePose& pose) { return std::abs(pose.camera.fov.vertical - 44) < 1e-4; }));
        qInfo("An edit went to the game and came back in its picture in %lld ms", clock.elapsed());

        editor.workspace.activate(editor.project().cameras[1]->id);
        editor.run("game.scrub");
        QVERIFY(reaches([](const GamePose& pose) { return distance(pose.camera.position, {7, 0, 8}) < 1e-4; }));

        // The game gets its camera back when the editor goes, and gets what it missed when the editor returns.
        editor.run("game.link");
        set(0, "lens.fov", 33.0);
        set(1, "body.position", Vec3{7, 1, 8});
        editor.run("game.link");
        QVERIFY(reaches([](const GamePose& pose) {
            return std::abs(pose.camera.fov.vertical - 33) < 1e-4 && pose.position.y == 1;
        }));

        editor.run("game.record");
        poses.clear();
        QVERIFY(reaches([&](const GamePose& pose) { return pose.time > poses.front().time + 4.5; }));
        const std::vector<GamePose> played = poses;
        editor.run("game.record");
        const Program& program = *editor.state().program;
        for (const GamePose& pose : played) {
            const double time = pose.time - played.front().time;
            CHECK_NEAR(program.subjects[0]->poseAt(time).position, pose.position, 0.01);
            if (time > 3 && time < 4.4) // The editor's spring starts at rest, and the game's was already moving.
                CHECK_NEAR(program.cameras[0]->take->at(time).position, pose.camera.position, 0.01);
        }

        set(1, "body.position", Vec3{7, 10, 8});
        QTRY_COMPARE_WITH_TIMEOUT(game.state(), QProcess::NotRunning, patience);
        QCOMPARE(game.exitCode(), 0);
    }

private Q_SLOTS:
    void init() {
        if (!qEnvironmentVariableIsSet("RAILWRIGHT_ENGINES"))
            QSKIP("scripts/test --engines runs the games");
    }

    void tunesAJavaScriptGame() { tune("web", "threejs"); }
    void tunesACSharpGame() { tune("mono", "unity"); }

    void tunesAGodotGame() {
        if (!qEnvironmentVariableIsSet("RAILWRIGHT_GODOT4"))
            QSKIP("RAILWRIGHT_GODOT4 does not name a Godot 4 program");
        tune("godot", "godot");
    }
};

TEST_SUITE(LinkedGameTest)

} // namespace railwright::test::linkedGameTest

#include "LinkedGameTest.moc"
