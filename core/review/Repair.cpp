#include "core/review/Repair.h"

#include "core/bake/Compile.h"
#include "core/review/Appraisal.h"
#include "core/review/Relay.h"
#include "core/review/Retime.h"
#include "core/review/WayRound.h"

namespace railwright {

namespace {

/// A finding may slide by this many seconds when its rail changes length, and still be the same one.
constexpr double drift = 0.3;

bool anyOverlaps(const std::vector<Finding>& findings, const Finding& finding) {
    return std::ranges::any_of(findings, [&](const Finding& other) { return other.overlaps(finding, drift); });
}

class Mender {
public:
    Mender(const Program& program, const Report& report, const Progress& progress)
        : m_first(program), m_firstReport(report), m_progress(progress), m_now{program, report} {}

    /// Returns why it could not, or nothing if it has made the finding better.
    std::string mend(const Finding& finding) {
        const Ride ride = rideIn(m_now.program, finding);
        if (!ride.excuse.empty())
            return ride.excuse;
        m_refusal.clear();
        m_best.reset();
        const std::string reason = finding.isError() ? reroute(ride, finding) : ease(ride, finding);
        if (!m_best)
            return m_refusal.empty() ? reason : m_refusal;
        m_now = std::move(m_best->outcome);
        return {};
    }

    [[nodiscard]] const Repair& now() const { return m_now; }

private:
    struct Offer {
        Repair outcome;
        double left = 0;    ///< Of the finding's harm.
        double blemish = 0; ///< How far any new warnings are over their limits, and how short of room it is.
    };

    /// Whether there is an offer that mends the finding wholly, with a blemish under `most`.
    [[nodiscard]] bool settled(double most) const { return m_best && m_best->left == 0 && m_best->blemish < most; }

    /// The usual lattice, a fine one for narrow gaps, and coarser ones that reach further. Each is tried first with the
    /// beats and keys held in place, and with sight before without.
    std::string reroute(const Ride& ride, const Finding& finding) {
        constexpr double slight = 0.1;
        constexpr double bearable = 1; // Worth having, to leave a beat or a key where it is.
        const runtime::Rail& rail = ride.camera->rail->tables;
        const double margin = std::max(2.5 * rail.length / std::max(rail.duration, 0.001), 10.0);
        std::string excuse;
        for (const double cell : {0.25, 0.1, 0.5, 1.0}) {
            std::optional<std::pair<double, double>> tried;
            for (const bool firm : {true, false}) {
                if (settled(firm ? slight : bearable))
                    continue;
                Stretch stretch(m_now.program, m_now.report, ride, margin * std::sqrt(cell / 0.25), firm);
                excuse = stretch.excuse;
                if (finding.rule == Rule::Clipping && !excuse.empty())
                    return excuse;
                if (stretch.to - stretch.from > 0.05 &&
                    std::exchange(tried, {{stretch.from, stretch.to}}) != std::pair(stretch.from, stretch.to))
                    tryRound(stretch, cell, finding);
            }
        }
        if (!excuse.empty())
            return excuse;
        return finding.rule == Rule::Clipping
                   ? "no way round was found within 24 m of the rail that keeps to its end points and pins"
                   : "no way with sight of the subject was found near the rail";
    }

    void tryRound(Stretch& stretch, double cell, const Finding& finding) {
        do {
            if (const std::vector<Vec3> way = findWayRound(stretch, cell, m_progress); !way.empty())
                offer(relayAlong(stretch, relaxBand(stretch, way, m_progress), m_progress), finding);
        } while (finding.rule == Rule::Clipping && !settled(infinity) && stretch.giveUpSight());
    }

    std::string ease(const Ride& ride, const Finding& finding) {
        if (const std::optional<Rail> eased = easeEnd(ride, finding))
            offer(*eased, finding);
        for (int pairs = 0; pairs <= 2 && !settled(infinity); ++pairs)
            if (const std::optional<Rail> timed = retime(ride, finding, pairs, m_progress))
                offer(*timed, finding);
        return "no timing that keeps its beats, keys and duration eases it enough";
    }

