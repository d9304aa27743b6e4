#include "core/bake/Pick.h"
#include "core/tools/navigate/EditorCamera.h"
#include "tests/support/Editor.h"
#include "tests/support/GltfBuilder.h"

#include "core/scene/Shapes.h"
#include <numbers>

namespace railwright::test::pictureTest {

namespace {

/// The fields of a file with one square of a material, which fills the picture.
std::string wallOf(GltfBuilder& file, const std::string& material, const std::string& attributes = {},
                   const std::string& nodes = {}) {
    return "'materials': [{" + material + "}], 'meshes': [{'primitives': [{'material': 0, " + file.square(attributes) +
           "}]}], 'nodes': [{'mesh': 0, 'translation': [0, 0, -1]}" + nodes + "]";
}

const std::string matteGrey = "'pbrMetallicRoughness': {'baseColorFactor': [0.5, 0.5, 0.5, 1], 'metallicFactor': 0}";

QImage drawn(const Program& program, Shading shading, const Lighting& lighting = {},
             const View& view = {.fovVertical = 80, .size = {41, 41}}) {
    return renderer().render({.view = view,
                              .scene = program.scene.at(0),
                              .shading = shading,
                              .lighting = lighting,
                              .backdrop = Colour::of(0x0000ff)},
                             Renderer::Quality::Fine);
}

double lightAt(const QImage& image, int x, int y) {
    return Colour{static_cast<std::uint8_t>(qRed(image.pixel(x, y)))}.linear()[0];
}

/// A white sun of intensity pi, straight behind the eye, and no other light.
constexpr Lighting sunAlone{
    .sunYaw = 180, .sunHeight = 0, .sunColour = {}, .sunStrength = std::numbers::pi, .ambient = 0};

/// A copy of a model in which each object has a colour that spells its index, and only the alpha of textures is kept.
Shared<Model> colouredByObject(const Model& model) {
    Mesh mesh = model.mesh();
    for (Vertex& vertex : mesh.vertices) {
        const auto object = static_cast<unsigned>(vertex.object) + 1;
        vertex.colour = {static_cast<std::uint8_t>(object % 16 * 17), static_cast<std::uint8_t>(object / 16 % 16 * 17),
                         static_cast<std::uint8_t>(object / 256 * 17), vertex.colour.alpha};
    }
    for (Batch& batch : mesh.batches) {
        Material& material = batch.material;
        if (material.alphaMode == AlphaMode::Blend)
            std::tie(material.alphaMode, material.alphaCutoff) = std::pair(AlphaMode::Mask, 0.503);
        if (!material.baseColour.image)
            continue;
        Image white = *material.baseColour.image;
        for (std::size_t pixel = 0; pixel < white.pixels.size(); pixel += 4)
            std::memset(&white.pixels[pixel], 255, 3);
        material.baseColour.image = share(std::move(white));
    }
    return std::make_shared<const Model>(std::move(mesh));
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsAnUnlitColourAndMixesGlassOverWhatIsBehind() {
        GltfBuilder file;
        const std::string unlit =
            "'extensions': {'KHR_materials_unlit': {}}, 'pbrMetallicRoughness': {'baseColorFactor': [1, 0.5, 0, 0.25]}";
        QCOMPARE(drawn(file.program(wallOf(file, unlit)), Shading::Lit).pixelColor(20, 20), QColor(255, 188, 0));
        const QColor mixed =
            drawn(file.program(wallOf(file, unlit + ", 'alphaMode': 'BLEND'")), Shading::Unlit).pixelColor(20, 20);
        CHECK_NEAR(Vec3(mixed.red(), mixed.green(), mixed.blue()), Vec3(64, 47, 191), 2);
    }

    void keepsATextureFromOneQualityToTheNext() {
        Mesh box = boxMesh({9, 9, 1}, Colour::of(0xffffff));
        box.batches[0].material.baseColour.image = share(Image{1, 1, {0, 200, 0, 255}});
        const SceneSnapshot scene(
            {PlacedModel{{Kind::Level, 1}, "Box", std::make_shared<const Model>(std::move(box)), {{0, 0, -2}}}});
        using enum Renderer::Quality;
        for (const Renderer::Quality quality : {Coarse, Fine, Quick, Fine, Coarse})
            QCOMPARE(renderer()
                         .render({.view = {.size = {41, 41}}, .scene = scene, .shading = Shading::Unlit}, quality)
                         .pixelColor(20, 20),
                     QColor(0, 200, 0));
    }

    void followsLambertsLawWithTheMeshsOwnNormals() {
        // The tone curve takes 0.04 off, and a rough surface's highlight adds about 0.01.
        GltfBuilder file;
        CHECK_NEAR(lightAt(drawn(file.program(wallOf(file, matteGrey)), Shading::Lit, sunAlone), 20, 20), 0.5 - 0.03,
                   0.01);
        const std::string tilted =
            ", 'NORMAL': " + file.floats({0.8F, 0, 0.6F, 0.8F, 0, 0.6F, 0.8F, 0, 0.6F, 0.8F, 0, 0.6F}, "VEC3");
        CHECK_NEAR(lightAt(drawn(file.program(wallOf(file, matteGrey, tilted)), Shading::Lit, sunAlone), 20, 20),
                   0.5 * 0.6 - 0.03, 0.01);
    }

    void usesTheFilesOwnLampAndEmission() {
        GltfBuilder file;
        const std::string lamp = ", {'translation': [0, 0, 1], 'extensions': {'KHR_lights_punctual': {'light': 0}}}";
        const std::string lights =
            ", 'extensions': {'KHR_lights_punctual': {'lights': [{'type': 'point', 'intensity': 6.2832}]}}";
        // An intensity of two pi, at 2 m, gives half of full light. The project's sun is not used.
        CHECK_NEAR(
            lightAt(drawn(file.program(wallOf(file, matteGrey, {}, lamp) + lights), Shading::Lit, sunAlone), 20, 20),
            0.25 - 0.035, 0.01);
        CHECK_NEAR(lightAt(drawn(file.program(wallOf(file, matteGrey + ", 'emissiveFactor': [0.3, 0.3, 0.3]")),
                                 Shading::Lit, {.sunStrength = 0, .ambient = 0}),
                           20, 20),
                   0.3 - 0.04, 0.01);
    }

    void castsShadowsOfWhatStandsAndOfWhatMoves() {
        // The sun is 45 degrees up in -Z, so each shadow is as long as its caster is tall, and points to +Z.
        const Program program =
            compile(projectOf("'props': [{'name': 'Floor', 'position': [0, -0.5, 0], 'size': [20, 1, 20]}, {'name': "
                              "'Post', 'position': [-2, 1.5, 0], 'size': [1, 3, 1]}],"
                              "'subjects': [{'name': 'Hero', 'position': [2, 0, 0], 'height': 2}]"));
        const View above{
            .eye = {0, 10, 0}, .rotation = rotationOf(Angles{0, -90, 0}), .size = {200, 200}, .orthographicHeight = 10};
        const QImage image = drawn(program, Shading::Lit, {.sunYaw = 0, .sunHeight = 45}, above);
        const auto lightOn = [&](double x, double z) {
            return lightAt(image, static_cast<int>(100 + 20 * x), static_cast<int>(100 + 20 * z));
        };
        const double sunlit = lightOn(0.5, 3.3);
        QVERIFY(lightOn(-2.2, 3.3) < 0.6 * sunlit && lightOn(2.1, 1.5) < 0.6 * sunlit);
        QVERIFY(lightOn(-2.2, 3.7) > 0.95 * sunlit && lightOn(2.1, 2.5) > 0.95 * sunlit);
        QVERIFY(lightOn(-2.2, 3.3) > 0.15 * sunlit);
    }

    void losesHalfOfAColourAtTheFogsDistance() {
        GltfBuilder file;
        const Program program = file.program(wallOf(file, "'extensions': {'KHR_materials_unlit': {}}"));
        CHECK_NEAR(drawn(program, Shading::Lit, {.horizon = Colour::of(0), .fog = 1}).pixelColor(20, 20).red(), 127.5,
                   1);
    }

    void drawsOnlyWhatARoleSaysIsSeen() {
        GltfBuilder file;
        for (const auto& [role, seen] :
             {std::pair("scenery", true), {"invisible", false}, {"ignored", false}, {"solid", true}}) {
            const Program program = file.program(wallOf(file, matteGrey),
                                                 std::string(", 'objects': [{'name': '*', 'role': '") + role + "'}]");
            QCOMPARE(drawn(program, Shading::Clay).pixelColor(20, 20) != Qt::blue, seen);
        }
    }

    void picksWhatIsDrawnInRealLevels_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : realLevels)
            QTest::newRow(name) << name;
        for (const char* name : {"tokyo.glb", "trees.glb"})
            QTest::newRow(name) << name;
    }

