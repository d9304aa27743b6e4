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
    /// Where a camera is and which way it looks.
    struct Gaze {
        Vec3 eye;
        Vec3 forward;
    };

    /// The first frame of a stretch, and the time of its last.
    struct Opening {
        runtime::Frame frame;
        const Camera* camera = nullptr;
        const BuiltSubject* subject = nullptr; ///< Null if it shows nobody.
        double end = 0;
        std::vector<Gaze> gazes; ///< One for each frame, if it shows nobody.
    };

    [[nodiscard]] SceneSnapshot levelAt(double time) const;
    [[nodiscard]] const BuiltSubject* subjectOf(const runtime::Frame& frame, const BuiltCamera& camera) const;
    [[nodiscard]] Vec3 pivotOf(const Opening& opening, double time) const;
    [[nodiscard]] runtime::Stretch stretchOnSubject(const Opening& opening) const;
    [[nodiscard]] runtime::Stretch stretchOnNobody(const Opening& opening) const;

    const Program& m_stage;
    const Sequence& m_sequence;
    std::vector<Opening> m_openings;
};

} // namespace railwright
