#pragma once

#include "core/review/Check.h"

namespace railwright {

/// A proposal: the project with some of its rails changed, and what that does and does not mend.
struct Repair {
    struct Left {
        Finding finding;
        std::string reason; ///< It can follow "because".
    };

    Program program;
    Report report;                    ///< Of that program.
    std::vector<Finding> mended;      ///< As they were.
    std::vector<Left> left;           ///< What was asked for and remains, and any warning that came of a mend.
    std::vector<std::string> changes; ///< A sentence for each rail that has changed.
};

/// Mends one finding, or with none given, all that are not waived. `report` is the program's. Each change is checked,
/// and is kept only if it makes no take worse and shows no less of any subject or target (docs/checking.md).
[[nodiscard]] Repair repair(const Program& program, const Report& report, const std::optional<Finding>& only = {},
                            const Progress& progress = {});

} // namespace railwright
