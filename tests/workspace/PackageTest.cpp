#include "core/io/export/Package.h"
#include "core/bake/Compile.h"
#include "core/document/Values.h"
#include "core/io/export/RuntimeFiles.h"
#include "tests/support/Support.h"

#include <QDir>
#include <QTemporaryDir>

namespace railwright::test::packageTest {

/// A name with a quotation mark, a template's key and a code fence, as a project's JSON has it.
const std::string awkward = "Over \\u0022 {{take}} ```";

/// Writes an engine's package for an export in `folder`, and returns everything that is then in `root`.
RuntimeFiles packageFor(const std::string& engine, const QTemporaryDir& root, const QString& folder = ".",
                        const std::string& more = {}) {
    const Project project = projectOf("'subjects': [{'name': 'Hero'}], 'cameras': [{'name': '" + awkward +
                                      "', 'subject': 'Hero', 'body': {'type': 'spring'}}]" + more);
    const Program program = compile(setValue(project, {Ref()}, "export.engine", engine).project);
    QDir(root.path()).mkpath(folder);
    const std::string warning = writePackage(program, root.filePath(folder + "/my shots.json").toStdString());
    RuntimeFiles files = readRuntime(root.path().toStdString());
    if (!warning.empty())
        files["warning"] = warning;
    return files;
}

QString refusalOf(const std::string& engine, const QString& path) {
    return errorFrom(
        [&] { refuseToExportIntoGodot3(setValue({}, {Ref()}, "export.engine", engine).project, path.toStdString()); });
}

class PackageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesEachReadmeWithTheProjectsOwnNames() {
        for (const std::string engine : {"godot", "threejs", "babylon", "unity", "unreal", "blender"}) {
            const QString plain =
                QString::fromStdString(packageFor(engine, QTemporaryDir()).at("railwright/README.md"));
            CHECK_SAYS(plain, "\\\" {{take}} ```");
            CHECK_SAYS(plain, "my shots.json\"");
            QVERIFY(!plain.contains("{{director}}") && !plain.contains("{{camera}}"));
        }
        const std::string directed =
            ", 'directors': [{'name': 'Castle', 'subject': 'Hero', 'camera': '" + awkward + "'}]";
        for (const std::string engine : {"godot", "threejs", "babylon", "unity", "unreal"})
            CHECK_SAYS(
                QString::fromStdString(packageFor(engine, QTemporaryDir(), ".", directed).at("railwright/README.md")),
                "\"Castle\"");
    }

    void givesOnlyUnrealItsComponent() {
        QVERIFY(packageFor("unreal", QTemporaryDir()).contains("railwright/unreal/RailwrightCameraComponent.cpp"));
    }

    void writesAnAddOnIntoAGodot4Project() {
        const QTemporaryDir game;
        write(game.filePath("project.godot"), "config_version=5\n");
        const RuntimeFiles files = packageFor("godot", game, "data");
        QVERIFY(files.contains("addons/railwright/plugin.cfg"));
        CHECK_SAYS(QString::fromStdString(files.at("addons/railwright/README.md")), "\"res://data/my shots.json\"");
    }

    void leavesAGodotGamesRuntimeWhereItIs() {
        const QTemporaryDir game;
        write(game.filePath("project.godot"), "config_version=5");
        QVERIFY(QDir(game.path()).mkdir("railwright"));
        const RuntimeFiles files = packageFor("godot", game);
        QVERIFY(files.contains("railwright/plugin.cfg") && !files.contains("addons/railwright/plugin.cfg"));
    }

    void tellsGodot3FromGodot4HoweverTheProjectWasSaved() {
        const std::string comment = "; Engine configuration file.\n;   param=value ; assign values\n\n";
        const std::map<std::string, bool> isGodot3{
            {comment + "config_version=4\n\n_global_script_classes=[  ]\n\n[application]\n", true},
            {"config_version=3\n", true},
            {"\xEF\xBB\xBF"
             "config_version=4",
             true},
            {"; Saved on Windows.\r\n\r\n\tconfig_version = 4 ; Spaced by hand.\r\n", true},
            {"; config_version=5\nconfig_version=4\n", true},
            {comment + "config_version=5\n\n[application]\n", false},
            {"; It was config_version=4.\n;config_version=4\nconfig_version=5\n", false},
            {"[application]\nconfig/description=\"Ported from\nconfig_version=4\"\n", false},
            {"config_version=40\n", false},
            {"", false}};
        const QTemporaryDir game;
        QVERIFY(QDir(game.path()).mkpath("data/cameras"));
        for (const auto& [settings, refused] : isGodot3) {
            write(game.filePath("project.godot"), settings);
            QVERIFY2(refusalOf("godot", game.filePath("data/cameras/shots.json")).isEmpty() != refused,
                     settings.c_str());
        }
    }

