#pragma once

#include "core/bake/Program.h"

#include <railwright/anchoring/Stretch.h>

namespace railwright {

// In this file, `stage` is the program as the sequence stages it.

/// Null if nobody is in the sequence.
[[nodiscard]] const BuiltSubject* firstOfCast(const Program& stage, const Sequence& sequence);

[[nodiscard]] runtime::Mark anchorOf(const Program& stage, const Sequence& sequence);

/// Works out what a runtime needs to fit a sequence to another place, as the frames of its take go by.
class StretchList {
public:
    /// Both arguments must outlive the list.
    StretchList(const Program& stage, const Sequence& sequence) : m_stage(stage), m_sequence(sequence) {}

    void add(const runtime::Frame& frame, const FrameNotes& notes);
    [[nodiscard]] std::vector<runtime::Stretch> stretches() const;

private:
    /// The first frame of a stretch, and the time of its last.
    struct Opening {
        runtime::Frame frame;
        Id camera = 0;
        Id favoured = 0;
        double end = 0;
    };

    [[nodiscard]] const BuiltSubject* subjectOf(const Opening& opening) const;
    [[nodiscard]] runtime::Stretch stretchOf(const Opening& opening) const;

    const Program& m_stage;
    const Sequence& m_sequence;
    std::vector<Opening> m_openings;
};

} // namespace railwright
