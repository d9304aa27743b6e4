#include "core/io/game/SetUp.h"

#include "core/base/Error.h"
#include "core/document/Access.h"
#include "core/io/Files.h"
#include "core/io/export/Package.h"
#include "core/io/game/GodotProject.h"
#include "core/io/project/ProjectFile.h"

#include <QDir>
#include <fmt/format.h>

namespace railwright {
namespace {

Game requireGameAround(const std::string& folder) {
    const QFileInfo given(QString::fromStdString(folder));
    if (!given.isDir())
        throw Error(given.exists() ? "is a file. Choose the game's folder" : "there is no such folder", {}, folder);
    const std::vector<Game> games = gamesAround(given.canonicalFilePath().toStdString());
    // A page in a folder above may be any saved page, so it is no reason to write there.
    const bool isOnlyAPageAbove = !games.empty() && games[0].runtime() == Runtime::JavaScript &&
                                  !isFile(games[0].root + "/package.json") && !isSameFile(games[0].root, folder);
    if (games.empty() || isOnlyAPageAbove)
        throw Error("no game was recognised there. Choose the folder that has Godot's project.godot, Unity's "
                    "ProjectSettings, Unreal's .uproject file, or a package.json or a page that loads three.js or "
                    "Babylon.js",
                    {}, folder);
    if (games.size() > 1)
        throw Error("the game there uses both three.js and Babylon.js, whose axes differ. Export into it instead, and "
                    "choose the engine then",
                    {}, games[0].root);
    if (games[0].runtime() == Runtime::GdScript && isGodot3Project(games[0].root))
        throw Error("is a Godot 3 project, and the add-on needs Godot 4. Export as glTF to play takes there", {},
                    games[0].root);
    return games[0];
}

/// Unity's Package Manager keeps its own copy, outside the game's Assets.
bool hasPackageFromUnitysManager(const Game& game) {
    constexpr int mostMegabytes = 16;
    const std::string manifest = game.root + "/Packages/manifest.json";
    return game.runtime() == Runtime::CSharp && isFile(manifest) &&
           readFile(manifest, mostMegabytes).find("\"com.railwright.runtime\"") != std::string::npos;
}

std::string nextStepIn(const Game& game) {
    if (game.runtime() == Runtime::GdScript)
        return "If Godot is open, let it reload project.godot from disk, and choose Project > Reload Current Project. "
               "Then open your level's scene in Godot, and choose Project > Tools > Send Scene to Railwright.";
    if (game.runtime() == Runtime::JavaScript)
        return "Add your level's file to a project. If the game builds its level in code, the package's README shows "
               "the one call that sends it.";
    return "Export your level from the engine as glTF, and add it to a project. The package's README has the rest.";
}

void makeFolderFor(const std::string& path) {
    if (!QDir().mkpath(QFileInfo(QString::fromStdString(path)).path()))
        throw Error("its folder cannot be made", {}, path);
}

} // namespace

GameSetUp setUpGame(const std::string& folder) {
    const Game game = requireGameAround(folder);
    GameSetUp done{game,
                   fmt::format("The game \"{}\" is made with {}.", fileNameOf(game.root), presetOf(game.engine).label),
                   nextStepIn(game)};
    if (hasPackageFromUnitysManager(game)) {
        done.summary += " It has the package from Unity's Package Manager, so nothing was written.";
        return done;
    }
    const std::string package = installedPackageOf(game).value_or(usualPackageFolderOf(game));
    const std::string within =
        QDir(QString::fromStdString(game.root)).relativeFilePath(QString::fromStdString(package)).toStdString();
    done.warning = writePackage(game, package);
    if (game.runtime() == Runtime::GdScript) {
        enableGodotPlugin(game.root, "res://" + within + "/plugin.cfg");
        done.summary += " The add-on is in " + within + ", and is enabled in project.godot.";
    } else {
        done.summary += " The package is in " + within + '.';
    }
    return done;
}

std::string projectsFolderOf(const Game& game) {
    return game.root + "/cameras";
}

std::string startProjectFor(const Game& game) {
    const std::string name = fileNameOf(game.root);
    std::string path = projectsFolderOf(game) + '/' + name + ".railwright";
    if (QFileInfo::exists(QString::fromStdString(path)))
        return path;
    Settings settings;
    settings.exporting.engine = game.engine;
    settings.exporting.runtime = hasPackageFromUnitysManager(game) ? Runtime::None : game.runtime();
    settings.exporting.path = usualExportPathOf(game, name);
    makeFolderFor(settings.exporting.path);
    makeFolderFor(path);
    saveProject({share(std::move(settings))}, path);
    return path;
}

} // namespace railwright
