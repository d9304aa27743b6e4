#include "core/bake/CompileCamera.h"

#include "core/bake/CameraSimulator.h"
#include "core/rail/BindingCurve.h"
#include "core/rail/CameraChannels.h"
#include "core/rail/Pairing.h"

#include <railwright/SetSetting.h>

namespace railwright {

namespace {

std::vector<AimEntry> aimTrackOf(const Camera& camera) {
    std::vector<AimEntry> entries = camera.targets;
    std::ranges::stable_sort(entries, {}, &AimEntry::time);
    return entries;
}

Shared<runtime::CameraKeys> keysOf(const BuiltCamera& built) {
    using enum runtime::AimTarget::Type;
    const Camera& camera = *built.source;
    if (!camera.hasKeys())
        return nullptr;
    runtime::CameraKeys keys;
    for (const CameraChannel& channel : cameraChannels)
        keys.*channel.curve = curveOf(channel, camera.keys);
    for (const AimEntry& entry : aimTrackOf(camera)) {
        if (const Shared<BuiltSubject>& subject = built.targets[keys.targets.size()])
            keys.targets.push_back({entry.time, entry.blend, subject == built.subject ? OwnSubject : Point,
                                    aimPoint(subject->poseAt(0)), entry.subject, entry.onlyFocuses()});
        else
            keys.targets.push_back({entry.time, entry.blend, entry.target ? Point : Path, entry.target.value_or(Vec3()),
                                    entry.subject, entry.onlyFocuses()});
    }
    return share(std::move(keys));
}

Shared<runtime::Bindings> bindingsOf(const Camera& camera) {
    runtime::Bindings bindings;
    for (const CameraBinding& binding : camera.bindings)
        bindings.push_back({runtime::settableNamed(binding.setting), runtime::Binding::inputNamed(binding.input),
                            binding.input, curveOf(binding), binding.damping});
    return bindings.empty() ? nullptr : share(std::move(bindings));
}

std::string problemWithBindings(const Camera& camera) {
    if (camera.bindings.size() > runtime::Binding::mostInCamera)
        return fmt::format("its {} bindings are over the limit of {}", camera.bindings.size(),
                           runtime::Binding::mostInCamera);
    for (const CameraBinding& binding : camera.bindings) {
        if (std::ranges::count(camera.bindings, binding.setting, &CameraBinding::setting) > 1)
            return fmt::format("{} has two bindings. Remove one", binding.setting);
        if (binding.input == "speed" && camera.subject.empty())
            return fmt::format("{} is bound to the speed of its subject, and it has none", binding.setting);
    }
    return {};
}

/// Everyone may be locked on to while the user drives, and otherwise only those whom a kept run names.
List<BuiltSubject> lockTargetsOf(const Program& program) {
    std::set<std::string_view> names;
    for (const Shared<BuiltSubject>& subject : program.subjects)
        for (const PlayerAction& action : subject->actions)
            names.insert(action.lockOn);
    List<BuiltSubject> targets;
    std::ranges::copy_if(program.subjects, std::back_inserter(targets), [&](const Shared<BuiltSubject>& subject) {
        return (program.recording || names.contains(subject->source->name)) && subject->problem.empty();
    });
    return targets;
}

std::string problemWithReferences(const BuiltCamera& built) {
    const Camera& camera = *built.source;
    std::vector<std::string> problems{problemWithBindings(camera)};
    if (camera.ridesRail())
        problems.push_back(problemWith(built.rail, Kind::Rail, camera.rail));
    if (camera.hasGuide())
        problems.push_back(problemWith(built.guide, Kind::Rail, camera.guide));
    if (camera.needsSubject() || !camera.subject.empty())
        problems.push_back(problemWith(built.subject, Kind::Subject, camera.subject));
    for (std::size_t index = 0; index < built.group.size(); ++index)
        problems.push_back(problemWith(built.group[index], Kind::Subject, camera.group[index]));
    for (std::size_t index = 0; index < built.targets.size(); ++index)
        if (const std::string& name = built.keys->targets[index].subject; !name.empty())
            problems.push_back(problemWith(built.targets[index], Kind::Subject, name));
    for (const Shared<BuiltSubject>& member : built.script.party)
        problems.push_back(problemWith(member, Kind::Subject, member->source->name));
    if (built.script.party.size() > runtime::Party::most)
        problems.push_back(fmt::format("{} people speak, and a conversation camera films {} at most",
                                       built.script.party.size(), runtime::Party::most));
    return firstProblem(std::move(problems));
}

std::string problemOf(const BuiltCamera& built) {
    const Camera& camera = *built.source;
    if (camera.lens.nearPlane >= camera.lens.farPlane)
        return fmt::format("lens.near ({} m) must be less than lens.far ({} m)", camera.lens.nearPlane,
                           camera.lens.farPlane);
    if (const runtime::Body& orbit = camera.body; orbit.type == BodyType::Orbit && orbit.minPitch > orbit.maxPitch)
        return fmt::format("body.minPitch ({}°) must not be more than body.maxPitch ({}°)", orbit.minPitch,
                           orbit.maxPitch);
    const double stiffest = runtime::eulerBlowsUpAbove(1 / built.settings->fps);
    if (camera.hasEulerSpring() && camera.body.stiffness >= stiffest)
        return fmt::format("its Euler spring blows up at {} fps. Use the exact integrator, or a stiffness under {:.4g}",
                           built.settings->fps, stiffest);
    return problemWithReferences(built);
}

runtime::Rig rigOf(const BuiltCamera& built) {
    const Camera& camera = *built.source;
    runtime::Rig rig{camera, built.rail ? &built.rail->tables : nullptr, built.keys.get(), built.subject != nullptr,
                     built.pairing ? runtime::Guide{&built.guide->tables, built.pairing.get()} : runtime::Guide()};
    rig.bindings = built.bindings.get();
    rig.aim.type = camera.aimType();
    rig.collision.radius = camera.chosenRadius.value_or(built.nearRadius());
    // The document keeps a setting that does not apply, and the rig has it switched off.
    if (!camera.collides())
        rig.collision.mode = runtime::CollisionMode::Off;
    if (!camera.dampsVertically())
        rig.body.verticalDamping = 0;
    if (!camera.follows())
        rig.body.holdHeight = 0;
    if (!camera.hasBounds())
        rig.bounds.size = {};
    return rig;
}

bool isWholeLaps(double duration, const runtime::Rail& rail) {
    return rail.closed && duration > 0 && std::abs(std::remainder(duration, rail.duration)) < 1e-6;
}

/// Whether the camera is in the same state after `duration` seconds as at the start, so that its take can loop. A
/// spring starts at rest and ends in motion, and a subject's rail may last longer than the camera's take.
bool endsAsItBegan(const BuiltCamera& built, double duration) {
    const auto returns = [&](const Shared<BuiltSubject>& subject) {
        return !subject || (!subject->lastAction() && !subject->blocking->node && !subject->aimBone &&
                            (!subject->rail || isWholeLaps(duration, subject->rail->tables)));
    };
    return !built.source->remembers() && !built.source->hasKeys() &&
           (!built.source->needsSubject() || returns(built.subject)) && std::ranges::all_of(built.group, returns);
}

/// The length of a take whose camera gives none: that of its timing rail, or 1 s, but long enough for the camera's keys
/// and, unless it rides by time, for all that its subject does.
double naturalDuration(const BuiltCamera& built) {
    const Camera& camera = *built.source;
    const Shared<BuiltRail> clock = built.timingRail();
    double duration = std::max(clock ? clock->tables.duration : 1, built.script.duration);
    if (built.subject && !camera.ridesByTime())
        duration = std::max(duration, built.subject->busyUntil());
    for (const CameraKey& key : camera.keys)
        duration = std::max(duration, key.time);
    for (const AimEntry& entry : camera.targets)
        duration = std::max(duration, entry.time + entry.blend);
    return duration;
}

void addTake(BuiltCamera& built) {
    const Camera& camera = *built.source;
    const Shared<BuiltRail> clock = built.timingRail();
    const double duration =
        built.recording ? built.recording->longest() : camera.duration.value_or(naturalDuration(built));
    built.problem = problemWithLength(duration, built.settings->fps);
    if (!built.problem.empty())
        return;
    if (camera.keepSize)
        built.rig.lens.sizeDistance =
            distance(CameraSimulator(built).step(0, 0, 0).frame.position, aimPoint(built.subject->poseAt(0)));
    const bool loop =
        !built.recording && clock && isWholeLaps(duration, clock->tables) && endsAsItBegan(built, duration);
    built.take = std::make_shared<const LazyTake>(
        built.settings->fps, duration, loop,
        [simulator = CameraSimulator(built)](double time, double seconds) mutable {
            return simulator.step(time, time, seconds);
        },
        previewLimitsFor(built.stepCost(), built.settings->fps));
}

/// Whether the settings that baking reads are the same in both: the frame rate and the aspects.
bool bakesAlike(const Shared<Settings>& a, const Shared<Settings>& b) {
    return a == b ||
           std::tie(a->fps, a->aspect.text, a->otherAspects) == std::tie(b->fps, b->aspect.text, b->otherAspects);
}

} // namespace

bool bakesAlike(const List<BuiltCamera>& a, const List<BuiltCamera>& b) {
    const auto takeOf = [](const Shared<BuiltCamera>& camera) { return camera ? camera->take.get() : nullptr; };
    return std::ranges::equal(a, b, {}, takeOf, takeOf);
}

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
                      .guide = camera->hasGuide() ? context.rails.find(camera->guide) : nullptr,
                      .subject = context.subjects.find(camera->subject),
                      .solids = camera->collides() ? program.solids : nullptr,
                      .recording = program.recording,
                      .aspect = context.aspect,
                      .shippedAspects = context.shippedAspects};
    if (camera->usesLevel())
        built.scenery = context.bakedIn(program.sceneryAround(built.subject.get()));
    for (const AimEntry& entry : aimTrackOf(*camera))
        built.targets.push_back(context.subjects.find(entry.subject));
    if (camera->aimType() == AimType::Subject)
        for (const std::string& name : camera->group)
            built.group.push_back(context.subjects.find(name));
    if (camera->bodyHas(BodyTrait::TakesLook))
        built.lockTargets = lockTargetsOf(program);
    if (camera->converses())
        built.script = scriptOf(program, built.subject);
    const auto inputs = [](const BuiltCamera& of) {
        return std::tie(of.source, of.rail, of.guide, of.subject, of.group, of.targets, of.lockTargets, of.scenery,
                        of.solids, of.recording, of.script);
    };
    if (before && inputs(*before) == inputs(built) && bakesAlike(before->settings, built.settings)) {
        if (before->settings == built.settings)
            return before;
        built = *before;
        built.settings = program.project.settings;
        return share(std::move(built));
    }

    built.keys = keysOf(built);
    built.bindings = bindingsOf(*camera);
    if (built.guide && built.rail && built.guide->hasShape() && built.rail->hasShape())
        built.pairing = share(pairingOf(*built.guide, *built.rail));
    built.rig = rigOf(built);
    built.problem = problemOf(built);
    if (built.problem.empty())
        addTake(built);
    return share(std::move(built));
}

} // namespace railwright
