#pragma once

#include "core/solve/cover/Coverage.h"

namespace railwright {

/// One shot of a cut: a camera, by its index in the coverage, and the seconds at which it starts and ends.
struct ChosenShot {
    std::size_t camera = 0;
    double start = 0;
    double end = 0;
};

/// Chooses the best cut by dynamic programming over camera and shot length (Galvane et al., 2015). A shot costs more if
/// it does not favour the speaker or the reaction, is not as close as the moment wants, or is far from a log-normal
/// rhythm. A jump cut, a cut along the same axis or across the line, a cut during a walk or a turn, a reverse that does
/// not match and an opening that does not establish the scene are taken only if nothing else is possible.
[[nodiscard]] std::vector<ChosenShot> chooseCut(const Program& program, const std::vector<SceneStep>& steps,
                                                const std::vector<CoveringCamera>& cameras, Taste& taste,
                                                const Progress& progress);

} // namespace railwright
