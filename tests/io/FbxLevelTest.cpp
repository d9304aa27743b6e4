#include "core/base/Words.h"
#include "core/io/level/LevelFile.h"
#include "tests/support/FbxBuilder.h"

#include <QBuffer>
#include <QImage>

namespace railwright::test::fbxLevelTest {

namespace {

Mesh meshOf(const FbxBuilder& file) {
    return file.read()->stillModel().mesh();
}

/// Reads some bytes as an FBX level.
Mesh meshInBytes(const QByteArray& bytes) {
    const QTemporaryDir folder;
    write(folder.filePath("level.fbx"), bytes.toStdString());
    return stillMeshIn(folder.filePath("level.fbx").toStdString());
}

std::string layerElement(const std::string& kind, const std::string& mapping, const std::string& arrays) {
    return "LayerElement" + kind + ": 0 {\nMappingInformationType: '" + mapping +
           "'\nReferenceInformationType: 'IndexToDirect'\n" + arrays + "}\n";
}

} // namespace

class FbxLevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void coversAConcavePolygonExactly() {
        // A comb of three teeth on a back of 5 by 1 m, with a corner in the middle of a straight edge.
        FbxBuilder file;
        file.mesh(file.node("Comb"), {},
                  "0,0,0,2,0,0,5,0,0,5,3,0,4,3,0,4,1,0,3,1,0,3,3,0,2,3,0,2,1,0,1,1,0,1,3,0,0,3,0",
                  "0,1,2,3,4,5,6,7,8,9,10,11,-13");
        const Mesh mesh = meshOf(file);
        double area = 0;
        for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
            const auto [a, b, c] = mesh.cornersOf(triangle);
            area += length(cross(b - a, c - a)) / 2;
        }
        CHECK_NEAR(area, 11.0, 1e-6);
        QCOMPARE(mesh.triangles.size(), 11U);
    }

    void givesEachInstanceOfAMeshItsOwnMaterial() {
        FbxBuilder file;
        const int red = file.node("Red");
        const int blue = file.node("Blue", "Lcl Translation=5,0,0");
        file.connect(file.mesh(red, layerElement("Material", "AllSame", fbxArray("Materials", "0"))), blue);
        file.object("Material", "Red", {}, FbxBuilder::properties("DiffuseColor=1,0,0"), red);
        file.object("Material", "Blue", {}, FbxBuilder::properties("DiffuseColor=0,0,1"), blue);
        const Mesh mesh = meshOf(file);
        QCOMPARE(mesh.vertices.size(), 6U);
        for (const Vertex& vertex : mesh.vertices)
            QVERIFY(vertex.colour == Colour::of(vertex.position[0] < 3 ? 0xff0000 : 0x0000ff));
    }

    void laysOutAnEmbeddedTextureWithItsTiling() {
        QImage image(4, 2, QImage::Format_RGB32);
        image.fill(Qt::green);
        QBuffer png;
        image.save(&png, "PNG");
        FbxBuilder file;
        const int wall = file.node("Wall");
        file.mesh(wall,
                  layerElement("UV", "ByPolygonVertex", fbxArray("UV", "0,0,0.5,0.25") + fbxArray("UVIndex", "0,1,0")) +
                      layerElement("Material", "AllSame", fbxArray("Materials", "0")));
        const int material = file.object("Material", "Moss", {}, FbxBuilder::properties("DiffuseColor=1,1,1"), wall);
        const int texture = file.object("Texture", "Moss", {},
                                        "RelativeFilename: 'moss.png'\n" + FbxBuilder::properties("Scaling=3,2,1"),
                                        material, "DiffuseColor");
        file.object("Video", "Moss", "Clip",
                    "Type: 'Clip'\nRelativeFilename: 'moss.png'\nContent: ,\n'" + png.data().toBase64().toStdString() +
                        "'\n",
                    texture);
        const Mesh mesh = meshOf(file);
        const Texture& drawn = mesh.materialOf(0).baseColour;
        QVERIFY(drawn.image && mesh.warnings.empty());
        QCOMPARE(drawn.image->width, 4);
        // FBX's (0.5, 0.25) is tiled to (1.5, 0.5), which is also halfway down from the image's top.
        const auto [u, v] = mesh.vertices.at(1).uv;
        QCOMPARE(drawn.transform[0] * u + drawn.transform[2], 1.5F);
        QCOMPARE(drawn.transform[4] * v + drawn.transform[5], 0.5F);
    }

    void keepsTheDetailOfAMeshFarFromItsOrigin() {
        FbxBuilder file;
        file.mesh(file.node("Kerb"), {}, "5000000.01,0,0,5000000.02,0,0,5000000.01,0.01,0");
        CHECK_NEAR(meshOf(file).bounds.high, Vec3(5'000'000.02, 0.01, 0), 1e-4);
    }

    void appliesABlendShapeAtItsWeightAtRest() {
        FbxBuilder file;
        const int shapes = file.object("Deformer", {}, "BlendShape", "Version: 100\n", file.mesh(file.node("Face")));
        const int channel = file.object("Deformer", "Smile", "BlendShapeChannel",
                                        "DeformPercent: 25\n" + fbxArray("FullWeights", "100"), shapes);
        file.object("Geometry", "Smile", "Shape",
                    fbxArray("Indexes", "2") + fbxArray("Vertices", "0,4,0") + fbxArray("Normals", "0,0,0"), channel);
        CHECK_NEAR(meshOf(file).bounds.high, Vec3(1, 2, 0), 1e-6);
    }

    void namesWhatItLeavesOut() {
        FbxBuilder file;
        const int door = file.node("Door");
        const int mesh = file.mesh(door);
        QVERIFY(meshOf(file).warnings.empty());
        file.object("Constraint", "Hinge", "Aim", {});
        file.object("Geometry", {}, "NurbsSurface", {}, file.node("Dome"));
        file.object("NodeAttribute", {}, "Light", FbxBuilder::properties({}), file.node("Lamp"));
        file.object("Deformer", "Cloth", "VertexCacheDeformer", {}, mesh);
        const int smile = file.object("Deformer", "Smile", "BlendShapeChannel", {},
                                      file.object("Deformer", {}, "BlendShape", {}, mesh));
        file.take("Open");
        file.animate(door, "Visibility", 'X', {{{0, 1}, {1, 0}}});
        file.animate(smile, "DeformPercent", 'X', {{{0, 0}, {1, 100}}});
        const std::string warnings = joined(meshOf(file).warnings, "\n");
        for (const char* words : {"constraints", "\"Hinge\"", "NURBS", "\"Dome\"", "lights", "\"Lamp\"", "caches",
                                  "\"Cloth\"", "blend shapes", "\"Smile\"", "\"Visibility\""})
            CHECK_SAYS(warnings, words);
    }

    void opensAFileWithTheByteValuesThatEmbeddedSoundHas() {
        QByteArray bytes = bytesOf(asText(fixture("tower.fbx")));
        QVERIFY(bytes.contains("ShadingC"));
        CHECK_NEAR(meshInBytes(bytes.replace("ShadingC", "ShadingZ")).bounds.high, Vec3(1.5, 3, -4), 1e-4);
    }

    void saysThatAFileIsOlderThanFbx7() {
        constexpr int versionAt = 23;
        const QByteArray binary = bytesOf(asText(fixture("tower.fbx"))).replace(versionAt, 2, "\xD4\x17");
        const QByteArray text = QByteArray::fromStdString(FbxBuilder().text()).replace("7500", "6100");
        for (const QByteArray& bytes : {binary, text})
            CHECK_SAYS(errorFrom([&] { meshInBytes(bytes); }),
                       "it is FBX 6.1, and Railwright reads only FBX 7.0 and later");
    }

    void refusesAFileThatIsCutShort() {
        FbxBuilder file;
        file.mesh(file.node("First"));
        file.mesh(file.node("Second"));
        const QByteArray text = QByteArray::fromStdString(file.text());
        const QByteArray binary = bytesOf(asText(fixture("tower.fbx")));
        for (const QByteArray& bytes : {text.left(text.lastIndexOf("C: ")), text.left(text.indexOf("Connections")),
                                        binary.left(binary.size() / 2)})
            CHECK_SAYS(errorFrom([&] { meshInBytes(bytes); }), "cut short");
    }

    void refusesASkinThatMultipliesIntoMillionsOfJoints() {
        FbxBuilder file;
        const int mesh = file.mesh(file.node("Extra"));
        const int skin = file.object("Deformer", {}, "Skin", {}, mesh);
        for (int copy = 0; copy < 2100; ++copy) {
            const int node = file.node("Extra");
            file.connect(mesh, node);
            file.connect(node, file.object("Deformer", {}, "Cluster",
                                           fbxArray("Indexes", "0") + fbxArray("Weights", "1"), skin));
        }
        CHECK_SAYS(errorFrom([&] { meshOf(file); }), "over the limit of 4 million joints");
    }

    void refusesTooManyTrianglesBeforeReadingThem() {
        // The polygons use a point that the mesh lacks, so reading them would give another error.
        FbxBuilder file;
        const int mesh =
            file.mesh(file.node("Tree"), {}, "0,0,0", QByteArray("7,").repeated(10'001).toStdString() + "-8");
        for (int copy = 0; copy < 1000; ++copy)
            file.connect(mesh, file.node("Tree"));
        CHECK_SAYS(errorFrom([&] { meshOf(file); }), "over the limit of 10 million triangles");
    }
};

TEST_SUITE(FbxLevelTest)

} // namespace railwright::test::fbxLevelTest

#include "FbxLevelTest.moc"
