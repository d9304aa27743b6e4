#include "core/bake/Program.h"

#include "core/base/Error.h"

#include <fmt/format.h>

namespace railwright {

runtime::SubjectPose BuiltSubject::poseAt(double time) const {
    if (!rail || !rail->hasShape())
        return {source->position, source->yaw, source->aimHeight};
    const runtime::Place place = placeAtTime(rail->tables, time);
    return {positionAt(rail->tables, place), yawAt(rail->tables, place), source->aimHeight};
}

Shared<LazyTake> Program::takeOf(Id id) const {
    const Shared<BuiltCamera> camera = findBuilt(cameras, id);
    return camera ? camera->take : nullptr;
}

Stage Program::stageAt(double time) const {
    Stage stage = *scenery;
    for (const auto& subject : subjects) {
        const runtime::SubjectPose pose = subject->poseAt(time);
        stage.solids.push_back({refTo(*subject->source),
                                subject->source->name,
                                subject->figure,
                                {pose.position, turn(worldUp, pose.yaw)}});
    }
    return stage;
}

Stage Program::shownAt(double time) const {
    return stageAt(time).without([&](const Solid& solid) { return thingAt(project, solid.owner)->hidden; });
}

std::string Program::problemOf(Ref ref) const {
    ref = ownerOf(ref);
    std::string problem;
    const auto search = [&](const auto& list) {
        if (const auto built = findBuilt(list, ref.id))
            problem = built->problem;
    };
    search(rails);
    search(subjects);
    search(cameras);
    return problem.empty() ? problem
                           : fmt::format("{} \"{}\": {}", nounFor(ref.kind), displayName(project, ref), problem);
}

void Program::require(Ref ref) const {
    if (const std::string problem = problemOf(ref); !problem.empty())
        throw Error(problem);
}

} // namespace railwright
