#include "tests/support/FbxBuilder.h"

#include <bit>

namespace railwright::test::fbxClipTest {

namespace {

/// A level in which one curve moves the node "Tram" along X, in a take of 0 to 4 s.
Shared<Asset> tramOn(const FbxTestCurve& curve) {
    FbxBuilder file;
    const int tram = file.node("Tram");
    file.mesh(tram);
    file.take("Go");
    file.animate(tram, "Lcl Translation", 'X', curve);
    return file.read();
}

double xAt(const Shared<Asset>& asset, double time) {
    return pointOnNode(*asset, "Tram", time).x;
}

constexpr double close = 2e-4; ///< Metres.

} // namespace

class FbxClipTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsAJointsPreRotationWhileAClipMovesIt() {
        FbxBuilder file;
        const int hips = file.node("Hips", "Lcl Translation=0,1,0; PreRotation=0,0,90");
        file.mesh(file.node("Head", "Lcl Translation=0.5,0,0", hips));
        file.take("Crouch");
        file.animate(hips, "Lcl Translation", 'Y', {{{0, 1}, {2, 0.2}}});
        file.animate(hips, "Lcl Rotation", 'Z', {{{0, 0}, {2, -60}}});
        CHECK_NEAR(pointOnNode(*file.read(), "Head", 1),
                   Vec3(0.5 * std::cos(radians(60)), 0.6 + 0.5 * std::sin(radians(60)), 0), close);
    }

    void turnsAboutAPivotInItsRotationOrderThroughMoreThanOneTurn() {
        // The order 5 turns about Z first, and then about X.
        FbxBuilder file;
        const int wheel = file.node("Wheel", "RotationPivot=2,0,0; RotationOrder=5; Lcl Rotation=90,0,0");
        file.mesh(wheel);
        file.take("Spin");
        file.animate(wheel, "Lcl Rotation", 'Z', {{{0, 0}, {4, 1440}}});
        const Shared<Asset> asset = file.read();
        for (const double time : {0.1, 0.77, 2.5, 3.9})
            CHECK_NEAR(pointOnNode(*asset, "Wheel", time),
                       Vec3(2 - 2 * std::cos(radians(360 * time)), 0, -2 * std::sin(radians(360 * time))), close);
    }

    void turnsTheShortWayWhereBakedAnglesWrapRound() {
        FbxBuilder file;
        const int wheel = file.node("Wheel");
        file.mesh(wheel);
        file.take("Spin");
        file.animate(wheel, "Lcl Rotation", 'Z', {{{0, 170}, {0.04, -170}}});
        CHECK_NEAR(pointOnNode(*file.read(), "Wheel", 0.02, {1, 0, 0}), Vec3(-1, 0, 0), close);
    }

    void followsGivenTangents() {
        // Flat tangents make 3 t squared - 2 t cubed of the way.
        const Shared<Asset> asset = tramOn({{{0, 0}, {4, 8}}, FbxTestCurve::cubic});
        for (const double t : {0.1, 0.25, 0.5, 0.9})
            CHECK_NEAR(xAt(asset, 4 * t), 8 * t * t * (3 - 2 * t), close);
    }

    void followsWeightedTangents() {
        // With weights of 0.8 and 0.1, the Bézier curve's middle is at (3 × 0.8 + 3 × 0.9 + 1) / 8 of the time.
        const auto weights = std::bit_cast<float>(1000U << 16U | 8000U);
        const Shared<Asset> asset = tramOn({{{0, 0}, {4, 8}}, FbxTestCurve::cubic | 0x3000000U, {0, 0, weights}});
        CHECK_NEAR(xAt(asset, 4 * 6.1 / 8), 4.0, close);
    }

    void worksOutAutomaticAndTcbTangents() {
        // Halfway through a segment of a second, a cubic is at the mean of its values, plus an eighth of the difference
        // of its slopes. The chords here have slopes of 1 and 5.
        const std::vector<std::pair<double, double>> keys{{0, 0}, {1, 1}, {2, 6}};
        CHECK_NEAR(xAt(tramOn({keys, FbxTestCurve::automatic}), 0.5), 0.5 + (1 - 3) / 8.0, close);
        CHECK_NEAR(xAt(tramOn({keys, FbxTestCurve::tcb, {0.5F, 0, 0}}), 0.5), 0.5 + (0.5 - 1.5) / 8, close);
        // Maya's automatic tangents are flat at the ends, and at a peak.
        CHECK_NEAR(xAt(tramOn({{{0, 0}, {1, 4}, {2, 3}}, FbxTestCurve::automatic | 0x6000U}), 0.25), 4 * 0.15625,
                   close);
    }

    void holdsAStepUntilTheFrameOfTheNextKey() {
        const Shared<Asset> asset = tramOn({{{0, 0}, {0.1, 5}, {2, 7}}, FbxTestCurve::step});
        CHECK_NEAR(xAt(asset, 0.099), 0.0, close);
        CHECK_NEAR(xAt(asset, 0.1), 5.0, close);
        CHECK_NEAR(xAt(tramOn({{{0, 0}, {2, 7}}, FbxTestCurve::step | 0x100U}), 0.01), 7.0, close);
    }

    void passesOverAKeyThatIsNotANumber() {
        CHECK_NEAR(xAt(tramOn({{{0, 0}, {1, std::nan("")}, {4, 8}}}), 1), 2.0, close);
    }

