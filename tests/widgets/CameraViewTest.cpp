#include "widgets/viewport/CameraView.h"
#include "core/document/Values.h"
#include "tests/support/Editor.h"

#include <QLabel>

namespace railwright::test::cameraViewTest {

namespace {

/// Red, green and blue boxes against a kilometre of sky, all 1,000 km from the origin.
const std::string boxes =
    "'props': ["
    "{'name': 'red', 'position': [999999.3, 0, -5], 'size': [1, 2, 1], 'yaw': 20, 'colour': '#ff0000'},"
    "{'name': 'green', 'position': [1000000.4, 0.5, -7], 'size': [2, 1.5, 1], 'yaw': -30, 'colour': '#00ff00'},"
    "{'name': 'blue', 'position': [1000000, -1.5, -6], 'size': [4, 0.5, 4], 'colour': '#0000ff'}],"
    "'cameras': [{'name': 'A', 'body': {'type': 'fixed', 'position': [1000000, 0.3, 0], 'yaw': 3, 'pitch': -5}, "
    "'lens': {'roll': 10}}]";

std::string nameOf(QColor colour) {
    if (colour.hsvSaturation() < 150)
        return "";
    if (colour.red() > 80)
        return "red";
    return colour.green() > 80 ? "green" : "blue";
}

} // namespace

class CameraViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsALargeLevelCoarselyOrInSlicesToTheSamePicture() {
        constexpr std::uint32_t cells = 400;
        Mesh hills;
        for (std::uint32_t at = 0; at < cells * cells; ++at) {
            const Vec3 flat = Vec3{1.0 * (at % cells), 0, std::floor(1.0 * at / cells)} / 10;
            hills.addVertex(flat + worldUp * std::sin(flat.x / 3), Colour::of(0x40c040));
            if (at % cells > 0 && at > cells)
                hills.triangles.insert(hills.triangles.end(),
                                       {{at, at - 1, at - cells}, {at - 1, at - cells - 1, at - cells}});
        }
        hills.batches = {{.triangleCount = static_cast<std::uint32_t>(hills.triangles.size())}};
        const auto model = std::make_shared<const Model>(hills);

        Picture picture{.view = {{20, 20, 55}, rotationOf(Angles{0, -35, 0}), 60, 0.1, 200, {320, 200}},
                        .scene = SceneSnapshot({{{Kind::Level, 1}, "Hills", model}})};
        picture.lines.line({0, 0, 20}, {40, 0, 20}, colours::pick.faded(0.5), 3);

        const QImage whole = renderer().render(picture, Renderer::Quality::Fine);
        std::optional<QImage> sliced;
        std::size_t slices = 0;
        while (!sliced) {
            // Another view draws between the slices.
            std::ignore = renderer().render({.view = picture.view}, Renderer::Quality::Fine);
            sliced = renderer().start(picture, Renderer::Quality::Fine, slices++, this).get().image;
        }
        QCOMPARE(slices, 4);
        QCOMPARE(*sliced, whole);

        const QImage coarse = renderer().render(picture, Renderer::Quality::Coarse);
        int unlike = 0;
        for (int at = 0; at < 320 * 200; ++at)
            unlike +=
                std::abs(coarse.pixelColor(at % 320, at / 320).red() - whole.pixelColor(at % 320, at / 320).red()) > 40
                    ? 1
                    : 0;
        QVERIFY(whole.pixelColor(160, 80).red() < 150 && unlike < 320 * 200 / 50);
    }

