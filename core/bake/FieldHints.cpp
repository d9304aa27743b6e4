#include "core/bake/FieldHints.h"

#include "core/base/Words.h"
#include "core/document/Field.h"
#include "core/rail/Channels.h"

#include <fmt/format.h>

namespace railwright {

namespace {

/// A horizontal FOV in degrees, about the span of two eyes. In a wider flat picture, the edges look stretched.
constexpr double fishEyedAbove = 120;

FieldHint hintForSpring(const Camera& camera, double fps) {
    const runtime::Body& body = camera.body;
    // After x / sqrt(stiffness) seconds, the fraction of a jump that is left is (1 + x) e^-x. This x leaves 5%.
    constexpr double settled = 4.743864518;
    FieldHint hint{fmt::format("Settles to within 5% in {:.2f} s.", settled / std::sqrt(body.stiffness))};
    if (camera.hasEulerSpring()) {
        const double ringing = std::sqrt(body.stiffness / runtime::eulerRingsAbove(1));
        const double blowing = std::sqrt(body.stiffness / runtime::eulerBlowsUpAbove(1));
        hint.text += fmt::format(
            " It rings below {:.1f} fps and blows up below {:.1f} fps, as in a frame longer than {:.0f} ms.", ringing,
            blowing, 1000 / blowing);
        hint.warning = ringing > std::min(fps, 20.0);
    }
    return hint;
}

bool jumpsAt(const BuiltRail& rail, std::size_t index) {
    const std::vector<Point>& points = rail.source->points;
    const auto jumpsAfter = [&](std::size_t first) {
        const auto differs = [&](const Channel& channel) {
            return points[first].*channel.value && points[first + 1].*channel.value &&
                   points[first].*channel.value != points[first + 1].*channel.value;
        };
        return rail.arrivals[first + 1].time <= rail.arrivals[first].time + points[first].hold &&
               std::ranges::any_of(channels, differs);
    };
    return (index > 0 && jumpsAfter(index - 1)) || (index + 1 < points.size() && jumpsAfter(index));
}

FieldHint hintForRail(const BuiltRail& rail, Ref ref, std::string_view key) {
    const runtime::Rail& tables = rail.tables;
    if (key == "duration" && tables.duration > 0)
        return {fmt::format("{:.1f} m in {:.2f} s, {:.1f} m/s", tables.length, tables.duration,
                            tables.length / tables.duration)};
    if (const double fitted = key == "easeIn" ? rail.eases.in : rail.eases.out;
        (key == "easeIn" || key == "easeOut") &&
        fitted < std::get<double>(fieldOf<Rail>(key)->get(*rail.source)) - 1e-9)
        return {fmt::format("Shortened to {:.2f} s, which is all that the rail's times leave for it.", fitted), true};
    if (key == "time" && ref.kind == Kind::Point && jumpsAt(rail, ref.index))
        return {"Its neighbour is at the same place and time with other keys, so they jump. Give both a time to pan or "
                "zoom on the spot.",
                true};
    if (key == "time" && ref.kind == Kind::Point && !rail.source->isGuide(ref.index))
        return {fmt::format("Reached at {:.2f} s, {:.1f} m along", rail.arrivals[ref.index].time,
                            rail.arrivals[ref.index].distance)};
    return {};
}

FieldHint hintForLength(const Cue& line) {
    if (line.soundLength)
        return {fmt::format("Its sound lasts {:.2f} s.", *line.soundLength)};
    return line.duration ? FieldHint() : FieldHint{fmt::format("{:.2f} s", line.length())};
}

} // namespace

FieldHint hintForFov(runtime::Fov fov, runtime::FovAxis given) {
    const bool fishEyed = fov.horizontal > fishEyedAbove;
    const bool vertical = given == runtime::FovAxis::Vertical;
    return {fmt::format("{:.1f}° {}{}", vertical ? fov.horizontal : fov.vertical, vertical ? "horizontal" : "vertical",
                        fishEyed ? ": fish-eyed edges" : ""),
            fishEyed};
}

FieldHint hintFor(const Program& program, Ref ref, std::string_view key) {
    if (const Shared<BuiltRail> rail = findBuilt(program.rails, ref.id); rail && rail->hasShape())
        return hintForRail(*rail, ref, key);
    const Settings& settings = *program.project.settings;
    if (const Shared<BuiltCamera> camera = findBuilt(program.cameras, ref.id)) {
        const runtime::Lens& lens = camera->source->lens;
        const std::vector<CameraBinding>& bindings = camera->source->bindings;
        if (const auto bound = std::ranges::find(bindings, key, &CameraBinding::setting); bound != bindings.end())
            return {fmt::format("Follows {}. Change its curve under Bindings.", bound->input)};
        if (key == "lens.fov" && camera->hasKeyedFov())
            return {"At the playhead. It has keys, so change it in the timeline."};
        if (key == "lens.fov")
            return hintForFov(fovOf(lens.fov, lens.fovAxis, settings.aspect.ratio()), lens.fovAxis);
        if (key == "collision.radius" && !camera->source->chosenRadius)
            return {fmt::format("{:.3f} m, which holds the near plane", camera->rig.collision.radius)};
        if (key == "body.stiffness")
            return hintForSpring(*camera->source, settings.fps);
    }
    if (const Shared<BuiltSubject> subject = findBuilt(program.subjects, ref.id);
        subject && subject->character && (key == "gaits.walk" || key == "gaits.run")) {
        const Gait& gait = key == "gaits.walk" ? subject->character->gaits.walk() : subject->character->gaits.run();
        if (gait.clip != nullptr)
            return {fmt::format("Its natural speed is {:.2f} m/s.", gait.speed() * subject->source->model.scale)};
    }
    if (ref.kind == Kind::Cue && key == "duration")
        return hintForLength(find(program.project.sequences, ref.id)->cues.at(ref.index));
    const Instance* instance = ref.kind == Kind::Level ? program.scenery->instanceOf(ref) : nullptr;
    if (instance == nullptr)
        return {};
    const Mesh& mesh = instance->asset->stillModel().mesh();
    if (key == "path" && !mesh.warnings.empty())
        return {"In this file, " + joined(mesh.warnings, ". Also, ") + '.', true};
    if (key != "scale")
        return {};
    const Bounds bounds = PlacedModel{.placement = instance->placement}.toWorld(instance->asset->bounds());
    const Vec3 size = bounds.high - bounds.low;
    std::size_t triangles = 0;
    for (const auto& model : instance->asset->models())
        triangles += model->mesh().triangles.size();
    return {fmt::format("{:.4g} × {:.4g} × {:.4g} m, {} triangles", size.x, size.y, size.z, triangles)};
}

std::vector<std::string> namesInFiles(const Program& program, Ref ref, std::string_view key) {
    std::vector<const Skeleton*> skeletons;
    const Shared<BuiltSubject> subject = findBuilt(program.subjects, ref.id);
    if (subject && subject->character && key != "node")
        skeletons.push_back(&subject->character->asset->skeleton);
    for (const Instance& instance : program.scenery->instances())
        if (instance.owner == ref || (key == "node" && instance.animated))
            skeletons.push_back(&instance.asset->skeleton);

    std::set<std::string> names;
    for (const Skeleton* skeleton : skeletons) {
        if (key != "node" && key != "aimBone") {
            std::ranges::transform(skeleton->clips, std::inserter(names, names.end()), &AnimationClip::name);
            continue;
        }
        const std::vector<bool> moved = skeleton->movedNodes();
        for (std::size_t node = 0; node < moved.size(); ++node)
            if (moved[node] || key == "aimBone")
                names.insert(skeleton->nodes[node].name);
    }
    names.erase("");
    return {names.begin(), names.end()};
}

} // namespace railwright
