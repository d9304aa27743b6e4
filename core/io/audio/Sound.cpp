#include "core/io/audio/Sound.h"

#include "core/base/Error.h"
#include "core/io/Files.h"

#include <QFile>

#include <fmt/format.h>
#include <numeric>
#include <sndfile.h>

namespace railwright {

double Sound::peakBetween(double from, double to) const {
    const auto indexAt = [&](double seconds) {
        return std::clamp(seconds * rate / samplesInPeak, 0.0, static_cast<double>(peaks.size()));
    };
    const auto first = peaks.begin() + static_cast<std::ptrdiff_t>(indexAt(from));
    const auto last = peaks.begin() + static_cast<std::ptrdiff_t>(std::ceil(indexAt(to)));
    return first < last ? *std::max_element(first, last) : 0;
}

Sound readSound(const std::string& path, const Progress& progress) {
    constexpr double highestRate = 192'000;
    QFile bytes(QString::fromStdString(path));
    if (!isFile(path) || !bytes.open(QIODevice::ReadOnly))
        throw Error("the sound file is missing, or cannot be opened", {}, path);
    SF_INFO format{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open_fd(bytes.handle(), SFM_READ, &format, SF_FALSE),
                                                           sf_close);
    if (!file)
        throw Error("the sound cannot be read. It must be a WAV, FLAC, Ogg, MP3 or AIFF file", {}, path);
    Sound sound{static_cast<double>(format.samplerate)};
    const double most = Sound::longestMinutes * 60 * sound.rate;
    if (static_cast<double>(format.frames) > most || sound.rate > highestRate)
        throw Error(fmt::format("the sound is over the limit of {} minutes, or of {} kHz", Sound::longestMinutes,
                                highestRate / 1000),
                    {}, path);

    const auto sides = static_cast<std::size_t>(format.channels);
    std::vector<float> run(Sound::samplesInPeak * sides);
    while (const sf_count_t count = static_cast<double>(sound.samples.size()) < most
                                        ? sf_readf_float(file.get(), run.data(), Sound::samplesInPeak)
                                        : 0) {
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
    return sound;
}

} // namespace railwright
