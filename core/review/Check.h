#pragma once

#include "core/bake/Program.h"
#include "core/document/Edit.h"
#include "core/review/Finding.h"

namespace railwright {

/// What was found in every take that can be played.
struct Report {
    /// One take's findings before any waiver, and what they rest on.
    struct Part {
        std::weak_ptr<const LazyTake> take;
        std::weak_ptr<const Stage> scenery;
        std::vector<Finding> findings;
    };

    std::vector<Finding> findings; ///< Take by take, and in order of time. Waived ones are among them.
    std::map<Id, Part> parts;

    /// How many errors, or warnings, are not waived.
    [[nodiscard]] std::size_t count(bool errors) const;
    [[nodiscard]] bool isClean() const { return std::ranges::all_of(findings, &Finding::waived); }
};

/// Each aspect costs as much again as the first. A project may list more, and still opens and exports.
inline constexpr std::size_t mostAspectsChecked = 32;

/// Runs every rule on every take, in each aspect that the project ships in, or else in `aspects`. A take that has
/// not changed since an `earlier` report in the same aspects is not looked at again. Throws an Error if there are too
/// many frames or aspects.
[[nodiscard]] Report check(const Program& program, const Progress& progress = {}, const Report& earlier = {},
                           const std::vector<std::string>& aspects = {});

/// Says that a finding is meant. The waiver is a little wider, so that it outlives small edits.
[[nodiscard]] Edit waive(Project project, const Finding& finding);

/// "2.50 to 3.10 s", or "2.50 s" for an instant.
[[nodiscard]] std::string describeSpan(const Finding& finding);

/// "1 error and 2 warnings", "no findings". Waived ones do not count.
[[nodiscard]] std::string summarise(const Report& report);

} // namespace railwright
