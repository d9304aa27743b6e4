#include "core/io/export/DirectorExport.h"

#include "core/document/Field.h"
#include "core/io/export/Rounding.h"

namespace railwright {

Json directorJson(const BuiltDirector& built, const runtime::Space& space) {
    const Director& director = *built.source;
    const auto zoneJson = [&](const Zone& zone) {
        return Json{
            {"name", zone.name},
            {"camera", zone.camera},
            {"corners", arrayOf(zone.corners(), [&](Vec3 corner) { return roundedXyz(space.positionOut(corner)); })},
            {"height", zone.size.y * space.unit},
            {"margin", zone.margin * space.unit},
            {"priority", zone.priority},
            {"state", zone.state}};
    };
    const auto transitionJson = [&](const Transition& transition) {
        Json json{
            {"from", transition.from}, {"to", transition.to}, {"blend", transition.blend.value_or(director.blend)}};
        for (const std::string key : {"curve", "route"})
            json[key] = choiceOf(transition, key);
        return json;
    };
    return {{"name", director.name},
            {"subject", director.subject},
            {"aimHeight", built.subject->poseAt(0).aimHeight * space.unit},
            {"camera", director.camera},
            {"blend", director.blend},
            {"zones", arrayOf(director.zones, zoneJson)},
            {"transitions", arrayOf(director.transitions, transitionJson)}};
}

Json directedShotsJson(const Project& project, const std::vector<DirectedShot>& shots) {
    return arrayOf(shots, [&](const DirectedShot& shot) {
        return Json{{"camera", takeName(project, shot.camera)},
                    {"start", rounded(shot.start)},
                    {"duration", rounded(shot.duration)},
                    {"blend", shot.blend}};
    });
}

} // namespace railwright
