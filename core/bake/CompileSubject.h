#pragma once

#include "core/bake/CompileContext.h"

namespace railwright {

/// Compiles one subject. `context` must already hold the rails and the subjects before this one. `place` is its place
/// among all subjects, which gives it a colour. Returns `before` if nothing that the subject depends on has changed.
[[nodiscard]] Shared<BuiltSubject> compileSubject(const Shared<Subject>& subject, std::size_t place,
                                                  const CompileContext& context, const Shared<BuiltSubject>& before);

/// Says that a file lacks a clip, and lists the clips that it has. Empty if the name is empty or the clip is there.
[[nodiscard]] std::string problemWithClip(const Skeleton& skeleton, const std::string& name);

/// Returns a subject as it acts among the others: facing them, listening to them, and on the scene's clock. That is
/// `alone` itself if none of this applies, and `before` if nothing has changed.
[[nodiscard]] Shared<BuiltSubject> inCompany(const Shared<BuiltSubject>& alone, const Shared<Company>& company,
                                             const Shared<BuiltSubject>& before);

} // namespace railwright
