#include "core/check/Check.h"
#include "core/solve/cover/Cover.h"
#include "tests/support/CutReview.h"
#include "tests/support/Stages.h"

namespace railwright::test::coverDirectionTest {
namespace {

struct CoveredScene {
    Performer performer;
    Program program;
    CutReview review;
};

/// The played scene, covered with a few seeds. There are none if the performer's files are absent.
std::vector<CoveredScene> coversWith(const QString& name) {
    const bool knights = name == "knights";
    const std::optional<Performer> performer =
        knights ? knightPerformer() : (name == "capsules" ? capsulePerformer() : mannequinPerformer());
    std::vector<CoveredScene> covers;
    if (!performer)
        return covers;
    const Program scene =
        playedScene(*performer, knights ? "'levels': [{'path': '" + realLevel("living_room.glb") + "'}]," : "");
    for (std::uint32_t seed = 1; seed <= seedCount(3); ++seed) {
        const Program program = cover(scene, scene.project.sequences[0]->id, seed).program;
        covers.push_back({*performer, program, {program, *performer}});
    }
    return covers;
}

const std::vector<CoveredScene>& covers() {
    static std::map<QString, std::vector<CoveredScene>> byName;
    QFETCH_GLOBAL(const QString, cast);
    if (!byName.contains(cast))
        byName[cast] = coversWith(cast);
    return byName[cast];
}

} // namespace

class CoverDirectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("cast");
        for (const char* cast : {"capsules", "mannequins", "knights"})
            QTest::newRow(cast) << QString(cast);
    }

    void init() {
        if (covers().empty())
            QSKIP("../shared/models is absent");
    }

    void holdsOneShotOnAWalkOrATurnUntilItEnds() {
        for (const auto& [performer, program, review] : covers()) {
            for (const Beat& beat : {walkBeat, turnBeat}) {
                for (const double cut : review.cuts)
                    QVERIFY2(cut <= beat.span.least || cut >= beat.span.most, qPrintable(QString::number(cut)));
                QCOMPARE(shareOfBeatShowing(program, beat, {performer.eyes}), 1.0);
            }
        }
    }

    void showsTheHandsThroughoutAGesture() {
        for (const auto& [performer, program, review] : covers()) {
            for (const Beat& beat : gestureBeats) {
                QCOMPARE(shareOfBeatShowing(program, beat, performer.hands), 1.0);
                QCOMPARE(shareOfBeatShowing(program, beat, {performer.eyes}), 1.0);
            }
        }
    }

    void looksOverShouldersThatFillAtMostAQuarter() {
        for (const CoveredScene& scene : covers()) {
            double most = 0;
            for (const Still& still : scene.review.singles)
                most = std::max(most, foregroundShare(scene.program, still.frame, *still.single));
            QCOMPARE_GE(most, 0.1);
            QCOMPARE_LE(most, 0.25);
        }
    }

    void showsTheListenerReact() {
        for (const CoveredScene& scene : covers())
            CHECK_NEAR(scene.review.longestReaction, 1.75, 0.75);
    }

    void matchesReversesInLensAndSize() {
        QVERIFY(std::ranges::any_of(covers(), [](const CoveredScene& scene) { return scene.review.reverses > 0; }));
        for (const CoveredScene& scene : covers()) {
            QCOMPARE(scene.review.worstLensRatio, 1.0);
            QCOMPARE_LE(scene.review.worstSizeRatio, 1.08);
        }
    }

    void putsTheEyesOnTheUpperThird() {
        for (const CoveredScene& scene : covers()) {
            CHECK_NEAR(scene.review.eyeLines.least, 1.0 / 3, 0.06);
            CHECK_NEAR(scene.review.eyeLines.most, 1.0 / 3, 0.06);
        }
    }

    void neverCutsAlongTheSameAxis() {
        for (const CoveredScene& scene : covers()) {
            QVERIFY(scene.review.cuts.size() >= 3);
            QCOMPARE_GE(scene.review.leastCutAngle, 30.0);
            QCOMPARE(summarise(check(scene.program)), "no findings");
        }
    }
};

TEST_SUITE(CoverDirectionTest)

} // namespace railwright::test::coverDirectionTest

#include "CoverDirectionTest.moc"