    void givesAGodot3ProjectItsWaysOn() {
        const QTemporaryDir game;
        write(game.filePath("project.godot"), "config_version=4\n");
        CHECK_SAYS(refusalOf("godot", game.filePath("shots.json")), "Keep the railwright folder");
        CHECK_SAYS(refusalOf("godot", game.filePath("shots.json")), "glTF");
        QCOMPARE(refusalOf("godot", game.filePath("shots.GLB")), "");
        QCOMPARE(refusalOf("blender", game.filePath("shots.json")), "");
        const RuntimeFiles files = packageFor("godot", game);
        CHECK_SAYS(files.at("warning"), "needs Godot 4");
        QCOMPARE(files.size(), 2U);
    }

    void findsAGodot3ProjectBehindALinkedFolder() {
#ifdef Q_OS_WIN
        QSKIP("this system makes shortcuts, and not links");
#endif
        const QTemporaryDir work;
        QVERIFY(QDir(work.path()).mkpath("game/data"));
        write(work.filePath("game/project.godot"), "config_version=4\n");
        QVERIFY(QFile::link(work.filePath("game/data"), work.filePath("out")));
        CHECK_SAYS(refusalOf("godot", work.filePath("out/shots.json")), "Godot 3");
    }

    void keepsTheIdsThatAUnityGameAlreadyHas() {
        const QTemporaryDir game;
        RuntimeFiles files = packageFor("unity", game);
        files.at("railwright/Railwright.asmdef.meta") = "guid: theirs";
        write(game.filePath("railwright/Railwright.asmdef.meta"), "guid: theirs");
        QVERIFY(packageFor("unity", game) == files);
    }

    void removesWhatTheRuntimeNoLongerHasAndNamesWhatWasEdited() {
        const QTemporaryDir game;
        const RuntimeFiles current = packageFor("godot", game);
        RuntimeFiles older = readRuntime(game.filePath("railwright").toStdString());
        older.insert({{"gone.gd", "Old."}, {"gone/edited.gd", "Old."}});
        std::ignore = updateRuntime(game.filePath("railwright").toStdString(), older, [](auto&) { return false; });
        write(game.filePath("railwright/gone/edited.gd"), "Mine.");
        RuntimeFiles files = packageFor("godot", game);
        CHECK_SAYS(files["warning"], "because they have been edited: gone/edited.gd.");
        QCOMPARE(files["railwright/gone/edited.gd"], "Mine.");
        files.erase("warning");
        files.erase("railwright/gone/edited.gd");
        QVERIFY(files == current);
    }

    void leavesAnotherEnginesRuntimeInTheSameFolder() {
        const QTemporaryDir shared;
        RuntimeFiles before;
        for (const std::string engine : {"unreal", "unity", "threejs", "godot", "blender"}) {
            const RuntimeFiles after = packageFor(engine, shared);
            QVERIFY(!after.contains("warning") && after.size() > before.size());
            for (const auto& [name, contents] : before)
                QVERIFY2(after.contains(name), name.c_str());
            before = after;
        }
    }

    void saysWhatToDoWithARuntimeThatHasNoChecksums() {
        const QTemporaryDir game;
        QVERIFY(QDir(game.path()).mkdir("railwright"));
        write(game.filePath("railwright/Railwright.asmdef"), "Old.");
        RuntimeFiles files = packageFor("unity", game);
        CHECK_SAYS(files.at("warning"), "was not updated");
        CHECK_SAYS(files.at("warning"), "move the folder's files out of your game");
        CHECK_SAYS(files.at("warning"), "leave the .meta files");
        QCOMPARE(files.size(), 2U);
    }
};

TEST_SUITE(PackageTest)

} // namespace railwright::test::packageTest

#include "PackageTest.moc"
