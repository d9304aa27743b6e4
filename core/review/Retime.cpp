#include "core/review/Retime.h"

#include "core/bake/Performer.h"
#include "core/review/Motion.h"

#include <Eigen/Cholesky>

#include <utility>

namespace railwright {

namespace {

constexpr std::size_t mostFree = 12;

/// A point whose time is known or to be found. The end of a closed rail has an index past the last.
struct Stop {
    std::size_t index = 0;
    double time = 0;
    bool free = false;
    double held = 0; ///< Seconds spent holding between the last stop and this one.
};

/// The latest time comes first, so that no point moves another's index.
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
                               {tidy(positionAt(before.tables, placeAtTime(before.tables, time)))});
    }
    return buildRail(share(keepingTimes(std::move(rail), before)), &before);
}

/// The points between two times, and one more on each side, which keeps its time.
std::vector<Stop> stopsWithin(const BuiltRail& rail, double from, double to) {
    const Rail& source = *rail.source;
    std::vector<Stop> all;
    for (std::size_t index = 0; index < source.points.size(); ++index)
        if (!source.isGuide(index))
            all.push_back({index, rail.arrivals[index].time, !isMarked(source.points[index])});
    if (source.closed)
        all.push_back({source.points.size(), rail.tables.duration});
    const auto first = std::ranges::upper_bound(all.begin() + 1, all.end() - 1, from, {}, &Stop::time) - 1;
    const auto last = std::ranges::lower_bound(first + 1, all.end() - 1, to, {}, &Stop::time);
    first->free = last->free = false;

    const auto every = static_cast<std::size_t>(last - first) / mostFree + 1;
    std::vector<Stop> stops{*first};
    double held = 0;
    for (auto stop = first + 1; stop <= last; ++stop) {
        held += source.points[stop[-1].index].hold;
        if (!stop->free || (stop->index % every == 0 && stop->time > stops.back().time + held + 0.01))
            stops.emplace_back(*stop).held = std::exchange(held, 0);
    }
    return stops;
}

/// The unknowns are the logarithms of how much longer each leg between two stops is given. The legs between two
/// fixed stops are then scaled to fit, so whatever is tried keeps the order of the points and every beat.
class Timer {
public:
    Timer(const Ride& ride, BuiltRail rail, std::vector<Stop> stops)
        : m_ride(ride), m_rail(std::move(rail)), m_stops(std::move(stops)) {}

    [[nodiscard]] Eigen::Index legs() const { return std::ssize(m_stops) - 1; }

    [[nodiscard]] Rail railWith(const Eigen::VectorXd& stretch) const {
        Rail rail = *m_rail.source;
        const auto moving = [&](std::size_t stop) {
            return m_stops[stop].time - m_stops[stop - 1].time - m_stops[stop].held;
        };
        const auto given = [&](std::size_t stop) {
            return moving(stop) * std::exp(stretch[static_cast<Eigen::Index>(stop) - 1]);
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
                rail.points[m_stops[stop].index].time = tidy(time);
            }
            first = last;
        }
        // The stop at which the ride ends has its time from the duration.
        const std::size_t final = rail.closed ? rail.points.size() : rail.points.size() - (rail.guided() ? 2 : 1);
        for (const Stop& stop : m_stops)
            if (!stop.free && stop.time > 0 && stop.index < final && !rail.points[stop.index].time)
                rail.points[stop.index].time = tidy(stop.time);
        return rail;
    }

    /// The camera's frames between two of the rail's times.
    [[nodiscard]] std::vector<runtime::Frame> framesWith(const Eigen::VectorXd& stretch, double from, double to) const {
        Rail rail = railWith(stretch);
        rail.duration = m_rail.tables.duration;
        const BuiltRail built = buildRail(share(std::move(rail)), &m_rail);
        BuiltCamera camera = *m_ride.camera;
        camera.rig.rail = &built.tables;
        Performer performer(camera);
        const double start = std::max(from, 0.0);
        std::vector<runtime::Frame> frames;
        for (int frame = 0; start + frame / fps() <= std::min(to, built.tables.duration); ++frame) {
            const double time = start + frame / fps();
            frames.push_back(performer.step(time + m_ride.offset, time, frame > 0 ? 1 / fps() : 0).frame);
        }
        return frames;
    }

    /// By how much the frames between two of the rail's times are over the limit of one rule, added up.
    [[nodiscard]] double excessWith(const Eigen::VectorXd& stretch, Rule rule, double from, double to) const {
        const std::vector<runtime::Frame> frames = framesWith(stretch, from, to);
        const CheckSettings& limits = m_ride.camera->settings->check;
        double excess = 0;
        for (std::size_t index = 0; index < frames.size(); ++index)
            excess += std::max(0.0, rule == Rule::Jerk ? jerkAt(frames, index, fps()) - limits.jerk
                                                       : turnRateAt(frames, index, fps()) - limits.turnRate);
        return excess;
    }

    /// By how much each frame is over nine tenths of each limit, and then how much the timing has changed.
    [[nodiscard]] Eigen::VectorXd faultsWith(const Eigen::VectorXd& stretch) const {
        constexpr double spare = 0.9;
        constexpr double reluctance = 0.1;
        const std::vector<runtime::Frame> frames =
            framesWith(stretch, m_stops.front().time - 1, m_stops.back().time + 1);
        const CheckSettings& limits = m_ride.camera->settings->check;
        Eigen::VectorXd faults(2 * std::ssize(frames) + legs());
        for (std::size_t index = 0; index < frames.size(); ++index)
            faults.segment<2>(2 * static_cast<Eigen::Index>(index))
                << turnRateAt(frames, index, fps()) / limits.turnRate,
                jerkAt(frames, index, fps()) / limits.jerk;
        faults = (faults.array() - spare).max(0);
        faults.tail(legs()) = reluctance * stretch;
        return faults;
    }

