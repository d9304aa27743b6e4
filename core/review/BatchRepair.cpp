#include "core/review/BatchRepair.h"

#include "core/review/Relay.h"
#include "core/review/Retime.h"
#include "core/review/WayRound.h"

namespace railwright {
namespace {

std::vector<Ride> ridesIn(const Program& program, std::span<const Finding> findings) {
    std::map<Id, Screening> screenings;
    std::vector<Ride> rides;
    for (const Finding& finding : findings)
        rides.push_back(
            rideIn(screenings.try_emplace(finding.take, program, finding.take, Progress()).first->second, finding));
    return rides;
}

} // namespace

std::optional<Rail> rerouteAll(const CheckedProgram& now, Id rail, std::span<const Finding> errors,
                               const Progress& progress) {
    const Shared<BuiltRail> original = findBuilt(now.program.rails, rail);
    RailFaults faults(now.program, now.report, *original);
    const SearchOptions options{faults.scale.cellSizes(original->tables.length).front()};

    // From the rail's end backwards, so that no change moves the distances of the faults that are still to come.
    std::vector<Ride> rides = ridesIn(now.program, errors);
    std::ranges::sort(rides, std::greater(), &Ride::to);
    Shared<BuiltRail> current = original;
    double changedFrom = infinity;
    for (std::size_t index = 0; index < rides.size(); ++index) {
        progress.step(index, rides.size()).reach(0);
        if (rides[index].to > changedFrom)
            continue;
        const Stretch stretch(faults, *current, {rides[index].from, rides[index].to}, options);
        const bool crossesSeam = stretch.from < 0 || stretch.to > current->tables.length;
        if (!stretch.excuse.empty() || stretch.isEmpty() || crossesSeam)
            continue;
        const std::vector<Vec3> way = findWayRound(stretch, options.cell, progress);
        if (way.empty())
            continue;
        Shared<BuiltRail> changed =
            share(buildRail(share(relayAlong(stretch, relaxBand(stretch, way, progress), progress)), current.get()));
        if (!changed->problem.empty())
            continue;
        changedFrom = stretch.from;
        current = std::move(changed);
        for (std::vector<Range>* runs : {&faults.clipping, &faults.excursions})
            std::erase_if(*runs, [&](Range run) { return run.least > changedFrom; });
    }
    return current == original ? std::nullopt : std::optional(keepingTimes(*current->source, *original));
}

std::optional<Rail> retimeAll(const CheckedProgram& now, Id rail, std::span<const Finding> warnings,
                              const Progress& progress) {
    const Shared<BuiltRail> original = findBuilt(now.program.rails, rail);
    std::vector<Ride> rides = ridesIn(now.program, warnings);
    Shared<BuiltRail> current = original;
    for (std::size_t index = 0; index < rides.size(); ++index) {
        progress.step(index, rides.size()).reach(0);
        BuiltCamera camera = *rides[index].camera;
        camera.rail = current;
        rides[index].camera = &camera;
        for (int pairs = 0; pairs <= mostPairsAdded; ++pairs) {
            if (const std::optional<Retiming> timed = retime(rides[index], warnings[index], pairs, progress);
                timed && timed->excessLeft == 0) {
                current = share(buildRail(share(timed->rail), current.get()));
                break;
            }
        }
    }
    return current == original ? std::nullopt : std::optional(*current->source);
}

} // namespace railwright
