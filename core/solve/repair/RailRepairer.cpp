#include "core/solve/repair/RailRepairer.h"

#include "core/solve/repair/BatchRepair.h"
#include "core/solve/repair/rails/DetourSearch.h"
#include "core/solve/repair/rails/RefitControlPoints.h"
#include "core/solve/repair/rails/Retime.h"

namespace railwright {
namespace {

/// A finding may shift by this many seconds when its rail changes length, and still count as the same finding.
constexpr double drift = 0.3;

double harmOfRule(const Report& report, Rule rule, double fps) {
    double harm = 0;
    for (const Finding& finding : report.findings)
        harm += finding.rule == rule && !finding.waived() ? harmOf(finding, fps) : 0;
    return harm;
}

} // namespace

bool isSameFault(const Finding& a, const Finding& b) {
    if (a.overlaps(b, drift))
        return true;
    // On a long rail, changes elsewhere can move a fault by many seconds. The fault is then recognised by its position.
    if (a.take != b.take || a.rule != b.rule || a.object != b.object || a.path.size() < 2 || b.path.size() < 2)
        return false;
    const double step = 2 * distance(a.path[0], a.path[1]);
    return distance(a.path.front(), b.path.front()) <= step && distance(a.path.back(), b.path.back()) <= step;
}

bool hasSameFault(std::span<const Finding> findings, const Finding& finding) {
    return std::ranges::any_of(findings, [&](const Finding& other) { return isSameFault(other, finding); });
}

std::string RailRepairer::mend(const Finding& finding) {
    const FaultSpan faultSpan = faultSpanOf(CheckContext(m_now.program, finding.take, {}), finding);
    if (!faultSpan.whyNot.empty())
        return faultSpan.whyNot;
    m_objection.clear();
    m_best.reset();
    const std::string reason = finding.isError() ? reroute(faultSpan, finding) : repairTiming(faultSpan, finding);
    if (!m_best)
        return m_objection.empty() ? reason : m_objection;
    m_now = std::move(m_best->outcome);
    return {};
}

void RailRepairer::mendTogether(std::span<const Finding> findings, Id rail, const Progress& progress) {
    if (findings.size() < fewestTogether)
        return;
    const Rule rule = findings.front().rule;
    const std::optional<Rail> changed = (nameOf(rule).error ? rerouteAll : retimeAll)(m_now, rail, findings, progress);
    if (!changed)
        return;
    const double fps = m_now.program.project.settings->fps;
    std::optional<RailTrial> trial = m_guard.tryRail(m_now, *changed, rule);
    if (trial && harmOfRule(trial->outcome.report, rule, fps) < harmOfRule(m_now.report, rule, fps) &&
        m_guard.objectionTo(*trial, m_now).empty()) {
        m_now = std::move(trial->outcome);
        return;
    }

    const auto stillThere = [&](std::span<const Finding> some) {
        std::vector<Finding> found;
        std::ranges::copy_if(m_now.report.findings, std::back_inserter(found), [&](const Finding& finding) {
            return !finding.waived() && hasSameFault(some, finding) &&
                   faultSpanOf(CheckContext(m_now.program, finding.take, {}), finding).whyNot.empty();
        });
        return found;
    };
    const std::size_t half = findings.size() / 2;
    for (const std::span<const Finding> part : {findings.first(half), findings.subspan(half)})
        if (const std::vector<Finding> left = stillThere(part); left.size() < findings.size())
            mendTogether(left, rail, progress.cancelOnly());
}

/// Searches for a detour on each lattice in turn, and returns the reason to give if none is kept. Each lattice is tried
/// first with the beats and keys held in place, and with the lines of sight required before they are dropped.
std::string RailRepairer::reroute(const FaultSpan& faultSpan, const Finding& finding) {
    constexpr double slight = 0.1;
    constexpr double bearable = 1; // A penalty below this is worth accepting, to leave a beat or a key where it is.
    const BuiltRail& rail = *faultSpan.camera->rail;
    const RailFaults faults(m_now.program, m_now.report, rail);
    const std::vector<double> cells = faults.scale.cellSizes(rail.tables.length);
    std::string whyNot;
    for (const bool spansExcursions : {true, false}) {
        for (const double cell : cells) {
            std::optional<std::pair<double, double>> tried;
            for (const bool stopsAtTimedPoints : {true, false}) {
                if (settled(stopsAtTimedPoints ? slight : bearable))
                    continue;
                RepairWindow window(faults, rail, {faultSpan.from, faultSpan.to},
                                    {cell, stopsAtTimedPoints, spansExcursions});
                whyNot = window.whyNot;
                const std::pair ends(window.from, window.to);
                if (!window.isEmpty() && (whyNot.empty() || finding.rule != Rule::Clipping) &&
                    std::exchange(tried, ends) != ends)
                    tryDetour(window, cell, finding);
            }
        }
        if (m_best || faults.excursions.empty())
            break;
    }
    if (!whyNot.empty())
        return whyNot;
    if (finding.rule != Rule::Clipping)
        return "no way with sight of the subject was found near the rail";
    return fmt::format("no way round was found within {:.3g} m of the rail that keeps to its end points and pins",
                       latticeReach * cells.back());
}

void RailRepairer::tryDetour(RepairWindow& window, double cell, const Finding& finding) {
    do {
        if (const std::vector<Vec3> path = findDetour(window, cell, m_progress); !path.empty())
            consider(refitControlPoints(window, relaxBand(window, path, m_progress), m_progress), finding);
    } while (finding.rule == Rule::Clipping && !settled(infinity) && window.dropRequiredPoints());
}

std::string RailRepairer::repairTiming(const FaultSpan& faultSpan, const Finding& finding) {
    constexpr double worthChecking = 0.9;
    if (const std::optional<Rail> eased = easeEnd(faultSpan, finding))
        consider(*eased, finding);
    for (int pairs = 0; pairs <= mostPairsAdded && !settled(infinity); ++pairs)
        if (const std::optional<Retiming> timed = retime(faultSpan, finding, pairs, m_progress);
            timed && timed->excessLeft < worthChecking)
            consider(timed->rail, finding);
    return "it cannot be slowed enough there without changing the rail's timed points, keys or duration";
}

/// Keeps a changed rail as the best candidate if the rail is the best so far, at least halves the finding's harm, and
/// passes the harm guard.
void RailRepairer::consider(const Rail& rail, const Finding& finding) {
    constexpr double penaltyPerMetre = 30;
    std::optional<RailTrial> trial = m_guard.tryRail(m_now, rail, finding.rule);
    if (!trial)
        return;

    const Settings& settings = *m_now.program.project.settings;
    const double shortOfRoom = std::max(0.0, settings.check.clearance - trial->moved.leastClearance);
    double penalty =
        penaltyPerMetre * shortOfRoom / RepairScale(m_now.program, *findBuilt(m_now.program.rails, rail.id)).tolerance;
    double left = 0;
    for (const Finding& other : trial->outcome.report.findings) {
        if (finding.rule == Rule::Clipping ? other.overlaps(finding) : isSameFault(other, finding))
            left += harmOf(other, settings.fps);
        if (!other.isError() && !other.waived() && !hasSameFault(m_now.report.findings, other))
            penalty += other.magnitude;
    }
    if (m_best ? std::pair(left, penalty) >= std::pair(m_best->left, 0.8 * m_best->penalty)
               : left > harmOf(finding, settings.fps) / 2)
        return;

    if (std::string objection = m_guard.objectionTo(*trial, m_now); objection.empty())
        m_best = Candidate{std::move(trial->outcome), left, penalty};
    else
        m_objection = std::move(objection);
}

} // namespace railwright
