#include "tests/support/Support.h"

#include "core/base/Error.h"
#include "core/io/Files.h"
#include "core/io/project/ProjectFile.h"

#include <QFileInfo>

#include "core/io/level/LevelFile.h"
#include <fmt/format.h>

namespace railwright::test {

namespace {

QString fault(double gap, double tolerance, const std::string& actual, const std::string& expected) {
    return gap <= tolerance ? QString() : asText(fmt::format("is {}, which is {} from {}", actual, gap, expected));
}

std::string words(Vec3 v) {
    return fmt::format("({}, {}, {})", v.x, v.y, v.z);
}

} // namespace

QString faultIfApart(double actual, double expected, double tolerance) {
    return fault(std::abs(actual - expected), tolerance, fmt::to_string(actual), fmt::to_string(expected));
}

QString faultIfApart(Vec3 actual, Vec3 expected, double tolerance) {
    return fault(distance(actual, expected), tolerance, words(actual), words(expected));
}

QString faultIfApart(Pixel actual, Pixel expected, double tolerance) {
    return faultIfApart(Vec3{actual.x, actual.y}, Vec3{expected.x, expected.y}, tolerance);
}

QString faultIfApart(Quat actual, Quat expected, double tolerance) {
    const auto angles = [](Quat q) { return words({anglesOf(q).yaw, anglesOf(q).pitch, anglesOf(q).roll}); };
    return fault(angleBetween(actual, expected), tolerance, angles(actual), angles(expected));
}

QString errorFrom(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

std::string projectText(std::string fields, int version) {
    std::ranges::replace(fields, '\'', '"');
    return R"({"format": "railwright-project", "version": )" + std::to_string(version) +
           (fields.empty() ? "" : ", " + fields) + "}";
}

Project projectOf(const std::string& fields, int version) {
    return parseProject(projectText(fields, version), fixture(""));
}

Rail railThrough(const std::vector<Vec3>& positions) {
    Rail rail{{.name = "Rail"}};
    for (const Vec3 position : positions)
        rail.points.push_back({position});
    return rail;
}

Vec3 positionAtTime(const runtime::Rail& rail, double seconds) {
    return positionAt(rail, placeAtTime(rail, seconds));
}

std::vector<Vec3> randomWalk(unsigned seed, int count, Vec3 start) {
    SeededRandom random(seed);
    std::vector<Vec3> positions{start};
    Vec3 direction{1, 0, 0};
    while (std::ssize(positions) < count) {
        const Vec3 axis = unit(cross(direction, random.within(1)));
        direction = turn(axis, random.between(0, 120)) * direction;
        positions.push_back(positions.back() + direction * random.between(0.5, 30));
    }
    return positions;
}

unsigned seedCount(int usual) {
    return static_cast<unsigned>(std::max(qEnvironmentVariableIntValue("RAILWRIGHT_SEEDS"), usual));
}

Vec3 vectorOf(const QJsonValue& json) {
    return {json["x"].toDouble(NAN), json["y"].toDouble(NAN), json["z"].toDouble(NAN)};
}

Quat rotationOf(const QJsonValue& json) {
    const Vec3 v = vectorOf(json);
    return {v.x, v.y, v.z, json["w"].toDouble(NAN)};
}

std::string fixture(const std::string& name) {
    return SOURCE_DIR "/tests/fixtures/" + name;
}

std::string sampleFile(const std::string& name) {
    return SOURCE_DIR "/resources/samples/files/" + name;
}

Program programOf(const std::string& fields) {
    const Project project = projectOf(fields);
    return compile(project, readLevels(project));
}

Mesh stillMeshIn(const std::string& path) {
    return readLevel(path)->stillModel().mesh();
}

std::string realLevel(const std::string& name) {
    return QFileInfo(SOURCE_DIR "/../shared/levels/" + asText(name)).canonicalFilePath().toStdString();
}

Program realLevelProgram(const std::string& name) {
    return programOf("'levels': [{'path': '" + realLevel(name) + "'}]");
}

QByteArray bytesOf(const QString& path) {
    return QByteArray::fromStdString(readFile(path.toStdString(), 100));
}

void write(const QString& path, const std::string& text) {
    writeFile(path.toStdString(), text);
}

} // namespace railwright::test
