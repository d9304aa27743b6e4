#pragma once

// A solver may replace only its own work, and only while nobody has changed it. So the solver signs what it makes with
// a checksum, which no longer matches after any edit.

#include "core/document/Project.h"

namespace railwright {

/// Returns the 64-bit FNV-1a hash of some text, in hexadecimal.
[[nodiscard]] std::string checksumOf(std::string_view text);

/// The next two functions return the checksum of everything that is saved of a thing, apart from its `checksum`.
[[nodiscard]] std::string checksumOf(const Rail& rail);
[[nodiscard]] std::string checksumOf(const Camera& camera);

/// Whether a solver made a rail or a camera, and nobody has changed it since.
template <class T>
[[nodiscard]] bool isAsSolved(const T& thing) {
    return thing.checksum == checksumOf(thing);
}

/// Signs a changed thing again if its original was as solved, for a change that leaves it the solver's work.
template <class T>
[[nodiscard]] T stillAsSolved(T changed, const T& original) {
    if (isAsSolved(original))
        changed.checksum = checksumOf(changed);
    return changed;
}

} // namespace railwright
