#pragma once

#include "core/document/Access.h"

namespace railwright {

/// The outcome of an edit, and one step of the undo history.
struct Edit {
    std::string name; ///< As the history shows it: "Move 3 points".
    Project project;
    Selection selection;
};

} // namespace railwright
