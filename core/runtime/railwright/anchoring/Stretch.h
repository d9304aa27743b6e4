#pragma once

#include "../Vec3.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace railwright::runtime {

/// The line of a shot at one moment.
struct LineSample {
    Vec3 position; ///< The subject's feet.
    Vec3 toward;   ///< The partner's feet, or else a point that the subject faces.
};

/// How a stretch's picture has the subject's partner.
enum class PartnerShown : std::uint8_t { Not, Beside, InFront };

/// The part of a sequence's take from one cut to the next, with what is needed to fit it to another place. All of it is
/// in the project's space.
struct Stretch {
    double start = 0; ///< The times of its first frame and its last.
    double end = 0;
    std::string subject;  ///< Whom it shows, or empty if it shows nobody.
    double eyeHeight = 0; ///< The subject's. The camera is mirrored, swung and drawn in about the point this high.
    std::string partner;  ///< Who is at the other end of the line, or empty if the subject is alone.
    double partnerHeight = 0;
    PartnerShown partnerShown = PartnerShown::Not;
    std::vector<LineSample> samples; ///< Evenly spread from the start to the end, and never empty.

    [[nodiscard]] LineSample lineAt(double time) const {
        const std::size_t last = samples.size() - 1;
        const double along =
            end > start ? std::clamp((time - start) / (end - start), 0.0, 1.0) * static_cast<double>(last) : 0;
        const auto index = static_cast<std::size_t>(along);
        const LineSample& next = samples[std::min(index + 1, last)];
        const double share = along - static_cast<double>(index);
        return {lerp(samples[index].position, next.position, share), lerp(samples[index].toward, next.toward, share)};
    }
};

/// The index of the stretch that holds the time of a frame. There must be a stretch.
[[nodiscard]] inline std::size_t stretchIndexAt(const std::vector<Stretch>& stretches, double time) {
    const auto next = std::upper_bound(stretches.begin() + 1, stretches.end(), time + 1e-6,
                                       [](double at, const Stretch& stretch) { return at < stretch.start; });
    return static_cast<std::size_t>(next - stretches.begin() - 1);
}

} // namespace railwright::runtime
