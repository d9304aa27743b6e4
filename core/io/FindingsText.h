#pragma once

// The text that the `check` and `repair` commands print.

#include "core/solve/repair/Repair.h"

namespace railwright {

/// Returns a line for each finding that is not waived, and a last line that counts the findings.
[[nodiscard]] std::string printFindings(const Project& project, const Report& report);
[[nodiscard]] std::string printFindingsJson(const Project& project, const Report& report);

/// Returns words such as "3 errors in 2 takes", for the unwaived errors in the given takes. Empty if there are none.
[[nodiscard]] std::string describeErrorsIn(const Project& project, const Report& report, const std::vector<Ref>& takes);
/// Returns text that says which rails were changed, which findings were mended, and which findings are left and why.
[[nodiscard]] std::string printRepair(const Repair& repair);

} // namespace railwright
