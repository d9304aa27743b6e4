#include "core/bake/Program.h"

#include "core/bake/CompileSubject.h"
#include "core/base/Error.h"
#include "core/base/Words.h"

#include <fmt/format.h>

namespace railwright {

const runtime::Curve& BuiltCamera::fovCurve() const {
    static const runtime::Curve none;
    if (keys && !keys->fov.empty())
        return keys->fov;
    return rail ? rail->tables.fov : none;
}

std::optional<std::string> Program::unreadFile() const {
    for (const std::string& path : geometryFilesOf(project))
        if (!assets.contains(path))
            return path;
    return std::nullopt;
}

bool BuiltCamera::isMeantToShow(const BuiltSubject& someone) const {
    const auto has = [&](const List<BuiltSubject>& list) {
        return std::ranges::count(list, &someone, &Shared<BuiltSubject>::get) > 0;
    };
    return subject.get() == &someone || has(group) || has(targets);
}

bool BuiltCamera::overlooks(const BuiltSubject& someone, double time) const {
    if (!source->ridesByTime() || !someone.standsInOn(rail, time) || subject.get() == &someone ||
        std::ranges::count(group, &someone, &Shared<BuiltSubject>::get) > 0)
        return false;
    for (std::size_t entry = 0; entry < targets.size(); ++entry)
        if (targets[entry].get() == &someone && !keys->targets[entry].focusOnly)
            return false;
    return true;
}

std::optional<std::size_t> BuiltCamera::aimedTargetAt(double clock) const {
    for (std::size_t entry = targets.size(); entry-- > 0;)
        if (const runtime::AimTarget& target = keys->targets[entry]; target.time <= clock + 1e-9 && !target.focusOnly)
            return entry;
    return std::nullopt;
}

Shared<BuiltRail> BuiltCamera::timingRail() const {
    if (source->ridesByTime())
        return rail;
    return subject ? subject->rail : nullptr;
}

// The cost is estimated and not timed, so that a preview shows the same picture on every machine.
double BuiltCamera::stepCost() const {
    // A recording is not baked in the background, so only its previews can make it exact.
    if (!scenery || !source->collides() || recording)
        return 1;
    double triangles = 0;
    for (const Instance& instance : scenery->instances())
        triangles += static_cast<double>(instance.asset->stillModel().mesh().triangles.size());
    return std::max(25.0, triangles / 15'000);
}

PreviewLimits previewLimitsFor(double microseconds, double fps) {
    constexpr double mostMicroseconds = 25'000;
    const PreviewLimits usual;
    const double frames = std::clamp(mostMicroseconds / microseconds, fps / 2, usual.mostFrames);
    return {frames, std::min(usual.preRoll, frames / fps)};
}

PreviewLimits previewLimitsFor(const List<BuiltCamera>& cameras, double fps) {
    double microseconds = 1;
    for (const Shared<BuiltCamera>& camera : std::set(cameras.begin(), cameras.end()))
        microseconds += camera->stepCost();
    return previewLimitsFor(microseconds, fps);
}

double BuiltCamera::nearRadius() const {
    const runtime::Lens& lens = source->lens;
    double fov = lens.fov;
    if (hasKeyedFov())
        fov = std::ranges::max(fovCurve(), {}, &runtime::Key::value).value;
    double nearPlane = lens.nearPlane;
    for (const CameraBinding& binding : source->bindings) {
        for (const auto& [input, value] : binding.points) {
            fov = binding.setting == "lens.fov" ? std::clamp(value, fov, 179.0) : fov;
            nearPlane = binding.setting == "lens.near" ? std::max(value, nearPlane) : nearPlane;
        }
    }
    if (source->zoomsItself())
        fov = std::max(fov, lens.widestFov);
    double radius = 0;
    for (const double shipped : {shippedAspects.least, shippedAspects.most}) {
        const runtime::Fov both = fovOf(fov, lens.fovAxis, shipped);
        radius = std::max(radius, nearPlane * std::hypot(1.0, std::tan(radians(both.horizontal) / 2),
                                                         std::tan(radians(both.vertical) / 2)));
    }
    return radius;
}

List<BuiltCamera> Program::camerasOf(Id take) const {
    if (const Shared<BuiltSequence> sequence = findBuilt(sequences, take))
        return sequence->cameras;
    if (const Shared<BuiltDirector> director = findBuilt(directors, take))
        return director->cameras;
    return {findBuilt(cameras, take)};
}

Shared<LazyTake> Program::takeOf(Id id) const {
    if (const Shared<BuiltCamera> camera = findBuilt(cameras, id))
        return camera->take;
    if (const Shared<BuiltDirector> director = findBuilt(directors, id))
        return director->take;
    const Shared<BuiltSequence> sequence = findBuilt(sequences, id);
    return sequence ? sequence->take : nullptr;
}

Id Program::idOfTake(const std::string& name) const {
    std::vector<std::string> names;
    for (const Ref ref : takes()) {
        if (names.emplace_back(displayName(project, ref)) == name) {
            require(ref);
            return ref.id;
        }
    }
    throw Error(fmt::format("there is no camera or sequence \"{}\". The project has: {}", name, joined(names, ", ")));
}

std::vector<Ref> Program::takes() const {
    std::vector<Ref> refs;
    const auto add = [&](const auto& list) {
        for (const auto& thing : ownFirst(list))
            refs.push_back(refTo(*thing));
    };
    add(project.cameras);
    add(project.sequences);
    add(project.directors);
    return refs;
}

SceneSnapshot Program::shownAt(double time) const {
    return scene.at(time).without(&PlacedModel::hidden);
}

SceneSnapshot Program::seenBy(Id camera, double time) const {
    const Shared<BuiltCamera> viewer = findBuilt(cameras, camera);
    std::vector<PlacedModel> bodies = cast->movingAt(time);
    std::erase_if(bodies, [&](const PlacedModel& body) {
        return viewer && viewer->overlooks(*findBuilt(subjects, body.owner.id), time);
    });
    return scenery->at(time).with(std::move(bodies));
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
    search(directors);
    if (const Shared<Library> library = find(project.libraries, ref.id))
        problem = library->problem;
    if (const Instance* level = ref.kind == Kind::Level ? scenery->instanceOf(ref) : nullptr)
        for (const std::string& clip : find(project.levels, ref.id)->animation)
            problem = problem.empty() ? problemWithClip(level->asset->skeleton, clip) : problem;
    return problem.empty() ? problem
                           : fmt::format("{} \"{}\": {}", nounFor(ref.kind), displayName(project, ref), problem);
}

void Program::require(Ref ref) const {
    if (const std::string problem = problemOf(ref); !problem.empty())
        throw Error(problem);
}

} // namespace railwright
