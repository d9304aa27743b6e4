#include "core/solve/compose/NamedShot.h"
#include "core/check/Check.h"
#include "core/document/Edits.h"
#include "tests/support/CutReview.h"
#include "tests/support/Mazes.h"
#include "tests/support/Stages.h"

namespace railwright::test::namedShotTest {
namespace {

constexpr std::array sizes{ShotSize::Wide,    ShotSize::Full,    ShotSize::Medium,
                           ShotSize::CloseUp, ShotSize::TwoShot, ShotSize::OverShoulder};

/// A stands at z = 0.8 and faces B at z = -0.8, so the line between them is the Z axis.
Project pair() {
    Project project;
    addConversation(project, {}, 2, 0);
    addBox(project, {0, -0.5, 0}, {99, 1, 99});
    return project;
}

Proposal shotOf(const Program& program, ShotSize size, ShotAngle angle = ShotAngle::Level, Vec3 side = {5, 0, 0},
                std::size_t first = 0) {
    return proposeShot(program, {size, angle, {program.subjects[first].get(), program.subjects[1 - first].get()}, side},
                       0);
}

runtime::Frame frameOf(const Proposal& proposal) {
    return proposal.program.takeOf(proposal.take)->at(0);
}

} // namespace

class NamedShotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesEachSizeItsHeadroomAndLookingRoom() {
        const Program program = compile(pair());
        const Vec3 feet = program.project.subjects[0]->position;
        double lastHeight = 0;
        for (const ShotSize size : {ShotSize::Wide, ShotSize::Full, ShotSize::Medium, ShotSize::CloseUp}) {
            const runtime::Frame frame = frameOf(shotOf(program, size));
            const Pixel crown = drawnAt(frame, feet + worldUp * 1.8);
            const double height = 10 * (drawnAt(frame, feet + worldUp * 1.62).y - crown.y);
            QVERIFY(crown.y > 0.02 && crown.y < (size == ShotSize::Wide ? 0.3 : 0.2));
            QVERIFY(height > 1.4 * std::exchange(lastHeight, height));
            QCOMPARE(drawnAt(frame, feet).y < 1, size == ShotSize::Wide || size == ShotSize::Full);
            // Seen from +X, A looks to the right of the picture.
            QVERIFY(crown.x < 0.48 && drawnAt(frame, feet + Vec3{0, 1.8, -0.1}).x > crown.x);
            CHECK_NEAR(rightOf(frame.rotation).y, 0.0, 1e-9);
        }
    }

    void putsEyesOnTheThirdAndMatchesAReverseWithASmallShoulder_data() {
        QTest::addColumn<bool>("knights");
        QTest::newRow("mannequins") << false;
        QTest::newRow("knights") << true;
    }

    void putsEyesOnTheThirdAndMatchesAReverseWithASmallShoulder() {
        QFETCH(const bool, knights);
        const std::optional<Performer> performer = knights ? knightPerformer() : mannequinPerformer();
        if (!performer)
            QSKIP("../shared/models is absent");
        // A wall behind B leaves no room there for the long lens that the reverse could have.
        const Program program = playedScene(
            *performer, fmt::format("'props': [{{'name': 'Wall', 'position': [{}, 2, 7], 'size': [0.2, 9, 30]}}],",
                                    1.6 * performer->apart));
        for (const ShotAngle angle : {ShotAngle::High, ShotAngle::Level, ShotAngle::Low}) {
            const auto frameFor = [&](ShotSize size, std::size_t first) {
                return frameOf(shotOf(program, size, angle, {0, 0, 20}, first));
            };
            for (const ShotSize size : sizes) {
                const double eyes = drawnAt(frameFor(size, 0), positionOf(performer->eyes, *program.subjects[0], 0)).y;
                QVERIFY2(eyes < 0.4 && eyes > (size == ShotSize::Full ? 0.15 : 0.27),
                         qPrintable(QString::number(eyes)));
            }
            const std::array reverses{frameFor(ShotSize::OverShoulder, 0), frameFor(ShotSize::OverShoulder, 1)};
            const auto rangeOf = [&](std::size_t index) {
                return distance(reverses.at(index).position, aimPoint(program.subjects[index]->poseAt(0)));
            };
            QCOMPARE(reverses[0].fov.vertical, reverses[1].fov.vertical);
            CHECK_NEAR(rangeOf(0) / rangeOf(1), 1.0, 0.05);
            for (const std::size_t index : {0, 1})
                CHECK_NEAR(foregroundShare(program, reverses.at(index), *program.subjects[index]), 0.14, 0.11);
        }
    }

    void looksDownFromHighAndUpFromLow() {
        const Program program = compile(pair());
        for (const ShotSize size : sizes) {
            const auto pitchFrom = [&](ShotAngle angle) {
                return anglesOf(frameOf(shotOf(program, size, angle)).rotation).pitch;
            };
            QVERIFY(pitchFrom(ShotAngle::High) < pitchFrom(ShotAngle::Level) - 5);
            QVERIFY(pitchFrom(ShotAngle::Low) > pitchFrom(ShotAngle::Level) + 3);
        }
    }

    void keepsToTheSideOfTheFirstCameraThroughTheReverse() {
        Program program = shotOf(compile(pair()), ShotSize::TwoShot, ShotAngle::Level, {-5, 0, 0}).program;
        for (const std::size_t first : {0, 1}) {
            const Proposal proposal = shotOf(program, ShotSize::OverShoulder, ShotAngle::Level, {5, 0, 0}, first);
            const runtime::Frame frame = frameOf(proposal);
            const Pixel a = drawnAt(frame, {0, 1.6, 0.8});
            const Pixel b = drawnAt(frame, {0, 1.6, -0.8});

            // The side of the picture may cut the nearer one in half.
            QVERIFY(frame.position.x < 0 && b.x > -0.1 && b.x < a.x - 0.3 && a.x < 1.1);
            QVERIFY(first == 0 ? frame.position.z < -0.8 : frame.position.z > 0.8);
            program = proposal.program;
        }
    }

    void saysWhenThereIsNoRoom() {
        Project project = pair();
        addBox(project, {0, 1, 0.8}, {3, 3, 3});
        const Program program = compile(project);
        CHECK_SAYS(errorFrom([&] { std::ignore = shotOf(program, ShotSize::Medium); }), "no room");
        CHECK_SAYS(errorFrom([&] {
                       std::ignore =
                           proposeShot(program, {ShotSize::TwoShot, ShotAngle::Level, {program.subjects[1].get()}}, 0);
                   }),
                   "two subjects");
    }

    void findsEveryShotInRealLevelsWithNoFinding() {
        if (realStages().empty())
            QSKIP("../shared/levels is absent");

        unsigned refused = 0;
        const unsigned seeds = seedCount(9);
        for (unsigned seed = 0; seed < seeds; ++seed) {
            SeededRandom random(seed);
            const RealStage& stage = realStages()[seed % 3];
            Program program = recompile(conversationOn(stage, 2, random), stage.level);
            for (const ShotAngle angle : {ShotAngle::Level, ShotAngle::High, ShotAngle::Low})
                for (const ShotSize size : sizes)
                    refused += errorFrom([&] { program = shotOf(program, size, angle).program; }).isEmpty() ? 0 : 1;
            QCOMPARE(summarise(check(program)), "no findings");
        }
        qInfo("%u of %u shots had no room", refused, 18 * seeds);
        QVERIFY(refused <= seeds);
    }
};

TEST_SUITE(NamedShotTest)

} // namespace railwright::test::namedShotTest

#include "NamedShotTest.moc"
