#pragma once

// Each command returns its exit status, and throws an Error for bad input before it has written anything.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace railwright::cli {

struct ExportOptions {
    std::string project;
    std::string output;
    std::optional<std::string> engine;
    std::optional<std::string> fps;
    std::optional<std::string> aspect;
    std::optional<std::string> take;
    bool check = true;
    bool compact = false;
    bool package = false;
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
    std::string director;
};

struct ComposeOptions {
    std::string project;
    std::string output;
};

struct CoverOptions {
    std::string project;
    std::string sequence;
    std::string output;
    std::uint32_t seed = 1;
    bool ownCameras = false;
};

struct SurveyOptions {
    std::string project;
    std::string director;
    std::optional<double> spacing;
    bool json = false;
    std::string map;
};

struct ImportOptions {
    std::string file;
    std::string output;
    std::string into;
    double tolerance = 0.02;
};

[[nodiscard]] int runImport(const ImportOptions& options);
[[nodiscard]] int runCheck(const CheckOptions& options);
[[nodiscard]] int runSurvey(const SurveyOptions& options);
[[nodiscard]] int runRepair(const RepairOptions& options);
[[nodiscard]] int runCompose(const ComposeOptions& options);
[[nodiscard]] int runCover(const CoverOptions& options);
[[nodiscard]] int runExport(const ExportOptions& options);
[[nodiscard]] int runSetUp(const std::string& folder);
[[nodiscard]] int runSchema(const std::string& format);
[[nodiscard]] int runPick(const PickOptions& options);

} // namespace railwright::cli