    void extrapolatesToTheEndOfTheTake_data() {
        QTest::addColumn<QString>("records");
        QTest::addColumn<double>("expected");
        QTest::addRow("repeat") << "Type: R\nRepetition: -1" << 0.5;
        QTest::addRow("repeat twice") << "Type: R\nRepetition: 2" << 2.0;
        QTest::addRow("mirror") << "Type: M\nRepetition: -1" << 1.5;
        QTest::addRow("offset") << "Type: A\nRepetition: -1" << 6.5;
        QTest::addRow("slope") << "Type: K\nRepetition: -1" << 6.5;
    }
    void extrapolatesToTheEndOfTheTake() {
        QFETCH(const QString, records);
        QFETCH(const double, expected);
        const Shared<Asset> asset =
            tramOn({.keys = {{0, 0}, {1, 2}}, .more = "Post-Extrapolation: {\n" + records.toStdString() + "\n}\n"});
        CHECK_NEAR(asset->skeleton.clips.at(0).duration, 4.0, 1e-6);
        CHECK_NEAR(xAt(asset, 3.25), expected, close);
    }

    void combinesLayers_data() {
        QTest::addColumn<QString>("layer");
        QTest::addColumn<double>("expected");
        QTest::addRow("additive") << "Weight=50" << 2 + 5.0;
        QTest::addRow("override") << "BlendMode=1" << 10.0;
        QTest::addRow("passthrough") << "BlendMode=2; Weight=25" << 4.0;
        QTest::addRow("muted") << "Mute=1" << 2.0;
    }
    void combinesLayers() {
        QFETCH(const QString, layer);
        QFETCH(const double, expected);
        FbxBuilder file;
        const int tram = file.node("Tram");
        file.mesh(tram);
        file.take("Go");
        file.animate(tram, "Lcl Translation", 'X', {{{0, 0}, {4, 8}}});
        file.layer(layer.toStdString());
        file.animate(tram, "Lcl Translation", 'X', {{{0, 10}, {4, 10}}});
        CHECK_NEAR(xAt(file.read(), 1), expected, close);
    }

    void inheritsScaleAsEachNodeSays_data() {
        QTest::addColumn<int>("type");
        QTest::addColumn<double>("reach");
        // The parent is stretched along X, and the child's own X points up.
        QTest::addRow("along its own axes") << 0 << 3.0;
        QTest::addRow("compensated") << 2 << 1.0;
    }
    void inheritsScaleAsEachNodeSays() {
        QFETCH(const int, type);
        QFETCH(const double, reach);
        FbxBuilder file;
        const int arm = file.node("Arm");
        file.mesh(
            file.node("Hand", "Lcl Translation=1,0,0; Lcl Rotation=0,0,90; InheritType=" + std::to_string(type), arm));
        file.take("Stretch");
        file.animate(arm, "Lcl Scaling", 'X', {{{0, 1}, {4, 5}}});
        const Shared<Asset> asset = file.read();
        CHECK_NEAR(pointOnNode(*asset, "Hand", 2, {1, 0, 0}), Vec3(3, reach, 0), close);
        CHECK_NEAR(pointOnNode(*asset, "Hand", 2, {0, 1, 0}), Vec3(2, 0, 0), close);
    }

    void movesASkinWithItsBoneAndLeavesUnweightedPointsOnTheMesh() {
        FbxBuilder file;
        const int bone = file.node("Bone", "Lcl Translation=0,2,0; PreRotation=0,0,90");
        const int skin = file.object("Deformer", {}, "Skin", "Version: 101\n",
                                     file.mesh(file.node("Body", "GeometricTranslation=0,0,3")));
        // The cluster's transform undoes the bone's at rest.
        const int cluster = file.object("Deformer", {}, "Cluster",
                                        fbxArray("Indexes", "1,2") + fbxArray("Weights", "1,1") +
                                            fbxArray("Transform", "0,-1,0,0,1,0,0,0,0,0,1,0,-2,0,0,1") +
                                            fbxArray("TransformLink", "0,1,0,0,-1,0,0,0,0,0,1,0,0,2,0,1"),
                                        skin);
        file.connect(bone, cluster);
        file.take("Swing");
        file.animate(bone, "Lcl Rotation", 'Z', {{{0, 0}, {2, 180}}});
        const Shared<Asset> asset = file.read();
        const JointTransforms pose = asset->joints.solve(asset->skeleton, {{{&asset->skeleton.clips.at(0), 1}}});
        QVERIFY(asset->animated);
        const auto [still, first, second] = asset->animated->mesh().cornersOf(0, &pose);
        CHECK_NEAR(still, Vec3(0, 0, 3), close);
        CHECK_NEAR(first, Vec3(2, 3, 3), close);
        CHECK_NEAR(second, Vec3(1, 2, 3), close);
    }

    void startsAClipWithItsTakeAndCountsTheNewerTicks() {
        FbxBuilder file;
        file.header = "OtherFlags: {\nTCDefinition: 0\n}\n";
        file.ticksPerSecond = 141'120'000;
        const int tram = file.node("Tram");
        file.mesh(tram);
        file.take("Go", 1, 9);
        file.animate(tram, "Lcl Translation", 'X', {{{0, 0}, {4, 8}}});
        const Shared<Asset> asset = file.read();
        CHECK_NEAR(asset->skeleton.clips.at(0).duration, 3.0, 1e-6);
        CHECK_NEAR(xAt(asset, 1), 4.0, close);
    }

    void refusesACurveThatRepeatsBeyondTheLimit() {
        CHECK_SAYS(
            errorFrom([] { tramOn({.keys = {{0, 0}, {1e-8, 2}}, .more = "Post-Extrapolation: {\nType: R\n}\n"}); }),
            "over the limit of 25 million keys");
    }
};

TEST_SUITE(FbxClipTest)

} // namespace railwright::test::fbxClipTest

#include "FbxClipTest.moc"
