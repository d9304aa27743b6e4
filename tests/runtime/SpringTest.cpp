#include "tests/support/Support.h"

#include <railwright/Spring.h>

namespace railwright::test::springTest {

namespace {

using runtime::Spring;

Spring chase(const std::function<Vec3(double)>& goal, double stiffness, int fps, double seconds) {
    Spring spring{goal(0), {}};
    for (int frame = 1; frame <= std::lround(seconds * fps); ++frame)
        spring = advanceExact(spring, goal((frame - 1.0) / fps), goal(1.0 * frame / fps), stiffness, 1.0 / fps);
    return spring;
}

} // namespace

class SpringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lagsASteadyRunnerByTwiceSpeedOverRootStiffness() {
        for (const int fps : {5, 30, 60, 144})
            CHECK_NEAR(chase([](double t) { return Vec3{8 * t}; }, 16, fps, 10).position, Vec3(80 - 4, 0, 0), 1e-9);
    }

    void agreesWithinAMillimetreBetween30And144Fps() {
        const auto circle = [](double t) { return Vec3{10 * std::cos(0.8 * t), 0, 10 * std::sin(0.8 * t)}; };
        double worst = 0;
        for (const double stiffness : {16, 100, 400})
            for (int sixth = 1; sixth <= 48; ++sixth)
                worst = std::max(worst, distance(chase(circle, stiffness, 30, sixth / 6.0).position,
                                                 chase(circle, stiffness, 144, sixth / 6.0).position));
        qInfo("worst gap: %.3f mm", worst * 1000);
        QVERIFY(worst < 1e-3);
    }

    void isWhatTheTextbookStepTendsTo() {
        const Spring start{{1, 2, 3}, {-4, 0, 2}};
        Spring fine = start;
        for (int step = 1; step <= 100000; ++step)
            fine = advanceEuler(fine, {step * 3e-5, 0, 0}, 25, 0.4 / 100000);
        const Spring exact = advanceExact(start, {}, {3, 0, 0}, 25, 0.4);
        CHECK_NEAR(exact.position, fine.position, 1e-4);
        CHECK_NEAR(exact.velocity, fine.velocity, 1e-3);
    }

    void survivesAHitchThatThrowsTheTextbookStep() {
        const Spring start{{1, 0, 0}, {}};
        CHECK_NEAR(advanceExact(start, {}, {}, 400, 0.5).position.x, 11 * std::exp(-10), 1e-12);
        CHECK_NEAR(advanceEuler(start, {}, 400, 0.5).position.x, -99.0, 1e-12);
    }

    void blowsUpJustPastTheStatedStiffness() {
        const auto endsAt = [](double stiffness) {
            Spring spring{{1, 0, 0}, {}};
            for (int frame = 0; frame < 2000; ++frame)
                spring = advanceEuler(spring, {}, stiffness, 1 / 30.0);
            return length(spring.position);
        };
        QVERIFY(endsAt(runtime::eulerBlowsUpAbove(1 / 30.0) * 0.99) < 1e-3);
        QVERIFY(endsAt(runtime::eulerBlowsUpAbove(1 / 30.0) * 1.01) > 1e3);
    }
};

TEST_SUITE(SpringTest)

} // namespace railwright::test::springTest

#include "SpringTest.moc"
