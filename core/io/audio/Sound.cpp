#include "core/io/audio/Sound.h"

#include "core/base/Error.h"
#include "core/io/Files.h"

#include <QFile>

#include <fmt/format.h>
#include <numeric>
#include <sndfile.h>

namespace railwright {

namespace {

/// A sound file that is open, and whose header has been read.
struct SoundFile {
    explicit SoundFile(const std::string& path) : bytes(QString::fromStdString(path)) {
        requireFile(path);
        if (!bytes.open(QIODevice::ReadOnly))
            throw Error("cannot be opened: " + bytes.errorString().toStdString(), {}, path);
        handle.reset(sf_open_fd(bytes.handle(), SFM_READ, &format, SF_FALSE));
        if (!handle)
            throw Error("the sound cannot be read. It must be a WAV, FLAC, Ogg, MP3 or AIFF file", {}, path);
    }

    /// A file that was written to a pipe does not state its length.
    [[nodiscard]] std::optional<double> statedLength() const {
        return format.frames == SF_COUNT_MAX ? std::nullopt
                                             : std::optional(static_cast<double>(format.frames) / format.samplerate);
    }

    QFile bytes;
    SF_INFO format{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> handle{nullptr, sf_close};
};

} // namespace

double Sound::peakBetween(double from, double to) const {
    const auto indexAt = [&](double seconds) {
        return std::clamp(seconds * rate / samplesInPeak, 0.0, static_cast<double>(peaks.size()));
    };
    const auto first = peaks.begin() + static_cast<std::ptrdiff_t>(indexAt(from));
    const auto last = peaks.begin() + static_cast<std::ptrdiff_t>(std::ceil(indexAt(to)));
    return first < last ? *std::max_element(first, last) : 0;
}

void requireSound(const std::string& path) {
    const SoundFile file(path);
}

double lengthOfSound(const std::string& path) {
    const std::optional<double> stated = SoundFile(path).statedLength();
    return stated ? *stated : readSound(path).length;
}

Sound readSound(const std::string& path, const Progress& progress) {
    constexpr double highestRate = 192'000;
    const SoundFile file(path);
    const SF_INFO& format = file.format;
    Sound sound{static_cast<double>(format.samplerate)};
    const auto requireWithinLimit = [&](double samples) {
        if (samples > Sound::longestMinutes * 60 * sound.rate || sound.rate > highestRate)
            throw Error(fmt::format("the sound is over the limit of {} minutes, or of {} kHz", Sound::longestMinutes,
                                    highestRate / 1000),
                        {}, path);
    };
    requireWithinLimit(file.statedLength().value_or(0) * sound.rate);

    const auto sides = static_cast<std::size_t>(format.channels);
    std::vector<float> run(Sound::samplesInPeak * sides);
    while (const sf_count_t count = sf_readf_float(file.handle.get(), run.data(), Sound::samplesInPeak)) {
        requireWithinLimit(static_cast<double>(std::ssize(sound.samples) + count));
        progress.report(static_cast<double>(sound.samples.size()) /
                        static_cast<double>(std::max<sf_count_t>(format.frames, 1)));
        float peak = 0;
        for (const float* instant = run.data(); instant < run.data() + count * format.channels; instant += sides) {
            const float rest = sides > 2 ? std::accumulate(instant + 2, instant + sides, 0.0F) / 2 : 0;
            StereoSample& sample = sound.samples.emplace_back();
            for (std::size_t side = 0; side < 2; ++side) {
                const float level = std::fmin(std::fmax(instant[std::min(side, sides - 1)] + rest, -1.0F), 1.0F);
                sample.at(side) = static_cast<std::int16_t>(level * 32767);
                peak = std::max(peak, std::abs(level));
            }
        }
        sound.peaks.push_back(peak);
    }
    sound.length = file.statedLength().value_or(sound.duration());
    return sound;
}

} // namespace railwright
