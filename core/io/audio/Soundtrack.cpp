#include "core/io/audio/Soundtrack.h"

#include "core/base/Error.h"
#include "core/document/Ripple.h"

namespace railwright {

Soundtrack::Soundtrack(const Sequence& sequence, const Sounds& sounds, double from) {
    for (const AudioClip& clip : sequence.sounds())
        if (const auto sound = sounds.find(clip.path); sound != sounds.end())
            m_clips.emplace_back(clip, sound->second).first.time -= from;
}

std::vector<StereoSample> Soundtrack::mix(std::int64_t first, std::size_t count) const {
    std::vector<std::array<double, 2>> sums(count);
    for (const auto& [clip, sound] : m_clips) {
        const double length = clip.lengthOf(sound->duration());
        for (std::size_t index = 0; index < count; ++index) {
            const double into = (static_cast<double>(first) + static_cast<double>(index)) / rate - clip.time;
            const double at = (clip.start + into) * sound->rate;
            if (into >= length || at + 1 >= static_cast<double>(sound->samples.size()))
                break;
            const auto whole = static_cast<std::size_t>(std::max(at, 0.0));
            for (std::size_t side = 0; side < 2 && into >= 0; ++side)
                sums[index].at(side) += clip.gainAt(into, length) * std::lerp(1.0 * sound->samples[whole].at(side),
                                                                              1.0 * sound->samples[whole + 1].at(side),
                                                                              at - static_cast<double>(whole));
        }
    }
    std::vector<StereoSample> mixed(count);
    const auto clipped = [](double sum) { return static_cast<std::int16_t>(std::clamp(sum, -32767.0, 32767.0)); };
    std::ranges::transform(sums, mixed.begin(),
                           [&](const auto& sum) { return StereoSample{clipped(sum[0]), clipped(sum[1])}; });
    return mixed;
}

Project withSoundsMeasured(Project project) {
    SoundLengths lengths;
    for (const auto& sequence : project.sequences) {
        for (const Cue& line : sequence->cues) {
            try {
                if (!line.sound.empty() && !lengths.contains(line.sound))
                    lengths.emplace(line.sound, lengthOfSound(line.sound));
            } catch (const Error&) {
                continue; // `problemsWithSounds` reports it.
            }
        }
    }
    return withSoundLengths(std::move(project), lengths);
}

std::vector<std::string> problemsWithSounds(const Project& project, const std::vector<Ref>& takes) {
    Project chosen;
    for (const Ref take : takes)
        if (const Shared<Sequence> sequence = find(project.sequences, take.id))
            chosen.sequences.push_back(sequence);
    std::vector<std::string> problems;
    for (const std::string& path : soundFilesOf(chosen)) {
        try {
            requireSound(path);
        } catch (const Error& error) {
            problems.emplace_back(error.what());
        }
    }
    return problems;
}

} // namespace railwright
