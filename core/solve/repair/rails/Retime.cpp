#include "core/solve/repair/rails/Retime.h"

#include "core/bake/CameraSimulator.h"
#include "core/check/measures/CameraMotion.h"
#include "core/solve/KeepTimes.h"

#include <Eigen/Cholesky>

#include <utility>

namespace railwright {

namespace {

constexpr std::size_t mostFree = 12;

/// A point whose time is either fixed or free for the solver to choose, also called a stop. The end of a closed rail
/// has an index one past the last point.
struct TimedPoint {
    std::size_t index = 0;
    double time = 0;
    bool free = false;
    double held = 0; ///< Seconds spent in holds between the previous stop and this stop.
};

/// Returns the rail with a point added on the curve at each of `times`, except close to an existing point. `times` must
/// have the latest time first, so that no insertion changes the index for a later insertion.
BuiltRail withPointsAt(const BuiltRail& before, const std::vector<double>& times) {
    constexpr double apart = 0.15;
    Rail rail = *before.source;
    for (const double time : times) {
        const auto next = static_cast<std::size_t>(std::ranges::upper_bound(before.arrivals, time, {}, &Arrival::time) -
                                                   before.arrivals.begin());
        const double due =
            next < before.arrivals.size() ? before.arrivals[next].time : (rail.closed ? before.tables.duration : 0);
        if (next > 0 && time > before.arrivals[next - 1].time + rail.points[next - 1].hold + apart &&
            time < due - apart)
            rail.points.insert(rail.points.begin() + static_cast<std::ptrdiff_t>(next),
                               {roundedForFile(positionAt(before.tables, placeAtTime(before.tables, time)))});
    }
    return buildRail(share(keepingTimes(std::move(rail), before)), &before);
}

/// Returns the stops between two times, and one more stop on each side. The two outer stops keep their times.
std::vector<TimedPoint> stopsWithin(const BuiltRail& rail, double from, double to) {
    const Rail& source = *rail.source;
    std::vector<TimedPoint> all;
    for (std::size_t index = 0; index < source.points.size(); ++index)
        if (!source.isGuide(index))
            all.push_back({index, rail.arrivals[index].time, !hasTimeHoldOrKey(source.points[index])});
    if (source.closed)
        all.push_back({source.points.size(), rail.tables.duration});
    const auto first = std::ranges::upper_bound(all.begin() + 1, all.end() - 1, from, {}, &TimedPoint::time) - 1;
    const auto last = std::ranges::lower_bound(first + 1, all.end() - 1, to, {}, &TimedPoint::time);
    first->free = last->free = false;

    const auto every = static_cast<std::size_t>(last - first) / mostFree + 1;
    std::vector<TimedPoint> stops{*first};
    double held = 0;
    for (auto stop = first + 1; stop <= last; ++stop) {
        held += source.points[stop[-1].index].hold;
        if (!stop->free || (stop->index % every == 0 && stop->time > stops.back().time + held + 0.01))
            stops.emplace_back(*stop).held = std::exchange(held, 0);
    }
    return stops;
}

/// The least-squares problem of retiming a rail. A leg is the part between two consecutive stops, and the unknowns are
/// the logarithms of the factors by which the legs' times are scaled. The legs between two fixed stops are then scaled
/// again to fit, so every trial keeps the order of the points and every beat.
class TimingProblem {
public:
    TimingProblem(const FaultSpan& faultSpan, BuiltRail rail, std::vector<TimedPoint> stops)
        : m_faultSpan(faultSpan), m_rail(std::move(rail)), m_stops(std::move(stops)) {}

    [[nodiscard]] Eigen::Index legs() const { return std::ssize(m_stops) - 1; }

