#include "tests/support/Editor.h"
#include "tests/support/Mazes.h"
#include "widgets/controls/Theme.h"
#include "widgets/viewport/CameraView.h"

#include <QScopedValueRollback>

namespace railwright::test::fullSizeTest {

namespace {

/// How a picture drawn in motion compares with the still picture: the fraction of its pixels that show the black
/// background, and its mean difference in grey level.
struct Likeness {
    double black = 0;
    double difference = 0;
};

Likeness likenessOf(const QImage& moving, const QImage& still) {
    constexpr int step = 7;
    Likeness likeness;
    double samples = 0;
    for (int y = 0; y < still.height(); y += step) {
        for (int x = 0; x < still.width(); x += step) {
            likeness.black += moving.pixelColor(x, y) == theme::letterbox ? 1 : 0;
            likeness.difference += std::abs(qGray(moving.pixel(x, y)) - qGray(still.pixel(x, y)));
            ++samples;
        }
    }
    return {likeness.black / samples, likeness.difference / samples};
}

QImage pictureIn(PictureWidget& view) {
    return view.grab(view.pictureRect().toRect().adjusted(1, 1, -1, -1)).toImage();
}

} // namespace

class FullSizeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fillsBothViewsAtHalfResolutionWhileASequencePlays() {
        Editor editor;
        editor.window.files().openSample("cutscene");
        editor.window.resize(1920, 1080);
        QTRY_COMPARE(editor.window.size(), QSize(1920, 1080));
        for (PictureWidget* view : editor.window.findChildren<PictureWidget*>()) {
            view->setSlowSeconds(0);
            editor.workspace.playback().seek(1);
            editor.press("Space");
            QTRY_VERIFY_WITH_TIMEOUT(view->showsReducedResolution(), 30'000);
            editor.press("Space");
            const QImage moving = pictureIn(*view);
            QVERIFY(view->showsReducedResolution());
            QTRY_VERIFY_WITH_TIMEOUT(view->atRest(), 30'000);
            const Likeness likeness = likenessOf(moving, pictureIn(*view));
            QVERIFY2(likeness.black < 0.01 && likeness.difference < 4,
                     qPrintable(QString("%1 black, %2 different").arg(likeness.black).arg(likeness.difference)));
        }
    }

    void fillsTheViewportAtHalfResolutionWhileItOrbits() {
        Editor editor;
        editor.window.files().openSample("courtyard");
        editor.window.resize(1920, 1080);
        QTRY_COMPARE(editor.window.size(), QSize(1920, 1080));
        Viewport& view = editor.viewport();
        view.setSlowSeconds(0);
        for (int drag = 0; drag < 20 && !view.showsReducedResolution(); ++drag) {
            editor.hold(&view, {500, 300}, {520, 305}, Qt::LeftButton, Qt::AltModifier);
            editor.release();
        }
        const QImage moving = pictureIn(view);
        QVERIFY(view.showsReducedResolution());
        QTRY_VERIFY_WITH_TIMEOUT(view.atRest(), 30'000);
        const Likeness likeness = likenessOf(moving, pictureIn(view));
        QVERIFY(likeness.black < 0.01 && likeness.difference < 4);
    }

    void showsTheLatestPictureWhenItNeverWaitsForTheRenderer() {
        Editor editor;
        editor.window.files().openSample("courtyard");
        Viewport& view = editor.viewport();
        const auto pictureAt = [&](double time) {
            editor.workspace.playback().seek(time);
            return QTest::qWaitFor([&] { return view.atRest() && editor.state().checked; }, 30'000) ? pictureIn(view)
                                                                                                    : QImage();
        };
        const QImage wanted = pictureAt(6);
        QVERIFY(!wanted.isNull());
        const QScopedValueRollback<std::chrono::milliseconds> restore(renderer().longestWait, {});
        for (int second = 0; second < 6; ++second) {
            editor.workspace.playback().seek(second);
            QVERIFY(likenessOf(pictureIn(view), wanted).black < 0.01);
        }
        QVERIFY(likenessOf(pictureAt(6), wanted).difference < 0.01);
    }

    void showsInTheAspectGateWhatADroppedViewWillShow() {
        Editor editor("'aspect': '21:9'");
        Viewport& view = editor.viewport();
        editor.press("K");
        QVERIFY(view.isComposing());
        const AspectGate gate = view.gate();
        QVERIFY(gate.size.x <= view.width() + 1e-9 && gate.size.y < view.height());
        const Vec3 corner = view.context().view.rayThrough(gate.topLeft()).at(10);
        const EditorCamera& dropped = view.navigation().editorCamera();
        const Vec3 seen = inverse(dropped.rotation()) * (corner - dropped.eye);
        const double halfHeight = std::tan(radians(editor.project().cameras.at(0)->lens.fov) / 2);
        CHECK_NEAR(seen / -seen.z, Vec3(-halfHeight * 21 / 9, halfHeight, -1), 1e-6);

        const QImage drawn = pictureIn(view);
        const auto greyAt = [&](double y) { return qGray(drawn.pixel(view.width() / 2 + 3, static_cast<int>(y))); };
        QVERIFY(greyAt(gate.topLeft().y - 6) < 0.8 * greyAt(gate.topLeft().y + 4));
    }

    void drawsAndFadesOneOfThousandsOfProps() {
        Project project;
        for (int index = 0; index < 3000; ++index)
            addBox(project, {2.0 * (index - 1500), 0, -5}, {1, 1, 1});
        Picture picture{
            .view = {.size = {41, 41}}, .scene = compile(project).scene.at(0), .backdrop = Colour::of(0x0000ff)};
        QVERIFY(renderer().render(picture, Renderer::Quality::Quick).pixelColor(20, 20).red() > 80);
        const std::size_t uploaded = renderer().trianglesUploaded();
        picture.faded = {{refTo(*project.props[1500]), 0, {}, 0}};
        const QImage faded = renderer().render(picture, Renderer::Quality::Quick);
        QCOMPARE(faded.pixelColor(20, 20), QColor(Qt::blue));
        QVERIFY(faded.pixelColor(35, 20).red() > 80);
        QCOMPARE(renderer().trianglesUploaded(), uploaded);
    }
};

TEST_SUITE(FullSizeTest)

} // namespace railwright::test::fullSizeTest

#include "FullSizeTest.moc"
