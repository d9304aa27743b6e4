#pragma once

#include <string_view>

namespace railwright::test {

/// Takes any bytes as far as they will go: a project through saving, compiling, baking, exporting, checking and
/// repairing, and an export through the runtime and the importer. A reader may refuse them with an Error. It throws
/// std::logic_error where a promise is broken.
void readAnything(std::string_view bytes);

} // namespace railwright::test
