#include "core/bake/CompileCamera.h"

#include "core/bake/Performer.h"

namespace railwright {

namespace {

std::string problemWithReferences(const BuiltCamera& built) {
    const Camera& camera = *built.source;
    std::vector<std::string> problems;
    if (camera.ridesRail())
        problems.push_back(problemWith(built.rail, Kind::Rail, camera.rail));
    if (camera.needsSubject() || !camera.subject.empty())
        problems.push_back(problemWith(built.subject, Kind::Subject, camera.subject));
    for (std::size_t index = 0; index < built.group.size(); ++index)
        problems.push_back(problemWith(built.group[index], Kind::Subject, camera.group[index]));
    std::erase(problems, "");
    return problems.empty() ? "" : problems.front();
}

std::string problemOf(const BuiltCamera& built) {
    const Camera& camera = *built.source;
    if (camera.lens.nearPlane >= camera.lens.farPlane)
        return fmt::format("lens.near ({} m) must be less than lens.far ({} m)", camera.lens.nearPlane,
                           camera.lens.farPlane);
    const double stiffest = runtime::eulerBlowsUpAbove(1 / built.settings->fps);
    if (camera.body.type == BodyType::Spring && camera.body.integrator == runtime::Integrator::Euler &&
        camera.body.stiffness >= stiffest)
        return fmt::format("its Euler spring blows up at {} fps. Use the exact integrator, or a stiffness under {:.4g}",
                           built.settings->fps, stiffest);
    return problemWithReferences(built);
}

runtime::Rig rigOf(const BuiltCamera& built) {
    const Camera& camera = *built.source;
    const auto mode = camera.collides() ? camera.collision : runtime::CollisionMode::Off;
    return {camera.body,
            {camera.aimType(), camera.up, camera.target, camera.bank},
            camera.framing,
            camera.lens,
            {mode, camera.radius.value_or(built.nearRadius()), camera.grace},
            camera.shake,
            built.rail ? &built.rail->tables : nullptr};
}

bool isWholeLaps(double duration, const runtime::Rail& rail) {
    return rail.closed && duration > 0 && std::abs(std::remainder(duration, rail.duration)) < 1e-6;
}

/// A spring starts at rest and ends in motion, and a subject may be on a longer walk than the camera.
bool endsAsItBegan(const BuiltCamera& built, double duration) {
    const auto returns = [&](const Shared<BuiltSubject>& subject) {
        return !subject || !subject->rail || isWholeLaps(duration, subject->rail->tables);
    };
    return !built.source->remembers() && (!built.source->needsSubject() || returns(built.subject)) &&
           std::ranges::all_of(built.group, returns);
}

void addTake(BuiltCamera& built) {
    const Camera& camera = *built.source;
    const Shared<BuiltRail> clock = built.clock();
    const double duration =
        built.run ? built.run->longest() : camera.duration.value_or(clock ? clock->tables.duration : 1);
    built.problem = problemWithLength(duration, built.settings->fps);
    if (!built.problem.empty())
        return;
    if (camera.keepSize)
        built.rig.lens.sizeDistance =
            distance(Performer(built).step(0, 0, 0).frame.position, aimPoint(built.subject->poseAt(0)));
    const bool loop = !built.run && clock && isWholeLaps(duration, clock->tables) && endsAsItBegan(built, duration);
    built.take = std::make_shared<const LazyTake>(built.settings->fps, duration, loop,
                                                  [performer = Performer(built)](double time, double seconds) mutable {
                                                      return performer.step(time, time, seconds);
                                                  });
}

} // namespace

std::string problemWithLength(double duration, double fps) {
    if (LazyTake::frameCount(duration, fps) <= LazyTake::mostFrames)
        return {};
    return fmt::format("{:g} s at {} fps is over the limit of {} frames. Shorten its duration", duration, fps,
                       LazyTake::mostFrames);
}

Shared<BuiltCamera> compileCamera(const Shared<Camera>& camera, const CompileContext& context,
                                  const Shared<BuiltCamera>& before) {
    const Program& program = context.program;
    BuiltCamera built{.source = camera,
                      .settings = program.project.settings,
                      .rail = camera->ridesRail() ? context.rails.find(camera->rail) : nullptr,
                      .subject = context.subjects.find(camera->subject),
                      .obstacles = camera->usesLevel() ? program.obstacles : nullptr,
                      .run = program.run,
                      .aspect = context.aspect,
                      .shippedAspects = context.shippedAspects};
    if (camera->aimType() == AimType::Subject)
        for (const std::string& name : camera->group)
            built.group.push_back(context.subjects.find(name));
    const auto inputs = [](const BuiltCamera& of) {
        return std::tie(of.source, of.settings, of.rail, of.subject, of.group, of.obstacles, of.run);
    };
    if (before && inputs(*before) == inputs(built))
        return before;

    built.rig = rigOf(built);
    built.problem = problemOf(built);
    if (built.problem.empty())
        addTake(built);
    return share(std::move(built));
}

} // namespace railwright
