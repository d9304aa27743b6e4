#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// Text that is shown beside a field to say what follows from the field's value, such as the FOV along the other axis,
/// a rail's speed, or how a spring will behave.
struct FieldHint {
    std::string text;
    bool warning = false;
};

/// Returns the hint for the field `key` of a part. The hint's text is empty if there is nothing to say.
[[nodiscard]] FieldHint hintFor(const Program& program, Ref ref, std::string_view key);

/// Returns a hint with the FOV along the axis other than `given`. The hint is a warning if the picture is wide enough
/// to look fish-eyed.
[[nodiscard]] FieldHint hintForFov(runtime::Fov fov, runtime::FovAxis given);

/// The clips or nodes that a field of the type `InFile` can name, in alphabetical order.
[[nodiscard]] std::vector<std::string> namesInFiles(const Program& program, Ref ref, std::string_view key);

} // namespace railwright
