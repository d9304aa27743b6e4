#include "tests/conformance/SeededGame.h"

#include "core/io/Json.h"
#include "core/io/project/ProjectFile.h"

#include <fmt/format.h>
#include <random>

namespace railwright::test {

namespace {

constexpr int crowdSize = 18;

/// Makes the parts of a project from one stream of numbers, which is the same on every platform. Numbers are drawn only
/// inside lists in braces, whose order is fixed.
class GameMaker {
public:
    explicit GameMaker(unsigned seed) : m_engine(seed) {}

    Json rails() {
        return {rail("Out", 3, {{0, 0, 0}, {0, 0.3, -6}, {0, 0, -12}}),
                rail("Back", 4, {{0, 0, -30}, {0, 0.5, -22}, {0, 0, -14}}),
                rail("Patrol", 5, {{-6, 0, -4}, {-5, 0, -10}, {-6, 0, -16}}),
                rail("Track", 6, {{9, 3, 2}, {10, 4, -14}, {9, 3, -32}})};
    }

    Json props() {
        Json props{{{"name", "Floor"}, {"position", {0, -1, -15}}, {"size", {40, 1, 60}}}};
        for (int index = 0; index < 14; ++index)
            props.push_back({{"name", fmt::format("Pillar {}", index)},
                             {"position", {(index % 2 == 0 ? 1 : -1) * between(2.2, 4), 2, between(-32, 6)}},
                             {"size", {between(0.5, 1.5), 5, between(0.5, 1.5)}},
                             {"yaw", between(0, 90)}});
        return props;
    }

    Json subjects(bool withAimBone) {
        Json hero = subject("Hero");
        hero.update({{"rail", "Out"},
                     {"moves",
                      {{{"time", between(2.6, 3)}, {"position", {between(-1, 1), 0, -20}}, {"yaw", between(0, 360)}},
                       {{"time", between(3.6, 4)}, {"rail", "Back"}}}},
                     {"look",
                      {{{"time", 1}, {"yaw", between(-90, 90)}, {"pitch", between(-20, 20)}},
                       {{"time", 2}, {"yaw", between(-90, 90)}},
                       {{"time", 6}, {"yaw", between(-200, 200)}, {"pitch", between(-20, 20)}}}}});
        Json guard = subject("Guard");
        guard.update({{"rail", "Patrol"},
                      {"solid", true},
                      {"moves", {{{"time", between(5, 6)}, {"position", {5, 0, between(-25, -5)}}}}}});
        if (withAimBone)
            hero.update({{"aimBone", "Head"},
                         {"model", {{"path", SOURCE_DIR "/resources/samples/files/mannequin.glb"}}},
                         {"gaits", {{"idle", "Idle"}, {"walk", "Walk"}, {"run", "Run"}}}});
        Json all{hero, guard};
        for (int index = 0; index < crowdSize; ++index) {
            all.push_back(subject(fmt::format("Extra {}", index)));
            // The last extra stands apart, so that the picture shows whether a group reaches that far.
            all.back()["position"] = {index + 1 == crowdSize ? -12 : between(-6, -4), 0, between(-20, -10)};
        }
        return all;
    }

