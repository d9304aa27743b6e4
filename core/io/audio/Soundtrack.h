#pragma once

#include "core/document/Access.h"
#include "core/io/audio/Sound.h"

namespace railwright {

/// The sounds of one sequence, mixed on demand.
class Soundtrack {
public:
    static constexpr int rate = 48'000;

    Soundtrack() = default;
    /// A clip whose file is not among the sounds is silent. The soundtrack begins at the sequence's second `from`.
    Soundtrack(const Sequence& sequence, const Sounds& sounds, double from = 0);

    [[nodiscard]] bool empty() const { return m_clips.empty(); }
    /// Returns `count` samples, starting `first` samples into the soundtrack.
    [[nodiscard]] std::vector<StereoSample> mix(std::int64_t first, std::size_t count) const;

private:
    std::vector<std::pair<AudioClip, Shared<Sound>>> m_clips;
};

/// Returns the project with each line as long as its sound now is. A sound that cannot be read keeps the length that
/// was saved for it.
[[nodiscard]] Project withSoundsMeasured(Project project);

/// Returns a message for each sound of these takes that is missing or cannot be read.
[[nodiscard]] std::vector<std::string> problemsWithSounds(const Project& project, const std::vector<Ref>& takes);

} // namespace railwright
