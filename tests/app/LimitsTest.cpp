#include "tests/support/ChainedNodes.h"
#include "tests/support/GltfBuilder.h"
#include "tests/support/Programs.h"

#include <QImageReader>
#include <QRegularExpression>
#include <fmt/format.h>

namespace railwright::test::limitsTest {

namespace {

/// Runs railwright-cli with a limit on its data memory, on systems that have such limits.
Outcome capped(const QStringList& arguments, qint64 megabytes = 2000) {
    return run(CLI_PROGRAM, arguments, {.mostData = megabytes << 20});
}

std::string repeated(const std::string& item, int times) {
    return (asText(item + ',').repeated(times - 1)).toStdString() + item;
}

const std::string camera = "{'name': 'A', 'body': {'type': 'fixed', 'position': [0, 0, 0]}";

/// Picks straight ahead of a camera at the origin, in a level file with the given name and contents.
Outcome pickIn(const std::string& name, const std::string& bytes) {
    const Folder folder;
    write(folder.filePath(asText(name)), bytes);
    const QString project = folder.project("'levels': [{'path': '" + name + "'}], 'cameras': [" + camera + "}]");
    return capped({"pick", project, "--camera", "A", "--size", "2x2", "--pixel", "1,1"});
}

QJsonValue hitOf(const Outcome& picked) {
    return QJsonDocument::fromJson(picked.out)["hits"][0];
}

/// Writes a level that is a wall 5 m in front of the origin, with this many squares along each side. Returns its path.
std::string writeWall(GltfBuilder& gltf, std::uint32_t side) {
    std::vector<float> positions;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t row = 0; row <= side; ++row) {
        for (std::uint32_t column = 0; column <= side; ++column) {
            positions.insert(positions.end(), {static_cast<float>(column) - 0.3F, static_cast<float>(row) - 0.6F, -5});
            const std::uint32_t corner = row * (side + 1) + column;
            const std::uint32_t above = corner + side + 1;
            if (row < side && column < side)
                indices.insert(indices.end(), {corner, corner + 1, above + 1, corner, above + 1, above});
        }
    }
    const std::string vertices = gltf.floats(positions, "VEC3");
    const std::string triangles =
        gltf.accessor(fmt::format("'bufferView': {}, 'componentType': 5125, 'type': 'SCALAR', 'count': {}",
                                  gltf.view(rawBytesOf(indices)), indices.size()));
    return gltf.write("'meshes': [{'primitives': [{'attributes': {'POSITION': " + vertices +
                      "}, 'indices': " + triangles + "}]}], 'nodes': [{'mesh': 0}]");
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void refusesAProjectPastALimit_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("cause");
        const auto points = [](int count) {
            return asText("'rails': [{'name': 'A', 'points': [" + repeated("{'position': [0, 0, 0]}", count) + "]}]");
        };
        QTest::addRow("just too many points")
            << points(100'001) << "100001 points are over a project's limit of 100000";
        QTest::addRow("far too many points") << points(2'000'000) << "over a project's limit of 100000 points";
        QTest::addRow("shots") << asText("'sequences': [{'name': 'A', 'shots': [" +
                                         repeated("{'camera': 'B', 'duration': 1}", 10'000) + "]}]")
                               << "limit of 10000";
        const auto inSequence = [](const std::string& list, const std::string& item) {
            return asText("'sequences': [{'name': 'A', '" + list + "': [" + repeated(item, 1001) + "]}]");
        };
        QTest::addRow("places") << inSequence("places", "{'position': [0, 0, 0]}")
                                << "places are over the limit of 1000";
        QTest::addRow("time scale") << inSequence("timeScale", "{'time': 0, 'rate': 1}")
                                    << "over the limit of 1000 keys";
        QTest::addRow("nesting") << "'rails': " + QString(9'000'000, '[') << "nested more than 32 deep";
        QTest::addRow("frames in a take")
            << asText("'cameras': [" + camera + ", 'duration': 20000}]") << "over the limit of 1000000 frames";
        QTest::addRow("frames in all")
            << asText(
                   "'cameras': [" + camera +
                   ", 'duration': 9000}], 'sequences': [{'name': 'B', 'shots': [{'camera': 'A', 'duration': 9000}]}]")
            << "1080002 frames in all";
    }
    void refusesAProjectPastALimit() {
        QFETCH(const QString, fields);
        QFETCH(const QString, cause);
        const Folder folder;
        const Outcome result = capped({"export", folder.project(fields.toStdString())});
        QCOMPARE(result.status, 2);
        CHECK_SAYS(result.messages, cause);
    }

    void opensAHundredLibrariesAndNoMore() {
        const Folder folder;
        std::string libraries;
        for (int count = 1; count <= 101; ++count) {
            const std::string name = std::to_string(count) + ".railwright";
            write(folder.filePath(asText(name)), projectText("'fps': 30"));
            libraries += (count > 1 ? ", {'path': '" : "{'path': '") + name + "'}";
            if (count >= 100)
                QCOMPARE(capped({"check", folder.project("'libraries': [" + libraries + "]")})
                             .messages.contains("limit of 100 libraries"),
                         count > 100);
        }
    }

    void refusesMillionsOfEmptyValuesWithoutHoldingThem() {
        const Folder folder;
        for (const std::string item : {"[]", "0", "''"}) {
            const Outcome result =
                capped({"check", folder.project("'rails': [" + repeated(item, 6'000'000) + "]")}, 200);
            QCOMPARE(result.status, 2);
            CHECK_SAYS(result.messages, "over a project's limit");
        }
    }

    void opensAndExportsMoreAspectsThanItChecks() {
        const Folder folder;
        std::string aspects = "1";
        for (int aspect = 1; aspect < 20'000; ++aspect)
            aspects += ", '" + std::to_string(10'000 + aspect) + ":10000'";
        const QString project = folder.project("'otherAspects': [" + aspects + "], 'cameras': [" + camera + "}]");
        const Outcome checked = capped({"check", project});
        QCOMPARE(checked.status, 2);
        CHECK_SAYS(checked.messages, "20001 different aspects are over the limit of 32");
        QCOMPARE(capped({"export", project}).status, 0);
    }

    void checksTenThousandPropsInLittleMemory() {
        const Folder folder;
        std::string props;
        for (int index = 0; index < 9'990; ++index)
            props += "{'name': 'P" + std::to_string(index) + "', 'position': [" + std::to_string(3 * index - 9) +
                     ", 0, 0], 'size': [1, 1, 1]},";
        props.pop_back();
        const Outcome result =
            capped({"check", folder.project("'props': [" + props + "], 'cameras': [" + camera + "}]")}, 200);
        CHECK_SAYS(QString(result.out), "passes through \"P3\"");
    }

    /// Embree reserves 128 MB when it starts. Under the first cap it cannot start, and under the second it runs out of
    /// memory while it indexes the million triangles.
    void neverPicksThroughALevelThatThereIsNoMemoryToIndex() {
        if (!canLimit)
            QSKIP("this system cannot cap a program's memory");
        GltfBuilder gltf;
        const std::string level = writeWall(gltf, 700);
        const Folder folder;
        const QString project = folder.project("'levels': [{'path': '" + level + "'}], 'cameras': [" + camera + "}]");
        for (const qint64 megabytes : {100, 230}) {
            const Outcome picked =
                capped({"pick", project, "--camera", "A", "--size", "2x2", "--pixel", "1,1"}, megabytes);
            if (picked.status == 0)
                CHECK_NEAR(hitOf(picked)["distance"].toDouble(), 5.0, 1e-6);
            else
                CHECK_SAYS(picked.messages, "not enough memory");
        }
    }

    void readsNodesChainedTwentyThousandDeep() {
        for (const Outcome& picked :
             {pickIn("chain.gltf", chainedGltf(20'000)), pickIn("chain.fbx", chainedFbx(20'000))}) {
            QCOMPARE(picked.messages, "");
            QCOMPARE(hitOf(picked)["object"], "Tip");
            CHECK_NEAR(hitOf(picked)["distance"].toDouble(), 5.0, 1e-6);
        }
    }

    void refusesAHierarchyWithNoEnd_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("bytes");
        QTest::addColumn<QString>("cause");
        const QString gltf = asText(chainedGltf(40));
        QTest::addRow("glTF chain") << "a.gltf" << asText(chainedGltf(100'000)) << "nested more than 25000 deep";
        QTest::addRow("FBX chain") << "a.fbx" << asText(chainedFbx(30'000)) << "nested more than 25000 deep";
        QTest::addRow("FBX records") << "a.fbx" << QString("A: {\n").repeated(1'000'000)
                                     << "nested more than 25000 deep";
        QTest::addRow("glTF extras") << "a.gltf" << "{\"extras\": " + QString(2'000'000, '[') << "too deeply nested";
        QTest::addRow("loop") << "a.gltf" << QString(gltf).replace("[40]", "[40, 3]") << "its own ancestor";
        QTest::addRow("doubling") << "a.gltf"
                                  << QString(gltf).replace(QRegularExpression(R"("children": \[(\d+))"),
                                                           R"("children": [\1, \1)")
                                  << "multiply into millions";
    }

    void refusesAHierarchyWithNoEnd() {
        QFETCH(const QString, name);
        QFETCH(const QString, bytes);
        QFETCH(const QString, cause);
        const Outcome result = pickIn(name.toStdString(), bytes.toStdString());
        QCOMPARE(result.status, 2);
        CHECK_SAYS(result.messages, cause);
    }

    void namesEachOfManyObjectsInAnObj() {
        std::string obj;
        for (int index = 0; index < 100'000; ++index) {
            const int z = index == 77'777 ? -5 : -6 - index % 50;
            obj += fmt::format("o Wall {0}\nv -1 -1 {1}\nv 1 -1 {1}\nv 0 1 {1}\nf -3 -2 -1\n", index, z);
        }
        QCOMPARE(hitOf(pickIn("walls.obj", obj))["object"], "Wall 77777");
    }

    void failsARenderThatHasTooLittleMemory() {
        if (!canLimit)
            QSKIP("this system cannot cap a program's memory");
        const Folder folder;
        const Outcome result = run(EDITOR_PROGRAM,
                                   {folder.project("'cameras': [" + camera + "}]"), "--render",
                                    folder.filePath("big.png"), "--size", "8192x8192", "--fps", "1"},
                                   {.display = true, .mostMemory = qint64{3000} << 20});
        // A graphics card has memory of its own, so the render may succeed in spite of the limit.
        QImageReader::setAllocationLimit(0);
        const QImage first(folder.filePath("big_00000.png"));
        if (result.status == 0)
            QCOMPARE(first.pixelColor(0, 0), QColor(0x9d, 0xb8, 0xd6));
        else
            QVERIFY2(result.status == 2 && result.messages.contains("memory") && first.isNull(),
                     qPrintable(result.messages));
    }

    void refusesAFileThatIsTooLarge() {
        const Folder folder;
        const QString project = folder.project("'levels': [{'path': 'level.fbx'}]");
        write(folder.filePath("level.fbx"), "");
        QVERIFY(QFile::resize(folder.filePath("level.fbx"), (qint64{1} << 30) + 1));
        CHECK_SAYS(capped({"check", project}).messages, "level.fbx: is over the limit of 1024 MB");
        QVERIFY(QFile::resize(project, (qint64{64} << 20) + 1));
        CHECK_SAYS(capped({"check", project}).messages, "shot.railwright: is over the limit of 64 MB");
    }

    void refusesTooManyTrianglesBeforeReadingThem() {
        const Folder folder;
        write(
            folder.filePath("forest.gltf"),
            R"({"asset": {"version": "2.0"}, "accessors": [{"count": 300000, "componentType": 5126, "type": "VEC3"}],)"
            R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "nodes": [)" +
                repeated(R"({"mesh": 0})", 101) + "]}");
        write(folder.filePath("fans.obj"),
              "v 0 0 0" + ("\nf" + QByteArray(" 1").repeated(102)).repeated(100'001).toStdString());
        for (const std::string name : {"forest.gltf", "fans.obj"})
            CHECK_SAYS(capped({"check", folder.project("'levels': [{'path': '" + name + "'}]")}).messages,
                       "over the limit of 10 million triangles");
    }
};

TEST_SUITE(LimitsTest)

} // namespace railwright::test::limitsTest

#include "LimitsTest.moc"
