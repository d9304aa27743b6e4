#pragma once

#include "core/bake/Compile.h"
#include "core/io/level/ReadLevels.h"
#include "core/scene/View.h"
#include "tests/support/Suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <functional>
#include <random>

/// Checks that two numbers, vectors, pixels or rotations are within `tolerance` of each other (degrees for rotations).
#define CHECK_NEAR(actual, expected, tolerance)                                                                        \
    do {                                                                                                               \
        const QString fault = railwright::test::faultIfApart((actual), (expected), (tolerance));                       \
        QVERIFY2(fault.isEmpty(), qPrintable(#actual " " + fault));                                                    \
    } while (false)

#define CHECK_SAYS(text, words)                                                                                        \
    do {                                                                                                               \
        const QString said = railwright::test::asText(text);                                                           \
        QVERIFY2(said.contains(words), qPrintable("\"" + said + "\" lacks \"" + (words) + '"'));                       \
    } while (false)

namespace railwright::test {

[[nodiscard]] QString faultIfApart(double actual, double expected, double tolerance);
[[nodiscard]] QString faultIfApart(Vec3 actual, Vec3 expected, double tolerance);
[[nodiscard]] QString faultIfApart(Pixel actual, Pixel expected, double tolerance);
[[nodiscard]] QString faultIfApart(Quat actual, Quat expected, double tolerance);

[[nodiscard]] inline QString asText(const std::string& text) {
    return QString::fromStdString(text);
}
[[nodiscard]] inline QString asText(const QString& text) {
    return text;
}

/// Returns an optional's value. An empty optional throws an exception, which fails the test.
template <class T>
[[nodiscard]] T must(const std::optional<T>& value) {
    if (!value)
        throw std::logic_error("expected a value, and there is none");
    return *value;
}

/// The message of the Error that `work` throws, or an empty string if `work` throws no Error.
[[nodiscard]] QString errorFrom(const std::function<void()>& work);

/// The text of a project file with these fields after its format and version. Single quotes in `fields` become double.
[[nodiscard]] std::string projectText(std::string fields, int version = 1);
[[nodiscard]] Project projectOf(const std::string& fields, int version = 1);

[[nodiscard]] Rail railThrough(const std::vector<Vec3>& positions);
[[nodiscard]] Vec3 positionAtTime(const runtime::Rail& rail, double seconds);

/// The points of a random walk with steps of 0.5 to 30 m, each turning by up to 120 degrees.
[[nodiscard]] std::vector<Vec3> randomWalk(unsigned seed, int count, Vec3 start = {});

/// How many seeded scenes to try: the environment variable RAILWRIGHT_SEEDS if it is set, or else `usual`.
[[nodiscard]] unsigned seedCount(int usual);

/// A random number generator that gives the same numbers for a seed on every platform. Compilers evaluate arguments and
/// operands in different orders, so draw only once in a statement, unless the draws are in one list in braces.
class SeededRandom {
public:
    explicit SeededRandom(unsigned seed) : m_engine(seed) {}
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(m_engine()) / 4294967296.0;
    }
    Vec3 within(double reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }

private:
    std::mt19937 m_engine;
};

[[nodiscard]] Vec3 vectorOf(const QJsonValue& json);
[[nodiscard]] Quat rotationOf(const QJsonValue& json);

[[nodiscard]] std::string fixture(const std::string& name);

/// The path of a file that the samples use, such as "mannequin.glb".
[[nodiscard]] std::string sampleFile(const std::string& name);
/// Compiles a project with these fields, with its levels and models read.
[[nodiscard]] Program programOf(const std::string& fields);
/// The triangles of a level's file that never move.
[[nodiscard]] Mesh stillMeshIn(const std::string& path);

/// The path of one of the real levels in ../shared/levels, or an empty string if that folder is absent.
[[nodiscard]] std::string realLevel(const std::string& name);

inline constexpr std::array realLevels{"dungeon.obj", "zdm2.glb", "truck_town/town_model.gltf", "living_room.glb"};

/// A compiled project that holds nothing but one of the real levels.
[[nodiscard]] Program realLevelProgram(const std::string& name);

[[nodiscard]] QByteArray bytesOf(const QString& path);
void write(const QString& path, const std::string& text);

} // namespace railwright::test
