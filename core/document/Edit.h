#pragma once

#include "core/document/Access.h"

namespace railwright {

/// The outcome of an edit, and one step of the undo history.
struct Edit {
    std::string name; ///< The name that the history shows, such as "Move 3 points".
    Project project;
    Selection selection;
};

} // namespace railwright
