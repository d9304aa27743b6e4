#pragma once

#include <string>

namespace railwright::generate {

/// Returns the text of the C++ runtime's SettingsTable.h, from which that runtime loads, converts and sets settings.
[[nodiscard]] std::string cppSettingsTable();

} // namespace railwright::generate