    [[nodiscard]] Rail railWith(const Eigen::VectorXd& logScales) const {
        Rail rail = *m_rail.source;
        const auto moving = [&](std::size_t stop) {
            return m_stops[stop].time - m_stops[stop - 1].time - m_stops[stop].held;
        };
        const auto given = [&](std::size_t stop) {
            return moving(stop) * std::exp(logScales[static_cast<Eigen::Index>(stop) - 1]);
        };
        for (std::size_t first = 0, last = 1; last < m_stops.size(); ++last) {
            if (m_stops[last].free)
                continue;
            double had = 0;
            double has = 0;
            for (std::size_t stop = first + 1; stop <= last; ++stop) {
                had += moving(stop);
                has += given(stop);
            }
            double time = m_stops[first].time;
            for (std::size_t stop = first + 1; stop < last; ++stop) {
                time += m_stops[stop].held + given(stop) * had / has;
                rail.points[m_stops[stop].index].time = roundedForFile(time);
            }
            first = last;
        }
        // The stop at the end of the rail gets its time from the rail's duration, so that stop needs no time of its
        // own.
        const std::size_t final = rail.closed ? rail.points.size() : rail.points.size() - (rail.guided() ? 2 : 1);
        for (const TimedPoint& stop : m_stops)
            if (!stop.free && stop.time > 0 && stop.index < final && !rail.points[stop.index].time)
                rail.points[stop.index].time = roundedForFile(stop.time);
        return rail;
    }

    /// Returns the camera's frames between two of the rail's times, with the timing that `logScales` gives.
    [[nodiscard]] std::vector<runtime::Frame> framesWith(const Eigen::VectorXd& logScales, double from,
                                                         double to) const {
        Rail rail = railWith(logScales);
        rail.duration = m_rail.tables.duration;
        const BuiltRail built = buildRail(share(std::move(rail)), &m_rail);
        BuiltCamera camera = *m_faultSpan.camera;
        camera.rig.rail = &built.tables;
        CameraSimulator simulator(camera);
        const double start = std::max(from, 0.0);
        std::vector<runtime::Frame> frames;
        for (int frame = 0; start + frame / fps() <= std::min(to, built.tables.duration); ++frame) {
            const double time = start + frame / fps();
            frames.push_back(simulator.step(time + m_faultSpan.offset, time, frame > 0 ? 1 / fps() : 0).frame);
        }
        return frames;
    }

    /// Returns the total by which the frames between two of the rail's times are over the limit of one rule.
    [[nodiscard]] double excessWith(const Eigen::VectorXd& logScales, Rule rule, double from, double to) const {
        const std::vector<runtime::Frame> frames = framesWith(logScales, from, to);
        const CheckSettings& limits = m_faultSpan.camera->settings->check;
        double excess = 0;
        for (std::size_t index = 0; index < frames.size(); ++index)
            excess += std::max(0.0, rule == Rule::Jerk ? jerkAt(frames, index, fps()) - limits.jerk
                                                       : turnRateAt(frames, index, fps()) - limits.turnRate);
        return excess;
    }

    /// Returns the residuals: how far each frame is over nine tenths of each limit, followed by how much each leg's
    /// timing has changed.
    [[nodiscard]] Eigen::VectorXd residualsWith(const Eigen::VectorXd& logScales) const {
        constexpr double spare = 0.9;
        constexpr double costOfChange = 0.1;
        const std::vector<runtime::Frame> frames =
            framesWith(logScales, m_stops.front().time - 1, m_stops.back().time + 1);
        const CheckSettings& limits = m_faultSpan.camera->settings->check;
        Eigen::VectorXd residuals(2 * std::ssize(frames) + legs());
        for (std::size_t index = 0; index < frames.size(); ++index)
            residuals.segment<2>(2 * static_cast<Eigen::Index>(index))
                << turnRateAt(frames, index, fps()) / limits.turnRate,
                jerkAt(frames, index, fps()) / limits.jerk;
        residuals = (residuals.array() - spare).max(0);
        residuals.tail(legs()) = costOfChange * logScales;
        return residuals;
    }

private:
    [[nodiscard]] double fps() const { return std::min(m_faultSpan.camera->settings->fps, 60.0); }

