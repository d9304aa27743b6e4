#include "core/review/Mender.h"

#include "core/review/BatchRepair.h"
#include "core/review/Relay.h"
#include "core/review/Retime.h"
#include "core/review/WayRound.h"

namespace railwright {
namespace {

/// A finding may slide by this many seconds when its rail changes length, and still be the same one.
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
    // On a long rail, changes elsewhere can move a fault by many seconds. It is then known by where it is.
    if (a.take != b.take || a.rule != b.rule || a.object != b.object || a.path.size() < 2 || b.path.size() < 2)
        return false;
    const double step = 2 * distance(a.path[0], a.path[1]);
    return distance(a.path.front(), b.path.front()) <= step && distance(a.path.back(), b.path.back()) <= step;
}

bool hasSameFault(std::span<const Finding> findings, const Finding& finding) {
    return std::ranges::any_of(findings, [&](const Finding& other) { return isSameFault(other, finding); });
}

std::string Mender::mend(const Finding& finding) {
    const Ride ride = rideIn(Screening(m_now.program, finding.take, {}), finding);
    if (!ride.excuse.empty())
        return ride.excuse;
    m_objection.clear();
    m_best.reset();
    const std::string reason = finding.isError() ? reroute(ride, finding) : ease(ride, finding);
    if (!m_best)
        return m_objection.empty() ? reason : m_objection;
    m_now = std::move(m_best->outcome);
    return {};
}

void Mender::mendTogether(std::span<const Finding> findings, Id rail, const Progress& progress) {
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
                   rideIn(Screening(m_now.program, finding.take, {}), finding).excuse.empty();
        });
        return found;
    };
    const std::size_t half = findings.size() / 2;
    for (const std::span<const Finding> part : {findings.first(half), findings.subspan(half)})
        if (const std::vector<Finding> left = stillThere(part); left.size() < findings.size())
            mendTogether(left, rail, progress.aside());
}

/// Each lattice is tried first with the beats and keys held in place, and with sight before without.
std::string Mender::reroute(const Ride& ride, const Finding& finding) {
    constexpr double slight = 0.1;
    constexpr double bearable = 1; // Worth having, to leave a beat or a key where it is.
    const BuiltRail& rail = *ride.camera->rail;
    const RailFaults faults(m_now.program, m_now.report, rail);
    const std::vector<double> cells = faults.scale.cellSizes(rail.tables.length);
    std::string excuse;
    for (const bool spansExcursions : {true, false}) {
        for (const double cell : cells) {
            std::optional<std::pair<double, double>> tried;
            for (const bool keepsMarks : {true, false}) {
                if (settled(keepsMarks ? slight : bearable))
                    continue;
                Stretch stretch(faults, rail, {ride.from, ride.to}, {cell, keepsMarks, spansExcursions});
                excuse = stretch.excuse;
                const std::pair ends(stretch.from, stretch.to);
                if (!stretch.isEmpty() && (excuse.empty() || finding.rule != Rule::Clipping) &&
                    std::exchange(tried, ends) != ends)
                    tryRound(stretch, cell, finding);
            }
        }
        if (m_best || faults.excursions.empty())
            break;
    }
    if (!excuse.empty())
        return excuse;
    if (finding.rule != Rule::Clipping)
        return "no way with sight of the subject was found near the rail";
    return fmt::format("no way round was found within {:.3g} m of the rail that keeps to its end points and pins",
                       latticeReach * cells.back());
}

void Mender::tryRound(Stretch& stretch, double cell, const Finding& finding) {
    do {
        if (const std::vector<Vec3> way = findWayRound(stretch, cell, m_progress); !way.empty())
            offer(relayAlong(stretch, relaxBand(stretch, way, m_progress), m_progress), finding);
    } while (finding.rule == Rule::Clipping && !settled(infinity) && stretch.giveUpSight());
}

std::string Mender::ease(const Ride& ride, const Finding& finding) {
    constexpr double worthChecking = 0.9;
    if (const std::optional<Rail> eased = easeEnd(ride, finding))
        offer(*eased, finding);
    for (int pairs = 0; pairs <= mostPairsAdded && !settled(infinity); ++pairs)
        if (const std::optional<Retiming> timed = retime(ride, finding, pairs, m_progress);
            timed && timed->excessLeft < worthChecking)
            offer(timed->rail, finding);
    return "no timing that keeps its beats, keys and duration eases it enough";
}

/// Keeps a changed rail if it is the best so far, at least halves the finding, and does no harm.
void Mender::offer(const Rail& rail, const Finding& finding) {
    constexpr double blemishOfAMetre = 30;
    std::optional<RailTrial> trial = m_guard.tryRail(m_now, rail, finding.rule);
    if (!trial)
        return;

    const Settings& settings = *m_now.program.project.settings;
    const double shortOfRoom = std::max(0.0, settings.check.clearance - trial->moved.leastRoom);
    double blemish =
        blemishOfAMetre * shortOfRoom / RepairScale(m_now.program, *findBuilt(m_now.program.rails, rail.id)).tolerance;
    double left = 0;
    for (const Finding& other : trial->outcome.report.findings) {
        if (finding.rule == Rule::Clipping ? other.overlaps(finding) : isSameFault(other, finding))
            left += harmOf(other, settings.fps);
        if (!other.isError() && !other.waived() && !hasSameFault(m_now.report.findings, other))
            blemish += other.gravity;
    }
    if (m_best ? std::pair(left, blemish) >= std::pair(m_best->left, 0.8 * m_best->blemish)
               : left > harmOf(finding, settings.fps) / 2)
        return;

    if (std::string objection = m_guard.objectionTo(*trial, m_now); objection.empty())
        m_best = Offer{std::move(trial->outcome), left, blemish};
    else
        m_objection = std::move(objection);
}

} // namespace railwright
