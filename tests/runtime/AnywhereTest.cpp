// Conversations and anchored sequences at seeded places in whole levels. RAILWRIGHT_SEEDS sets how many.

#include "tests/support/Placements.h"

namespace railwright::test::anywhereTest {
namespace {

/// Two small rooms with a doorway, a pillar and a low ceiling, for where the real levels are absent.
constexpr const char* cottage = R"('props': [
    {'name': 'Floor', 'position': [0, -0.5, 0], 'size': [11, 1, 7]},
    {'name': 'Ceiling', 'position': [0, 3.1, 0], 'size': [11, 1, 7]},
    {'name': 'North', 'position': [0, 1.5, -3], 'size': [11, 3, 0.4]},
    {'name': 'South', 'position': [0, 1.5, 3], 'size': [11, 3, 0.4]},
    {'name': 'East', 'position': [5, 1.5, 0], 'size': [0.4, 3, 7]},
    {'name': 'West', 'position': [-5, 1.5, 0], 'size': [0.4, 3, 7]},
    {'name': 'Partition', 'position': [1.5, 1.5, -1], 'size': [0.2, 3, 4]},
    {'name': 'Pillar', 'position': [-2, 1.5, 0.5], 'size': [0.5, 3, 0.5]}])";

std::optional<PlacementLevel> levelNamed(const std::string& name) {
    if (name == "cottage") {
        const Program level = programOf(cottage);
        return PlacementLevel({name, level, findWalkableArea({0, {}, {.jumpHeight = 0}, level.scenery}, {}, 0.5)});
    }
    const auto stage = std::ranges::find(realStages(), name, &RealStage::name);
    return stage != realStages().end() ? std::optional(PlacementLevel(*stage)) : std::nullopt;
}

void addLevels() {
    QTest::addColumn<QString>("name");
    for (const char* name : {"cottage", "dungeon.obj", "zdm2.glb", "living_room.glb"})
        QTest::newRow(name) << name;
}

void requireSound(const PlacementTally& tally) {
    qInfo().noquote() << asText(tally.summary());
    QCOMPARE(tally.framesInWall, 0);
    QCOMPARE(tally.framesInActor, 0);
    QCOMPARE(tally.crossings, 0);
    QCOMPARE(tally.jumps, 0);
    QVERIFY(tally.mostSweeps <= 64);
    QVERIFY(tally.shareShown() >= 0.99);
}

} // namespace

class AnywhereTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void conversationsInLevelsShowTheirSpeakers_data() { addLevels(); }
    void conversationsInLevelsShowTheirSpeakers() {
        QFETCH(QString, name);
        const std::optional<PlacementLevel> level = levelNamed(name.toStdString());
        if (!level)
            QSKIP("../shared/levels is absent");
        PlacementTally tally;
        for (unsigned seed = 0; seed < seedCount(32); ++seed)
            level->converse(seed, std::array<std::size_t, 4>{2, 3, 2, 4}.at(seed % 4), tally);
        requireSound(tally);
    }

    void anchoredShotsInLevelsShowTheirSubjects_data() { addLevels(); }
    void anchoredShotsInLevelsShowTheirSubjects() {
        QFETCH(QString, name);
        const std::optional<PlacementLevel> level = levelNamed(name.toStdString());
        if (!level)
            QSKIP("../shared/levels is absent");
        PlacementTally tally;
        for (unsigned seed = 0; seed < seedCount(100); ++seed)
            level->playAnchored(seed, tally);
        requireSound(tally);
    }
};

TEST_SUITE(AnywhereTest)

} // namespace railwright::test::anywhereTest

#include "AnywhereTest.moc"
