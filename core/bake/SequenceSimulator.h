#pragma once

#include "core/bake/TakeSimulator.h"

namespace railwright {

/// Plays one sequence from its start.
struct SequenceSimulator : TakeSimulator {
    using TakeSimulator::TakeSimulator;

    [[nodiscard]] BakedFrame step(double time, double seconds) { return (*this)(time, seconds); }
};

} // namespace railwright
