#include "core/solve/repair/BatchRepair.h"

#include "core/solve/KeepTimes.h"
#include "core/solve/repair/rails/DetourSearch.h"
#include "core/solve/repair/rails/RefitControlPoints.h"
#include "core/solve/repair/rails/Retime.h"

namespace railwright {
namespace {

std::vector<FaultSpan> faultSpansOf(const Program& program, std::span<const Finding> findings) {
    std::map<Id, CheckContext> contexts;
    std::vector<FaultSpan> faultSpans;
    for (const Finding& finding : findings)
        faultSpans.push_back(
            faultSpanOf(contexts.try_emplace(finding.take, program, finding.take, Progress()).first->second, finding));
    return faultSpans;
}

} // namespace

std::optional<Rail> rerouteAll(const CheckedProgram& now, Id rail, std::span<const Finding> errors,
                               const Progress& progress) {
    const Shared<BuiltRail> original = findBuilt(now.program.rails, rail);
    RailFaults faults(now.program, now.report, *original);
    const SearchOptions options{faults.scale.cellSizes(original->tables.length).front()};

    // Work backwards from the rail's end, so that no change shifts the distances of the faults that are still to come.
    std::vector<FaultSpan> faultSpans = faultSpansOf(now.program, errors);
    std::ranges::sort(faultSpans, std::greater(), &FaultSpan::to);
    Shared<BuiltRail> current = original;
    double changedFrom = infinity;
    for (std::size_t index = 0; index < faultSpans.size(); ++index) {
        progress.step(index, faultSpans.size()).report(0);
        if (faultSpans[index].to > changedFrom)
            continue;
        const RepairWindow window(faults, *current, {faultSpans[index].from, faultSpans[index].to}, options);
        const bool crossesSeam = window.from < 0 || window.to > current->tables.length;
        if (!window.whyNot.empty() || window.isEmpty() || crossesSeam)
            continue;
        const std::vector<Vec3> path = findDetour(window, options.cell, progress);
        if (path.empty())
            continue;
        Shared<BuiltRail> changed = share(
            buildRail(share(refitControlPoints(window, relaxBand(window, path, progress), progress)), current.get()));
        if (!changed->problem.empty())
            continue;
        changedFrom = window.from;
        current = std::move(changed);
        for (std::vector<Range>* runs : {&faults.clipping, &faults.excursions})
            std::erase_if(*runs, [&](Range run) { return run.least > changedFrom; });
    }
    return current == original ? std::nullopt : std::optional(keepingTimes(*current->source, *original));
}

std::optional<Rail> retimeAll(const CheckedProgram& now, Id rail, std::span<const Finding> warnings,
                              const Progress& progress) {
    const Shared<BuiltRail> original = findBuilt(now.program.rails, rail);
    std::vector<FaultSpan> faultSpans = faultSpansOf(now.program, warnings);
    Shared<BuiltRail> current = original;
    for (std::size_t index = 0; index < faultSpans.size(); ++index) {
        progress.step(index, faultSpans.size()).report(0);
        BuiltCamera camera = *faultSpans[index].camera;
        camera.rail = current;
        faultSpans[index].camera = &camera;
        for (int pairs = 0; pairs <= mostPairsAdded; ++pairs) {
            if (const std::optional<Retiming> timed = retime(faultSpans[index], warnings[index], pairs, progress);
                timed && timed->excessLeft == 0) {
                current = share(buildRail(share(timed->rail), current.get()));
                break;
            }
        }
    }
    return current == original ? std::nullopt : std::optional(*current->source);
}

} // namespace railwright
