#include "core/bake/Remarks.h"

#include "core/rail/Channels.h"

#include <fmt/format.h>

namespace railwright {

namespace {

/// About the span of two eyes. Past it the edges of a flat picture look stretched.
constexpr double fishEyedAbove = 120;

Remark remarkOnSpring(const runtime::Body& body, double fps) {
    // (1 + x) e^-x, the share of a jump that is left after x / sqrt(k) seconds, is 5% here.
    constexpr double settled = 4.743864518;
    Remark remark{fmt::format("Settles to within 5% in {:.2f} s.", settled / std::sqrt(body.stiffness))};
    if (body.type == BodyType::Spring && body.integrator == runtime::Integrator::Euler) {
        const double ringing = std::sqrt(body.stiffness / runtime::eulerRingsAbove(1));
        const double blowing = std::sqrt(body.stiffness / runtime::eulerBlowsUpAbove(1));
        remark.text += fmt::format(
            " It rings below {:.1f} fps and blows up below {:.1f} fps, as in a frame longer than {:.0f} ms.", ringing,
            blowing, 1000 / blowing);
        remark.warning = ringing > std::min(fps, 20.0);
    }
    return remark;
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

Remark remarkOnRail(const BuiltRail& rail, Ref ref, std::string_view key) {
    const runtime::Rail& tables = rail.tables;
    if (key == "duration" && tables.duration > 0)
        return {fmt::format("{:.1f} m in {:.2f} s, {:.1f} m/s", tables.length, tables.duration,
                            tables.length / tables.duration)};
    if (key == "time" && ref.kind == Kind::Point && jumpsAt(rail, ref.index))
        return {"Its neighbour is at the same place and time with other keys, so they jump. Give both a time to pan or "
                "zoom on the spot.",
                true};
    if (key == "time" && ref.kind == Kind::Point && !rail.source->isGuide(ref.index))
        return {fmt::format("Reached at {:.2f} s, {:.1f} m along", rail.arrivals[ref.index].time,
                            rail.arrivals[ref.index].distance)};
    return {};
}

} // namespace

Remark remarkOnFov(runtime::Fov fov, runtime::FovAxis given) {
    const bool fishEyed = fov.horizontal > fishEyedAbove;
    const bool vertical = given == runtime::FovAxis::Vertical;
    return {fmt::format("{:.1f}° {}{}", vertical ? fov.horizontal : fov.vertical, vertical ? "horizontal" : "vertical",
                        fishEyed ? ": fish-eyed edges" : ""),
            fishEyed};
}

Remark remarkOn(const Program& program, Ref ref, std::string_view key) {
    if (const Shared<BuiltRail> rail = findBuilt(program.rails, ref.id); rail && rail->hasShape())
        return remarkOnRail(*rail, ref, key);
    const Settings& settings = *program.project.settings;
    if (const Shared<BuiltCamera> camera = findBuilt(program.cameras, ref.id)) {
        const runtime::Lens& lens = camera->source->lens;
        if (key == "lens.fov" && camera->hasKeyedFov())
            return {"At the playhead. The rail's points key it, so change it there."};
        if (key == "lens.fov")
            return remarkOnFov(fovOf(lens.fov, lens.fovAxis, settings.aspect.ratio()), lens.fovAxis);
        if (key == "collision.radius" && !camera->source->radius)
            return {fmt::format("{:.3f} m, which holds the near plane", camera->rig.collision.radius)};
        if (key == "body.stiffness")
            return remarkOnSpring(camera->source->body, settings.fps);
    }
    const auto solid = std::ranges::find(program.scenery->solids, ref, &Solid::owner);
    if (key == "scale" && solid != program.scenery->solids.end()) {
        const Vec3 size = solid->bounds().high - solid->bounds().low;
        return {fmt::format("{:.4g} × {:.4g} × {:.4g} m, {} triangles", size.x, size.y, size.z,
                            solid->model->mesh().triangles.size())};
    }
    return {};
}

} // namespace railwright
