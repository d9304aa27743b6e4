#pragma once

#include "core/bake/Program.h"
#include "core/document/Edit.h"

namespace railwright {

/// A change that a solver has worked out, for the user to look at and then take as one undo step.
struct Proposal {
    std::string name; ///< The name of the undo step. Empty if the solver found nothing to change.
    Program program;
    Selection selection;
    Id take = 0; ///< The take that shows the change, or 0 for whichever is being watched.
    std::string summary;
    std::vector<std::string> changes;    ///< A sentence for each thing that has changed.
    std::vector<std::string> shortfalls; ///< A sentence for each thing that was asked for and could not be done.

    [[nodiscard]] Edit edit() const { return {name, program.project, selection}; }
};

} // namespace railwright
