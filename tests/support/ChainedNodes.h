#pragma once

#include <string>

namespace railwright::test {

/// The text of a glTF with one triangle called Tip, 5 m along -Z, at the end of a chain of nodes.
[[nodiscard]] std::string chainedGltf(int links);
/// The same as an FBX in text, whose unit is the metre.
[[nodiscard]] std::string chainedFbx(int links);

} // namespace railwright::test
