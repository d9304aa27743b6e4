#include "core/solve/repair/ProposeRepair.h"

#include "core/document/Values.h"
#include <fmt/format.h>

namespace railwright {

Proposal proposalOf(const Repair& repair) {
    Proposal proposal{.program = repair.program, .summary = "Nothing could be mended."};
    for (const auto& [thing, change] : repair.changes) {
        proposal.selection.insert(thing);
        proposal.changes.push_back(change);
    }
    for (const auto& [finding, reason] : repair.left)
        proposal.shortfalls.push_back(
            fmt::format("Not mended: {} in \"{}\" at {}, because {}.", nameOf(finding.rule).key,
                        takeName(repair.program.project, finding.take), describeSpan(finding), reason));
    if (!repair.changes.empty()) {
        proposal.name = "Repair " + describe(proposal.selection);
        proposal.summary = fmt::format("This would mend {}.", counted(repair.mended.size(), "finding"));
    }
    return proposal;
}

Proposal repairEverything(const Program& program, const Report& report, const std::map<Id, Shared<Survey>>& surveys,
                          const Progress& progress) {
    std::vector<Proposal> zoned;
    const auto latest = [&]() -> const Program& { return zoned.empty() ? program : zoned.back().program; };
    for (const auto& [director, survey] : surveys)
        if (survey->count(true) > 0)
            zoned.push_back(coverBlindSpots(latest(), director, *survey, {}, progress.cancelOnly()));
    Proposal all = proposalOf(repair(latest(), check(latest(), progress.cancelOnly(), report), {}, progress));
    for (const Proposal& part : zoned) {
        all.summary = all.name.empty() ? part.summary : all.summary + ' ' + part.summary;
        all.name = all.name.empty() ? part.name : all.name;
        all.selection.insert(part.selection.begin(), part.selection.end());
        std::ranges::copy(part.changes, std::back_inserter(all.changes));
        std::ranges::copy(part.shortfalls, std::back_inserter(all.shortfalls));
    }
    return all;
}

} // namespace railwright
