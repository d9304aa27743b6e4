#pragma once

#include "core/review/Appraisal.h"

namespace railwright {

/// A program with the findings of its check.
struct CheckedProgram {
    Program program;
    Report report;
};

/// A changed rail, put into the project and checked.
struct RailTrial {
    CheckedProgram outcome;
    Id rail = 0;
    Displacement moved;
};

/// Keeps a repair from doing harm. Each change is compared with the project as it stands, and with the project before
/// any repair, so that small losses cannot add up.
class HarmGuard {
public:
    /// The original must outlive the guard.
    HarmGuard(const CheckedProgram& original, Progress progress)
        : m_original(original), m_progress(std::move(progress)) {}

    /// Nothing if the rail cannot be played, has grown too long for a fault of that rule, or has lost room only to
    /// ease a warning.
    [[nodiscard]] std::optional<RailTrial> tryRail(const CheckedProgram& now, const Rail& rail, Rule rule) const;

    /// Why the trial must not be kept, in words that can follow "because". It is empty if the trial does no harm.
    [[nodiscard]] std::string objectionTo(const RailTrial& trial, const CheckedProgram& now);

private:
    [[nodiscard]] const std::map<Ref, double>& secondsInSightOf(const Program& program, Id take);
    [[nodiscard]] std::string objectionIn(Id take, const CheckedProgram& after, const CheckedProgram& before);

    const CheckedProgram& m_original;
    Progress m_progress;
    std::map<std::weak_ptr<const LazyTake>, std::map<Ref, double>, std::owner_less<>> m_secondsInSight;
};

} // namespace railwright
