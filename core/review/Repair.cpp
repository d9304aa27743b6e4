#include "core/review/Repair.h"

#include "core/bake/Compile.h"
#include "core/review/Relay.h"
#include "core/review/Retime.h"
#include "core/review/WayRound.h"

namespace railwright {

namespace {

/// A finding may slide by this many seconds when its rail changes length, and still be the same one.
constexpr double drift = 0.3;

/// For each rule, the seconds of one take's findings. A warning's count for more the further over its limit it is.
class Harm {
public:
    Harm(const Report& report, Id take, double fps) {
        for (const Finding& finding : report.findings)
            if (finding.take == take && !finding.waived())
                m_seconds.at(static_cast<std::size_t>(finding.rule)) += of(finding, fps);
    }

    static double of(const Finding& finding, double fps) {
        return (finding.end - finding.start + 1 / fps) * (finding.isError() ? 1 : 1 + finding.gravity);
    }

    /// It has more clipping, an error of a new kind, more errors in all, or more warnings for no fewer errors.
    [[nodiscard]] bool worseThan(const Harm& before, double slack) const {
        for (std::size_t rule = 0; rule < m_seconds.size(); ++rule)
            if (ruleNames.at(rule).error && m_seconds.at(rule) > 0 && before.m_seconds.at(rule) == 0)
                return true;
        return m_seconds[0] > before.m_seconds[0] + slack || total(true) > before.total(true) + slack ||
               (total(true) >= before.total(true) &&
                total(false) > before.total(false) + (before.total(false) > 0 ? slack : 0));
    }

private:
    [[nodiscard]] double total(bool errors) const {
        double sum = 0;
        for (std::size_t rule = 0; rule < m_seconds.size(); ++rule)
            sum += ruleNames.at(rule).error == errors ? m_seconds.at(rule) : 0;
        return sum;
    }

    std::array<double, ruleNames.size()> m_seconds{};
};

bool anyOverlaps(const std::vector<Finding>& findings, const Finding& finding) {
    return std::ranges::any_of(findings, [&](const Finding& other) { return other.overlaps(finding, drift); });
}

std::string describeChange(const BuiltRail& before, const BuiltRail& after) {
    double furthest = 0;
    for (const runtime::Piece& piece : after.tables.pieces) {
        const Vec3 place = positionOn(after.tables.segments[piece.segment], piece.coefficients[0]);
        furthest = std::max(furthest, distance(place, positionAt(before.tables, nearestPlace(before.tables, place))));
    }
    const auto beats = [](const BuiltRail& rail) {
        return std::ranges::count_if(rail.source->points, [](const Point& point) { return point.time.has_value(); });
    };
    std::vector<std::string> parts;
    if (furthest >= 0.005)
        parts.push_back(fmt::format("moved by up to {:.2f} m", furthest));
    if (const std::size_t added = after.source->points.size() - before.source->points.size(); added > 0)
        parts.push_back(counted(added, "point") + " added");
    if (const auto timed = static_cast<std::size_t>(beats(after) - beats(before)); timed > 0)
        parts.push_back(counted(timed, "point") + " timed");
    if (after.source->ease != before.source->ease)
        parts.emplace_back("eased");
    return fmt::format("Rail \"{}\": {}; {:.1f} m long, from {:.1f}.", after.source->name, fmt::join(parts, ", "),
                       after.tables.length, before.tables.length);
}

class Mender {
public:
    Mender(const Program& program, const Report& report, const Progress& progress)
        : m_first(program), m_firstReport(report), m_progress(progress), m_now{program, report} {}

    /// Returns why it could not, or nothing if it has made the finding better.
    std::string mend(const Finding& finding) {
        const Program program = m_now.program; // The ride points into it.
        const Ride ride = rideIn(program, finding);
        if (!ride.excuse.empty())
            return ride.excuse;
        m_refusal.clear();
        m_best.reset();
        const std::string reason = finding.isError() ? reroute(program, ride, finding) : ease(ride, finding);
        if (!m_best)
            return m_refusal.empty() ? reason : m_refusal;
        m_now = std::move(*m_best);
        return {};
    }

