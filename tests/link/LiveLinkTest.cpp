// The editor's side of the live link, against a bare WebSocket.

#include "widgets/link/LiveLink.h"
#include "core/document/Edits.h"
#include "core/io/export/Export.h"
#include "tests/link/BareGame.h"
#include "tests/support/Editor.h"
#include "widgets/link/AutoExport.h"
#include "widgets/workspace/ShowFinding.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <QTcpSocket>
#include <QTemporaryDir>

namespace railwright::test::liveLinkTest {

using Game = BareGame;

QString poseAt(double time, const QString& x = "100") {
    return QString(
               R"({"type": "pose", "time": %1, "subject": "Hero", "take": "", "position": {"x": %2, "y": 300, "z": 200},
        "forward": {"x": -1, "y": 0, "z": 0}, "look": {"yaw": 0, "pitch": 0}, "camera": {"fovVertical": 60,
        "fovHorizontal": 90, "position": {"x": 0, "y": 0, "z": 0}, "rotation": {"x": 0, "y": 0, "z": 0, "w": 1}}})")
        .arg(time)
        .arg(x);
}

struct Session {
    Workspace workspace;
    LiveLink link{workspace};

    Session() {
        workspace.open(projectOf("'subjects': [{'name': 'Hero', 'grounded': true}], 'cameras': [{'name': 'A', 'body': "
                                 "{'type': 'fixed', 'position': [1, 2, 3]}}, {'name': 'B', 'body': {'type': 'fixed', "
                                 "'position': [0, 0, 0]}}]"));
        link.setOn(true);
    }

    void setFov(double fov) {
        const Project& project = workspace.state().project();
        workspace.apply([&] { return setValue(project, {refTo(*project.cameras[0])}, "lens.fov", fov); });
    }
};

class LiveLinkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listensOnLoopbackAndOnlyWhileItIsOn() {
        Session session;
        const auto answersAt = [port = QUrl(session.link.address()).port()](const QHostAddress& host) {
            QTcpSocket socket;
            socket.connectToHost(host, static_cast<quint16>(port));
            return socket.waitForConnected(2000);
        };
        QVERIFY(answersAt(QHostAddress::LocalHost));
        QVERIFY(!answersAt(QHostAddress("127.0.0.2"))); // A server that listened on every address would answer here.
        session.workspace.open({});
        QVERIFY(!session.link.isOn() && !answersAt(QHostAddress::LocalHost));
        Workspace other;
        QVERIFY(!LiveLink(other).isOn());
    }

    void showsTheGameAFindingsReplayWithItsPlayer() {
        Session session;
        session.workspace.open(projectOf(
            "'props': [{'name': 'Floor', 'position': [0, -0.5, 0], 'size': [20, 1, 20]}], 'subjects': [{'name': "
            "'Hero'}], "
            "'cameras': [{'name': 'A', 'subject': 'Hero', 'body': {'type': 'fixed', 'position': [1, 2, 30]}}], "
            "'directors': [{'name': 'Play', 'subject': 'Hero', 'camera': 'A'}]"));
        session.link.setOn(true);
        const Game game(session.link.address(), "?engine=godot&version=1");
        QVERIFY(game.hasMessages(1));
        SurveyFinding finding{{}, session.workspace.state().project().directors[0]->id};
        finding.replay = {{3, 0, 4}, 90, 0, {walkTo({-1, 0, 4}, 4, {})}};
        showFinding(session.workspace, finding);
        QTRY_VERIFY(game.last("show")["player"]["position"]["x"].toDouble() < -0.99);
        const QJsonValue shown = game.last("show");
        QVERIFY(shown["name"] == "Play" && shown["player"]["subject"] == "Hero");
        CHECK_NEAR(vectorOf(shown["player"]["position"]), Vec3(-1, 0, 4), 0.02);
        CHECK_NEAR(vectorOf(shown["player"]["forward"]), Vec3(-1, 0, 0), 1e-6);
        session.workspace.playback().setRecording(nullptr);
        QTRY_COMPARE(game.last("show")["name"].toString(), "");
    }

    void keepsItsAddressInAFileThatOnlyItsOwnerReads() {
        const QString first = Session().link.address();
        QCOMPARE(Session().link.address(), first);
        const QString path = qEnvironmentVariable("RAILWRIGHT_LINK_FILE");
        QCOMPARE(bytesOf(path).trimmed(), first.toUtf8());
        QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void sendsNothingToAGameThatItRefuses() {
        const Session session;
        const QString address = session.link.address();
        for (const auto& [to, query, reason] : {std::tuple(address.chopped(32), "?engine=unity&version=1", "token"),
                                                {address + '0', "?engine=unity&version=1", "token"},
                                                {address, "?engine=unity&version=2", "version 1"},
                                                {address, "?engine=unity&version=1&buffer=9", "4,096"},
                                                {address + '0', "?engine=gltf&version=1&level=99", "token"},
                                                {address, "?engine=doom&version=1", "engines"}}) {
            const Game game(to, query);
            CHECK_SAYS(game.closeReason(), reason);
            QVERIFY(game.messages.empty());
        }
        std::list<Game> games;
        while (games.size() < 8)
            QVERIFY(games.emplace_back(address).hasMessages(1));
        CHECK_SAYS(Game(address).closeReason(), "Eight games");
    }

    void closesOnlyTheConnectionThatSendsABadMessage() {
        Session session;
        const Game good(session.link.address());
        for (const auto& [message, reason] : {std::pair(QString("{"), "A message is wrong"),
                                              {"[]", "/type"},
                                              {R"({"type": "save"})", "must be \"pose\""},
                                              {poseAt(0, "1e300"), "/position/x"},
                                              {poseAt(0, "null"), "/position/x"},
                                              {poseAt(0).replace("\"w\": 1", "\"w\": 0"), "unit quaternion"},
                                              {QString(5000, ' '), "size exceeded"}}) {
            Game game(session.link.address());
            QVERIFY(game.hasMessages(1));
            game.socket.sendTextMessage(message);
            CHECK_SAYS(game.closeReason(), reason);
        }
        Game flood(session.link.address());
        QVERIFY(flood.hasMessages(1));
        for (int round = 0; round < 100 && !flood.closed; ++round) {
            for (int count = 0; count < 1000; ++count)
                flood.socket.sendTextMessage(poseAt(0));
            QTest::qWait(1);
        }
        CHECK_SAYS(flood.closeReason(), "500 messages a second");

        session.setFov(33);
        QTRY_COMPARE(good.last("export")["export"]["cameras"][0]["lens"]["fov"].toDouble(), 33.0);
    }

    void sendsTheLatestEditAndOnlyTheTakesThatChanged() {
        Session session;
        Game game(session.link.address());
        QVERIFY(game.hasMessages(3));
        QCOMPARE(game.messages[0].value("export")["cameras"][0]["body"]["position"]["y"].toDouble(), 300.0);
        game.messages.clear();
        for (int fov = 20; fov <= 70; ++fov)
            session.setFov(fov);
        QTRY_COMPARE(game.last("take")["take"]["frames"][0]["fovVertical"].toDouble(), 70.0);
        QCOMPARE(game.last("export")["export"]["cameras"][0]["lens"]["fov"].toDouble(), 70.0);
        QCOMPARE(game.messages.size(), 3); // The first edit, the last edit, and the one take.
    }

    void sendsNoMoreAtOnceThanAGamesBufferHolds() {
        Session session;
        const Project& project = session.workspace.state().project();
        const std::string note = QString(3000, QChar(0x20AC)).toStdString(); // Three bytes each, so some are split.
        Sequence sequence{{.name = "Long"}, {{"A", 1}}, {{note, 0}}};
        session.workspace.apply([&] { return add(project, sequence); });
        const Game whole(session.link.address());
        QVERIFY(whole.hasMessages(4));

        QWebSocket socket;
        QByteArray parts;
        qsizetype unread = 0;
        qsizetype most = 0;
        std::vector<QJsonObject> messages;
        connect(&socket, &QWebSocket::binaryMessageReceived, &socket, [&](const QByteArray& part) {
            parts += part;
            unread += part.size();
            QTimer::singleShot(2, &socket, [&] {
                most = std::max(most, std::exchange(unread, 0));
                socket.sendTextMessage(R"({"type": "next"})");
            });
        });
        connect(&socket, &QWebSocket::textMessageReceived, &socket, [&](const QString& text) {
            unread += text.toUtf8().size();
            messages.push_back(QJsonDocument::fromJson(std::exchange(parts, {}) + text.toUtf8()).object());
        });
        socket.open(QUrl(session.link.address() + "?engine=unreal&version=1&buffer=4096"));
        QTRY_COMPARE_WITH_TIMEOUT(messages.size(), 4, 20000);
        QVERIFY(messages == whole.messages);
        QCOMPARE(std::max(most, unread), 4096);
    }

    void keepsARestartOfAGameWithItsOwnCameraAsACut() {
        Session session;
        session.link.recorder().start();
        // The second run's clock carries on from the first's, so only the new connection tells of the restart.
        for (const double start : {0.0, 1.1}) {
            Game game(session.link.address(), "?engine=unreal&version=1&camera=own");
            QTRY_COMPARE(game.socket.state(), QAbstractSocket::ConnectedState);
            for (const double time : {0.0, 0.5, 1.0})
                game.socket.sendTextMessage(
                    poseAt(start + time).replace(R"("fovV)", R"("near": 20, "far": 9000, "fovV)"));
            QTRY_VERIFY(session.workspace.gamePose() && must(session.workspace.gamePose()).time == start + 1);
            game.socket.sendTextMessage(poseAt(9));
            CHECK_SAYS(game.closeReason(), "/camera/near");
            QVERIFY(game.messages.empty());
        }
        session.link.recorder().keep();
        session.link.recorder().job().cancel();
        QVERIFY(session.link.recorder().hasPlay());
        session.link.recorder().keep();
        QTRY_VERIFY(!session.link.isRecording());
        const EditorState& state = session.workspace.state();
        QCOMPARE(state.active, state.project().sequences.at(0)->id);
        QCOMPARE(state.project().sequences[0]->shots.size(), 2);
        QCOMPARE(state.take()->at(0).nearPlane, 0.2);
    }

    void saysWhyUnfinishedWorkIsNotSent() {
        Session session;
        const Game game(session.link.address());
        QVERIFY(game.hasMessages(3));
        const Ref edited = refTo(*session.workspace.state().project().cameras[1]);
        session.workspace.apply(
            [&] { return setValue(session.workspace.state().project(), {edited}, "body.type", "rail"); });
        QTRY_VERIFY(session.link.games()[0]->problem().contains("rail"));
        session.workspace.apply(
            [&] { return setValue(session.workspace.state().project(), {edited}, "body.type", "fixed"); });
        QTRY_VERIFY(session.link.games()[0]->problem().isEmpty());
    }

    void keepsARecordingThroughARestartOfTheGame() {
        Session session;
        session.link.recorder().start();
        for (const auto& [start, x] : {std::pair(5.0, 100), {0.0, 500}}) {
            Game game(session.link.address());
            QVERIFY(game.hasMessages(1));
            game.socket.sendTextMessage(poseAt(start, QString::number(x)));
            game.socket.sendTextMessage(poseAt(start + 1, QString::number(x + 100)));
            QTRY_VERIFY(session.workspace.gamePose() && must(session.workspace.gamePose()).time == start + 1);
            QCOMPARE(must(session.workspace.gamePose()).yaw, 90.0);
            game.socket.close();
            QTRY_VERIFY(session.link.games().empty() && !session.workspace.gamePose());
        }
        session.link.recorder().keep();
        QTRY_VERIFY(!session.link.isRecording());
        const Shared<BuiltSubject> hero = session.workspace.state().program->subjects[0];
        for (const auto& [time, x] : {std::pair(0.0, 1.0), {1, 2}, {1.1, 5}, {2.1, 6}})
            CHECK_NEAR(hero->poseAt(time).position, (Vec3{x, 2, 3}), 0.01);
    }

    void exportsOnEveryChangeButOnlyOverAnExport() {
        Session session;
        const QTemporaryDir folder;
        const QString path = folder.filePath("cameras.json");
        session.workspace.apply(
            [&] { return setValue(session.workspace.state().project(), {Ref()}, "export.path", path.toStdString()); });
        AutoExport exporter(session.workspace);
        write(path, "notes");
        CHECK_SAYS(errorFrom([&] { exporter.setOn(true); }), "Export once first");
        write(path, printExport(*session.workspace.state().program));
        exporter.setOn(true);
        session.setFov(33);
        QTRY_COMPARE(bytesOf(path).toStdString(), printExport(*session.workspace.state().program));
        session.workspace.open({});
        QVERIFY(!exporter.isOn());
    }

    void isFoundAgainOnceASecondEditorHasQuit() {
        const Session first;
        const auto announced = [] { return QString(bytesOf(qEnvironmentVariable("RAILWRIGHT_LINK_FILE")).trimmed()); };
        {
            const Session second;
            QTest::qWait(1200);
            QVERIFY(announced() == second.link.address() && announced() != first.link.address());
        }
        QTRY_COMPARE(announced(), first.link.address());
        QVERIFY(Game(announced()).hasMessages(1));
    }

    void tellsALinkedGameWhenTheEditorQuits() {
        auto session = std::make_unique<Session>();
        const Game game(session->link.address());
        QVERIFY(game.hasMessages(1));
        session.reset();
        QCOMPARE(game.closeReason(), "The live link was switched off.");
    }

    void asksAboutRecordedPlayBeforeItWouldBeLost() {
        Editor editor("'subjects': [{'name': 'Hero'}]");
        editor.run("game.link");
        Game game(QString(bytesOf(qEnvironmentVariable("RAILWRIGHT_LINK_FILE")).trimmed()));
        QVERIFY(game.hasMessages(1));
        editor.run("game.record");
        for (const double time : {0.0, 1.0, 2.0})
            game.socket.sendTextMessage(poseAt(time, QString::number(100 * time)));
        QTRY_COMPARE(editor.workspace.gamePose().value_or(GamePose()).time, 2.0);
        for (const QString keys : {"Ctrl+Q", "Ctrl+N"})
            editor.answering(keys, {"Cancel"});
        QVERIFY(editor.window.isVisible() && editor.project().rails.empty());
        editor.answering("Ctrl+Q", {"Keep", "Save", editor.folder.filePath("run.railwright")});
        QVERIFY(!editor.window.isVisible());
        CHECK_SAYS(QString(bytesOf(editor.folder.filePath("run.railwright"))), R"("run": "Run")");
    }
};

TEST_SUITE(LiveLinkTest)

} // namespace railwright::test::liveLinkTest

#include "LiveLinkTest.moc"
