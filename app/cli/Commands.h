#pragma once

// Each command returns its exit status, and throws an Error for bad input before it has written anything.

#include <optional>
#include <string>

namespace railwright::cli {

struct ExportOptions {
    std::string project;
    std::string output;
    std::optional<std::string> engine;
    std::optional<double> fps;
    std::optional<std::string> aspect;
};

struct PickOptions {
    std::string project;
    std::string camera;
    double time = 0;
    std::string size;
    std::string pixel;
};

[[nodiscard]] int runExport(const ExportOptions& options);
[[nodiscard]] int runSchema(const std::string& format);
[[nodiscard]] int runPick(const PickOptions& options);

} // namespace railwright::cli
