#include "core/tools/Interaction.h"
#include "core/document/Edits.h"
#include "core/tools/Cutaway.h"
#include "core/tools/Drawing.h"
#include "core/tools/Navigator.h"
#include "tests/support/Support.h"

namespace railwright::test::interactionTest {

namespace {

/// A viewport with no widget: it takes made-up pixels.
struct Desk {
    History history;
    Navigator navigator{.eye = {6, 9, 12}, .angles = {25, -30, 0}};
    ToolSettings settings;
    Interaction interaction;

    explicit Desk(const std::string& fields) : history(projectOf(fields)) {}

    [[nodiscard]] Situation now() const {
        return {share(compile(history.project())), history.selection(), navigator.view({1000, 700}), settings};
    }
    [[nodiscard]] Pixel pixelOf(Vec3 point) const { return must(now().view.project(point)); }
    [[nodiscard]] const Rail& rail() const { return *history.project().rails.at(0); }
    [[nodiscard]] double arm(Vec3 at) const { return 84 * now().view.metresPerPixel(at); }

    void hold(Pixel from, Pointer to) {
        interaction.press(history, now(), {from, to.shift});
        interaction.move(history, to);
    }

    void drag(Pixel from, Pointer to) {
        hold(from, to);
        interaction.release(history, now(), to);
    }

    void click(Vec3 point, bool shift = false) { drag(pixelOf(point), {pixelOf(point), shift}); }
};

const std::string line = "'rails': [{'name': 'Rail', 'points': [{'position': [-6, 2, 0]}, {'position': [0, 2, 0]}, "
                         "{'position': [6, 2, 0]}]}]";
const std::string table = "'props': [{'name': 'Table', 'position': [0, 0.5, -5], 'size': [4, 1, 4]}]";

} // namespace

class InteractionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void placesAboveTheSurfaceOrElseTheGround() {
        Desk desk(table);
        desk.settings = {.tool = Tool::Place, .height = 2};
        desk.click({1, 1, -5});
        desk.click({5, 0, 3});
        desk.click({0, 0.5, -3});
        desk.drag({500, -900}, {{500, -900}});
        QCOMPARE(desk.rail().points.size(), 3U);
        CHECK_NEAR(desk.rail().points[0].position, Vec3(1, 3, -5), 1e-5);
        CHECK_NEAR(desk.rail().points[1].position, Vec3(5, 2, 3), 1e-5);
        CHECK_NEAR(desk.rail().points[2].position, Vec3(0, 0.5, -2.5), 1e-5);
    }

    void placesThroughARoofThatIsCutAway() {
        Desk desk("'props': [{'name': 'Roof', 'position': [0, 4, 0], 'size': [60, 1, 60]}, {'name': 'Floor', "
                  "'position': [0, 0, 0], 'size': [60, 1, 60]}]");
        desk.settings = {.tool = Tool::Place, .height = 1};
        desk.settings.cutaway = usualCutawayHeight(desk.now().stage);
        desk.click({1, 0.5, 1});
        CHECK_NEAR(desk.rail().points.at(0).position, Vec3(1, 1.5, 1), 1e-5);
    }

    void outlinesWhatTheCutAwayGoesThrough() {
        double metres = 0;
        for (const Line& drawn : sectionOf(Desk(table).now().stage, 0.3))
            metres += distance(drawn.from, drawn.to);
        CHECK_NEAR(metres, 16.0, 1e-9);
    }

    void placesInThePlaneOfTheLastPointFromTheFront() {
        Desk desk(line);
        desk.click({6, 2, 0});
        desk.navigator.face({});
        desk.settings.tool = Tool::Place;
        desk.click({3, 5, 77});
        CHECK_NEAR(desk.rail().points.at(3).position, Vec3(3, 5, 0), 1e-5);
    }

