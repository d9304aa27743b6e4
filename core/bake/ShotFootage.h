#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// One shot of a sequence with its handles, which are what its camera would show before the cut to it and after the
/// cut from it. Where there is a blend instead of a cut, the handle shows that as the sequence does.
class ShotFootage {
public:
    /// The sequence must have no problem. `handles` is how many seconds past the shot's end may be asked for.
    ShotFootage(const Program& program, Id sequence, std::size_t shot, double handles);

    /// The frame at a second of the sequence.
    [[nodiscard]] BakedFrame at(double time) const;

private:
    Shot m_shot;
    double m_start = 0;
    Range m_asCut; ///< The seconds that come from the sequence's own take.
    Shared<LazyTake> m_sequence;
    Shared<LazyTake> m_camera; ///< The sequence as it would be with only this shot.
};

} // namespace railwright
