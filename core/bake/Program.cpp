#include "core/bake/Program.h"

#include "core/base/Error.h"
#include "core/base/Words.h"

#include <fmt/format.h>

namespace railwright {

runtime::SubjectPose BuiltSubject::poseAt(double time) const {
    runtime::SubjectPose pose{source->position, source->yaw, source->aimHeight, source->height};
    if (run) {
        pose.position = run->poseAt(time).position;
        pose.yaw = run->poseAt(time).yaw;
    } else if (rail && rail->hasShape()) {
        const runtime::Rail& tables = rail->tables;
        const runtime::Place place = placeAtTime(tables, time);
        pose.position = positionAt(tables, place);
        pose.yaw = yawAt(tables, place);
        if (source->facing == Facing::Keys)
            pose.yaw = valueAt(tables.yaw, railTime(tables, time), pose.yaw);
    }
    return pose;
}

Solid BuiltSubject::solidAt(double time) const {
    const runtime::SubjectPose pose = poseAt(time);
    return {refTo(*source), source->name, figure, {pose.position, turn(worldUp, pose.yaw)}};
}

Shared<BuiltRail> BuiltCamera::clock() const {
    if (source->body.type == BodyType::Rail)
        return rail;
    return subject ? subject->rail : nullptr;
}

double BuiltCamera::nearRadius() const {
    const runtime::Lens& lens = source->lens;
    double fov = lens.fov;
    if (hasKeyedFov())
        fov = std::ranges::max(rail->tables.fov, {}, &runtime::Key::value).value;
    if (source->zoomsItself())
        fov = std::max(fov, lens.widestFov);
    double radius = 0;
    for (const double shipped : {shippedAspects.least, shippedAspects.most}) {
        const runtime::Fov both = fovOf(fov, lens.fovAxis, shipped);
        radius = std::max(radius, lens.nearPlane * std::hypot(1.0, std::tan(radians(both.horizontal) / 2),
                                                              std::tan(radians(both.vertical) / 2)));
    }
    return radius;
}

Shared<LazyTake> Program::takeOf(Id id) const {
    if (const Shared<BuiltCamera> camera = findBuilt(cameras, id))
        return camera->take;
    const Shared<BuiltSequence> sequence = findBuilt(sequences, id);
    return sequence ? sequence->take : nullptr;
}

Shared<LazyTake> Program::takeNamed(const std::string& name) const {
    std::vector<std::string> names;
    for (const Ref ref : takes()) {
        if (names.emplace_back(displayName(project, ref)) == name) {
            require(ref);
            return takeOf(ref.id);
        }
    }
    throw Error(fmt::format("there is no camera or sequence \"{}\". The project has: {}", name, joined(names, ", ")));
}

std::vector<Ref> Program::takes() const {
    std::vector<Ref> refs;
    forEachThing(project, [&](const auto& thing) {
        if (namesSharedBy(thing.kind) == Kind::Camera)
            refs.push_back(refTo(thing));
    });
    return refs;
}

Stage Program::stageAt(double time) const {
    Stage stage = *scenery;
    for (const auto& subject : subjects)
        stage.solids.push_back(subject->solidAt(time));
    return stage;
}

Stage Program::shownAt(double time) const {
    Stage stage = stageAt(time);
    std::erase_if(stage.solids, [&](const Solid& solid) { return thingAt(project, solid.owner)->hidden; });
    return stage;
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
    search(sequences);
    return problem.empty() ? problem
                           : fmt::format("{} \"{}\": {}", nounFor(ref.kind), displayName(project, ref), problem);
}

void Program::require(Ref ref) const {
    if (const std::string problem = problemOf(ref); !problem.empty())
        throw Error(problem);
}

} // namespace railwright
