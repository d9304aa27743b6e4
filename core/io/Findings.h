#pragma once

// What `check` and `repair` print.

#include "core/review/Repair.h"

namespace railwright {

/// A line for each finding, and one that counts them.
[[nodiscard]] std::string printFindings(const Project& project, const Report& report);
[[nodiscard]] std::string printFindingsJson(const Project& project, const Report& report);

/// Words such as "3 errors in 2 takes", for the errors in the takes that are not waived. Empty if there are none.
[[nodiscard]] std::string describeErrorsIn(const Project& project, const Report& report, const std::vector<Ref>& takes);
/// What was changed, what that mended, and what is left and why.
[[nodiscard]] std::string printRepair(const Repair& repair);

} // namespace railwright
