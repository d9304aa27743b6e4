#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// Whether two subjects stand near enough together to have a line between them, and not in the very same place.
[[nodiscard]] bool shareScene(const runtime::SubjectPose& a, const runtime::SubjectPose& b);

/// Returns whom a subject is dealing with at a time: the nearest subject that it faces, or null.
[[nodiscard]] const BuiltSubject* partnerOf(const Program& program, const BuiltSubject& subject, double time);

/// Returns the playable subject that is nearest to another at a time, or null if there is no other.
[[nodiscard]] Shared<BuiltSubject> nearestTo(const Program& program, const BuiltSubject& subject, double time);

} // namespace railwright
