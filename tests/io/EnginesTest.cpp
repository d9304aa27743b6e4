#include "core/document/Values.h"
#include "core/io/export/Export.h"
#include "core/io/export/GltfExport.h"
#include "core/io/import/Import.h"
#include "core/io/project/ProjectFile.h"
#include "core/io/schema/Schemas.h"
#include "core/runtime/railwright/Json.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>

namespace railwright::test::enginesTest {

namespace {

Project with(const Project& project, const std::string& key, const Value& value) {
    return setValue(project, {Ref()}, key, value).project;
}
QJsonDocument exported(const Project& project) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(printExport(compile(project))));
}

Project scene() {
    Project project = openProject(SOURCE_DIR "/tests/conformance/scene.railwright");
    project.levels.clear();
    std::erase_if(project.sequences, [](const Shared<Sequence>& sequence) { return sequence->name != "Scene"; });
    return project;
}

QStringList namesIn(const QJsonValue& list) {
    QStringList names;
    const QJsonArray items = list.toArray();
    for (const QJsonValue item : items)
        names << item["name"].toString();
    return names;
}

Program roundTrip(const Project& project, const QString& name, FitTolerance tolerance) {
    const QTemporaryDir folder;
    exportToFile(compile(project), folder.filePath(name).toStdString());
    return compile(
        importRails(with({}, "fps", project.settings->fps), folder.filePath(name).toStdString(), tolerance).project);
}

} // namespace

class EnginesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void saysWhichSensorEachFrameHasThoughItsCameraIsNotExported() {
        const auto camera = [](const std::string& name, const std::string& lens) {
            return "{'name': '" + name + "', 'body': {'type': 'fixed', 'position': [0, 0, 0]}, 'lens': {" + lens + "}}";
        };
        const Project project =
            projectOf("'cameras': [" + camera("Full", "") + ',' + camera("Small", "'sensor': 'super16'") + ',' +
                      camera("Wide", "'sensor': 'imax', 'fovAxis': 'horizontal'") +
                      "], 'sequences': [{'name': 'Q', 'shots': [{'camera': 'Full', 'duration': 1}, {'camera': 'Small', "
                      "'duration': 1}, {'camera': 'Wide', 'duration': 1}, {'camera': 'Full', 'duration': 1}]}]");
        constexpr double wideHeight = 70.41 * 9 / 16;
        std::string error;
        const Project onlySequence = with(project, "export.takes", Names{"Q"});
        const runtime::Export cutscene = must(runtime::parseExport(printExport(compile(onlySequence)), error));
        QVERIFY(cutscene.cameras.empty());
        for (const auto& [time, height] : {std::pair(0.99, 24.0), {1, 7.41}, {2, wideHeight}, {3.5, 24}})
            CHECK_NEAR(cutscene.takes.at(0).sensorHeightAt(time), height, 1e-6);

