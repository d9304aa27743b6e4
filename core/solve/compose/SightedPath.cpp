#include "core/solve/compose/SightedPath.h"

#include "core/solve/compose/Blur.h"
#include "core/solve/compose/FewestPoints.h"
#include "core/solve/compose/PolishRail.h"
#include "core/solve/compose/StanceSearch.h"

namespace railwright {

void keepInSight(std::vector<PathMoment>& path, double room, const Progress& progress) {
    // Shorter steps dodge thinner obstacles, and take longer to search.
    constexpr double secondsInStep = 0.33;
    // A wider blur is smoother, and cuts more off the corners of a dodge.
    constexpr double momentsOfBlur = 2;
    // A longer fade is gentler at a pinned moment, and disturbs more of the path round it.
    constexpr double secondsOfFade = 0.5;
    std::vector<const PathMoment*> steps;
    for (const PathMoment& moment : path)
        if (steps.empty() || moment.pinned || &moment == &path.back() ||
            moment.time - steps.back()->time >= secondsInStep)
            steps.push_back(&moment);
    const std::vector<Vec3> stances = searchStances(steps, room, progress);

    std::vector<Vec3> changes;
    for (std::size_t step = 0; const PathMoment& moment : path) {
        step += step + 2 < steps.size() && moment.time >= steps[step + 1]->time ? 1 : 0;
        changes.push_back(lerp(stances[step], stances[step + 1],
                               (moment.time - steps[step]->time) / (steps[step + 1]->time - steps[step]->time)));
    }
    changes = blurred(changes, momentsOfBlur);
    // The blur has spread some change onto the pinned moments. It is taken away gradually, so that they make no kink.
    for (std::size_t pin = 0; pin < path.size(); ++pin) {
        const Vec3 spread = changes[pin] - unchangedEye;
        for (std::size_t index = 0; path[pin].pinned && index < path.size(); ++index)
            changes[index] =
                changes[index] - spread * std::exp(-std::pow((path[index].time - path[pin].time) / secondsOfFade, 2));
    }
    for (std::size_t index = 0; index < path.size(); ++index)
        if (!path[index].pinned)
            path[index].eye = changedEye(path[index], changes[index]);
}

Rail railAlong(const std::vector<PathMoment>& path, double room, std::size_t most, const Progress& progress) {
    // In the open, the rail may miss an eye by this share of its distance from the pivot, and near a wall by a third of
    // that. A larger share needs fewer points, and keeps the framing less well.
    constexpr double shareMissed = 0.05;
    // A rail that has faults is fitted this many times more closely, which gives the polish more points to move.
    constexpr double strictnessForPolish = 4;
    std::vector<Point> samples;
    std::vector<double> tolerances;
    std::set<std::size_t> chosen;
    for (const PathMoment& moment : path) {
        if (moment.pinned)
            chosen.insert(samples.size());
        samples.push_back({tidy(moment.eye), moment.time});
        const double roomy = shareMissed * distance(moment.eye, moment.pivot);
        tolerances.push_back(
            std::clamp(moment.actor.scenery.clearanceAt(moment.eye, roomy + room) - room, roomy / 3, roomy));
    }
    const auto fit = [&](double strictness) {
        return throughFewest({}, samples, chosen, most, [&](const BuiltRail& rail, std::size_t index) {
            return strictness *
                   distance(positionAt(rail.tables, placeAtTime(rail.tables, path[index].time)), path[index].eye) /
                   tolerances[index];
        });
    };
    Rail rail = fit(1);
    if (!needsPolish(rail, path, room))
        return rail;
    rail = fit(strictnessForPolish);
    return polishRail(rail, chosen, path, room, progress);
}

} // namespace railwright
