#pragma once

#include "core/review/HarmGuard.h"
#include "core/review/Stretch.h"

#include <span>

namespace railwright {

/// Whether two findings are one fault, before and after a change that may have moved it a little in time.
[[nodiscard]] bool isSameFault(const Finding& a, const Finding& b);
[[nodiscard]] bool hasSameFault(std::span<const Finding> findings, const Finding& finding);

/// Changes a project's rails one step at a time, keeping only the steps that help and do no harm.
class Mender {
public:
    /// The original must outlive the mender.
    Mender(const CheckedProgram& original, const Progress& progress)
        : m_guard(original, progress), m_progress(progress), m_now(original) {}

    [[nodiscard]] const CheckedProgram& now() const { return m_now; }

    /// Tries every way that it knows on one finding. Returns why none worked, or nothing if the finding is better.
    std::string mend(const Finding& finding);
    /// Tries the first plain answer to each of many findings of one rule on one rail, and checks them together. If
    /// that does harm, it tries each half of them.
    void mendTogether(std::span<const Finding> findings, Id rail, const Progress& progress);

    /// With fewer findings than this, each is worth trying in every way.
    static constexpr std::size_t fewestTogether = 5;

private:
    struct Offer {
        CheckedProgram outcome;
        double left = 0;    ///< Of the finding's harm.
        double blemish = 0; ///< How far any new warnings are over their limits, and how short of room the rail is.
    };

    /// Whether there is an offer that mends the finding wholly, with a blemish under `most`.
    [[nodiscard]] bool settled(double most) const { return m_best && m_best->left == 0 && m_best->blemish < most; }
    std::string reroute(const Ride& ride, const Finding& finding);
    void tryRound(Stretch& stretch, double cell, const Finding& finding);
    std::string ease(const Ride& ride, const Finding& finding);
    void offer(const Rail& rail, const Finding& finding);

    HarmGuard m_guard;
    Progress m_progress;
    CheckedProgram m_now;
    std::optional<Offer> m_best; ///< For the finding in hand.
    std::string m_objection;     ///< To the latest change that would have mended that finding.
};

} // namespace railwright
