#include "core/document/Values.h"
#include "core/io/project/ProjectFile.h"
#include "tests/benchmarks/Work.h"
#include "widgets/link/LiveLink.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>
#include <QWebSocket>

namespace railwright::bench {
namespace {

/// From an edit of one of the Keep sample's cameras until a game has received and parsed the message that has it.
void editReachesTheGame(benchmark::State& state, const QString& type, const std::string& camera) {
    const QTemporaryDir home;
    qputenv("RAILWRIGHT_LINK_FILE", home.filePath("link").toLocal8Bit());
    Workspace workspace;
    workspace.open(openProject(SOURCE_DIR "/resources/samples/keep.railwright"));
    LiveLink link(workspace);
    link.setOn(true);
    QWebSocket game;
    QEventLoop waiting;
    QObject::connect(&game, &QWebSocket::textMessageReceived, &waiting, [&](const QString& text) {
        if (QJsonDocument::fromJson(text.toUtf8()).object().value("type") == type)
            waiting.quit();
    });
    game.open(QUrl(link.address() + "?engine=godot&version=1"));
    QTest::qWait(1500);
    game.sendTextMessage(
        R"({"type": "pose", "time": 0, "subject": "", "take": "Offering", "look": {"yaw": 0, "pitch": 0},
        "position": {"x": 0, "y": 0, "z": 0}, "forward": {"x": 1, "y": 0, "z": 0}, "camera": {"fovVertical": 60,
        "fovHorizontal": 90, "position": {"x": 0, "y": 0, "z": 0}, "rotation": {"x": 0, "y": 0, "z": 0, "w": 1}}})");
    QTest::qWait(50);

    double fov = 40;
    for ([[maybe_unused]] const auto each : state) {
        const Project& project = workspace.state().project();
        const Ref edited = refTo(**std::ranges::find(project.cameras, camera, &Camera::name));
        workspace.apply([&] { return setValue(project, {edited}, "lens.fov", fov += 0.01); });
        waiting.exec();
    }
}

} // namespace

BENCHMARK_CAPTURE(editReachesTheGame, camera, "export", "Chase")->UseRealTime();
BENCHMARK_CAPTURE(editReachesTheGame, cutscene, "take", "Altar camera")->UseRealTime();

} // namespace railwright::bench
