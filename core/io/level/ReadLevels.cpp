#include "core/io/level/ReadLevels.h"

#include "core/io/level/LevelFile.h"

namespace railwright {

LevelAssets readLevels(const Project& project) {
    LevelAssets assets;
    for (const std::string& path : geometryFilesOf(project))
        assets[path] = readLevel(path);
    return assets;
}

std::vector<std::string> warningsOf(const LevelAssets& levels) {
    std::vector<std::string> warnings;
    for (const auto& [path, asset] : levels)
        for (const std::string& warning : asset->stillModel().mesh().warnings)
            warnings.push_back(std::string(path).append(": ").append(warning));
    return warnings;
}

} // namespace railwright