        const runtime::Export game = must(runtime::parseExport(printExport(compile(project)), error));
        QVERIFY(game.takes.at(0).sensors.empty());
        CHECK_NEAR(game.cameras.at(1).sensorHeight(16.0 / 9), 7.41, 1e-6);
        CHECK_NEAR(game.cameras.at(2).sensorHeight(16.0 / 9), wideHeight, 1e-6);
    }

    void writesTheWorkedExampleInEachEnginesSpace() {
        const Project project = projectOf("'cameras': [{'name': 'B', 'body': {'type': 'fixed', 'position': [1, 2, 3]}, "
                                          "'aim': {'type': 'point', 'target': [4, 4, -1]}, 'lens': {'roll': 20}}]");
        struct Row {
            QStringList engines;
            Vec3 position;
            Quat rotation;
            double nearPlane;
        };
        const std::array<Row, 4> rows{
            {{{"gltf", "godot", "threejs"}, {1, 2, 3}, {0.122756, -0.336957, 0.220657, 0.907029}, 0.1},
             {{"unity", "babylon"}, {-1, 2, 3}, {-0.220657, -0.907029, -0.122756, 0.336957}, 0.1},
             {{"unreal"}, {100, 300, 200}, {0.069227, -0.242830, -0.403101, 0.879631}, 10},
             {{"blender"}, {1, -3, 2}, {0.728168, -0.394293, -0.082237, 0.554565}, 0.1}}};
        for (const Row& row : rows) {
            for (const QString& engine : row.engines) {
                const QJsonDocument json = exported(with(project, "export.engine", engine.toStdString()));
                const QJsonValue frame = json["takes"][0]["frames"][0];
                QCOMPARE(json["engine"], engine);
                CHECK_NEAR(vectorOf(frame["position"]), row.position, 1e-9);
                CHECK_NEAR(vectorOf(json["cameras"][0]["body"]["position"]), row.position, 1e-9);
                CHECK_NEAR(test::rotationOf(frame["rotation"]), row.rotation, 1e-3);
                CHECK_NEAR(frame["near"].toDouble(), row.nearPlane, 1e-9);
                CHECK_NEAR(frame["fovHorizontal"].toDouble(), 91.492845, 1e-6);
            }
        }
    }

    void holdsOnlyWhatIsChosenAndWhatThatRides() {
        Project project = with(with(scene(), "export.takes", Names{"Scene", "Crane"}), "export.rails", Names{"Loop"});
        append(project, Rail{{.name = "Unfinished"}});
        project = setValue(project, {refTo(*project.sequences[0])}, "name", "Opening").project;
        QCOMPARE(namesIn(exported(project)["rails"]), QStringList({"Sweep", "Loop"}));
        QCOMPARE(namesIn(exported(project)["takes"]), QStringList({"Crane", "Opening"}));

        const Project light = parseProject(printProject(with(project, "export.frames", false), {}), {});
        QCOMPARE(namesIn(exported(light)["takes"]), QStringList());
        QCOMPARE(namesIn(exported(light)["cameras"]), QStringList("Crane"));
        CHECK_SAYS(errorFrom([&] { writeGltf([](std::string_view) {}, compile(light), true); }), "only baked takes");
        CHECK_SAYS(errorFrom([&] { exported(with(project, "export.takes", Names{"Gone"})); }),
                   "export.takes: \"Gone\" does not exist");
    }

    void leavesNothingToABakedTakeAndSaysWhenGltfZooms() {
        const QJsonValue cameras = exported(scene())["cameras"];
        QVERIFY(cameras[8]["fade"]["distance"].toDouble() > 0);
        QCOMPARE(cameras[8]["bakedOnly"], QJsonValue(QJsonArray()));
        CHECK_SAYS(
            writeExport([](std::string_view) {}, compile(with(scene(), "export.takes", Names{"Keyed"})), "a.GLB").at(0),
            "\"Keyed\" zooms");
        QVERIFY(
            writeGltf([](std::string_view) {}, compile(with(scene(), "export.takes", Names{"Crane"})), false).empty());
    }

    void keepsItsSchemasUpToDate() {
        // The files hold the output of `railwright-cli schema`. scripts/generate updates them.
        QCOMPARE(bytesOf(SOURCE_DIR "/resources/schemas/project.schema.json").toStdString(), printProjectSchema());
        QCOMPARE(bytesOf(SOURCE_DIR "/resources/schemas/export.schema.json").toStdString(), printExportSchema());
    }

    void importsBlendersAnimatedCamera() {
        // The camera is 10 m out and 3 m up from (1, 0, -2), looks 10 degrees down, and orbits by 120 degrees in 2 s.
        for (const std::string name : {"orbit.glb", "orbit.fbx"}) {
            const Program program = compile(importRails(projectOf("'fps': 30"), fixture(name), {0.02, 0.2}).project);
            qInfo("%s: %zu points", name.c_str(), program.project.rails.at(0)->points.size());
            QVERIFY(program.project.rails[0]->points.size() <= 16);
            const runtime::Take take = program.cameras.at(0)->take->bakeAll();
            QCOMPARE(take.frames.size(), 61U);
            for (const runtime::Frame& frame : take.frames) {
                CHECK_NEAR(frame.position, Vec3(1, 3, -2) - heading(60 * frame.time) * 10, 0.0201);
                CHECK_NEAR(frame.rotation, rotationOf(Angles{60 * frame.time, -10, 0}), 0.21);
                CHECK_NEAR(frame.fov.horizontal, 90.0, 0.01);
            }
        }
        CHECK_SAYS(errorFrom([] { std::ignore = importRails({}, fixture("tower.glb"), {}); }),
                   "tower.glb: has no animated camera");
    }

    void importsItsOwnExportFromAnyEngine() {
        const Program original = compile(scene());
        const Program back = roundTrip(with(scene(), "export.engine", "unreal"), "a.json", {0.01, 0.1});
        for (const auto& rail : original.rails) {
            const Shared<BuiltRail> again = findBuilt(back.rails, rail->source->name);
            QCOMPARE(again->source->points, rail->source->points);
            CHECK_NEAR(positionAtTime(again->tables, 0.7), positionAtTime(rail->tables, 0.7), 1e-9);
        }
        for (const std::string name : {"Keyed", "Flight", "Scene"}) {
            for (const runtime::Frame& frame : original.takeNamed(name)->bakeAll().frames) {
                const runtime::Frame again = back.takeNamed(name)->at(frame.time);
                CHECK_NEAR(again.position, frame.position, 0.0101);
                CHECK_NEAR(again.rotation, frame.rotation, 0.2);
                CHECK_NEAR(again.fov.vertical, frame.fov.vertical, 0.101);
                QCOMPARE(again.cut, frame.cut);
            }
        }
        QCOMPARE(back.project.sequences.back()->events, original.project.sequences[0]->events);
    }

    void importsItsOwnGltfThoughAnotherTakeZooms() {
        const Program back = roundTrip(with(scene(), "export.takes", Names{"Crane", "Keyed"}), "a.glb", {0.01, 0.1});
        const runtime::Frame frame = compile(scene()).takeNamed("Crane")->at(2);
        CHECK_NEAR(back.cameras.at(0)->take->at(2).position, frame.position, 0.0101);
        CHECK_NEAR(back.cameras.at(0)->take->at(2).rotation, frame.rotation, 0.2);
        CHECK_NEAR(back.cameras.at(0)->take->at(2).fov.vertical, 60.0, 1e-3);
    }

    void refusesToImportWhatIsNoExport() {
        CHECK_SAYS(errorFrom([] { std::ignore = importRails({}, fixture("every-field.railwright"), {}); }),
                   "every-field.railwright: this is not a Railwright export");
    }
};

TEST_SUITE(EnginesTest)

} // namespace railwright::test::enginesTest

#include "EnginesTest.moc"
