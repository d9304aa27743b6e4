#include "core/solve/repair/rails/ImpliedCentre.h"

namespace railwright {

double shareInSightOf(Vec3 point, const BuiltRail& rail, const SceneSnapshot& world) {
    int clear = 0;
    for (int sample = 0; sample < loopSamples; ++sample)
        clear += world.hides(rail.positionAtDistance(rail.tables.length * sample / loopSamples), point) ? 0 : 1;
    return 1.0 * clear / loopSamples;
}

std::optional<Vec3> impliedCentreOf(const Program& program, const BuiltRail& rail) {
    const auto watches = [&](const Shared<BuiltCamera>& camera) {
        return camera->rail.get() == &rail && (camera->subject || camera->source->aimType() == AimType::Point);
    };
    if (!rail.tables.closed || std::ranges::any_of(program.cameras, watches))
        return std::nullopt;
    Vec3 centre;
    for (int sample = 0; sample < loopSamples; ++sample)
        centre += rail.positionAtDistance(rail.tables.length * sample / loopSamples) / loopSamples;
    return shareInSightOf(centre, rail, program.scenery->still()) >= 0.25 ? std::optional(centre) : std::nullopt;
}

} // namespace railwright