    void picksWhatIsDrawnInRealLevels() {
        QFETCH(const QString, name);
        if (realLevel(name.toStdString()).empty())
            QSKIP("../shared/levels is absent");
        const SceneSnapshot scene = realLevelProgram(name.toStdString()).scene.at(0);
        std::vector<PlacedModel> coloured;
        for (const PlacedModel& placed : scene.models())
            coloured.emplace_back(placed).model = colouredByObject(*placed.model);
        const Bounds detail = coloured.at(0).detailBounds();
        const Quat rotation = rotationOf(Angles{35, -25, 0});
        const View view{detail.centre() - forwardOf(rotation) * detail.radius(),
                        rotation,
                        60,
                        detail.radius() / 100,
                        1e5,
                        {960, 540}};
        const QImage image = renderer().render(
            {.view = view, .scene = SceneSnapshot(coloured), .shading = Shading::Unlit, .backdrop = Colour::of(0)},
            Renderer::Quality::Quick);
        SeededRandom random(15);
        int hits = 0;
        int wrong = 0;
        for (int count = 0; count < 1000; ++count) {
            const auto row = static_cast<int>(random.between(0, 540));
            const QPoint at(static_cast<int>(random.between(0, 960)), row);
            const QRgb colour = image.pixel(at);
            const int object =
                (qRed(colour) + 8) / 17 + (qGreen(colour) + 8) / 17 * 16 + (qBlue(colour) + 8) / 17 * 256;
            const std::optional<Hit> hit = pick(scene, view, {at.x() + 0.5, at.y() + 0.5}).hit;
            hits += hit ? 1 : 0;
            wrong += std::cmp_equal(object, hit ? hit->part + 1 : 0) ? 0 : 1;
        }
        qInfo("%d of 1,000 pixels show the level, and %d differ", hits, wrong);
        // Where two objects lie in one plane, either may win, both in the picture and in a pick.
        QVERIFY(hits > 100 && wrong <= 3);
    }
};

TEST_SUITE(PictureTest)

} // namespace railwright::test::pictureTest

#include "PictureTest.moc"
