#pragma once

#include "core/bake/Stretches.h"

#include <railwright/anchoring/Placing.h>

namespace railwright {

/// A sequence that is ready to be played at any place, as a game would play it there.
class PlacedSequence {
public:
    /// The sequence must have no problem. Its own take is not baked until a placed one is.
    PlacedSequence(const Program& program, Id sequence);

    [[nodiscard]] const runtime::Mark& anchor() const { return m_anchor; }

    /// Returns the program with the sequence at a place. Its cast is there, and its take is fitted to the scenery.
    [[nodiscard]] Program at(const runtime::Mark& place) const;

    /// The sequence's own take. Any thread may read it.
    [[nodiscard]] const runtime::PlacedSource& source() const;

private:
    class Source;

    Shared<Source> m_source;
    runtime::Mark m_anchor;
};

/// Returns the sightline of a frame as it was baked, carried to a place.
[[nodiscard]] runtime::Sightline sightlineAt(const runtime::PlacedSource& source, const runtime::Carry& by,
                                             double time);

/// Compares a fitted frame with the sightline that it came from.
[[nodiscard]] Squeeze squeezeOf(const runtime::Frame& fitted, const runtime::Sightline& made);

} // namespace railwright