    /// Keeps a changed rail if it is the best so far, at least halves the finding, and makes no take worse.
    void offer(const Rail& rail, const Finding& finding) {
        constexpr double blemishOfAMetre = 30;
        Project project = m_now.program.project;
        update(project.rails, rail.id, [&](Rail& changed) { changed = rail; });
        Offer trial{{recompile(project, m_now.program)}};
        const Program& program = trial.outcome.program;
        const BuiltRail& built = *findBuilt(program.rails, rail.id);
        const double longest =
            (finding.rule == Rule::Clipping ? 2 : 1.5) * findBuilt(m_first.rails, rail.id)->tables.length;
        if (!built.problem.empty() || built.tables.length > longest)
            return;
        const Displacement moved = displacementOf(built, *findBuilt(m_now.program.rails, rail.id), program);
        if (!finding.isError() && moved.roomLost > 0.002)
            return;

        const Report& report = trial.outcome.report = check(program, m_progress.aside(), m_now.report);
        const double fps = project.settings->fps;
        trial.blemish = blemishOfAMetre * std::max(0.0, project.settings->check.clearance - moved.leastRoom);
        for (const Finding& other : report.findings) {
            trial.left += other.overlaps(finding, finding.rule == Rule::Clipping ? 0 : drift) ? harmOf(other, fps) : 0;
            trial.blemish +=
                other.isError() || other.waived() || anyOverlaps(m_now.report.findings, other) ? 0 : other.gravity;
        }
        if (m_best ? std::pair(trial.left, trial.blemish) >= std::pair(m_best->left, 0.8 * m_best->blemish)
                   : trial.left > harmOf(finding, fps) / 2)
            return;
        for (const Ref take : program.takes()) {
            if (isWorse(report, m_now.report, take.id, fps) || isWorse(report, m_firstReport, take.id, fps)) {
                m_refusal = fmt::format("each change that would mend it makes \"{}\" worse in another way",
                                        takeName(project, take.id));
                return;
            }
        }
        m_best = std::move(trial);
    }

    const Program& m_first;
    const Report& m_firstReport;
    const Progress& m_progress;
    Repair m_now;
    std::optional<Offer> m_best; ///< For the finding in hand.
    std::string m_refusal;
};

} // namespace

Repair repair(const Program& program, const Report& report, const std::optional<Finding>& only,
              const Progress& progress) {
    const auto wanted = [&](const Finding& finding) {
        return !finding.waived() && (!only || finding.overlaps(*only, drift) || !anyOverlaps(report.findings, finding));
    };
    Mender mender(program, report, progress);
    std::vector<Repair::Left> givenUp;
    const auto reasonFor = [&](const Finding& finding) {
        return std::ranges::find_if(givenUp,
                                    [&](const Repair::Left& left) { return left.finding.overlaps(finding, drift); });
    };

    // The gravest first. Each round halves a finding or gives it up, and a mend may bring a warning to ease.
    const std::size_t mostRounds = 6 * report.findings.size();
    for (std::size_t round = 0; round < mostRounds; ++round) {
        std::vector<Finding> due;
        std::ranges::copy_if(mender.now().report.findings, std::back_inserter(due), [&](const Finding& finding) {
            return wanted(finding) && reasonFor(finding) == givenUp.end();
        });
        if (due.empty())
            break;
        progress.step(round, round + due.size()).reach(0);
        const Finding& next = *std::ranges::min_element(due, {}, &Finding::rule);
        if (std::string reason = mender.mend(next); !reason.empty())
            givenUp.push_back({next, std::move(reason)});
    }

    Repair result = mender.now();
    for (const Finding& finding : report.findings)
        if (!finding.waived() && !anyOverlaps(result.report.findings, finding))
            result.mended.push_back(finding);
    for (const Finding& finding : result.report.findings) {
        if (!wanted(finding))
            continue;
        const auto found = reasonFor(finding);
        const std::string reason = found != givenUp.end() ? found->reason : "it came back after each change";
        result.left.push_back(
            {finding, anyOverlaps(report.findings, finding) ? reason : "it comes of mending an error, and " + reason});
    }
    for (std::size_t index = 0; index < program.rails.size(); ++index)
        if (result.program.rails[index] != program.rails[index])
            result.changes.push_back(describeChange(*result.program.rails[index], *program.rails[index], program));
    return result;
}

} // namespace railwright