    const FaultSpan& m_faultSpan;
    BuiltRail m_rail;
    std::vector<TimedPoint> m_stops;
};

/// Solves the problem by the Levenberg-Marquardt method, with derivatives from finite differences.
Eigen::VectorXd solveLeastSquares(const TimingProblem& problem, const Progress& progress) {
    constexpr int mostSteps = 25;
    constexpr double nudge = 0.005;
    constexpr double mostLogScale = 2;
    Eigen::VectorXd logScales = Eigen::VectorXd::Zero(problem.legs());
    Eigen::VectorXd residuals = problem.residualsWith(logScales);
    double damping = 1;
    for (int step = 0; step < mostSteps && damping < 1e5; ++step) {
        Eigen::MatrixXd slopes(residuals.size(), problem.legs());
        for (Eigen::Index leg = 0; leg < problem.legs(); ++leg) {
            progress.throwIfCancelled();
            slopes.col(leg) =
                (problem.residualsWith(logScales + nudge * Eigen::VectorXd::Unit(problem.legs(), leg)) - residuals) /
                nudge;
        }
        while (damping < 1e5) {
            Eigen::MatrixXd normal = slopes.transpose().lazyProduct(slopes);
            normal.diagonal().array() += damping;
            const Eigen::VectorXd tried = (logScales - normal.ldlt().solve(slopes.transpose().lazyProduct(residuals)))
                                              .cwiseMax(-mostLogScale)
                                              .cwiseMin(mostLogScale);
            if (const Eigen::VectorXd left = problem.residualsWith(tried);
                left.squaredNorm() < 0.999 * residuals.squaredNorm()) {
                logScales = tried;
                residuals = left;
                damping /= 8;
                break;
            }
            damping *= 4;
        }
    }
    return logScales;
}

} // namespace

std::optional<Rail> easeEnd(const FaultSpan& faultSpan, const Finding& finding) {
    const BuiltRail& built = *faultSpan.camera->rail;
    const auto spans = [&](double time) {
        return finding.start - faultSpan.offset <= time + 0.1 && finding.end - faultSpan.offset >= time - 0.1;
    };
    const Ease was = built.source->ease;
    const bool in = was == Ease::In || was == Ease::InOut || spans(0);
    const bool out = was == Ease::Out || was == Ease::InOut || spans(built.tables.duration);
    Rail rail = *built.source;
    rail.ease = static_cast<Ease>((in ? 1 : 0) + (out ? 2 : 0));
    return rail.ease == was || rail.closed ? std::nullopt : std::optional(rail);
}

std::optional<Retiming> retime(const FaultSpan& faultSpan, const Finding& finding, int pairs,
                               const Progress& progress) {
    constexpr std::size_t mostStops = 40;
    const BuiltRail& before = *faultSpan.camera->rail;
    const double middle = railTime(before.tables, (finding.start + finding.end) / 2 - faultSpan.offset);
    const double half = std::max((finding.end - finding.start) / 2, 0.2);
    std::vector<double> times;
    for (int pair = 0; pair < pairs; ++pair)
        times.insert(times.end(), {middle - half * std::pow(3, pair), middle + half * std::pow(3, pair)});
    std::ranges::sort(times, std::greater());

    BuiltRail rail = withPointsAt(before, times);
    const double reach = std::max(3.0, 6 * half);
    std::vector<TimedPoint> stops = stopsWithin(rail, middle - reach, middle + reach);
    if (!rail.problem.empty() || stops.size() > mostStops || std::ranges::none_of(stops, &TimedPoint::free))
        return std::nullopt;
    const TimingProblem problem(faultSpan, std::move(rail), std::move(stops));
    const Eigen::VectorXd best = solveLeastSquares(problem, progress);
    const auto excess = [&](const Eigen::VectorXd& logScales) {
        return problem.excessWith(logScales, finding.rule, middle - half - 0.7, middle + half + 0.7);
    };
    const double excessBefore = excess(Eigen::VectorXd::Zero(problem.legs()));
    return Retiming{keepingTimes(problem.railWith(best), before), excessBefore > 0 ? excess(best) / excessBefore : 0};
}

} // namespace railwright
