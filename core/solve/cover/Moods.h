#pragma once

#include "core/solve/cover/SceneSteps.h"

namespace railwright {

/// How a step would best be shown.
struct Mood {
    double closeness = 0;  ///< From 0 for a wide shot to 1 for a close-up.
    double shotLength = 3; ///< The median, in seconds.
    bool reaction = false; ///< Whether the listener matters more than the speaker.
};

/// Returns a mood for each step. The scene draws closer and quickens as it goes on, and opens out again now and then.
/// Every so often, a long line makes room for the listener's reaction.
[[nodiscard]] std::vector<Mood> moodsOf(const std::vector<SceneStep>& steps, Taste& taste);

} // namespace railwright
