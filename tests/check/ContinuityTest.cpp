#include "core/check/Ranking.h"
#include "tests/support/Support.h"

namespace railwright::test::continuityTest {
namespace {

/// The findings of a cut between two cameras. A stands at z = 1 and faces B at z = -1.
std::vector<Finding> findingsOfCut(const std::string& first, const std::string& second, const std::string& more = {},
                                   const std::string& onB = {}) {
    return check(compile(projectOf("'subjects': [{'name': 'A', 'position': [0, 0, 1]}, {'name': 'B', 'position': [0, "
                                   "0, -1], 'yaw': 180" +
                                   onB +
                                   "}],"
                                   "'cameras': [{'name': 'One', " +
                                   first + "}, {'name': 'Two', " + second +
                                   "}],"
                                   "'sequences': [{'name': 'Scene', 'shots': [{'camera': 'One', 'duration': 2}, "
                                   "{'camera': 'Two', 'duration': 5" +
                                   more + "}]}]")))
        .findings;
}

std::string on(const std::string& subject, const std::string& position) {
    return "'subject': '" + subject + "', 'lens': {'fov': 20}, 'body': {'type': 'fixed', 'position': [" + position +
           "]}";
}

} // namespace

class ContinuityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsACutOverTheLine() {
        const std::vector<Finding> findings = findingsOfCut(on("A", "3, 1.5, -3"), on("B", "-2, 1.5, 3"));
        QCOMPARE(findings.size(), 1);
        QCOMPARE(nameOf(findings[0].rule).key, "crosses-line");
        QVERIFY(!findings[0].isError());
        QCOMPARE(findings[0].start, 2.0);
        CHECK_NEAR(findings[0].value, degrees(std::atan(2.0 / 3)), 1e-9);
        // The line also holds between two shots of one of them, and between cameras that have no subject.
        QCOMPARE(findingsOfCut(on("A", "3, 1.5, -1"), on("A", "-3, 1.5, -1")).at(0).rule, Rule::CrossesLine);
        QCOMPARE(findingsOfCut("'body': {'type': 'fixed', 'position': [5, 1, 0], 'yaw': 90}",
                               "'body': {'type': 'fixed', 'position': [-5, 1, 0], 'yaw': -90}")
                     .at(0)
                     .rule,
                 Rule::CrossesLine);
    }

    void allowsTheSameSideABlendAndAnotherScene() {
        QCOMPARE(findingsOfCut(on("A", "3, 1.5, -3"), on("B", "2, 1.5, 3")).size(), 0);
        QCOMPARE(findingsOfCut(on("A", "3, 1.5, -3"), on("B", "-0.02, 1.5, 0.4")).size(), 0);
        QCOMPARE(findingsOfCut(on("A", "3, 1.5, -3"), on("B", "-2, 1.5, 3"), ", 'blend': 4, 'route': 'around'").size(),
                 0);
        QCOMPARE(findingsOfCut(on("A", "3, 1.5, -3"), on("B", "-2, 1.5, 3"), {},
                               ", 'moves': [{'time': 2, 'position': [0, 0, -2]}]")
                     .size(),
                 0);
    }

    void ranksTheWorstFirstAndFoldsRepeats() {
        const auto jerk = [](Id take, double time, double value) {
            return Finding{.rule = Rule::Jerk,
                           .start = time,
                           .end = time,
                           .value = value,
                           .magnitude = value / 100 - 1,
                           .object = "Chase",
                           .take = take};
        };
        Report report;
        report.findings = {jerk(1, 0, 106),
                           jerk(2, 0, 106),
                           jerk(2, 3, 1161),
                           jerk(2, 5, 300),
                           {.rule = Rule::Clipping, .start = 9, .end = 9.1, .take = 2},
                           jerk(3, 0, 9000)};
        report.findings.back().waiver = 7;
        QCOMPARE(ranked(report), (std::vector<Repeats>{{4}, {2, 3, 1}, {0}}));
        QCOMPARE(describeAmount(report.findings[2]), "1161 m/s³");
        QVERIFY(badnessOf(report.findings[0]) < 0.1 && badnessOf(report.findings[2]) > 0.9);
    }
};

TEST_SUITE(ContinuityTest)

} // namespace railwright::test::continuityTest

#include "ContinuityTest.moc"
