#pragma once

#include <string>

namespace railwright::test {

/// The text of a glTF file with one triangle called Tip, 5 m along -Z, at the end of a chain of nodes.
[[nodiscard]] std::string chainedGltf(int links);
/// The text of an ASCII FBX file with the same scene as `chainedGltf`, in metres.
[[nodiscard]] std::string chainedFbx(int links);

} // namespace railwright::test
