#pragma once

#include "core/solve/repair/HarmGuard.h"
#include "core/solve/repair/rails/RepairWindow.h"

#include <span>

namespace railwright {

/// Whether two findings are the same fault, before and after a change that may have moved the fault a little in time.
[[nodiscard]] bool isSameFault(const Finding& a, const Finding& b);
[[nodiscard]] bool hasSameFault(std::span<const Finding> findings, const Finding& finding);

/// Changes a project's rails one step at a time, keeping only the steps that help and do no harm.
class RailRepairer {
public:
    /// The repairer changes `now`, which must outlive it, as must the guard.
    RailRepairer(CheckedProgram& now, HarmGuard& guard, Progress progress)
        : m_guard(guard), m_progress(std::move(progress)), m_now(now) {}

    /// Tries every repair method on one finding, and keeps the best result. Returns why no method worked, or an empty
    /// string if the finding has improved.
    std::string mend(const Finding& finding);
    /// Applies the first simple fix for each of many findings of one rule on one rail, and checks the fixes together.
    /// If the fixes do harm, each half of the findings is tried separately.
    void mendTogether(std::span<const Finding> findings, Id rail, const Progress& progress);

    /// The fewest findings that `mendTogether` accepts. With fewer findings, every method is worth trying on each.
    static constexpr std::size_t fewestTogether = 5;

private:
    /// A change that improves the current finding and does no harm.
    struct Candidate {
        CheckedProgram outcome;
        double left = 0; ///< How much of the finding's harm remains, as `harmOf` measures it.
        /// Grows with how far any new warnings are over their limits, and with how much clearance the rail lacks.
        double penalty = 0;
    };

    /// Whether there is a candidate that mends the finding completely, with a penalty under `most`.
    [[nodiscard]] bool settled(double most) const { return m_best && m_best->left == 0 && m_best->penalty < most; }
    std::string reroute(const FaultSpan& faultSpan, const Finding& finding);
    void tryDetour(RepairWindow& window, double cell, const Finding& finding);
    std::string repairTiming(const FaultSpan& faultSpan, const Finding& finding);
    void consider(const Rail& rail, const Finding& finding);

    HarmGuard& m_guard;
    Progress m_progress;
    CheckedProgram& m_now;
    std::optional<Candidate> m_best; ///< The best candidate so far for the current finding.
    /// The guard's objection to the latest change that would have mended the current finding.
    std::string m_objection;
};

} // namespace railwright
