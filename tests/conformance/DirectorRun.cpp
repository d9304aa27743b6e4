#include "tests/conformance/DirectorRun.h"

#include "core/base/Error.h"
#include "tests/conformance/Balls.h"
#include "tests/conformance/DirectorCalls.h"

#include <map>

namespace railwright::test {

namespace {

/// The calls before each step. The pushes that begin at step 300 come faster than their blends end, which overfills the
/// director.
std::multimap<int, DirectorCall> gamesCalls() {
    std::multimap<int, DirectorCall> calls{{20, {"shake", "", {}, {2, 0, 3}, 15}},
                                           {96, {"set", "alarm"}},
                                           {110, {"place", "Guard", {}, {-3.9, 0.1, -3.2}}},
                                           {140, {"clear", "alarm"}},
                                           {172, {"push", "Rack", 0.5}},
                                           {226, {"release", "Rack"}},
                                           {240, {"push", "Above"}},
                                           {268, {"release", "Above", 0.3}},
                                           {285, {"push", "Pan", 0}},
                                           {345, {"play", "Scene", 0.4}}};
    int step = 300;
    for (const char* name : {"Tripod", "Crane", "Follow", "Side", "Flight", "Dolly", "Textbook", "Keyed", "Boxed"}) {
        calls.insert({step += 2, {"push", name, 0.9}});
        calls.insert({400, {"release", name}});
    }
    calls.insert({400, {"release", "Pan"}});
    return calls;
}

/// The calls of a game that uses what a player's camera has.
std::multimap<int, DirectorCall> playersCalls() {
    return {{10, {.call = "parameter", .name = "aim", .value = 1}},
            {30, {.call = "parameter", .name = "aim", .value = -1}},
            {45, {.call = "parameter", .name = "aim"}},
            {50, {"push", "Leash", 0.3}},
            {100, {"release", "Leash"}},
            {122, {"lock", "Guard"}},
            {140, {.call = "lockPoint", .position = {4, 7, -9}}},
            {155, {"lock", ""}},
            {160, {"set", "map"}},
            {195, {.call = "carry", .value = 35, .offset = {0.5, 0, 0}}},
            {199, {.call = "carry", .value = -35, .offset = {-0.5, 0, 0}}},
            {215, {"clear", "map"}},
            {235, {.call = "view", .value = 130, .pitch = -40}},
            {240, {.call = "shake", .position = {0, 0, -2}, .radius = 25, .value = 0.01}},
            {245, {.call = "shakeScale", .value = 0.5}},
            {250, {.call = "fovOffset", .value = 12}},
            {265, {.call = "carry", .value = 70, .offset = {14, 1, 5}}},
            {280, {.call = "aim", .name = "Hero", .position = {16.2, 2.2, -1.9}}},
            {290, {"play", "Scene", 0.3}},
            {305, {.call = "shift", .value = -25, .offset = {-14, -1, -5}}},
            {315, {"skip"}},
            {325, {"push", "Car"}},
            {355, {.call = "carry", .value = -40, .offset = {1, 0, 2}}},
            {385, {"release", "Car", 0}},
            {385, {"push", "Tumble", 0}},
            {440, {"release", "Tumble", 0}},
            {470, {"reset"}}};
}

/// The calls of a game with conversations and anchored sequences. For "playAt" and "stand", the offset is a facing, and
/// for "stand" the radius is a height.
std::multimap<int, DirectorCall> anywhereCalls() {
    const auto stand = [](const char* name, Vec3 feet, double yaw, double height) {
        return DirectorCall{.call = "stand", .name = name, .position = feet, .radius = height, .offset = heading(yaw)};
    };
    const auto playAt = [](const char* take, Vec3 position, double yaw) {
        return DirectorCall{.call = "playAt", .name = take, .blend = 0.2, .position = position, .offset = heading(yaw)};
    };
    std::multimap<int, DirectorCall> calls{{0, stand("Guard", {0.2, 0, -1.5}, 170, 1.8)},
                                           {5, {"converse", "Talk/Hero/Guard"}},
                                           {160, {"speak", "Guard/closeUp"}},
                                           {170, {"speak", "Hero/twoShot"}},
                                           {178, {"speak", "Hero/full"}},
                                           {182, {"converse", "Talk/Hero/Guard"}},
                                           {184, {"release", "Talk"}},
                                           {188, {"converse", "Talk/Hero/Guard"}},
                                           {190, {"release", "Talk"}},
                                           {190, {"push", "Talk"}},
                                           {194, {"release", "Talk"}},
                                           {200, stand("Extra", {1.3, 0.2, -0.6}, 95, 1)},
                                           {200, stand("Dancer", {-1.2, 0, -0.9}, -80, 2.4)},
                                           {202, {"converse", "Talk/Guard/Hero/Extra/Dancer", 0}},
                                           {238, stand("Dancer", {-1.2, 0, -0.9}, -15, 2.4)},
                                           {276, {"speak", ""}},
                                           {304, {"speak", "Hero/overShoulder"}},
                                           {306, {"release", "Talk", 0.35}},
                                           {320, playAt("Greeting", {20, 1, 5}, 75)},
                                           {368, stand("Guard", {0.2, 0, -1.5}, 170, 1.3)},
                                           {370, playAt("Greeting", {0.3, 0, -0.5}, -40)},
                                           {400, {.call = "shift", .value = 30, .offset = {0.1, 0, 0}}},
                                           {422, playAt("Alone", {-0.4, 0, 3}, 10)},
                                           {474, playAt("Alone", {3, 0, 1}, 120)}};
    // Some of these lines are too short for a shot, and one is long enough for a reaction.
    int turn = 0;
    for (const int step : {6, 30, 48, 52, 56, 60, 64, 84})
        calls.insert({step, {"speak", turn++ % 2 == 0 ? "Hero" : "Guard"}});
    int step = 190;
    for (const char* name : {"Guard", "Extra", "Dancer", "Hero", "Extra"})
        calls.insert({step += 17, {"speak", name}});
    // The guard edges away during the long line.
    for (int pace = 1; pace <= 25; ++pace)
        calls.insert({100 + pace, stand("Guard", {0.2 + 0.03 * pace, 0, -1.5}, 170, 1.8)});
    return calls;
}

std::multimap<int, DirectorCall> callsFor(const std::string& director) {
    if (director == "Anywhere")
        return anywhereCalls();
    return director == "Game" ? playersCalls() : gamesCalls();
}

std::vector<Balls::Ball> ballsFor(const std::string& director) {
    if (director == "Anywhere")
        return {{{3.4, 1.5, -0.8}, 1.3}, {{-2.9, 1.4, 1.6}, 1}, {{0.6, 3.3, 2.2}, 1.3}, {{-1.6, 1.2, -4}, 1.2}};
    if (director == "Game")
        return {{{5.2, 3, 3.4}, 1.1}, {{0.4, 4.4, -8.5}, 1.2}, {{-1.6, 1.9, 3.2}, 0.9}, {{2.4, 2.2, -3}, 1}};
    return {{{5.2, 3, 3.4}, 1.1}};
}

/// Where the player is in each step, and how it is turned.
struct Player {
    Vec3 feet;
    Vec3 forward;
    Vec3 up = worldUp;
};

Player strollerAt(double time) {
    return {{0.8 * std::sin(1.3 * time), 0.3 * std::sin(2 * time), -5.5 + 8.5 * std::cos(0.6 * time)},
            heading(55 * std::sin(1.9 * time))};
}

/// This player also jumps, goes head over heels from step 335 to 435, and respawns at step 455.
Player gamerAt(double time, int step) {
    Player player = strollerAt(time);
    const double inAir = std::fmod(time, 1.7);
    player.feet.y = std::max(0.0, inAir * (5.5 - 7 * inAir));
    player.feet.x += step >= 455 ? 30 : 0;
    const Quat tumble = turn(unit(Vec3{1, 0, 0.3}), 3.6 * std::clamp(step - 335, 0, 100));
    return {player.feet, tumble * player.forward, tumble * worldUp};
}

Json callJson(const DirectorCall& call) {
    return {{"call", call.call},
            {"name", call.name},
            {"blend", call.blend.value_or(-1)},
            {"position", xyz(call.position)},
            {"radius", call.radius},
            {"value", call.value},
            {"pitch", call.pitch},
            {"offset", xyz(call.offset)}};
}

Json resultJson(const runtime::LiveDirector& director, const runtime::LiveFrame& frame) {
    constexpr double range = 30;
    const runtime::Crosshair crosshair = director.crosshair(range);
    Json faded = Json::array();
    for (const runtime::Faded& each : frame.faded)
        faded.push_back({{"object", each.object}, {"opacity", each.opacity}});
    Json events = Json::array();
    director.passedEvents([&](const runtime::TakeEvent& event) { events.push_back({{"name", event.name}}); });
    return {{"position", xyz(frame.position)},
            {"rotation", xyzw(frame.rotation)},
            {"fovVertical", frame.fov.vertical},
            {"focusDistance", frame.focusDistance},
            {"fStop", frame.fStop},
            {"cut", frame.cut},
            {"live", director.live()},
            {"zone", director.zone() != nullptr ? director.zone()->name : ""},
            {"events", events},
            {"view", {{"yaw", director.view().yaw}, {"pitch", director.view().pitch}}},
            {"crosshair", {{"distance", range}, {"position", xyz(crosshair.position)}, {"hit", crosshair.hit}}},
            {"fadeDistance", frame.fadeDistance},
            {"faded", faded}};
}

} // namespace

runtime::LookInput lookInputAt(int step) {
    return step % 60 < 22 ? runtime::LookInput{2.1 * std::cos(0.03 * step), -1.3 * std::sin(0.11 * step)}
                          : runtime::LookInput();
}

Json directorRunOf(const runtime::Export& exported, const std::string& name) {
    std::optional<runtime::LiveDirector> director = runtime::LiveDirector::create(exported, name);
    if (!director)
        throw Error("cannot be played", name);
    const bool isGame = name == "Game";
    const bool isAnywhere = name == "Anywhere";
    Balls world;
    world.balls = ballsFor(name);
    director->world = &world;
    Json run{{"director", name}, {"balls", arrayOf(world.balls, [](const Balls::Ball& ball) {
                                      return Json{{"centre", xyz(ball.centre)}, {"radius", ball.radius}};
                                  })}};
    const std::multimap<int, DirectorCall> calls = callsFor(name);
    runtime::Carry moved;
    Vec3 feet;
    double time = 0;
    for (int step = 0; step < 500; ++step) {
        const bool paused = step == 0 || (isGame && step % 60 >= 14 && step % 60 < 17);
        const double seconds = paused ? 0 : 0.0337 - (step % 3 == 0 ? 0.0124 : 0);
        time += seconds;
        for (auto [call, end] = calls.equal_range(step); call != end; ++call)
            if (call->second.call == "shift" || call->second.call == "carry")
                moved = runtime::Carry::about(feet, call->second.offset, call->second.value).after(moved);
        const Player player = isGame ? gamerAt(time, step) : strollerAt(isAnywhere ? 0 : time);
        feet = moved.of(isAnywhere ? Vec3{0.1 * std::sin(time), 0, 0} : player.feet);
        const Vec3 forward = moved.rotation * player.forward;
        director->up = moved.rotation * player.up;
        const runtime::LookInput look = lookInputAt(step);
        const double right = std::sin(0.02 * step);
        const double ahead = step % 100 < 90 ? 0.9 : 0.05;
        Json json{{"seconds", seconds},
                  {"subjectPosition", xyz(feet)},
                  {"subjectForward", xyz(forward)},
                  {"up", xyz(director->up)},
                  {"look", {{"yaw", look.yaw}, {"pitch", look.pitch}}},
                  {"stick", {{"right", right}, {"forward", ahead}}},
                  {"calls", Json::array()}};
        for (auto [call, end] = calls.equal_range(step); call != end; ++call) {
            if (!call->second.makeOn(*director, forward))
                throw Error("was refused", call->second.name);
            json["calls"].push_back(callJson(call->second));
        }
        director->look(look.yaw, look.pitch);
        json["direction"] = xyz(director->moveDirection(right, ahead));
        json.update(resultJson(*director, director->step(feet, forward, seconds)));
        run["steps"].push_back(json);
    }
    return run;
}

} // namespace railwright::test
