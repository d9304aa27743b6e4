#pragma once

#include "core/solve/repair/RepairScore.h"

namespace railwright {

/// A program with the findings of its check.
struct CheckedProgram {
    Program program;
    Report report;
};

/// The result of putting a changed rail into the project and checking the project.
struct RailTrial {
    CheckedProgram outcome;
    Id rail = 0;
    Displacement moved;
};

/// Keeps a repair from doing harm. Each change is compared with the current project, and also with the project before
/// any repair, so that small losses cannot add up.
class HarmGuard {
public:
    /// `original` must outlive the guard.
    HarmGuard(const CheckedProgram& original, Progress progress)
        : m_original(original), m_progress(std::move(progress)) {}

    /// Puts a changed rail into the project, and checks the result. Returns nothing if the rail cannot be played, has
    /// grown too long for a fault of `rule`, or has lost clearance only to ease a warning.
    [[nodiscard]] std::optional<RailTrial> tryRail(const CheckedProgram& now, const Rail& rail, Rule rule) const;

    /// Returns why the trial must not be kept, in words that can follow "because". Empty if the trial does no harm.
    [[nodiscard]] std::string objectionTo(const RailTrial& trial, const CheckedProgram& now);
    /// Does the same for any change, by judging each take that the change has touched.
    [[nodiscard]] std::string objectionTo(const CheckedProgram& outcome, const CheckedProgram& now);

private:
    [[nodiscard]] const std::map<Ref, double>& secondsInSightOf(const Program& program, Id take);
    [[nodiscard]] std::string objectionIn(Id take, const CheckedProgram& after, const CheckedProgram& before);

    const CheckedProgram& m_original;
    Progress m_progress;
    std::map<std::weak_ptr<const LazyTake>, std::map<Ref, double>, std::owner_less<>> m_secondsInSight;
};

} // namespace railwright