    void selectsByClickShiftAndBox() {
        Desk desk(line + ',' + table);
        const Id rail = desk.rail().id;
        desk.click({-6, 2, 0});
        desk.click({6, 2, 0}, true);
        QCOMPARE(desk.history.selection(), Selection({pointOf(rail, 0), pointOf(rail, 2)}));
        desk.click({-6, 2, 0}, true);
        QCOMPARE(desk.history.selection(), Selection{pointOf(rail, 2)});
        desk.click({-1.5, 1, -6.5});
        QCOMPARE(desk.history.selection().begin()->kind, Kind::Prop);
        desk.click({-4, 2, 0});
        QCOMPARE(desk.history.selection(), Selection{refTo(desk.rail())});
        desk.drag({1, 1}, {{desk.pixelOf({3, 2, 0}).x, 699}});
        QCOMPARE(desk.history.selection(), Selection({pointOf(rail, 0), pointOf(rail, 1)}));
        desk.click({-9, 0, 5});
        QVERIFY(desk.history.selection().empty());
        QCOMPARE(desk.history.size(), 1U);
    }

    void picksAPointBehindAWall() {
        Desk desk(line + ", 'props': [{'name': 'Wall', 'position': [0, 0, 3], 'size': [40, 40, 1]}]");
        desk.click({0, 2, 0});
        QCOMPARE(desk.history.selection(), Selection{pointOf(desk.rail().id, 1)});
    }

    void movesAlongAnAxisAndSnaps() {
        Desk desk(line);
        const Vec3 point{0, 2, 0};
        desk.click(point);
        const Vec3 held = point + Vec3{0, 0, 0.8} * desk.arm(point);
        desk.drag(desk.pixelOf(held), {desk.pixelOf(held + Vec3{0, 0, 1.37})});
        CHECK_NEAR(desk.rail().points[1].position, Vec3(0, 2, 1.37), 1e-5);
        QCOMPARE(desk.history.nameOf(1), "Move point");
        desk.history.goTo(0);
        desk.drag(desk.pixelOf(held), {desk.pixelOf(held + Vec3{0, 0, 1.37}), false, true});
        QCOMPARE(desk.rail().points[1].position, Vec3(0, 2, 1.5));
    }

    void movesManyInAPlane() {
        Desk desk(line);
        desk.history.select({refTo(desk.rail())});
        const Vec3 held = Vec3{0, 2, 0} + Vec3{0.4, 0, 0.4} * desk.arm({0, 2, 0});
        desk.drag(desk.pixelOf(held), {desk.pixelOf(held + Vec3{1, 0, -2})});
        CHECK_NEAR(desk.rail().points[0].position, Vec3(-5, 2, -2), 1e-5);
        CHECK_NEAR(desk.rail().points[2].position, Vec3(7, 2, -2), 1e-5);
    }

    void slidesOverTheSurfaceAtTheSameHeight() {
        Desk desk(line + ',' + table);
        desk.click({0, 2, 0});
        desk.drag(desk.pixelOf({0, 0, 0}), {desk.pixelOf({1, 1, -5})});
        CHECK_NEAR(desk.rail().points[1].position, Vec3(1, 3, -5), 1e-5);
    }

    void rotatesAboutTheMiddleAndSnapsTheAngle() {
        Desk desk(line);
        desk.settings.tool = Tool::Rotate;
        desk.history.select({refTo(desk.rail())});
        const auto onRing = [&](double yaw) {
            return desk.pixelOf(Vec3{0, 2, 0} + heading(yaw) * desk.arm({0, 2, 0}));
        };
        desk.drag(onRing(140), {onRing(140 + 87), false, true});
        CHECK_NEAR(desk.rail().points[2].position, Vec3(0, 2, -6), 1e-5);
    }

    void scalesAPropAlongItsOwnAxis() {
        Desk desk("'props': [{'name': 'Box', 'position': [0, 1, 0], 'size': [2, 2, 2], 'yaw': 30}]");
        desk.click({0, 2, 0});
        desk.settings.tool = Tool::Scale;
        const Vec3 tip = turn(worldUp, 30) * Vec3{desk.arm({0, 1, 0}), 0, 0};
        desk.drag(desk.pixelOf(worldUp + tip), {desk.pixelOf(worldUp + tip * 2.5)});
        CHECK_NEAR(desk.history.project().props[0]->size, Vec3(5, 2, 2), 1e-5);
    }

