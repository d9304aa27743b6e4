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
        QVERIFY(files.contains("addons/railwright/plugin.cfg") &&
                !files.contains("addons/railwright/camera_godot3.gd"));
        CHECK_SAYS(QString::fromStdString(files.at("addons/railwright/README.md")), "\"res://data/my shots.json\"");
    }

    void leavesAGodotGamesRuntimeWhereItIs() {
        for (const std::string version : {"4", "5"}) {
            const QTemporaryDir game;
            write(game.filePath("project.godot"), "config_version=" + version);
            QVERIFY(QDir(game.path()).mkdir("railwright"));
            const RuntimeFiles files = packageFor("godot", game);
            QCOMPARE(files.contains("railwright/camera_godot3.gd"), version == "4");
            QCOMPARE(files.contains("railwright/camera_godot4.gd"), version == "5");
            QCOMPARE(files.contains("railwright/link/live_link.gd"), version == "5");
        }
    }

    void keepsTheIdsAndTheAssemblyThatAUnityGameAlreadyHas() {
        QVERIFY(packageFor("unity", QTemporaryDir()).contains("railwright/Railwright.asmdef.meta"));
        const QTemporaryDir game;
        QVERIFY(QDir(game.path()).mkdir("railwright"));
        write(game.filePath("railwright/Export.cs"), bytesOf(":/runtimes/csharp/Export.cs").toStdString());
        write(game.filePath("railwright/Export.cs.meta"), "guid: theirs");
        const RuntimeFiles files = packageFor("unity", game);
        QCOMPARE(files.at("railwright/Export.cs.meta"), "guid: theirs");
        QVERIFY(!files.contains("railwright/Railwright.asmdef") && !files.contains("warning"));
    }
};

TEST_SUITE(PackageTest)

} // namespace railwright::test::packageTest

#include "PackageTest.moc"
