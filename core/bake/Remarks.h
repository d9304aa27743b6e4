#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// What follows from a field's value, shown beside it: the other FOV, a rail's speed, how a spring will behave.
struct Remark {
    std::string text;
    bool warning = false;
};

/// Empty where there is nothing to say.
[[nodiscard]] Remark remarkOn(const Program& program, Ref ref, std::string_view key);

/// The angle along the other axis, and a warning once the picture turns fish-eyed.
[[nodiscard]] Remark remarkOnFov(runtime::Fov fov, runtime::FovAxis given);

} // namespace railwright
