#pragma once

// Each command returns its exit status, and throws an Error for bad input before it has written anything.

#include <optional>
#include <string>
#include <vector>

namespace railwright::cli {

struct ExportOptions {
    std::string project;
    std::string output;
    std::optional<std::string> engine;
    std::optional<double> fps;
    std::optional<std::string> aspect;
    bool check = true;
};

struct PickOptions {
    std::string project;
    std::string camera;
    double time = 0;
    std::string size;
    std::string pixel;
};

struct CheckOptions {
    std::string project;
    bool json = false;
    std::vector<std::string> aspects;
};

struct RepairOptions {
    std::string project;
    std::string output;
};

[[nodiscard]] int runCheck(const CheckOptions& options);
[[nodiscard]] int runRepair(const RepairOptions& options);
[[nodiscard]] int runExport(const ExportOptions& options);
[[nodiscard]] int runSchema(const std::string& format);
[[nodiscard]] int runPick(const PickOptions& options);

} // namespace railwright::cli
