#pragma once

#include "core/bake/cast/Company.h"

namespace railwright {

/// Whether a subject has a head to turn, and lines to turn it for.
[[nodiscard]] bool listens(const BuiltSubject& subject, const Company& company);

/// Returns a listening subject's body with its head turned: to whoever speaks, and during its own lines to whoever it
/// is answering. The body must already keep the screen's time.
[[nodiscard]] Instance withGaze(const BuiltSubject& subject, const Company& company);

} // namespace railwright
