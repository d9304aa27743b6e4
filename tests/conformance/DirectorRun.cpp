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

Json callJson(const DirectorCall& call) {
    return {{"call", call.call},
            {"name", call.name},
            {"blend", call.blend.value_or(-1)},
            {"position", xyz(call.position)},
            {"radius", call.radius}};
}

Json resultJson(const runtime::LiveDirector& director, const runtime::Frame& frame) {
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
            {"events", events}};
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
    Balls world;
    world.balls = {{{5.2, 3, 3.4}, 1.1}};
    director->world = &world;
    Json run{{"director", name},
             {"balls", {{{"centre", xyz(world.balls[0].centre)}, {"radius", world.balls[0].radius}}}}};
    const std::multimap<int, DirectorCall> calls = gamesCalls();
    double time = 0;
    for (int step = 0; step < 500; ++step) {
        const double seconds = step == 0 ? 0 : 0.0337 - (step % 3 == 0 ? 0.0124 : 0);
        time += seconds;
        const Vec3 feet{0.8 * std::sin(1.3 * time), 0.3 * std::sin(2 * time), -5.5 + 8.5 * std::cos(0.6 * time)};
        const Vec3 forward = heading(55 * std::sin(1.9 * time));
        const runtime::LookInput look = lookInputAt(step);
        const double right = std::sin(0.02 * step);
        const double ahead = step % 100 < 90 ? 0.9 : 0.05;
        Json json{{"seconds", seconds},
                  {"subjectPosition", xyz(feet)},
                  {"subjectForward", xyz(forward)},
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
