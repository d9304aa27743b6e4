#include "core/bake/CompileCamera.h"

namespace railwright {

namespace {

std::string problemOf(const BuiltCamera& built) {
    const Camera& camera = *built.source;
    if (camera.ridesRail())
        if (std::string problem = problemWith(built.rail, Kind::Rail, camera.rail); !problem.empty())
            return problem;
    if (camera.follows() || camera.aimType() == AimType::Subject || !camera.subject.empty())
        if (std::string problem = problemWith(built.subject, Kind::Subject, camera.subject); !problem.empty())
            return problem;
    if (camera.lens.nearPlane >= camera.lens.farPlane)
        return fmt::format("lens.near ({} m) must be less than lens.far ({} m)", camera.lens.nearPlane,
                           camera.lens.farPlane);
    const double stiffest = runtime::eulerBlowsUpAbove(1 / built.settings->fps);
    if (camera.body.type == BodyType::Spring && camera.body.integrator == runtime::Integrator::Euler &&
        camera.body.stiffness >= stiffest)
        return fmt::format("its Euler spring blows up at {} fps. Use the exact integrator, or a stiffness under {:.4g}",
                           built.settings->fps, stiffest);
    return {};
}

/// The rail whose duration the camera's take has unless it is given its own.
Shared<BuiltRail> clockOf(const BuiltCamera& built) {
    if (built.source->ridesRail())
        return built.rail;
    return built.subject ? built.subject->rail : nullptr;
}

bool isWholeLaps(double duration, const runtime::Rail& rail) {
    return rail.closed && duration > 0 && std::abs(std::remainder(duration, rail.duration)) < 1e-6;
}

LazyTake::Stepper stepperOf(const BuiltCamera& built) {
    return [built, aspect = built.settings->aspect.ratio(), state = runtime::RigState()](double time,
                                                                                         double seconds) mutable {
        const runtime::RigInput input{time, aspect,
                                      built.subject ? built.subject->poseAt(time) : runtime::SubjectPose()};
        return step(built.rig, state, input, seconds);
    };
}

} // namespace

Shared<BuiltCamera> compileCamera(const Shared<Camera>& camera, const Program& program,
                                  const Shared<BuiltCamera>& before) {
    BuiltCamera built{camera, program.project.settings,
                      camera->ridesRail() ? findBuilt(program.rails, camera->rail) : nullptr,
                      findBuilt(program.subjects, camera->subject)};
    const auto inputs = [](const BuiltCamera& of) { return std::tie(of.source, of.settings, of.rail, of.subject); };
    if (before && inputs(*before) == inputs(built))
        return before;

    built.rig = {camera->body,
                 {camera->aimType(), camera->up, camera->target},
                 camera->lens,
                 built.rail ? &built.rail->tables : nullptr};
    built.problem = problemOf(built);
    if (!built.problem.empty())
        return share(std::move(built));

    const Shared<BuiltRail> clock = clockOf(built);
    const double duration = camera->duration.value_or(clock ? clock->tables.duration : 1);
    const double fps = built.settings->fps;
    if (LazyTake::frameCount(duration, fps) > LazyTake::mostFrames)
        built.problem = fmt::format("{:g} s at {} fps is over the limit of {} frames. Shorten its duration", duration,
                                    fps, LazyTake::mostFrames);
    else
        built.take = std::make_shared<const LazyTake>(fps, duration, clock && isWholeLaps(duration, clock->tables),
                                                      stepperOf(built));
    return share(std::move(built));
}

} // namespace railwright
