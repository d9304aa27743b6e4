#pragma once

#include "core/bake/CompileContext.h"

#include <fmt/format.h>

namespace railwright {

/// Compiles one camera. `context` must already hold the rails and subjects. Returns `before` if nothing that the camera
/// depends on has changed, and keeps its take if only settings that baking does not read have.
[[nodiscard]] Shared<BuiltCamera> compileCamera(const Shared<Camera>& camera, const CompileContext& context,
                                                const Shared<BuiltCamera>& before);

/// Whether two lists have the same cameras, which still have the same takes.
[[nodiscard]] bool bakesAlike(const List<BuiltCamera>& a, const List<BuiltCamera>& b);

/// Returns the problem with a take of `duration` seconds that has too many frames, or an empty string if the take fits.
[[nodiscard]] std::string problemWithLength(double duration, double fps);

/// Returns the problem that a part has because of its reference to `name`, or an empty string if the reference is good.
/// `built` is the result of looking up the name, and may be null.
template <class Built>
[[nodiscard]] std::string problemWith(const Shared<Built>& built, Kind kind, const std::string& name) {
    if (name.empty())
        return fmt::format("needs a {}, and has none", nounFor(kind));
    if (!built)
        return fmt::format("its {} \"{}\" does not exist", nounFor(kind), name);
    return built->problem.empty() ? ""
                                  : fmt::format("its {} \"{}\" is unfinished: {}", nounFor(kind), name, built->problem);
}

/// Returns the first of the problems that is not empty, or an empty string if they all are.
[[nodiscard]] inline std::string firstProblem(std::vector<std::string> problems) {
    std::erase(problems, "");
    return problems.empty() ? "" : problems.front();
}

} // namespace railwright
