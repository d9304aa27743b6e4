#include "widgets/workspace/Speaker.h"

#include "core/base/Error.h"
#include "core/io/audio/Soundtrack.h"

#ifdef QT_MULTIMEDIA_LIB
#include <QAudioSink>
#include <QMediaDevices>
#endif

namespace railwright {

#ifdef QT_MULTIMEDIA_LIB

namespace {

class SystemSpeaker : public Speaker {
public:
    SystemSpeaker(const QAudioDevice& device, const QAudioFormat& format) : m_sink(device, format) {
        constexpr qint64 microsecondsQueued = 300'000; // Enough to play on while the window draws a slow frame.
        m_sink.setBufferSize(format.bytesForDuration(microsecondsQueued));
    }

    [[nodiscard]] std::size_t queued() const override {
        return m_stream == nullptr
                   ? 0
                   : static_cast<std::size_t>(std::max<qsizetype>(m_sink.bufferSize() - m_sink.bytesFree(), 0)) /
                         sizeof(StereoSample);
    }

    std::size_t write(std::span<const StereoSample> samples) override {
        if (m_stream == nullptr || m_sink.state() == QAudio::StoppedState)
            m_stream = m_sink.start();
        const qint64 written = m_stream == nullptr ? 0
                                                   : m_stream->write(reinterpret_cast<const char*>(samples.data()),
                                                                     static_cast<qint64>(samples.size_bytes()));
        return static_cast<std::size_t>(std::max<qint64>(written, 0)) / sizeof(StereoSample);
    }

    void discard() override {
        if (std::exchange(m_stream, nullptr) != nullptr) {
            m_sink.reset();
            m_sink.stop();
        }
    }

private:
    QAudioSink m_sink;
    QIODevice* m_stream = nullptr;
};

} // namespace

std::unique_ptr<Speaker> Speaker::open() {
    QAudioFormat format;
    format.setSampleRate(Soundtrack::rate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        throw Error("this computer has no sound output");
    return std::make_unique<SystemSpeaker>(device, format);
}

#else

std::unique_ptr<Speaker> Speaker::open() {
    throw Error("this Railwright was built without Qt Multimedia");
}

#endif

} // namespace railwright
