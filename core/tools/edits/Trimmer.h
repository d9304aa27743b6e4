#pragma once

#include "core/bake/Program.h"
#include "core/document/Edit.h"
#include "core/document/Ripple.h"

namespace railwright {

/// Trims, slips and splits what has a length on the timeline: shots, lines, sounds and clips. Times are the screen's.
/// They snap to frames, and stop where the part would vanish or run out of footage.
class Trimmer {
public:
    /// The program must be staged for the take that is being edited.
    Trimmer(Shared<Program> program, SoundLengths sounds)
        : m_program(std::move(program)), m_sounds(std::move(sounds)) {}

    /// Whether a kind of part shows a stretch of something longer, and so can be slipped, split and trimmed at its
    /// head.
    [[nodiscard]] static bool hasFootage(Kind kind) {
        return kind == Kind::Shot || kind == Kind::Audio || kind == Kind::Clip;
    }
    [[nodiscard]] static bool hasLength(Kind kind) { return hasFootage(kind) || kind == Kind::Cue; }

    /// When a part begins and ends. One that has no length gives its time twice, on its owner's clock.
    [[nodiscard]] Range spanOf(Ref part) const;

    /// Makes a part end at a time. A shot or a line ripples.
    [[nodiscard]] Edit trimEnd(Ref part, double time) const;
    /// Drops a part's footage before a time, or brings more back. A shot closes up to the one before it, and ripples.
    [[nodiscard]] Edit trimHead(Ref part, double time) const;
    /// Moves the cut before a shot. The shots on both sides keep their footage in place, and nothing else moves.
    [[nodiscard]] Edit roll(Ref shot, double time) const;
    /// Moves a part's footage later by some seconds, within the same span.
    [[nodiscard]] Edit slip(Ref part, double seconds) const;
    /// Splits the parts that have footage on both sides of a time, and selects the later halves.
    [[nodiscard]] Edit split(const Selection& parts, double time) const;
    /// Sets the "fadeIn" or the "fadeOut" of a shot or a sound.
    [[nodiscard]] Edit fade(Ref part, std::string_view key, double seconds) const;
    /// Makes a line begin at a time, by changing the pause before it, which ripples.
    [[nodiscard]] Edit delayLine(Ref line, double time) const;

    /// Says in frames how a part differs from what it was in `before`, where it was `was`.
    [[nodiscard]] std::string readout(Ref part, const Trimmer& before, Ref was) const;

private:
    [[nodiscard]] const Project& project() const { return m_program->project; }
    [[nodiscard]] double frame() const { return 1 / project().settings->fps; }
    [[nodiscard]] double numberOf(Ref part, std::string_view key) const;
    /// The seconds on a part's own clock between two times. A clip keeps the world's.
    [[nodiscard]] double ownSeconds(Ref part, double from, double to) const;
    [[nodiscard]] double speedOf(Ref part) const { return part.kind == Kind::Clip ? numberOf(part, "speed") : 1; }
    [[nodiscard]] double footageAt(Ref part, double time) const;
    [[nodiscard]] double fileLengthOf(Ref sound) const;

    Shared<Program> m_program;
    SoundLengths m_sounds;
};

} // namespace railwright
