#include "core/bake/Compile.h"
#include "core/io/export/Export.h"
#include "core/io/import/Import.h"
#include "core/io/project/ProjectFile.h"
#include "tests/support/Support.h"

#include "core/io/Json.h"
#include <railwright/Json.h>
#include <railwright/Verify.h>

namespace railwright::test::releasesTest {

namespace {

/// The path of the first value in `old` that is missing or different in `now`. Empty if `now` has all of `old`.
QString firstLoss(const QJsonValue& old, const QJsonValue& now, const QString& place = {}) {
    if (old.isDouble())
        return std::abs(old.toDouble() - now.toDouble(infinity)) <= 1e-4 ? QString() : place;
    if (!old.isObject() && !old.isArray())
        return old == now ? QString() : place;
    QString loss;
    for (const QString& key : old.toObject().keys())
        if (loss.isEmpty() && key != "tables") // The tables have a version number of their own.
            loss = firstLoss(old[key], now[key], place + '.' + key);
    for (int index = 0; index < old.toArray().size() && loss.isEmpty(); ++index)
        loss = firstLoss(old[index], now[index], QString("%1[%2]").arg(place).arg(index));
    return loss;
}

QJsonValue jsonOf(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

/// The text of a tests/fixtures/version-1.* file. These files use every field of their formats, and are never changed.
std::string kept(const std::string& suffix) {
    return bytesOf(asText(fixture("version-1." + suffix))).toStdString();
}

} // namespace

class ReleasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensAVersionOneProjectWhole() {
        const Project project = openProject(fixture("version-1.railwright"));
        QJsonObject saved = jsonOf(printProject(project, fixture(""))).toObject();
        QCOMPARE(saved["version"], 2);
        saved["version"] = 1;
        QCOMPARE(firstLoss(jsonOf(kept("railwright")), saved), "");
    }

    void exportsAllThatVersionOneDid() {
        const Project project = openProject(fixture("version-1.railwright"));
        // The first release let the horizon tilt during a blend. That was a fault, so those rotations are not compared.
        Json old = Json::parse(kept("json"));
        for (Json& take : old["takes"])
            for (const char* list : {"frames", "probes"})
                for (Json& frame : take[list])
                    if (take["name"] == "Intro" && frame["time"] > 1 && frame["time"] < 1.5)
                        frame.erase("rotation");
        for (Json& camera : old["cameras"])
            camera["bakedOnly"] = Json::array(); // What this listed now works live.
        QCOMPARE(firstLoss(jsonOf(old.dump()), jsonOf(printExport(compile(project, readLevels(project))))), "");
    }

    void playsAndImportsAVersionOneExportHoweverItWasSaved() {
        const std::string windows =
            "\xEF\xBB\xBF" + QByteArray::fromStdString(kept("json")).replace("\n", "\r\n").toStdString();
        for (const std::string& text : {kept("json"), windows}) {
            std::string fault;
            const runtime::Export exported = must(runtime::parseExport(text, fault));
            QCOMPARE(verify(exported, runtime::spaces::gltf), std::vector<std::string>());
            QCOMPARE(importExport({}, text, {}).project.rails.at(0)->points.at(1).position, Vec3(6, 0, 0));
        }
    }

    void collidesByDefaultOnlyFromVersionTwo() {
        const auto chaser = [](int version) {
            return parseProject(R"({"format": "railwright-project", "version": )" + std::to_string(version) +
                                    R"(, "cameras": [{"name": "C", "body": {"type": "spring"}}]})",
                                {});
        };
        QCOMPARE(chaser(2).cameras[0]->collision.mode, runtime::CollisionMode::Smooth);
        QCOMPARE(parseProject(printProject(chaser(1), {}), {}).cameras[0]->collision.mode, runtime::CollisionMode::Off);
    }
};

TEST_SUITE(ReleasesTest)

} // namespace railwright::test::releasesTest

#include "ReleasesTest.moc"
