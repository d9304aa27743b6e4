#pragma once

#include <string>
#include <string_view>

namespace railwright::test {

/// Gives bytes to the readers of one kind of input, and uses whatever they accept. `suffix` is "railwright" for a
/// project, "json" for an export, "txt" for a script, "pose" for a message from a linked game, or the suffix of a
/// level. A reader may refuse the bytes, but any exception that comes out of this function is a fault.
void readAs(const std::string& suffix, std::string_view bytes);

} // namespace railwright::test
