#include "core/review/Repair.h"

#include "core/review/Mender.h"

namespace railwright {
namespace {

/// The findings of one rule that are not waived and that changing a rail might mend, by the id of that rail.
std::map<Id, std::vector<Finding>> findingsByRail(const CheckedProgram& now, Rule rule) {
    std::map<Id, std::vector<Finding>> byRail;
    std::optional<Screening> screening;
    Id take = 0;
    for (const Finding& finding : now.report.findings) {
        if (finding.rule != rule || finding.waived())
            continue;
        if (std::exchange(take, finding.take) != finding.take || !screening)
            screening.emplace(now.program, take, Progress());
        if (const Ride ride = rideIn(*screening, finding); ride.excuse.empty())
            byRail[ride.camera->rail->source->id].push_back(finding);
    }
    return byRail;
}

/// Works through the findings, the gravest rule first, and remembers those that it had to give up.
class RepairRun {
public:
    RepairRun(const CheckedProgram& original, std::optional<Finding> only, const Progress& progress)
        : m_original(original), m_only(std::move(only)), m_progress(progress), m_mender(original, progress) {}

    /// Each round halves a finding or gives it up. Mending an error may bring a warning, which is then eased.
    void run() {
        const std::size_t mostRounds = 6 * m_original.report.findings.size() + ruleNames.size();
        std::set<Rule> triedTogether;
        std::vector<Finding> due = dueFindings();
        for (std::size_t round = 0; round < mostRounds && !due.empty(); ++round) {
            const Finding next = due.back();
            if (!m_only && triedTogether.insert(next.rule).second) {
                for (const auto& [rail, findings] : findingsByRail(m_mender.now(), next.rule))
                    m_mender.mendTogether(findings, rail, m_progress.step(round, round + 2));
                due = dueFindings();
                continue;
            }
            m_progress.step(round, round + due.size()).reach(0);
            if (std::string reason = m_mender.mend(next); reason.empty()) {
                due = dueFindings();
            } else {
                m_givenUp.emplace(next.take, Repair::Left{next, std::move(reason)});
                due.pop_back();
            }
        }
    }

    [[nodiscard]] Repair result() const {
        const auto& [program, report] = m_mender.now();
        Repair result{program, report};
        for (const Finding& finding : m_original.report.findings)
            if (!finding.waived() && !isIn(report, finding))
                result.mended.push_back(finding);
        for (const Finding& finding : report.findings) {
            if (!isWanted(finding))
                continue;
            const std::string reason = reasonFor(finding).value_or("it came back after each change");
            result.left.push_back(
                {finding, isIn(m_original.report, finding) ? reason : "it comes of mending an error, and " + reason});
        }
        for (std::size_t index = 0; index < program.rails.size(); ++index)
            if (const Shared<BuiltRail>& before = m_original.program.rails[index]; program.rails[index] != before)
                result.changes.push_back(describeChange(*program.rails[index], *before, m_original.program));
        return result;
    }

private:
    static bool isIn(const Report& report, const Finding& finding) {
        return hasSameFault(report.parts.at(finding.take).findings, finding);
    }

    [[nodiscard]] bool isWanted(const Finding& finding) const {
        return !finding.waived() && (!m_only || isSameFault(finding, *m_only) || !isIn(m_original.report, finding));
    }

    [[nodiscard]] std::optional<std::string> reasonFor(const Finding& finding) const {
        for (auto [entry, end] = m_givenUp.equal_range(finding.take); entry != end; ++entry)
            if (isSameFault(entry->second.finding, finding))
                return entry->second.reason;
        return std::nullopt;
    }

    /// The next to mend is the last.
    [[nodiscard]] std::vector<Finding> dueFindings() const {
        std::vector<Finding> due;
        std::ranges::copy_if(m_mender.now().report.findings, std::back_inserter(due),
                             [&](const Finding& finding) { return isWanted(finding) && !reasonFor(finding); });
        std::ranges::stable_sort(due, {}, &Finding::rule);
        std::ranges::reverse(due);
        return due;
    }

    const CheckedProgram& m_original;
    std::optional<Finding> m_only;
    const Progress& m_progress;
    Mender m_mender;
    std::multimap<Id, Repair::Left> m_givenUp; ///< By take.
};

} // namespace

Repair repair(const Program& program, const Report& report, const std::optional<Finding>& only,
              const Progress& progress) {
    const CheckedProgram original{program, report};
    RepairRun run(original, only, progress);
    run.run();
    return run.result();
}

} // namespace railwright
