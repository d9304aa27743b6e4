#pragma once

#include "core/bake/Compile.h"
#include "core/scene/View.h"
#include "tests/support/Suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <functional>
#include <random>

/// Numbers, vectors, pixels or rotations (in degrees) are within `tolerance` of each other.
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

/// The value, or an exception, which fails the test.
template <class T>
[[nodiscard]] T must(const std::optional<T>& value) {
    if (!value)
        throw std::logic_error("expected a value, and there is none");
    return *value;
}

/// What the Error that `work` throws says; nothing if it throws none.
[[nodiscard]] QString errorFrom(const std::function<void()>& work);

/// A project file with these fields after its format and version. ' stands for ".
[[nodiscard]] std::string projectText(std::string fields);
[[nodiscard]] Project projectOf(const std::string& fields);

[[nodiscard]] Rail railThrough(const std::vector<Vec3>& positions);
[[nodiscard]] Vec3 positionAtTime(const runtime::Rail& rail, double seconds);

/// Steps of 0.5 to 30 m, each turning by up to 120 degrees.
[[nodiscard]] std::vector<Vec3> randomWalk(unsigned seed, int count, Vec3 start = {});

/// How many seeded scenes to try: RAILWRIGHT_SEEDS, or else the usual number.
[[nodiscard]] unsigned seedCount(int usual);

/// The same numbers for a seed on every platform.
class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}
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

/// The path of one of the real levels in ../shared/levels, or nothing where that folder is absent.
[[nodiscard]] std::string realLevel(const std::string& name);

[[nodiscard]] QByteArray bytesOf(const QString& path);
void write(const QString& path, const std::string& text);

} // namespace railwright::test
