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
        QCOMPARE(firstLoss(jsonOf(old.dump()), jsonOf(printExport(compile(project, readLevels(project))))), "");
    }

    void stepsBodiesByTheirReleasedNames() {
        using namespace runtime;
        const Body follow{BodyType::Follow, {}, 0, 0, 3, 2, 16, Integrator::Exact, 0};
        RigState state;
        CHECK_NEAR(stages::behindSubject(follow, state, {{1, 0, 0}}, 0).position, Vec3(1, 2, 3), 1e-12);
        CHECK_NEAR(state.ideal, Vec3(1, 2, 3), 1e-12);
        CHECK_NEAR(state.spring.position, Vec3(1, 2, 3), 1e-12);

        const BuiltRail line = buildRail(share(railThrough({{0, 0, 0}, {10, 0, 0}})));
        const Rig dolly{.body = {.type = BodyType::Dolly, .lead = 2}, .rail = &line.tables};
        CHECK_NEAR(stages::onDolly(dolly, state, {{4, 0, 5}}, 0).position, Vec3(6, 0, 0), 1e-4);
        CHECK_NEAR(state.dolly.abreast, 4, 1e-4);
        const stages::Mount mount = stages::onRail(dolly, state, placeAtDistance(line.tables, 7), 1.5);
        CHECK_NEAR(mount.position, Vec3(7, 0, 0), 1e-4);
        QCOMPARE(mount.keyTime, 1.5);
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
        QCOMPARE(chaser(2).cameras[0]->collision, runtime::CollisionMode::Smooth);
        QCOMPARE(parseProject(printProject(chaser(1), {}), {}).cameras[0]->collision, runtime::CollisionMode::Off);
    }
};

TEST_SUITE(ReleasesTest)

} // namespace railwright::test::releasesTest

#include "ReleasesTest.moc"
