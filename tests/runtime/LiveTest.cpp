#include "core/io/export/Export.h"
#include "tests/support/Support.h"

#include <fmt/format.h>
#include <railwright/Json.h>
#include <railwright/Verify.h>

namespace railwright::test::liveTest {

namespace {

using runtime::LiveDirector;

/// These tests play in Unreal's space, so that a length that is not converted shows.
constexpr runtime::Space unreal = runtime::spaces::unreal;
constexpr Vec3 north = unreal.directionOut({0, 0, -1});

/// A project with Hero, who is 2 m tall, a camera C on Hero, and a director D. `more` is added to the director.
Program gameWith(const std::string& camera, const std::string& others = "", const std::string& more = "") {
    return compile(projectOf(fmt::format(
        "'export': {{'engine': 'unreal'}}, 'subjects': [{{'name': 'Hero', 'height': 2, 'aimHeight': 1.5}}{}], "
        "'cameras': [{{'name': 'C', 'subject': 'Hero', {}}}, {{'name': 'Still', 'body': {{'type': 'fixed', "
        "'position': [0, 9, 0]}}}}], 'directors': [{{'name': 'D', 'subject': 'Hero', 'camera': 'C'{}}}]",
        others, camera, more)));
}

runtime::Export loaded(const nlohmann::json& json) {
    std::string error;
    return must(runtime::readExport(json, error));
}

nlohmann::json jsonOf(const Program& program) {
    return nlohmann::json::parse(printExport(program));
}

/// Steps a camera or a director with the player at a place, and returns the frame, both in the project's space.
template <class Live>
runtime::Frame stepTo(Live& live, Vec3 feet, double seconds = 0.1) {
    return unreal.frameIn(live.step(unreal.positionOut(feet), north, seconds));
}

} // namespace

class LiveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void framesEachOfTwentyMembersAtItsOwnHeight() {
        std::string subjects = ", {'name': 'Giant', 'height': 10, 'aimHeight': 9}";
        std::string names;
        for (int index = 0; index < 19; ++index) {
            subjects += fmt::format(", {{'name': 'M{}', 'height': 2}}", index);
            names += fmt::format("'M{}', ", index);
        }
        const Program program = gameWith("'body': {'type': 'fixed', 'position': [0, 3, 20]}, 'lens': {'fov': 10}, "
                                         "'aim': {'group': [" +
                                             names + "'Giant']}",
                                         subjects);
        // Everyone stands 20 m away. The giant is a ball of radius 5 m, whose middle is 2 m above the view's axis.
        const double fov = 2 * degrees(std::atan(1.1 * std::tan(std::atan(0.1) + std::asin(5 / std::hypot(2, 20)))));
        CHECK_NEAR(program.cameras[0]->take->at(0).fov.vertical, fov, 1e-9);

        const runtime::Export game = loaded(jsonOf(program));
        LiveDirector director = must(LiveDirector::create(game, "D"));
        CHECK_NEAR(stepTo(director, {}).fov.vertical, fov, 1e-9);
        const std::vector<Vec3> group(60);
        for (const std::size_t size : {20U, 60U})
            CHECK_NEAR(must(game.camera("C")).step({}, north, 0, group.data(), size).fov.vertical, fov, 1e-9);
    }

    void scalesTheAimAndTheZonesPointWithAGivenHeight() {
        const runtime::Export game = loaded(jsonOf(
            gameWith("'body': {'type': 'fixed', 'position': [0, 0, 3]}", "",
                     ", 'zones': [{'name': 'Loft', 'camera': 'Still', 'position': [0, 7, 0], 'size': [4, 4, 4]}]")));
        LiveDirector director = must(LiveDirector::create(game, "D"));
        QVERIFY(director.placeSubject("Hero", {}, north, 400));
        for (const double height : {0.0, -100.0, std::nan("")})
            QVERIFY(!director.placeSubject("Hero", {}, north, height));
        QVERIFY(!director.placeSubject("Nobody", {}, north));
        CHECK_NEAR(anglesOf(stepTo(director, {}).rotation).pitch, 45, 1e-9);
        QCOMPARE(director.live(), "C");
        QVERIFY(director.placeSubject("Hero", {}, north, 800));
        stepTo(director, {});
        QCOMPARE(director.live(), "Still");
    }

    void cutsToASubjectThatTeleports() {
        const runtime::Export game = loaded(jsonOf(gameWith("'body': {'type': 'spring'}", ", {'name': 'Passer-by'}")));
        LiveDirector director = must(LiveDirector::create(game, "D"));
        stepTo(director, {});
        QVERIFY(!director.teleportSubject("Nobody") && director.teleportSubject("Passer-by"));
        const runtime::Frame lagging = stepTo(director, {8, 0, 0});
        QVERIFY(!lagging.cut && lagging.position.x < 1);

        QVERIFY(director.teleportSubject("Hero"));
        const runtime::Frame arrived = stepTo(director, {16, 0, 0});
        QVERIFY(arrived.cut);
        CHECK_NEAR(arrived.position, Vec3(16, 2.5, 5), 1e-9);
        QVERIFY(!stepTo(director, {16, 0, 0}).cut);
    }

