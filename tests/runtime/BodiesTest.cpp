#include "core/io/export/Export.h"
#include "tests/support/Support.h"

#include <railwright/Json.h>

namespace railwright::test::bodiesTest {

class BodiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsEachReleasedBodyAtItsPlaceInTheList() {
        for (const auto& [name, type] : {std::pair("fixed", BodyType::Fixed),
                                         {"rail", BodyType::Rail},
                                         {"follow", BodyType::Follow},
                                         {"spring", BodyType::Spring},
                                         {"dolly", BodyType::Dolly}})
            QVERIFY2(runtime::bodyTypeNamed(name) == type, name);
    }

    void refusesAnUnknownBodyByName() {
        nlohmann::json json = nlohmann::json::parse(printExport(
            compile(projectOf("'cameras': [{'name': 'Still', 'body': {'type': 'fixed', 'position': [0, 1, 0]}}]"))));
        json["cameras"][0]["body"]["type"] = "hover";
        std::string error;
        QVERIFY(!runtime::readExport(json, error));
        CHECK_SAYS(error, "hover");
    }

    void carriesOnFromWhereItWasWhenTheBodyBecomesASpring() {
        runtime::Rig rig{{.body = {.type = BodyType::Fixed, .position = {0, 2.5, 15}}}};
        runtime::RigState state;
        std::ignore = step(rig, state, {}, 0);
        rig.body.type = BodyType::Spring;
        CHECK_NEAR(step(rig, state, {}, 0).position, Vec3(0, 2.5, 15), 1e-12);
        // A critically damped spring has (1 + wt) e^-wt of its offset left after t seconds, where w is 4 here.
        CHECK_NEAR(step(rig, state, {}, 0.5).position, Vec3(0, 2.5, 5 + 10 * 3 * std::exp(-2)), 1e-12);
    }
};

TEST_SUITE(BodiesTest)

} // namespace railwright::test::bodiesTest

#include "BodiesTest.moc"