    void showsNoGripThatWouldDoNothing() {
        Desk desk(line + ',' + table);
        desk.settings.tool = Tool::Rotate;
        desk.click({6, 2, 0});
        QVERIFY(!gizmoFor(desk.now()));
        desk.click({-1.5, 1, -6.5});
        QCOMPARE(must(gizmoFor(desk.now())).grips.size(), 1U);
    }

    void keepsTheGizmoOneSizeOnScreen() {
        Desk desk(line);
        desk.click({0, 2, 0});
        for (const double back : {5.0, 500.0}) {
            desk.navigator = {.eye = {0, 2, back}, .angles = {}};
            const Gizmo gizmo = must(gizmoFor(desk.now()));
            const Grip* grip = gizmo.gripAt({500 + 95, 350});
            QVERIFY(grip != nullptr && grip->axis == Vec3(1, 0, 0));
            QVERIFY(gizmo.gripAt({500 + 110, 350}) == nullptr);
        }
    }

    void followsADragLiveAndLeavesNoTraceWhenCancelled() {
        Desk desk(line);
        const Project before = desk.history.project();
        desk.hold(desk.pixelOf({6, 2, 0}), {{800, 100}});
        CHECK_NEAR(desk.pixelOf(desk.rail().points[2].position), Pixel(800, 100), 0.01);
        desk.interaction.cancel(desk.history);
        desk.interaction.release(desk.history, desk.now(), {{800, 100}});
        QVERIFY(desk.history.project() == before);
        QCOMPARE(desk.history.size(), 1U);
    }

    void insertsOnTheCurve() {
        Desk desk(line);
        desk.interaction.doubleClick(desk.history, desk.now(), {desk.pixelOf({2, 2, 0}) + Pixel{0, 0.5}});
        QCOMPARE(desk.rail().points.size(), 4U);
        CHECK_NEAR(desk.rail().points[2].position, Vec3(2, 2, 0), 0.01);
    }

    void spacesTicksByTime() {
        Desk desk(
            "'rails': [{'name': 'Rail', 'duration': 1, 'points': [{'position': [0, 0, 0]}, {'position': [8, 0, 0]}]}]");
        std::set<double> dots;
        for (const Line& drawn : drawScene(desk.now(), nullptr).lines)
            if (drawn.from == drawn.to)
                dots.insert(tidy(drawn.from.x));
        QCOMPARE(dots, std::set<double>({0, 2, 4, 6, 8}));
    }

    void keepsWhatIsUnderTheMouseThereWhileSteering() {
        const Pixel size{1000, 700};
        const Vec3 point{2, 1, -3};
        for (const bool orthographic : {false, true}) {
            Navigator navigator{.orthographic = orthographic};
            const Pixel at = must(navigator.view(size).project(point));
            const double span = navigator.view(size).metresPerPixel(point);
            navigator.zoom(3, point);
            CHECK_NEAR(must(navigator.view(size).project(point)), at, 1e-6);
            QVERIFY(navigator.view(size).metresPerPixel(point) < 0.6 * span);
            navigator.pan({30, -20}, point, size);
            CHECK_NEAR(must(navigator.view(size).project(point)), at + Pixel(30, -20), 1e-6);
        }
        Navigator navigator;
        const Pixel at = must(navigator.view(size).project(point));
        navigator.orbit({120, 40}, point);
        CHECK_NEAR(must(navigator.view(size).project(point)), at, 1e-6);
    }

    void framesEveryCornerOfABox() {
        const Bounds bounds{{-50, 0, 10}, {30, 8, 25}};
        Navigator navigator;
        navigator.frame(bounds, {500, 700});
        double widest = 0;
        for (unsigned corner = 0; corner < 8; ++corner) {
            const Pixel at = must(navigator.view({500, 700}).project(bounds.corner(corner)));
            widest = std::max({widest, std::abs(at.x / 250 - 1), std::abs(at.y / 350 - 1)});
        }
        QVERIFY(widest > 0.8 && widest < 1);
    }
};

TEST_SUITE(InteractionTest)

} // namespace railwright::test::interactionTest

#include "InteractionTest.moc"
