#include "core/io/export/GodotProject.h"

#include "core/io/Files.h"

#include <QDir>
#include <QRegularExpression>

namespace railwright {
namespace {

/// Godot 3 saves a config_version of 3 or 4 ahead of the first section, and Godot 4 saves 5. A file that has none was
/// started by hand, and Godot 4 opens it.
bool wasSavedByGodot3(const std::string& settings) {
    const QRegularExpression versionOrSection(R"(^[\x{FEFF}\h]*(?:config_version\h*=\h*(\d+)|\[))",
                                              QRegularExpression::MultilineOption);
    const QString version = versionOrSection.match(QString::fromStdString(settings)).captured(1);
    return version == "3" || version == "4";
}

} // namespace

std::optional<GodotProject> godotProjectAround(const std::string& folder) {
    constexpr int mostMegabytes = 16;
    QDir around(QString::fromStdString(folder));
    do {
        if (const std::string file = around.filePath("project.godot").toStdString(); isFile(file))
            return GodotProject{around.path().toStdString(), wasSavedByGodot3(readFile(file, mostMegabytes))};
    } while (around.cdUp());
    return std::nullopt;
}

} // namespace railwright
