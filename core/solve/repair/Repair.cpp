#include "core/solve/repair/Repair.h"

#include "core/solve/repair/DescribeChanges.h"
#include "core/solve/repair/RailRepairer.h"
#include "core/solve/repair/RemedySearch.h"

namespace railwright {
namespace {

/// Returns the unwaived findings of one rule that changing a rail might mend, grouped by the id of that rail.
std::map<Id, std::vector<Finding>> findingsByRail(const CheckedProgram& now, Rule rule) {
    std::map<Id, std::vector<Finding>> byRail;
    std::optional<CheckContext> context;
    Id take = 0;
    for (const Finding& finding : now.report.findings) {
        if (finding.rule != rule || finding.waived() || finding.place)
            continue;
        if (std::exchange(take, finding.take) != finding.take || !context)
            context.emplace(now.program, take, Progress());
        if (const FaultSpan faultSpan = faultSpanOf(*context, finding); faultSpan.whyNot.empty())
            byRail[faultSpan.camera->rail->source->id].push_back(finding);
    }
    return byRail;
}

/// Works through the findings, the most serious rule first, and remembers the findings that could not be mended.
class RepairQueue {
public:
    RepairQueue(const CheckedProgram& original, std::optional<Finding> only, const Progress& progress)
        : m_original(original), m_only(std::move(only)), m_progress(progress), m_now(original),
          m_guard(original, progress), m_repairer(m_now, m_guard, progress) {}

    /// Repairs in rounds. A rule's first round may mend many findings together, and each later round either halves one
    /// finding or gives up on it. Mending an error may cause a warning, which a later round tries to ease.
    void run() {
        const std::size_t mostRounds = 6 * m_original.report.findings.size() + ruleNames.size();
        std::set<Rule> triedTogether;
        std::vector<Finding> due = dueFindings();
        for (std::size_t round = 0; round < mostRounds && !due.empty(); ++round) {
            const Finding next = due.back();
            if (!m_only && triedTogether.insert(next.rule).second) {
                for (const auto& [rail, findings] : findingsByRail(m_now, next.rule))
                    m_repairer.mendTogether(findings, rail, m_progress.step(round, round + 2));
                due = dueFindings();
                continue;
            }
            m_progress.step(round, round + due.size()).report(0);
            if (std::string reason = mend(next); reason.empty()) {
                due = dueFindings();
            } else {
                m_givenUp.emplace(next.take, Repair::Left{next, std::move(reason)});
                due.pop_back();
            }
        }
    }

    [[nodiscard]] Repair result() const {
        const auto& [program, report] = m_now;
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
        result.changes = describeChanges(program, m_original.program);
        return result;
    }

private:
    /// Changes the rail if that helps, and otherwise the camera or the cut. Returns why neither helps, or an empty
    /// string.
    std::string mend(const Finding& finding) {
        if (finding.place)
            return "it shows only at this place, so move or turn the place, or make the shot from another side";
        const bool isOfRail =
            mayComeOfRail(CheckContext(m_now.program, finding.take, {}).onScreenIn(finding), finding.rule);
        std::string ofRail = isOfRail ? m_repairer.mend(finding) : std::string();
        if (isOfRail && ofRail.empty())
            return {};
        std::string ofRest = mendByRemedies(m_now, finding, m_guard, m_progress);
        return isOfRail && !ofRest.empty() ? ofRail : ofRest;
    }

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

    /// Returns the findings that are still to be tried, with the next one to mend at the back.
    [[nodiscard]] std::vector<Finding> dueFindings() const {
        std::vector<Finding> due;
        std::ranges::copy_if(m_now.report.findings, std::back_inserter(due),
                             [&](const Finding& finding) { return isWanted(finding) && !reasonFor(finding); });
        std::ranges::stable_sort(due, {}, &Finding::rule);
        std::ranges::reverse(due);
        return due;
    }

    const CheckedProgram& m_original;
    std::optional<Finding> m_only;
    const Progress& m_progress;
    CheckedProgram m_now;
    HarmGuard m_guard;
    RailRepairer m_repairer;
    std::multimap<Id, Repair::Left> m_givenUp; ///< The findings that could not be mended, by the id of their take.
};

} // namespace

Repair repair(const Program& program, const Report& report, const std::optional<Finding>& only,
              const Progress& progress) {
    const CheckedProgram original{program, report};
    RepairQueue run(original, only, progress);
    run.run();
    return run.result();
}

} // namespace railwright
