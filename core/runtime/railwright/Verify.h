#pragma once

#include "Export.h"

#include <string>
#include <vector>

namespace railwright::runtime {

/// Lists the mismatches between an export and this runtime, in a game whose space is `expected`, such as
/// `spaces::unreal`. The list is empty if the export's preset is right and every probe comes out within 1 mm and 0.05
/// degrees of the editor's result.
///
/// The function's name is in brackets because Unreal has a macro called verify. In Unreal, call it as `(verify)(...)`.
[[nodiscard]] inline std::vector<std::string>(verify)(const Export& exported, const Space& expected) {
    std::vector<std::string> problems;
    const Space& space = exported.space;
    if (space.x != expected.x || space.y != expected.y || space.z != expected.z || space.unit != expected.unit)
        problems.push_back("the export is for " + exported.engine +
                           ", whose space is not this engine's. Export it again with the right preset");

    const auto replay = [&](const std::string& what, const std::vector<Probe>& probes, auto answer) {
        const auto matches = [&](const Probe& probe) {
            const Frame frame = answer(probe);
            return distance(frame.position, probe.position) <= 0.001 * space.unit + 1e-6 * length(probe.position) &&
                   std::abs(dot(unit(frame.rotation), unit(probe.rotation))) >= std::cos(radians(0.05) / 2);
        };
        if (!std::all_of(probes.begin(), probes.end(), matches))
            problems.push_back(what +
                               " does not play as it did in the editor. Use the runtime that came with the export");
    };
    for (const ExportedRail& rail : exported.rails)
        replay("rail \"" + rail.name + '"', rail.probes, [&](const Probe& probe) {
            return Frame{probe.time, rail.positionAtTime(probe.time), probe.rotation, {}};
        });
    for (const ExportedTake& take : exported.takes)
        replay("take \"" + take.name + '"', take.probes, [&](const Probe& probe) { return take.frameAt(probe.time); });
    for (const ExportedCamera& camera : exported.cameras) {
        std::optional<LiveCamera> live = exported.camera(camera.name);
        replay("camera \"" + camera.name + '"', camera.probes, [&](const Probe& probe) {
            return live ? live->step(probe.subjectPosition, probe.subjectForward, probe.seconds) : Frame();
        });
    }
    return problems;
}

} // namespace railwright::runtime
