#include "widgets/viewport/Video.h"
#include "core/io/export/Export.h"
#include "tests/support/Editor.h"
#include "tests/support/Programs.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>

namespace railwright::test::videoTest {

namespace {

/// A small red marker, filmed by a shaking, zooming rail camera and then, after a cut, from a tripod.
const std::string marked =
    "'lighting': {'sunStrength': 0, 'sky': '#c0c0c0', 'horizon': '#c0c0c0', 'ground': '#c0c0c0'},"
    "'props': [{'name': 'Marker', 'position': [0, 0, -10], 'size': [0.4, 0.4, 0.4], 'colour': '#ff0000'}],"
    "'rails': [{'name': 'Pass', 'duration': 1, 'points': [{'position': [-3, 1, 0], 'fov': 50}, {'position': [3, -1, "
    "0], 'fov': 35}]}],"
    "'cameras': [{'name': 'Move', 'body': {'type': 'rail', 'rail': 'Pass'}, 'aim': {'type': 'keys'}, 'shake': "
    "{'preset': 'rough'}},"
    "{'name': 'Still', 'body': {'type': 'fixed', 'position': [-2, -2, 0]}}],"
    "'sequences': [{'name': 'Scene', 'shots': [{'camera': 'Move', 'duration': 0.7}, {'camera': 'Still', 'duration': "
    "0.3}]}]";

constexpr VideoFormat format{320, 180, 10};

bool render(const QString& path, const FrameCounter& progress = [](std::size_t, std::size_t) { return true; }) {
    return renderVideo(renderer(), projectOf(marked), {}, {"Scene", path.toStdString(), format}, progress);
}

Pixel markerIn(const QImage& image) {
    Pixel sum;
    double weight = 0;
    const int sky = image.pixelColor(0, 0).green();
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (const int covered = sky - image.pixelColor(x, y).green(); covered > 20) {
                sum = sum + Pixel{x + 0.5, y + 0.5} * covered;
                weight += covered;
            }
        }
    }
    return sum * (1 / weight);
}

/// Where the marker should appear in each picture, computed from the exported numbers alone by the pinhole formula.
/// One second at 10 frames a second is ten pictures, so the frame at the take's very end has none.
std::vector<Pixel> markerByExport() {
    const QJsonArray frames = QJsonDocument::fromJson(QByteArray::fromStdString(
        printExport(compile(withOutputFormat(projectOf(marked), format.fps, "320:180")))))["takes"][2]["frames"]
                                  .toArray();
    std::vector<Pixel> pixels;
    for (const QJsonValue frame : frames) {
        const Vec3 seen =
            inverse(test::rotationOf(frame["rotation"])) * (Vec3{0, 0, -10} - vectorOf(frame["position"]));
        const double scale = 90 / std::tan(radians(frame["fovVertical"].toDouble()) / 2) / -seen.z;
        pixels.push_back({160 + seen.x * scale, 90 - seen.y * scale});
    }
    pixels.resize(10);
    return pixels;
}

QStringList filesIn(const QTemporaryDir& folder) {
    return QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

} // namespace

class VideoTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsTheExportsFrameInEachPng() {
        const QTemporaryDir folder;
        QVERIFY(render(folder.filePath("shot.png")));
        const std::vector<Pixel> expected = markerByExport();
        QCOMPARE(filesIn(folder).size(), 10);
        for (std::size_t index = 0; index < expected.size(); ++index)
            CHECK_NEAR(markerIn(QImage(folder.filePath(QString("shot_%1.png").arg(index, 5, 10, QChar('0'))))),
                       expected[index], 0.3);
    }

    void showsTheExportsFrameInEachFrameOfAnMp4() {
        const QTemporaryDir folder;
        write(folder.filePath("scene.railwright"), projectText(marked));
        const QString video = folder.filePath("-y a&b: %d.mp4");
        QCOMPARE(QProcess::execute(EDITOR_PROGRAM, {folder.filePath("scene.railwright"), "--render", video, "--size",
                                                    "320x180", "--fps", "10"}),
                 0);
        QProcess decoder;
        decoder.setStandardInputFile(video);
        decoder.start("ffmpeg", QProcess::splitCommand(u"-v error -i - -f rawvideo -pix_fmt rgb24 -"));
        QVERIFY(decoder.waitForFinished());
        const QByteArray bytes = decoder.readAllStandardOutput();
        const std::vector<Pixel> expected = markerByExport();
        constexpr std::size_t frameBytes = 320UL * 180 * 3;
        QCOMPARE(static_cast<std::size_t>(bytes.size()), expected.size() * frameBytes);
        for (std::size_t index = 0; index < expected.size(); ++index)
            CHECK_NEAR(markerIn(QImage(reinterpret_cast<const uchar*>(bytes.data()) + index * frameBytes, 320, 180,
                                       QImage::Format_RGB888)),
                       expected[index], 0.7);
    }

    void stampsATimecodeWhenAsked() {
        QCOMPARE(timecodeOf(24 * 3723 + 5, 24), "01:02:03:05");
        const QTemporaryDir folder;
        QVERIFY(renderVideo(renderer(), projectOf(marked), {},
                            {"Still", folder.filePath("t.png").toStdString(), {320, 180, 2}, true},
                            [](std::size_t, std::size_t) { return true; }));
        const QImage first(folder.filePath("t_00000.png"));
        const QImage second(folder.filePath("t_00001.png"));
        QVERIFY(first != second && first.copy(0, 0, 320, 150) == second.copy(0, 0, 320, 150));
    }

    void leavesNothingWhenCancelled() {
        const QTemporaryDir folder;
        for (const QString name : {"shot.mp4", "shot.png"})
            QVERIFY(!render(folder.filePath(name), [](std::size_t done, std::size_t) { return done < 3; }));
        QCOMPARE(filesIn(folder), QStringList());
    }

    void keepsTheOldVideoWhenFfmpegIsMissingOrTheDiskIsFull() {
        const QTemporaryDir folder;
        const QTemporaryDir tools;
        const QString video = folder.filePath("shot.mp4");
        write(video, "old");
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", tools.path().toUtf8());
        CHECK_SAYS(errorFrom([&] { render(video); }), "needs ffmpeg, which is not on the PATH");

        qputenv("PATH", QFile::encodeName(QCoreApplication::applicationDirPath() + "/failing-tools"));
        CHECK_SAYS(errorFrom([&] { render(video); }),
                   "shot.mp4: cannot be written: ffmpeg says: No space left on device");
        CHECK_SAYS(errorFrom([&] { render(folder.filePath("nowhere/shot.png")); }), "cannot be written");
        QCOMPARE(filesIn(folder), QStringList("shot.mp4"));
        QCOMPARE(bytesOf(video), "old");
    }

    void lastsAsLongAsItsTake() {
        const QTemporaryDir folder;
        QVERIFY(render(folder.filePath("shot.mp4")));
        CHECK_SAYS(QString(run("ffprobe", {"-show_format", folder.filePath("shot.mp4")}).out), "duration=1.000000");
    }

    void refusesAMissingSoundAndEnds() {
        const QTemporaryDir folder;
        write(folder.filePath("scene.railwright"),
              projectText("'cameras': [{'name': 'C', 'body': {'type': 'fixed', 'position': [0, 1, 0]}}], 'sequences': "
                          "[{'name': 'Q', 'shots': [{'camera': 'C', 'duration': 1}], 'audio': [{'path': 'no.wav'}]}]"));
        RunOptions options;
        options.display = true;
        const Outcome outcome = run(
            EDITOR_PROGRAM, {folder.filePath("scene.railwright"), "--render", folder.filePath("shot.mp4")}, options);
        QCOMPARE(outcome.status, 2);
        CHECK_SAYS(outcome.messages, "no.wav");
        QCOMPARE(filesIn(folder), QStringList("scene.railwright"));
    }

    void replacesAllOfALongerRender() {
        const QTemporaryDir folder;
        for (const QString name : {"shot_00009.png", "shot_00010.png", "shot_00011.png"})
            write(folder.filePath(name), "old");
        QVERIFY(render(folder.filePath("shot.png")));
        QCOMPARE(filesIn(folder).size(), 10);
    }
};

TEST_SUITE(VideoTest)

} // namespace railwright::test::videoTest

#include "VideoTest.moc"