    void picksWhatIsDrawnAtEveryAspect() {
        Editor editor(boxes);
        auto* view = editor.find<CameraView>("cameraView");
        const double ratio = view->devicePixelRatioF();
        for (const QString aspect : {"9:16", "3:1"}) {
            editor.workspace.setPick(nullptr);
            // Without this wait, a busy machine would draw the next picture at half resolution.
            QTRY_VERIFY(view->atRest());
            editor.type("aspect", aspect, 0, "cameraPanel");
            const QImage drawn = view->grab().toImage();
            const QRect box =
                QRectF(view->pictureRect().topLeft() * ratio, view->pictureRect().size() * ratio).toRect();
            CHECK_NEAR(box.width() / Aspect{aspect.toStdString()}.ratio(), box.height(), 1);
            QVERIFY(drawn.pixelColor(0, 0).value() < 30);
            // Only the pixels on either side of an edge can show a disagreement between picking and drawing.
            int tried = 0;
            int wrong = 0;
            for (int y = box.top(); y < box.bottom(); y += 3) {
                for (int x = box.left() + 1; x < box.right(); ++x) {
                    if (nameOf(drawn.pixelColor(x - 1, y)) == nameOf(drawn.pixelColor(x + 1, y)))
                        continue;
                    const QPointF at = QPointF(x, y) / ratio;
                    QMouseEvent click(QEvent::MouseButtonPress, at, at, Qt::LeftButton, Qt::LeftButton, {});
                    QApplication::sendEvent(view, &click);
                    ++tried;
                    wrong += editor.state().pick->hit.value_or(Hit()).object == nameOf(drawn.pixelColor(x, y)) ? 0 : 1;
                }
            }
            qInfo("%d of %d edge pixels differ", wrong, tried);
            // A few pixels may differ, because a rasteriser rounds vertices to 1/256 of a pixel.
            QVERIFY(tried > 100 && wrong * 50 <= tried);
        }
    }

    void answersAChangeOfFovInBothViews() {
        Editor editor(boxes);
        const QImage viewport = editor.viewport().grab().toImage();
        const QImage camera = editor.find("cameraView")->grab().toImage();
        editor.type("lens.fov", "100", 0, "cameraPanel");
        QVERIFY(editor.viewport().grab().toImage() != viewport);
        QVERIFY(editor.find("cameraView")->grab().toImage() != camera);
        const QList<QLabel*> labels = editor.find("cameraPanel")->findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(
            labels, [](const QLabel* label) { return label->text() == "129.5° horizontal: fish-eyed edges"; }));

        editor.type("lens.fov", "180", 0, "cameraPanel");
        CHECK_SAYS(editor.bannerText(), "FOV must be from 1 to 179°, not 180");
        QCOMPARE(editor.project().cameras[0]->lens.fov, 100.0);
    }

    void drawsATextureTheRightWayUp() {
        const QTemporaryDir folder;
        QImage texture(64, 64, QImage::Format_RGB32);
        texture.fill(Qt::blue);
        for (int index = 0; index < 32 * 32; ++index)
            texture.setPixelColor(index % 32, index / 32, Qt::red);
        QVERIFY(texture.save(folder.filePath("sign.png")));
        write(folder.filePath("sign.mtl"), "newmtl Sign\nKd 1 1 1\nmap_Kd sign.png\n");
        write(folder.filePath("sign.obj"), "mtllib sign.mtl\nv -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\nvt 0 0\nvt 1 "
                                           "0\nvt 1 1\nvt 0 1\nusemtl Sign\nf 1/1 2/2 3/3 4/4\n");
        const Project project = projectOf("'levels': [{'path': '" + folder.filePath("sign.obj").toStdString() + "'}]");
        const QImage drawn = renderer().render(
            {.view = {.fovVertical = 90, .size = {40, 40}}, .scene = compile(project, readLevels(project)).scene.at(0)},
            Renderer::Quality::Fine);
        QCOMPARE(nameOf(drawn.pixelColor(10, 10)), "red");
        QCOMPARE(nameOf(drawn.pixelColor(10, 30)), "blue");
        QCOMPARE(nameOf(drawn.pixelColor(30, 10)), "blue");
    }

    void dimsWhatAWallHidesAndCutsAway() {
        const SceneSnapshot scene =
            compile(
                projectOf(
                    "'props': [{'name': 'Wall', 'position': [-5, 0, -3], 'size': [10, 10, 1], 'colour': '#000000'}]"))
                .scene.at(0);
        Picture picture{.view = {.size = {40, 40}}, .scene = scene, .backdrop = Colour::of(0x0000ff)};
        picture.lines.line({-9, 0, -6}, {9, 0, -6}, Colour::of(0xff0000), 6);
        picture.cutaway = 0.5;
        const QImage drawn = renderer().render(picture, Renderer::Quality::Quick);
        QCOMPARE(drawn.pixelColor(30, 20).red(), 255);
        CHECK_NEAR(drawn.pixelColor(10, 20).red(), 0.4 * 255, 2);
        QCOMPARE(drawn.pixelColor(10, 3), QColor(Qt::blue));
        QCOMPARE(drawn.pixelColor(10, 36), QColor(Qt::black));
    }
};

TEST_SUITE(CameraViewTest)

} // namespace railwright::test::cameraViewTest

#include "CameraViewTest.moc"
