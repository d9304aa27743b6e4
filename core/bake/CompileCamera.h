#pragma once

#include "core/bake/CompileContext.h"

#include <fmt/format.h>

namespace railwright {

/// `context` already holds the rails and subjects. Gives back `before` if nothing that it rests on has changed.
[[nodiscard]] Shared<BuiltCamera> compileCamera(const Shared<Camera>& camera, const CompileContext& context,
                                                const Shared<BuiltCamera>& before);

/// The problem, if any, with a take of that length.
[[nodiscard]] std::string problemWithLength(double duration, double fps);

/// The problem, if any, that a part has through what it refers to by `name`; `built` is what that name found.
template <class Built>
[[nodiscard]] std::string problemWith(const Shared<Built>& built, Kind kind, const std::string& name) {
    if (name.empty())
        return fmt::format("needs a {}, and has none", nounFor(kind));
    if (!built)
        return fmt::format("its {} \"{}\" does not exist", nounFor(kind), name);
    return built->problem.empty() ? ""
                                  : fmt::format("its {} \"{}\" is unfinished: {}", nounFor(kind), name, built->problem);
}

} // namespace railwright
