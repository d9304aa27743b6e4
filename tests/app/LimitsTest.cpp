#include "tests/support/Programs.h"

using namespace railwright;
using namespace railwright::test;

namespace {

/// Under a 2 GB cap on its data.
Outcome capped(const QStringList& arguments) {
    return run("sh",
               QStringList{"-c", R"(ulimit -d 2000000 && exec "$0" "$@")", BINARY_DIR "/railwright-cli"} + arguments);
}

std::string repeated(const std::string& item, int times) {
    return (asText(item + ',').repeated(times - 1)).toStdString() + item;
}

const std::string camera = "{'name': 'A', 'body': {'type': 'fixed', 'position': [0, 0, 0]}";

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
        write(folder.filePath("forest.gltf"),
              R"({"accessors": [{"count": 300000}], "meshes": [{"primitives": [{"indices": 0}]}], "nodes": [)" +
                  repeated(R"({"mesh": 0})", 101) + "]}");
        write(folder.filePath("fans.obj"),
              "v 0 0 0" + ("\nf" + QByteArray(" 1").repeated(102)).repeated(100'001).toStdString());
        for (const std::string name : {"forest.gltf", "fans.obj"})
            CHECK_SAYS(capped({"check", folder.project("'levels': [{'path': '" + name + "'}]")}).messages,
                       "over the limit of 10 million triangles");
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "LimitsTest.moc"