private:
    [[nodiscard]] double fps() const { return std::min(m_ride.camera->settings->fps, 60.0); }

    const Ride& m_ride;
    BuiltRail m_rail;
    std::vector<Stop> m_stops;
};

/// Levenberg and Marquardt's method, with derivatives by differences.
Eigen::VectorXd leastFaulty(const Timer& timer, const Progress& progress) {
    constexpr int mostSteps = 25;
    constexpr double nudge = 0.005;
    constexpr double mostStretch = 2;
    Eigen::VectorXd stretch = Eigen::VectorXd::Zero(timer.legs());
    Eigen::VectorXd faults = timer.faultsWith(stretch);
    double caution = 1;
    for (int step = 0; step < mostSteps && caution < 1e5; ++step) {
        Eigen::MatrixXd slopes(faults.size(), timer.legs());
        for (Eigen::Index leg = 0; leg < timer.legs(); ++leg) {
            progress.mayGoOn();
            slopes.col(leg) =
                (timer.faultsWith(stretch + nudge * Eigen::VectorXd::Unit(timer.legs(), leg)) - faults) / nudge;
        }
        while (caution < 1e5) {
            Eigen::MatrixXd normal = slopes.transpose().lazyProduct(slopes);
            normal.diagonal().array() += caution;
            const Eigen::VectorXd tried = (stretch - normal.ldlt().solve(slopes.transpose().lazyProduct(faults)))
                                              .cwiseMax(-mostStretch)
                                              .cwiseMin(mostStretch);
            if (const Eigen::VectorXd left = timer.faultsWith(tried);
                left.squaredNorm() < 0.999 * faults.squaredNorm()) {
                stretch = tried;
                faults = left;
                caution /= 8;
                break;
            }
            caution *= 4;
        }
    }
    return stretch;
}

} // namespace

std::optional<Rail> easeEnd(const Ride& ride, const Finding& finding) {
    const BuiltRail& built = *ride.camera->rail;
    const auto spans = [&](double time) {
        return finding.start - ride.offset <= time + 0.1 && finding.end - ride.offset >= time - 0.1;
    };
    const Ease was = built.source->ease;
    const bool in = was == Ease::In || was == Ease::InOut || spans(0);
    const bool out = was == Ease::Out || was == Ease::InOut || spans(built.tables.duration);
    Rail rail = *built.source;
    rail.ease = static_cast<Ease>((in ? 1 : 0) + (out ? 2 : 0));
    return rail.ease == was || rail.closed ? std::nullopt : std::optional(rail);
}

std::optional<Retiming> retime(const Ride& ride, const Finding& finding, int pairs, const Progress& progress) {
    constexpr std::size_t mostStops = 40;
    const BuiltRail& before = *ride.camera->rail;
    const double middle = railTime(before.tables, (finding.start + finding.end) / 2 - ride.offset);
    const double half = std::max((finding.end - finding.start) / 2, 0.2);
    std::vector<double> times;
    for (int pair = 0; pair < pairs; ++pair)
        times.insert(times.end(), {middle - half * std::pow(3, pair), middle + half * std::pow(3, pair)});
    std::ranges::sort(times, std::greater());

    BuiltRail rail = withPointsAt(before, times);
    const double reach = std::max(3.0, 6 * half);
    std::vector<Stop> stops = stopsWithin(rail, middle - reach, middle + reach);
    if (!rail.problem.empty() || stops.size() > mostStops || std::ranges::none_of(stops, &Stop::free))
        return std::nullopt;
    const Timer timer(ride, std::move(rail), std::move(stops));
    const Eigen::VectorXd best = leastFaulty(timer, progress);
    const auto excess = [&](const Eigen::VectorXd& stretch) {
        return timer.excessWith(stretch, finding.rule, middle - half - 0.7, middle + half + 0.7);
    };
    const double excessBefore = excess(Eigen::VectorXd::Zero(timer.legs()));
    return Retiming{keepingTimes(timer.railWith(best), before), excessBefore > 0 ? excess(best) / excessBefore : 0};
}

} // namespace railwright