    [[nodiscard]] const Repair& now() const { return m_now; }

private:
    /// The usual lattice, a fine one for narrow gaps and a coarse one for buildings; each first with the beats and
    /// keys held still, and with sight before without.
    std::string reroute(const Program& program, const Ride& ride, const Finding& finding) {
        std::string reason;
        for (const double cell : {0.25, 0.1, 1.0}) {
            std::optional<std::pair<double, double>> tried;
            for (const bool firm : {true, false}) {
                const double margin = std::max(
                    2.5 * ride.camera->rail->tables.length / std::max(ride.camera->rail->tables.duration, 0.001), 10.0);
                Stretch stretch(program, m_now.report, ride, margin * std::sqrt(cell / 0.25), firm);
                if (finding.rule == Rule::Clipping && !stretch.excuse.empty())
                    return stretch.excuse;
                reason = stretch.excuse;
                if (stretch.to - stretch.from < 0.05 ||
                    std::exchange(tried, {{stretch.from, stretch.to}}) == std::pair(stretch.from, stretch.to))
                    continue;
                if (tryRound(stretch, cell, finding))
                    return {};
                stretch.ignoreSight();
                if (finding.rule == Rule::Clipping && ride.camera->subject && tryRound(stretch, cell, finding))
                    return {};
            }
        }
        if (!reason.empty())
            return reason;
        return finding.rule == Rule::Clipping
                   ? "no way round was found near the rail, between the points that must stay"
                   : "no way with sight of the subject was found near the rail";
    }

    bool tryRound(const Stretch& stretch, double cell, const Finding& finding) {
        const std::vector<Vec3> way = findWayRound(stretch, cell, m_progress);
        return !way.empty() && offer(relayAlong(stretch, relaxBand(stretch, way, m_progress), m_progress), finding);
    }

    std::string ease(const Ride& ride, const Finding& finding) {
        if (const std::optional<Rail> eased = easeEnd(ride, finding); eased && offer(*eased, finding))
            return {};
        for (int pairs = 0; pairs <= 2; ++pairs)
            if (const std::optional<Rail> timed = retime(ride, finding, pairs, m_progress);
                timed && offer(*timed, finding))
                return {};
        return "its beats and its duration leave too little time to ease it";
    }

    /// Keeps a changed rail if it is the best so far, at least halves the finding, and makes no take worse.
    /// Returns whether the finding is wholly gone.
    bool offer(const Rail& rail, const Finding& finding) {
        Project project = m_now.program.project;
        update(project.rails, rail.id, [&](Rail& changed) { changed = rail; });
        Repair trial{recompile(project, m_now.program)};
        const BuiltRail& built = *findBuilt(trial.program.rails, rail.id);
        const double longest =
            (finding.rule == Rule::Clipping ? 2 : 1.5) * findBuilt(m_first.rails, rail.id)->tables.length;
        if (!built.problem.empty() || built.tables.length > longest)
            return false;
        trial.report = check(trial.program, m_progress.aside(), m_now.report);

        const double fps = project.settings->fps;
        double left = 0;
        for (const Finding& other : trial.report.findings)
            left += other.overlaps(finding, finding.rule == Rule::Clipping ? 0 : drift) ? Harm::of(other, fps) : 0;
        if (left > (m_best ? m_leastLeft : Harm::of(finding, fps) / 2))
            return false;
        for (const Ref take : trial.program.takes()) {
            const Harm harm(trial.report, take.id, fps);
            if (harm.worseThan({m_now.report, take.id, fps}, 1 / fps) ||
                harm.worseThan({m_firstReport, take.id, fps}, 1 / fps)) {
                m_refusal = fmt::format("each change that would mend it makes \"{}\" worse in another way",
                                        takeName(project, take.id));
                return false;
            }
        }
        m_best = std::move(trial);
        m_leastLeft = left;
        return left == 0;
    }

    const Program& m_first;
    const Report& m_firstReport;
    const Progress& m_progress;
    Repair m_now;
    std::optional<Repair> m_best; ///< For the finding in hand.
    double m_leastLeft = 0;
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
            result.changes.push_back(describeChange(*program.rails[index], *result.program.rails[index]));
    return result;
}

} // namespace railwright
