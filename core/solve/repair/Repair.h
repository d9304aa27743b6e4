#pragma once

#include "core/check/Check.h"

namespace railwright {

/// A proposed repair: the project with some of its rails, cameras and cuts changed, and the findings that the changes
/// do and do not mend.
struct Repair {
    /// A finding that remains after the repair.
    struct Left {
        Finding finding;
        std::string reason; ///< Why the finding remains, in words that can follow "because".
    };

    Program program;
    Report report;                      ///< The findings of the repaired program.
    std::vector<Finding> mended;        ///< The findings that were mended, as they were before the repair.
    std::vector<Left> left;             ///< The requested findings that remain, and any warning that the repair caused.
    std::map<Ref, std::string> changes; ///< A sentence for each thing that has changed.
};

/// Mends the finding `only`, or every unwaived finding if `only` is not given. `report` must be the result of checking
/// `program`. Each change is checked, and is kept only if it makes no take worse and shows no less of any subject or
/// target (docs/rules.md).
[[nodiscard]] Repair repair(const Program& program, const Report& report, const std::optional<Finding>& only = {},
                            const Progress& progress = {});

} // namespace railwright
