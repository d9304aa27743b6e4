#pragma once

#include "tests/support/Support.h"

namespace railwright::test {

/// The fields of a scene called Q, at 25 frames a second. A speaks from 0 to 2 s, B from 2 to 5 and A from 6 to 8.
/// Its shots are Wide until 2, Push until 7 and Wide until 10. Push has FOV keys at the sequence's seconds 3 and 6. B
/// waves at 2.4 and 6, A walks a rail from 6, there are events at 1, 4.8 and 9, and a sound starts at 6.
[[nodiscard]] std::string dialogueFields();

/// Compiles a project as it is staged for its first sequence.
[[nodiscard]] Shared<Program> sceneOf(const Project& project, const LevelAssets& assets = {});

/// Writes a WAV file of a steady level, which is half of full scale.
void writeSteadySound(const QString& path, double seconds);

/// Checks two lists of times against each other.
[[nodiscard]] bool sameTimes(const std::vector<double>& actual, const std::vector<double>& expected);

template <class Part>
[[nodiscard]] std::vector<double> timesIn(const std::vector<Part>& parts) {
    std::vector<double> times(parts.size());
    std::ranges::transform(parts, times.begin(), &Part::time);
    return times;
}

} // namespace railwright::test
