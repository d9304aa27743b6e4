#pragma once

#include "core/survey/Playtest.h"

namespace railwright {

/// A replay, with the fault that it shows.
struct Example {
    Replay replay;
    Sighting sighting;
};

/// Drops input from an example for as long as what is left still shows the same cause. Each step of the result has the
/// length that it really takes.
[[nodiscard]] Example shortened(Example example, const Playtest& playtest);

} // namespace railwright
