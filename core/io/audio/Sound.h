#pragma once

#include "core/base/Maths.h"
#include "core/base/Progress.h"

#include <map>
#include <string>
#include <vector>

namespace railwright {

/// The left and right samples of one instant.
using StereoSample = std::array<std::int16_t, 2>;

/// A sound file, decoded whole.
struct Sound {
    static constexpr double longestMinutes = 30;
    static constexpr std::size_t samplesInPeak = 128;

    double rate = 48'000; ///< Samples a second.
    std::vector<StereoSample> samples;
    std::vector<float> peaks; ///< The loudest sample of each run of `samplesInPeak`, from 0 to 1.

    double length = 0; ///< In seconds, as `lengthOfSound` gives it.

    [[nodiscard]] double duration() const { return static_cast<double>(samples.size()) / rate; }
    /// How loud the sound gets between two of its own seconds, from 0 to 1.
    [[nodiscard]] double peakBetween(double from, double to) const;
};

/// The sounds that have been read, by path.
using Sounds = std::map<std::string, Shared<Sound>>;

inline constexpr std::array<std::string_view, 7> soundSuffixes{"wav", "flac", "ogg", "opus", "mp3", "aif", "aiff"};

/// Throws an Error that names the file and the cause, unless the file is there and begins as a sound does.
void requireSound(const std::string& path);

/// Returns a sound's length in seconds, without decoding it if its header says. Throws an Error as `readSound` does.
[[nodiscard]] double lengthOfSound(const std::string& path);

/// Reads a sound, and mixes any channels after the second into both. Throws an Error that names the file and the cause.
[[nodiscard]] Sound readSound(const std::string& path, const Progress& progress = {});

} // namespace railwright
