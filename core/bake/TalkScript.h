#pragma once

#include "core/bake/cast/BuiltSubject.h"

namespace railwright {

struct Program;

/// What the editor tells a conversation camera in place of a game: who takes part, and who talks when.
struct TalkScript {
    struct Turn {
        double time = 0;
        std::size_t speaker = 0; ///< An index into the party.

        bool operator==(const Turn&) const = default;
    };

    List<BuiltSubject> party;
    std::vector<Turn> turns; ///< In order of time.
    double duration = 0;

    /// Whoever spoke last by a time, if anyone has.
    [[nodiscard]] std::optional<std::size_t> speakerAt(double time) const;

    bool operator==(const TalkScript&) const = default;
};

/// Returns the lines of the sequence that a program is staged for. With none, the script is a made-up exchange between
/// `first`, or else the first subject, and whoever is nearest.
[[nodiscard]] TalkScript scriptOf(const Program& program, const Shared<BuiltSubject>& first);

} // namespace railwright
