#include "core/io/project/ProjectFile.h"
#include "tests/support/GltfBuilder.h"
#include "tests/support/Programs.h"

namespace railwright::test::importTest {

namespace {

const std::string lens = "{'type': 'perspective', 'perspective': {'yfov': 0.5, 'znear': 0.25, 'zfar': 3000}}";

/// The fields of a file in which one camera is animated by one sampler.
std::string animated(GltfBuilder& file, const std::vector<float>& times, const std::string& values,
                     const std::string& interpolation, const std::string& camera = lens,
                     const std::string& target = "'node': 0, 'path': 'translation'") {
    return "'cameras': [" + camera +
           "], 'nodes': [{'name': 'Shot', 'camera': 0}], 'animations': [{'samplers': [{'input': " +
           file.floats(times, "SCALAR") + ", 'output': " + values + ", 'interpolation': '" + interpolation +
           "'}], 'channels': [{'sampler': 0, 'target': {" + target + "}}]}]";
}

struct Result {
    Program program;
    QString messages;
};

Result imported(const std::string& path) {
    const Folder folder;
    const Outcome outcome =
        cli({"import", asText(path), "-o", folder.filePath("out.railwright"), "--tolerance", "0.002"});
    if (outcome.status != 0)
        throw std::logic_error(outcome.messages.toStdString());
    return {compile(openProject(folder.filePath("out.railwright").toStdString())), outcome.messages};
}

/// A text FBX as Maya writes one: in centimetres, with a post-rotation that turns the camera's +X to -Z, and a film
/// back in inches.
std::string mayaFbx() {
    std::string text =
        "; FBX 7.4.0 project file\nFBXHeaderExtension: {\n FBXVersion: 7400\n}\n"
        "GlobalSettings: {\n Properties70: {\n P: 'UnitScaleFactor', 'double', 'Number', '',1\n }\n}\n"
        "Objects: {\n Model: 1, 'Model::Shot', 'Camera' {\n Properties70: {\n P: 'RotationActive', 'bool', '', '',1\n "
        "P: 'PostRotation', 'Vector3D', 'Vector', '',0,-90,0\n }\n }\n"
        " NodeAttribute: 2, 'NodeAttribute::Shape', 'Camera' {\n Properties70: {\n P: 'FilmWidth', 'double', 'Number', "
        "'',1.5\n P: 'FilmHeight', 'double', 'Number', '',1\n"
        " P: 'ApertureMode', 'enum', '', '',3\n P: 'FocalLength', 'Number', '', 'A',50\n }\n }\n"
        " AnimationCurveNode: 3, 'AnimCurveNode::T', '' {\n }\n"
        " AnimationCurve: 4, 'AnimCurve::', '' {\n KeyTime: *2 {\n a: 0,46186158000\n }\n KeyValueFloat: *2 {\n a: "
        "0,300\n }\n }\n}\n"
        "Connections: {\n C: 'OO',1,0\n C: 'OO',2,1\n C: 'OP',3,1, 'Lcl Translation'\n C: 'OP',4,3, 'd|X'\n}\n";
    std::ranges::replace(text, '\'', '"');
    return text;
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void holdsAStepKeyAndThenCuts() {
        GltfBuilder file;
        const Program program =
            imported(file.write(animated(file, {0, 1, 2}, file.floats({0, 0, 0, 6, 0, 0, 6, 0, 0}, "VEC3"), "STEP")))
                .program;
        const Shared<LazyTake> take = program.takeNamed("Shot");
        CHECK_NEAR(take->at(0.9).position, Vec3(), 1e-6);
        CHECK_NEAR(take->at(1).position, Vec3(6, 0, 0), 1e-6);
        QVERIFY(take->bakeAll().frames.at(60).cut);
    }

    void followsCubicSplineTangents() {
        // These values and tangents make x = t cubed, for t from 0 to 2.
        GltfBuilder file;
        const std::string keys = file.floats({0, 0, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 8, 0, 0, 12, 0, 0}, "VEC3");
        const Program program = imported(file.write(animated(file, {0, 2}, keys, "CUBICSPLINE"))).program;
        for (const double time : {0.5, 1.0, 1.5})
            CHECK_NEAR(program.takeNamed("Shot")->at(time).position.x, time * time * time, 0.003);
    }

    void givesEachNodeOfASharedCameraItsTakeAndClippingPlanes() {
        GltfBuilder file;
        file.floats({0, 1}, "SCALAR");
        file.floats({0, 0, 0, 1, 0, 0}, "VEC3");
        const Program program =
            imported(file.write("'cameras': [" + lens +
                                "], 'nodes': [{'name': 'A', 'camera': 0}, {'name': 'B', 'camera': 0}], 'animations': "
                                "[{'samplers': [{'input': 0, 'output': 1}],"
                                "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}, "
                                "{'sampler': 0, 'target': {'node': 1, 'path': 'translation'}}]}]"))
                .program;
        for (const char* name : {"A", "B"}) {
            CHECK_NEAR(program.takeNamed(name)->at(0).nearPlane, 0.25, 0);
            CHECK_NEAR(program.takeNamed(name)->at(0).farPlane, 3000.0, 0);
        }
    }

    void followsAnAnimatedZoom() {
        GltfBuilder file;
        const std::string pointer =
            "'path': 'pointer', 'extensions': {'KHR_animation_pointer': {'pointer': '/cameras/0/perspective/yfov'}}";
        const Program program =
            imported(file.write(animated(file, {0, 2}, file.floats({1, 0.5}, "SCALAR"), "LINEAR", lens, pointer)))
                .program;
        CHECK_NEAR(program.takeNamed("Shot")->at(1).fov.vertical, degrees(0.75), 0.05);
    }

    void keepsTheRailOfAnOrthographicCameraWithAWarning() {
        GltfBuilder file;
        const Result result = imported(file.write(
            animated(file, {0, 1}, file.floats({0, 0, 0, 3, 0, 0}, "VEC3"), "LINEAR",
                     "{'type': 'orthographic', 'orthographic': {'xmag': 1, 'ymag': 1, 'znear': 0, 'zfar': 9}}")));
        CHECK_SAYS(result.messages, "orthographic");
        CHECK_NEAR(result.program.takeNamed("Shot")->at(1).position, Vec3(3, 0, 0), 0.002);
    }

    void readsMayasPostRotationAndLensWithAnyLineEnds() {
        const Folder folder;
        for (const QString lineEnd : {"\n", "\r\n", "\r"}) {
            write(folder.filePath("maya.fbx"), asText(mayaFbx()).replace('\n', lineEnd).toStdString());
            const runtime::Frame last =
                imported(folder.filePath("maya.fbx").toStdString()).program.takeNamed("Shot")->at(1);
            CHECK_NEAR(last.position, Vec3(3, 0, 0), 0.002);
            CHECK_NEAR(forwardOf(last.rotation), Vec3(0, 0, -1), 1e-5);
            CHECK_NEAR(last.fov.vertical, degrees(2 * std::atan(25.4 / 2 / 50)), 0.01);
        }
    }

    void addsToAProjectAndReplacesNoOther() {
        const Folder folder;
        const QString project = folder.project("'subjects': [{'name': 'Hero'}]");
        const QString source = asText(fixture("orbit.glb"));
        QCOMPARE(cli({"import", source, "-o", project}).status, 2);
        QCOMPARE(cli({"import", source, "-o", project, "--into", project}).status, 0);
        QCOMPARE(openProject(project.toStdString()).subjects.size(), 1U);
        QCOMPARE(openProject(project.toStdString()).cameras.size(), 1U);
    }
};

TEST_SUITE(ImportTest)

} // namespace railwright::test::importTest

#include "ImportTest.moc"