    void setsANumberInTheEnginesUnitsWithoutRestarting() {
        const runtime::Export game = loaded(jsonOf(gameWith("'body': {'type': 'spring'}")));
        LiveDirector director = must(LiveDirector::create(game, "D"));
        stepTo(director, {});
        QVERIFY(director.setSetting("C", "body.distance", 1500));
        CHECK_NEAR(stepTo(director, {}, 0).position, Vec3(0, 2.5, 5), 1e-9);
        // A critically damped spring has (1 + wt) e^-wt of its offset left after t seconds, where w is 4 here.
        CHECK_NEAR(stepTo(director, {}, 0.5).position, Vec3(0, 2.5, 15 - 10 * 3 * std::exp(-2)), 1e-9);
        QVERIFY(!director.setSetting("Nothing", "body.distance", 1));

        runtime::LiveCamera camera = must(game.camera("C"));
        QVERIFY(camera.setSetting("lens.fov", 500));
        for (const char* key : {"lens.fovAxis", "lens.sizeDistance", "shake.seed", "fov", "body.fov", ""})
            QVERIFY2(!camera.setSetting(key, 1), key);
        QVERIFY(!camera.setSetting("lens.fov", std::numeric_limits<double>::infinity()));
        CHECK_NEAR(stepTo(camera, {}).fov.vertical, 179, 0);
    }

    void doesNotJoltWhenALagIsSwitchedOn() {
        const runtime::Export game = loaded(jsonOf(gameWith("'body': {'type': 'follow'}")));
        for (const char* key : {"body.verticalDamping", "aim.lookAhead"}) {
            runtime::LiveCamera camera = must(game.camera("C"));
            const runtime::Frame before = stepTo(camera, {30, 40, 0});
            QVERIFY(camera.setSetting(key, 0.5));
            const runtime::Frame after = stepTo(camera, {30, 40, 0});
            CHECK_NEAR(after.position, before.position, 1e-9);
            CHECK_NEAR(after.rotation, before.rotation, 1e-6);
        }
    }

    void turnsAnyOrbitCameraByThePlayersLookInTheEditorToo() {
        const Program program = compile(projectOf(
            "'subjects': [{'name': 'Hero', 'look': [{'time': 1, 'yaw': 90}]}, {'name': 'Drone'}], 'cameras': [{'name': "
            "'C', 'subject': 'Drone', 'body': {'type': 'orbit'}}], 'directors': [{'name': 'D', 'subject': 'Hero', "
            "'camera': 'C'}]"));
        CHECK_NEAR(anglesOf(program.directors[0]->take->at(1).rotation).yaw, 90, 1e-6);
    }

    void givesATakeItsOwnCastOrElseTheExports() {
        nlohmann::json json = jsonOf(gameWith("'body': {'type': 'follow'}", ", {'name': 'Guard'}"));
        json["takes"][0].erase("ownsCast");
        json["takes"][1]["ownsCast"] = true;
        json["takes"][1]["cast"] = nlohmann::json::array({json["subjects"][1]});
        json["takes"][1]["cast"][0]["position"]["x"] = 700;
        const runtime::Export game = loaded(json);
        QCOMPARE(game.takes[0].cast.size(), 2U);
        CHECK_NEAR(must(game.placeOf(*game.takes[0].subject("Guard"), 0)).position, Vec3(), 0);
        QVERIFY(game.takes[1].subject("Hero") == nullptr);
        CHECK_NEAR(must(game.placeOf(*game.takes[1].subject("Guard"), 0)).position, Vec3(700, 0, 0), 1e-9);
    }

    void playsAnOlderExportAsItWasPlayedAndNamesAKeyThatAllHave() {
        nlohmann::json json = jsonOf(gameWith("'body': {'type': 'follow'}"));
        CHECK_NEAR(loaded(json).cameras[0].rig.collision.minDistance, 0.6, 1e-12);
        json["cameras"][0]["collision"].erase("minDistance");
        json["cameras"][0].erase("bounds");
        CHECK_NEAR(loaded(json).cameras[0].rig.collision.minDistance, 0, 0);
        QVERIFY(loaded(json).cameras[0].rig.bounds.empty());

        json["cameras"][0]["lens"].erase("near");
        std::string error;
        QVERIFY(!runtime::readExport(json, error));
        CHECK_SAYS(error, "lacks \"near\"");
    }

    void skipsAStoredProbeThatIsWrongOnPurpose() {
        nlohmann::json json = nlohmann::json::parse(bytesOf(asText(fixture("guard-probe.json"))).toStdString());
        QVERIFY(verify(loaded(json), runtime::spaces::gltf).empty());
        json["cameras"][0]["probes"].back()["guard"] = false;
        QCOMPARE(verify(loaded(json), runtime::spaces::gltf).size(), 1U);
    }
};

TEST_SUITE(LiveTest)

} // namespace railwright::test::liveTest

#include "LiveTest.moc"