    Json cameras(bool withDollyZoom) {
        Json crowd = Json::array();
        for (int index = 0; index < crowdSize; ++index)
            crowd.push_back(fmt::format("Extra {}", index));
        return {
            {{"name", "Chase"},
             {"subject", "Hero"},
             {"body",
              {{"type", "spring"}, {"distance", between(3, 6)}, {"verticalDamping", between(0, 0.4)}, {"maxLag", 1.5}}},
             {"bindings",
              {{{"setting", "lens.fov"},
                {"input", "speed"},
                {"points", Json::parse("[[0, 50], [6, 70]]")},
                {"damping", 0.3}}}},
             {"aim", {{"lookAhead", between(0, 0.3)}}}},
            {{"name", "Orbit"},
             {"subject", "Hero"},
             {"body", {{"type", "orbit"}, {"shoulder", between(-0.5, 0.5)}, {"recentre", 1}, {"leash", between(0, 1)}}},
             {"bindings",
              {{{"setting", "body.distance"}, {"input", "pitch"}, {"points", Json::parse("[[-40, 7], [10, 3]]")}}}},
             {"collision", {{"mode", oneOf({"snap", "smooth", "slide"})}}}},
            {{"name", "Side"},
             {"subject", "Hero"},
             {"body", {{"type", "frame"}, {"yaw", between(60, 120)}, {"pitch", -20}}},
             {"aim", {{"group", {"Guard", "Extra 0"}}, {"deadWidth", 0.1}}}},
            {{"name", "Crowd"},
             {"subject", "Hero"},
             {"body", {{"type", "fixed"}, {"position", {between(-2, 2), 9, 12}}}},
             {"aim", {{"group", crowd}}},
             {"lens", {{"fov", 10}}}},
            {{"name", "Dolly"},
             {"subject", "Hero"},
             {"body", {{"type", "dolly"}, {"rail", "Track"}, {"lead", between(-2, 2)}}},
             {"lens", {{"keepSize", withDollyZoom}, {"fStop", 2.8}}}},
            {{"name", "Crane"},
             {"subject", "Hero"},
             {"body", {{"type", "rail"}, {"rail", "Track"}}},
             {"aim",
              {{"type", "path"},
               {"targets",
                {{{"time", 0.2}, {"blend", 0.5}, {"subject", "Guard"}},
                 {{"time", 0.9}, {"subject", "Extra 1"}, {"focusOnly", true}},
                 {{"time", between(1, 3)}, {"subject", "Hero"}}}}}},
             {"shake", {{"preset", "handheld"}}}},
            {{"name", "Tail"},
             {"subject", "Guard"},
             {"body", {{"type", "follow"}}},
             {"collision", {{"mode", oneOf({"snap", "slide"})}}}}};
    }

    /// Lays a zone for each camera but the first two across the player's way, in a seeded order.
    Json director() {
        std::vector<std::string> cameras{"Side", "Crowd", "Dolly", "Crane", "Tail"};
        std::ranges::rotate(cameras, cameras.begin() + static_cast<int>(between(0, 5)));
        Json zones = Json::array();
        const auto addZone = [&](const std::string& camera, double z, const char* state) {
            zones.push_back({{"name", fmt::format("Zone {}", zones.size())},
                             {"camera", camera},
                             {"position", {0, 2, z + between(-0.5, 0.5)}},
                             {"size", {10, 6, between(2, 4)}},
                             {"state", state}});
        };
        for (const std::string& camera : cameras)
            addZone(camera, -4 - 6.0 * static_cast<double>(zones.size()), "");
        addZone("Orbit", -19, "alarm");
        addZone("Crowd", -1, "night");
        return {{"name", "Play"},
                {"subject", "Hero"},
                {"camera", oneOf({"Chase", "Orbit"})},
                {"state", "alarm"},
                {"blend", between(0.3, 1.2)},
                {"zones", zones},
                {"transitions",
                 {{{"route", "clear"}},
                  {{"to", "Crowd"}, {"blend", 0}},
                  {{"to", "Dolly"}, {"route", "around"}, {"curve", "linear"}}}}};
    }

private:
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(m_engine()) / 4294967296.0;
    }

    const char* oneOf(const std::vector<const char*>& names) { return names[m_engine() % names.size()]; }

    Json rail(const char* name, double duration, const std::vector<Vec3>& points) {
        return {{"name", name},
                {"duration", duration},
                {"points", arrayOf(points, [&](Vec3 point) {
                     return Json{{"position", {point.x + between(-1, 1), point.y, point.z + between(-1, 1)}}};
                 })}};
    }

    Json subject(const std::string& name) {
        const double height = between(1, 4);
        return {{"name", name}, {"height", height}, {"aimHeight", height * between(0.6, 0.9)}};
    }

    std::mt19937 m_engine;
};

} // namespace

Project seededGame(unsigned seed, bool withDollyZoom) {
    GameMaker maker(seed);
    const Json project{{"format", "railwright-project"},
                       {"version", 2},
                       {"rails", maker.rails()},
                       {"props", maker.props()},
                       {"subjects", maker.subjects(seed % 4 == 3)},
                       {"cameras", maker.cameras(withDollyZoom)},
                       {"directors", Json::array({maker.director()})}};
    return parseProject(project.dump(), {});
}

} // namespace railwright::test
