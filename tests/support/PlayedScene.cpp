#include "tests/support/PlayedScene.h"

#include <fmt/format.h>

namespace railwright::test {

Performer capsulePerformer() {
    return {"'height': 1.8", {"Wave", "Wave"}, 1.6, {"", {0, 1.47, -0.33}}};
}

Performer mannequinPerformer() {
    return {
        fmt::format(
            "'height': 1.78, 'aimHeight': 1.62, 'model': {{'path': '{}'}}, 'gaits': {{'idle': 'Idle', 'walk': 'Walk'}}",
            sampleFile("mannequin.glb")),
        {"Wave", "Talk"},
        1.6,
        {"Head", {0, 0.16, 0.091}},
        {{"LeftForearm", {0, -0.31, 0}}, {"RightForearm", {0, -0.31, 0}}}};
}

std::optional<Performer> knightPerformer() {
    const std::string path = realLevel("../models/knight.glb");
    if (path.empty())
        return std::nullopt;
    return Performer{fmt::format("'height': 2.47, 'aimHeight': 1.8, 'model': {{'path': '{}'}}, 'gaits': {{'idle': "
                                 "'Idle', 'walk': 'Walking_A'}}",
                                 path),
                     {"Interact", "Dodge_Forward"},
                     2.6,
                     {"head", {0, 0.38, 0.45}},
                     {{"hand.l"}, {"hand.r"}}};
}

Program playedScene(const Performer& performer, const std::string& fields) {
    const auto at = [&](double x, double z) {
        return fmt::format("'position': [{}, 1, {}]", x * performer.apart, 7 + z * performer.apart);
    };
    const auto lengthOf = [](const Beat& beat) { return beat.span.most - beat.span.least; };
    const auto subject = [&](std::size_t index, const std::string& mark, const Beat& move, const char* rail) {
        const Beat& gesture = gestureBeats.at(index);
        return fmt::format("{{'name': '{}', {}, {}, 'facing': 'keys', 'moves': [{{'time': {}, 'rail': '{}'}}], "
                           "'clips': [{{'name': '{}', 'time': {}, 'duration': {}}}]}}",
                           index == 0 ? "A" : "B", performer.fields, mark, move.span.least, rail,
                           performer.gestures.at(index), gesture.span.least, lengthOf(gesture));
    };
    // B walks round to a mark from which it faces A again, and A then turns to face B.
    const std::string rails =
        fmt::format("'rails': [{{'name': 'Walk', 'duration': {0}, 'points': [{{{1}, 'yaw': 90}}, {{{2}, 'yaw': 150}}, "
                    "{{{3}, 'yaw': 36}}]}}, "
                    "{{'name': 'Turn', 'duration': {4}, 'points': [{{{5}, 'time': 0, 'yaw': -90}}, {{{5}, 'time': {4}, "
                    "'yaw': -144}}]}}],",
                    lengthOf(walkBeat), at(0.5, 0), at(0.4, 0.45), at(0.1, 0.83), lengthOf(turnBeat), at(-0.5, 0));
    return programOf(fields + rails + "'fps': 24, 'subjects': [" +
                     subject(0, at(-0.5, 0) + ", 'yaw': -90", turnBeat, "Turn") + "," +
                     subject(1, at(0.5, 0) + ", 'yaw': 90", walkBeat, "Walk") +
                     "], 'sequences': [{'name': 'Scene', 'cues': [{'subject': 'A', 'duration': 3}, {'subject': 'B', "
                     "'duration': 2.5}, {'subject': 'A', 'duration': 3}, {'subject': 'B', 'duration': 3}, {'subject': "
                     "'A', 'duration': 4}, {'subject': 'B', 'duration': 3.5}]}]");
}

Vec3 positionOf(const Landmark& landmark, const BuiltSubject& subject, double time) {
    const Placement placement = subject.body.placementAt(time);
    if (landmark.bone.empty())
        return placement.toWorld(landmark.offset);
    const Skeleton& skeleton = subject.body.asset->skeleton;
    const NodeSolver bone(skeleton, std::array{must(skeleton.nodeNamed(landmark.bone))});
    return placement.toWorld(
        bone.solve(skeleton, subject.body.animated->animation(time)).front().point(landmark.offset));
}

} // namespace railwright::test
