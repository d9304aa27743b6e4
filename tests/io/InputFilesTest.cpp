#include "core/base/Words.h"
#include "core/io/level/LevelFile.h"
#include "core/io/project/ProjectFile.h"
#include "core/scene/Roles.h"
#include "tests/support/FbxBuilder.h"
#include "tests/support/GltfBuilder.h"

#include <QDir>
#include <QScopeGuard>
#include <atomic>
#include <future>
#include <thread>

namespace railwright::test::inputFilesTest {

namespace {

const std::string objTriangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf -3 -2 -1\n";

/// A folder with the level "room.obj".
struct ObjFolder : QTemporaryDir {
    /// The level names a library and its material "Red". The library names a texture.
    void writeTextured(const std::string& library, const std::string& texture) const {
        write(filePath("room.obj"), "mtllib " + library + "\nusemtl Red\n" + objTriangle);
        write(filePath("paint.mtl"), "newmtl Red\nKd 1 0 0\nmap_Kd " + texture + '\n');
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(Qt::white);
        image.save(filePath("brick.png"));
    }

    [[nodiscard]] Shared<Asset> read() const { return readLevel(filePath("room.obj").toStdString()); }
    [[nodiscard]] std::string warnings() const { return joined(read()->stillModel().mesh().warnings, "\n"); }
};

std::string fileNamesOf(const Asset& asset) {
    std::vector<std::string> names;
    names.reserve(asset.files.size());
    for (const std::string& path : asset.files)
        names.push_back(QFileInfo::exists(asText(path)) ? QFileInfo(asText(path)).fileName().toStdString() : "?");
    return joined(names, ", ");
}

} // namespace

class InputFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsAWholeLevelOrRefusesItWhileItIsBeingOverwritten() {
        FbxBuilder file;
        for (int index = 0; index < 300; ++index)
            file.mesh(file.node("Wall"));
        const std::string path = file.write();
        std::atomic<bool> reading = true;
        const std::future<void> writer = std::async(std::launch::async, [&, text = file.text()] {
            // An exporter empties the file and then fills it, where Railwright's own saving would replace it whole.
            for (bool filling = false; reading; filling = !filling) {
                if (QFile level(asText(path)); level.open(QIODevice::WriteOnly) && filling)
                    level.write(text.data(), std::ssize(text));
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }
        });
        const auto stop = qScopeGuard([&] {
            reading = false;
            writer.wait();
        });
        for (int whole = 0; whole < 30;) {
            std::size_t triangles = 0;
            if (!errorFrom([&] { triangles = stillMeshIn(path).triangles.size(); }).isEmpty())
                continue;
            QCOMPARE(triangles, 300U);
            ++whole;
        }
    }

    void saysThatAnyFileIsMissingInTheSameWords() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("hero.glb").toStdString();
        QCOMPARE(errorFrom([&] { std::ignore = readLevel(path); }), asText(path + ": the file is missing"));
        QCOMPARE(errorFrom([&] { std::ignore = openProject(path); }), asText(path + ": the file is missing"));
    }

    void givesTheSpellingOfAFileOrFolderInAnotherLetterCase() {
        const ObjFolder folder;
        QVERIFY(QDir(folder.path()).mkdir("Art"));
        if (QFileInfo::exists(folder.filePath("art")))
            QSKIP("this file system ignores letter case");
        write(folder.filePath("Art/Höhle.obj"), objTriangle);
        const auto reading = [&](const QString& name) {
            return errorFrom([&] { std::ignore = readLevel(folder.filePath(name).toStdString()); });
        };
        CHECK_SAYS(reading("Art/HÖHLE.obj"), "missing. There is \"Höhle.obj\", which differs only in letter case");
        CHECK_SAYS(reading("art/Höhle.obj"), "There is \"Art/Höhle.obj\"");
        QVERIFY(reading("art/other.obj").endsWith("the file is missing"));

        folder.writeTextured("Paint.MTL", "brick.png");
        CHECK_SAYS(folder.warnings(), "There is \"paint.mtl\"");
        folder.writeTextured("paint.mtl", "C:\\Textures\\Brick.PNG");
        CHECK_SAYS(folder.warnings(), "There is \"brick.png\"");
    }

    void dropsTheBlanksAroundEveryNameInAnObj() {
        const ObjFolder folder;
        folder.writeTextured("paint.mtl", "brick.png");
        write(folder.filePath("paint.mtl"), "newmtl Dark red \t\r\nKd 1 0 0\r\nmap_Kd brick.png  \r\n");
        write(folder.filePath("room.obj"), "mtllib paint.mtl  \r\no North wall  \r\nusemtl Dark red   \r\n" +
                                               objTriangle + "  g Floor\t\n" + objTriangle);
        const Mesh mesh = folder.read()->stillModel().mesh();
        QCOMPARE(mesh.objects.size(), 2U);
        QCOMPARE(mesh.objects[0].name, "North wall");
        QCOMPARE(mesh.objects[1].name, "Floor");
        QVERIFY(mesh.vertices[0].colour == Colour::of(0xff0000) && mesh.materialOf(0).baseColour.image);
    }

    void stillFindsAnObjectByTheNameWithBlanksThatTheFirstReleaseStored() {
        const ObjFolder folder;
        write(folder.filePath("room.obj"), "o Leaves  \n" + objTriangle + "o Trunk\n" + objTriangle);
        const Shared<Asset> asset = folder.read();
        for (const std::string name : {"Leaves  ", "Leaves"}) {
            const Shared<Roles> roles = rolesOf(asset->stillModel().mesh(), {{name, Role::Scenery}});
            QVERIFY(roles && *roles == Roles({Role::Scenery, Role::Solid}));
            QCOMPARE(must(asset->skeleton.nodeNamed(name)), asset->stillModel().mesh().objects[0].node);
        }
        // Other formats keep their blanks, and a rule then means only the object that has them.
        const Mesh both{.objects = {{"Leaves"}, {"Leaves "}}};
        QVERIFY(*rolesOf(both, {{"Leaves ", Role::Scenery}}) == Roles({Role::Solid, Role::Scenery}));
    }

    void listsEveryFileThatALevelWasReadFrom() {
        const ObjFolder folder;
        folder.writeTextured("paint.mtl", "brick.png");
        QCOMPARE(fileNamesOf(*folder.read()), "room.obj, paint.mtl, brick.png");

        GltfBuilder gltf;
        const std::string square = gltf.square();
        QCOMPARE(fileNamesOf(
                     *readLevel(gltf.write("'meshes': [{'primitives': [{" + square + "}]}], 'nodes': [{'mesh': 0}]"))),
                 "level.gltf, level data.bin");

        FbxBuilder fbx;
        const int wall = fbx.node("Wall");
        fbx.mesh(wall);
        fbx.object("Texture", "Brick", {}, "RelativeFilename: 'art\\brick.png'\n",
                   fbx.object("Material", "Brick", {}, {}, wall), "DiffuseColor");
        QVERIFY(QFile::copy(folder.filePath("brick.png"), fbx.pathOf("brick.png")));
        QCOMPARE(fileNamesOf(*fbx.read()), "model.fbx, brick.png");
    }
};

TEST_SUITE(InputFilesTest)

} // namespace railwright::test::inputFilesTest

#include "InputFilesTest.moc"
