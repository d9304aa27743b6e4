// Each engine's client of the live link, in a running game, against the real window.
//
// A game is a script called `game` in tests/engines/ENGINE, which is given a folder that holds export.json. It follows
// a player with the camera "Chase". At t seconds, the player is at 4 (sin t, 0, cos t) in the engine's space and faces
// the way it runs, raised to the height of the first frame of the take "Marker". The game ends when that is over 9 m.
//
// With no export, the game keeps its own camera, until the folder holds a file called `stop`. The player runs the same
// circle. In even seconds one camera is at 8 (sin t, 0, cos t) and 2 m up, and in odd seconds another is 3 m up. Each
// looks down by 2 asin(0.6), with a vertical FOV of 50 degrees and a near plane of 0.25 m.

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
        // A player that moves on physics ticks sets out, and is drawn, a little after the link's clock has started.
        const double late = poses.back().time - std::atan2(mirror * poses.back().position.x, poses.back().position.z);
        CHECK_NEAR(late, 0, 0.2);
        for (const GamePose& pose : poses) {
            const double time = pose.time - late;
            if (time < 0.5)
                continue;
            CHECK_NEAR(pose.position, (Vec3{mirror * std::sin(time), 0, std::cos(time)} * 4), 1e-3);
            CHECK_NEAR(heading(pose.yaw), (Vec3{mirror * std::cos(time), 0, -std::sin(time)}), 1e-3);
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

        // The player runs at 4 m/s, which is half way along each of these curves.
        const auto bind = [&](const std::vector<CameraBinding>& bindings, double fov) {
            editor.workspace.apply([&] {
                Project project = editor.project();
                update(project.cameras, project.cameras[0]->id, [&](Camera& camera) { camera.bindings = bindings; });
                return Edit{"Bind", project};
            });
            return reaches([&](const GamePose& pose) { return std::abs(pose.camera.fov.vertical - fov) < 0.05; });
        };
        QVERIFY(bind({{"lens.fov", "speed", {{0, 50}, {8, 70}}}}, 60));
        QVERIFY(bind({{"lens.fov", "speed", {{0, 20}, {8, 40}}, 0.05}}, 30));
        QVERIFY(bind({}, 44));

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
        QTRY_VERIFY_WITH_TIMEOUT(!editor.project().rails.empty(), patience);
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

    static void recordOwnCamera(const QString& host, double yaw) {
        Editor editor;
        editor.run("game.link");
        QProcess game;
        game.setProcessChannelMode(QProcess::ForwardedChannels);
        game.start(SOURCE_DIR "/tests/engines/" + host + "/game", {editor.folder.path()});
        const auto gameTime = [&] { return editor.workspace.gamePose().value_or(GamePose()).time; };
        QTRY_VERIFY_WITH_TIMEOUT(gameTime() > 0, patience);
        editor.run("game.record");
        const double start = gameTime();
        QTRY_VERIFY_WITH_TIMEOUT(gameTime() > start + 2.2, patience);
        editor.run("game.record");
        write(editor.folder.filePath("stop"), "");
        QTRY_COMPARE_WITH_TIMEOUT(game.state(), QProcess::NotRunning, patience);
        QCOMPARE(game.exitCode(), 0);
        QTRY_COMPARE_WITH_TIMEOUT(editor.project().sequences.size(), 1, patience);

        const Program& program = *editor.state().program;
        const std::vector<runtime::Frame>& frames = program.sequences[0]->take->bakeAll({}).frames;
        QVERIFY(std::ranges::count_if(frames, &runtime::Frame::cut) >= 2);
        for (std::size_t index = 1; index + 1 < frames.size(); ++index) {
            const runtime::Frame& frame = frames[index];
            const Vec3 feet = program.subjects[0]->poseAt(frame.time).position;
            CHECK_NEAR(length(feet), 4, 0.005);
            CHECK_NEAR(frame.position, (feet * 2 + Vec3{0, frame.position.y < 2.5 ? 2.0 : 3.0, 0}), 0.01);
            QCOMPARE(frame.cut, std::abs(frame.position.y - frames[index - 1].position.y) > 0.5);
            if (!frame.cut)
                CHECK_NEAR(distance(frame.position, frames[index - 1].position), 8.0 / 60, 0.003);
            CHECK_NEAR(frame.rotation, turn(worldUp, yaw) * (Quat{-0.6, 0, 0, 0.8}), 0.01);
            CHECK_NEAR(frame.fov.vertical, 50, 1e-3);
            QCOMPARE(frame.nearPlane, 0.25);
        }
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

    void recordsAJavaScriptGamesOwnCamera() { recordOwnCamera("web", 0); }
    void recordsACSharpGamesOwnCamera() { recordOwnCamera("mono", 180); }

    void recordsAGodotGamesOwnCamera() {
        if (!qEnvironmentVariableIsSet("RAILWRIGHT_GODOT4"))
            QSKIP("RAILWRIGHT_GODOT4 does not name a Godot 4 program");
        recordOwnCamera("godot", 0);
    }

    void takesAJavaScriptGamesLevel() {
        Editor editor;
        editor.workspace.markSaved(editor.folder.filePath("race.railwright"));
        editor.run("game.link");
        QVERIFY(QFile::copy(asText(fixture("tower.glb")), editor.folder.filePath("sent.glb")));
        QProcess game;
        game.start(SOURCE_DIR "/tests/engines/web/game", {editor.folder.path()});
        QTRY_COMPARE_WITH_TIMEOUT(game.state(), QProcess::NotRunning, patience);
        CHECK_SAYS(QString(game.readAll()), "The level was not kept: it is not a GLB file.\nrace-level.glb\n");
        QCOMPARE(editor.project().levels.size(), 1);
    }
};

TEST_SUITE(LinkedGameTest)

} // namespace railwright::test::linkedGameTest

#include "LinkedGameTest.moc"
