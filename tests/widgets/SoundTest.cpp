#include "core/io/audio/Soundtrack.h"
#include "tests/support/Editor.h"
#include "tests/support/Programs.h"
#include "widgets/viewport/Video.h"
#include "widgets/workspace/SoundPlayer.h"

namespace railwright::test::soundTest {
namespace {

/// Has ffmpeg write one second of a 441 Hz tone at half of full scale, and returns the file's path.
std::string tone(const QTemporaryDir& folder, const QString& name, int rate = 44'100) {
    run("ffmpeg",
        {"-f", "lavfi", "-i", QString("aevalsrc=0.5*sin(2*PI*441*t):d=1:s=%1").arg(rate), folder.filePath(name)});
    return folder.filePath(name).toStdString();
}

std::string sceneWith(const std::string& sound) {
    return "'cameras': [{'name': 'C', 'body': {'type': 'fixed', 'position': [0, 1, 0]}}], 'sequences': [{'name': 'Q', "
           "'shots': [{'camera': 'C', 'duration': 3}], 'audio': [{'path': '" +
           sound + "', 'time': 1, 'gain': 0.5}]}]";
}

double loudestOf(std::span<const StereoSample> samples) {
    double loudest = 0;
    for (const StereoSample& sample : samples)
        loudest = std::max(loudest, std::abs(sample[1] / 32768.0));
    return loudest;
}

class RecordingSpeaker : public Speaker {
public:
    explicit RecordingSpeaker(std::vector<StereoSample>& heard) : m_heard(heard) {}
    [[nodiscard]] std::size_t queued() const override { return 1; }
    std::size_t write(std::span<const StereoSample> samples) override {
        m_heard.insert(m_heard.end(), samples.begin(), samples.end());
        return samples.size();
    }
    void discard() override { m_heard.clear(); }

private:
    std::vector<StereoSample>& m_heard;
};

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsASoundHoweverItWasSaved() {
        const QTemporaryDir folder;
        for (const auto& [name, rate] : {std::pair("a.wav", 8000),
                                         {"звук.WAV", 96'000},
                                         {"a.flac", 44'100},
                                         {"a.ogg", 22'050},
                                         {"a.mp3", 44'100},
                                         {"a.aiff", 48'000}}) {
            const Sound sound = readSound(tone(folder, name, rate));
            CHECK_NEAR(sound.duration(), 1, 0.06);
            CHECK_NEAR(sound.peakBetween(0.2, 0.8), 0.5, 0.04);
        }
        write(folder.filePath("text.wav"), "not a sound");
        CHECK_SAYS(errorFrom([&] { std::ignore = readSound(folder.filePath("text.wav").toStdString()); }), "text.wav");
    }

    void mixesEachSoundAtItsTimeAndGain() {
        const QTemporaryDir folder;
        const std::string path = tone(folder, "a.wav");
        const std::vector<StereoSample> mixed =
            Soundtrack(*projectOf(sceneWith(path)).sequences[0], {{path, share(readSound(path))}}).mix(47'000, 2000);
        for (std::size_t index = 0; index < mixed.size(); ++index) {
            const double time = std::max(static_cast<double>(index) - 1000, 0.0) / 48'000;
            CHECK_NEAR(mixed[index][0] / 32768.0, 0.25 * std::sin(radians(360 * 441 * time)), 0.001);
        }
    }

    void isHeardInScrubbingAndPlayback() {
        const QTemporaryDir folder;
        Workspace workspace;
        std::vector<StereoSample> heard;
        const SoundPlayer player(workspace, [&] { return std::make_unique<RecordingSpeaker>(heard); });
        workspace.open(projectOf(sceneWith(tone(folder, "a.wav"))));
        workspace.activate(workspace.state().project().sequences[0]->id);
        QTRY_COMPARE(workspace.state().sounds.size(), 1U);
        workspace.playback().seek(0.5);
        QCOMPARE(loudestOf(heard), 0);
        workspace.playback().seek(1.5);
        CHECK_NEAR(loudestOf(heard), 0.25, 0.01);
        workspace.playback().setPlaying(true);
        QTRY_VERIFY(heard.size() > 9600);
        CHECK_NEAR(loudestOf(std::span(heard).first(9600)), 0.25, 0.01);
        workspace.playback().setPlaying(false);
        QVERIFY(heard.empty());
    }

    void goesIntoAVideoAtAFractionalFrameRate() {
        const QTemporaryDir folder;
        const QString video = folder.filePath("shot.mp4");
        QVERIFY(renderVideo(renderer(), projectOf(sceneWith(tone(folder, "a.ogg"))), {},
                            {"Q", video.toStdString(), {32, 18, 24000 / 1001.0}},
                            [](std::size_t, std::size_t) { return true; }));
        CHECK_SAYS(QString(run("ffprobe", {"-show_streams", video}).out), "r_frame_rate=24000/1001");
        run("ffmpeg", {"-i", video, folder.filePath("back.wav")});
        const Sound back = readSound(folder.filePath("back.wav").toStdString());
        CHECK_NEAR(back.peakBetween(0, 0.95), 0, 0.01);
        CHECK_NEAR(back.peakBetween(1.02, 1.1), 0.25, 0.04);
        CHECK_NEAR(back.peakBetween(2.05, 3), 0, 0.01);
    }

    void readsAFlacThatDoesNotStateItsLength() {
        const QTemporaryDir folder;
        // ffmpeg cannot go back in a pipe to fill in the length.
        write(folder.filePath("piped.flac"),
              run("ffmpeg", {"-f", "lavfi", "-i", "sine=d=2:r=44100", "-f", "flac", "-"}).out.toStdString());
        CHECK_NEAR(readSound(folder.filePath("piped.flac").toStdString()).duration(), 2, 1e-9);
    }

    void isNeverOverwrittenByItsOwnMix() {
        const QTemporaryDir folder;
        const Project project = projectOf(sceneWith(tone(folder, "shot_sound.wav")));
        CHECK_SAYS(errorFrom([&] {
                       std::ignore = renderVideo(renderer(), project, {},
                                                 {"Q", folder.filePath("shot.png").toStdString(), {32, 18, 1}},
                                                 [](std::size_t, std::size_t) { return true; });
                   }),
                   "which this would overwrite");
    }
};

TEST_SUITE(SoundTest)

} // namespace railwright::test::soundTest

#include "SoundTest.moc"
