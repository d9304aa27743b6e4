#pragma once

// JSON Schemas (draft 2020-12) of the project and export formats. Each setting's schema comes from the field table.

#include <string>

namespace railwright {

[[nodiscard]] std::string printProjectSchema();
[[nodiscard]] std::string printExportSchema();

} // namespace railwright
