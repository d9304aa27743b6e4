#pragma once

#include "core/bake/Program.h"

#include <railwright/Export.h>

namespace railwright {

/// Returns the results of a few uneven steps of a camera's live rig, in an engine's space. The rig follows a made-up
/// subject that runs along a curve from `subject`.
[[nodiscard]] std::vector<runtime::Probe> probesOf(const BuiltCamera& built, const runtime::SubjectPose& subject,
                                                   const runtime::Space& space);

} // namespace railwright
