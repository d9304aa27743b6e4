#include "core/bake/CompileDirector.h"

#include "core/bake/CompileCamera.h"
#include "core/bake/TakeSimulator.h"

namespace railwright {

namespace {

std::string problemOfDirector(const BuiltDirector& built, const CompileContext& context) {
    const Director& director = *built.source;
    std::vector problems{problemWith(built.subject, Kind::Subject, director.subject),
                         problemWith(built.cameras.front(), Kind::Camera, director.camera)};
    for (const Zone& zone : director.zones)
        if (const std::string problem = problemWith(context.cameras.find(zone.camera), Kind::Camera, zone.camera);
            !problem.empty())
            problems.push_back(fmt::format("zone \"{}\": {}", zone.name, problem));
    for (std::size_t index = 0; index < director.transitions.size(); ++index)
        for (const std::string& name : {director.transitions[index].from, director.transitions[index].to})
            if (!name.empty() && !context.cameras.find(name))
                problems.push_back(fmt::format("transition {}: its camera \"{}\" does not exist", index + 1, name));
    return firstProblem(std::move(problems));
}

runtime::DirectorSettings rulesOf(const Director& director) {
    const std::vector<std::string> names = director.cameraNames();
    // A camera that only a transition names gets an id that no choice of the director has.
    const auto idOf = [&](const std::string& name) {
        return static_cast<runtime::CameraId>(std::ranges::find(names, name) - names.begin());
    };
    const auto idOrAny = [&](const std::string& name) {
        return name.empty() ? std::nullopt : std::optional(idOf(name));
    };
    std::vector<runtime::Zone> zones;
    for (const Zone& zone : director.zones) {
        std::vector<Vec3> corners = zone.corners();
        for (Vec3& corner : corners)
            corner.y = 0;
        zones.push_back({zone.name, idOf(zone.camera), std::move(corners), zone.position.y - zone.size.y / 2,
                         zone.position.y + zone.size.y / 2, zone.margin, zone.priority, zone.state});
    }
    runtime::DirectorSettings rules{0, director.blend, runtime::ZoneMap(std::move(zones))};
    for (const Transition& transition : director.transitions)
        rules.transitions.push_back({idOrAny(transition.from), idOrAny(transition.to),
                                     transition.blend.value_or(director.blend), transition.curve, transition.route});
    return rules;
}

} // namespace

Shared<BuiltDirector> compileDirector(const Shared<Director>& director, const CompileContext& context,
                                      const Shared<BuiltDirector>& before) {
    BuiltDirector built{.source = director,
                        .settings = context.program.project.settings,
                        .subject = context.subjects.find(director->subject),
                        .recording = context.program.recording};
    for (const std::string& name : director->cameraNames())
        built.cameras.push_back(context.cameras.find(name));
    built.scenery = director->usesLevel() ? context.program.sceneryAround(built.subject.get()) : nullptr;
    built.problem = problemOfDirector(built, context);
    const auto inputs = [](const BuiltDirector& of) {
        return std::tie(of.source, of.subject, of.recording, of.scenery, of.problem);
    };
    const bool same = before && inputs(*before) == inputs(built);
    if (same && before->settings == built.settings && before->cameras == built.cameras)
        return before;
    if (!built.problem.empty())
        return share(std::move(built));
    // A change to the frame rate or the aspects gives every camera a new take.
    if (same && bakesAlike(before->cameras, built.cameras)) {
        built.rules = before->rules;
        built.take = before->take;
        return share(std::move(built));
    }

    const double busy = built.subject->busyUntil();
    const double duration =
        built.recording ? built.recording->longest() : director->duration.value_or(busy > 0 ? busy : 1);
    built.problem = problemWithLength(duration, built.settings->fps);
    if (built.problem.empty()) {
        built.rules = share(rulesOf(*director));
        built.take = std::make_shared<const LazyTake>(built.settings->fps, duration, false, TakeSimulator(built),
                                                      previewLimitsFor(built.cameras, built.settings->fps));
    }
    return share(std::move(built));
}

} // namespace railwright
