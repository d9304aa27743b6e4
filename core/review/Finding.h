#pragma once

#include "core/document/Project.h"

#include <tuple>

namespace railwright {

/// One fault of one take, over one span of time.
struct Finding {
    Rule rule = Rule::Clipping;
    double start = 0;
    double end = 0;
    double worstAt = 0;  ///< The moment to look at.
    double value = 0;    ///< The worst, in the rule's own unit (docs/checking.md).
    double gravity = 0;  ///< How bad that is. Only those of one rule compare.
    std::string object;  ///< What is clipped or in the way; else the subject or the camera.
    std::string subject; ///< Whom it is about, for the rules that are about someone.
    std::string message; ///< What is wrong and what to do, in sentences.

    Id take = 0;
    std::vector<std::string> aspects; ///< Those in which it shows.
    std::vector<Vec3> path;           ///< Where the camera goes meanwhile.
    Id waiver = 0;                    ///< The one that covers it, if any.

    [[nodiscard]] bool isError() const { return nameOf(rule).error; }
    [[nodiscard]] bool waived() const { return waiver != 0; }
    /// Whether they are the same fault, perhaps seen in another aspect or after an edit.
    [[nodiscard]] bool overlaps(const Finding& other, double slack = 0) const {
        return std::tie(take, rule, subject) == std::tie(other.take, other.rule, other.subject) &&
               start <= other.end + slack && other.start <= end + slack;
    }
    /// Grows to take in another, and speaks of the worse of the two.
    void absorb(const Finding& other) {
        const auto span = std::pair(std::min(start, other.start), std::max(end, other.end));
        if (other.gravity > gravity)
            *this = other;
        std::tie(start, end) = span;
    }
};

} // namespace railwright
