#include "core/check/Check.h"
#include "core/document/Values.h"
#include "tests/support/Support.h"

namespace railwright::test::rebakeTest {

class RebakeTest : public QObject {
    Q_OBJECT

    const Program m_before = compile(projectOf(
        "'subjects': [{'name': 'Hero'}], 'cameras': [{'name': 'C', 'subject': 'Hero', 'body': {'type': 'spring'}}], "
        "'sequences': [{'name': 'S', 'shots': [{'camera': 'C', 'duration': 1}]}, {'name': 'Cast', 'cast': [{'subject': "
        "'Hero'}], 'shots': [{'camera': 'C', 'duration': 1}]}], 'directors': [{'name': 'D', "
        "'subject': 'Hero', 'camera': 'C'}]"));

    [[nodiscard]] Program after(const std::string& key, const Value& value) const {
        return recompile(setValue(m_before.project, {Ref()}, key, value).project, m_before);
    }

    [[nodiscard]] std::ptrdiff_t takesKeptIn(const Program& program) const {
        return std::ranges::count_if(program.takes(),
                                     [&](Ref take) { return program.takeOf(take.id) == m_before.takeOf(take.id); });
    }

private Q_SLOTS:
    void keepsEveryTakeWhenSettingsThatBakingDoesNotReadChange() {
        for (const Program& program :
             {after("lighting.sunYaw", 12.0), after("check.grace", 2.0), after("export.compact", true)}) {
            QCOMPARE(takesKeptIn(program), 4);
            QVERIFY(program.project.settings != m_before.project.settings);
            QVERIFY(program.cameras[0]->settings == program.project.settings);
            QVERIFY(program.sequences[0]->settings == program.project.settings);
            QVERIFY(program.directors[0]->settings == program.project.settings);
            QVERIFY(program.sequences[0]->cameras == program.cameras &&
                    program.directors[0]->cameras == program.cameras);
        }
    }

    void checksAKeptTakeAgainUnderNewLimits() {
        const auto wideLenses = [](const Report& report) {
            return std::ranges::count(report.findings, Rule::WideFov, &Finding::rule);
        };
        const Report earlier = check(m_before);
        QCOMPARE(wideLenses(earlier), 0);
        QCOMPARE(wideLenses(check(after("check.fov", 40.0), {}, earlier)), 3);
    }

    void bakesAgainForAnotherFrameRateOrAspect() {
        QCOMPARE(takesKeptIn(after("fps", 24.0)), 0);
        QCOMPARE(takesKeptIn(after("aspect", std::string("4:3"))), 0);
        QCOMPARE(takesKeptIn(after("otherAspects", Names{"32:9"})), 0);
    }
};

TEST_SUITE(RebakeTest)

} // namespace railwright::test::rebakeTest

#include "RebakeTest.moc"
