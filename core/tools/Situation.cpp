#include "core/tools/Situation.h"

#include "core/document/Transform.h"

namespace railwright {

namespace {

Ray below(Ray ray, std::optional<double> ceiling) {
    if (!ceiling)
        return ray;
    const double crossing =
        (*ceiling - ray.origin.y) / std::copysign(std::max(std::abs(ray.direction.y), 1e-12), ray.direction.y);
    if (std::signbit(ray.direction.y))
        ray.from = std::max(ray.from, crossing);
    else
        ray.to = std::min(ray.to, crossing);
    return ray;
}

} // namespace

std::optional<Vec3> meetPlane(const Ray& ray, Vec3 point, Vec3 normal) {
    const double facing = dot(normal, ray.direction);
    if (std::abs(facing) < 1e-6)
        return std::nullopt;
    const double metres = dot(normal, point - ray.origin) / facing;
    return metres >= ray.from && metres <= ray.to ? std::optional(ray.at(metres)) : std::nullopt;
}

std::optional<Spot> Situation::spotAt(Pixel pixel) const {
    const Ray ray = view.rayThrough(pixel);
    if (const std::optional<Hit> hit = stage.cast(below(ray, settings.cutaway)))
        return Spot{hit->position, hit->normal, hit->owner};
    const std::optional<Vec3> ground = meetPlane(ray, {}, worldUp);
    return ground ? std::optional(Spot{*ground}) : std::nullopt;
}

Vec3 Situation::spotAhead() const {
    constexpr double ahead = 5;
    constexpr double reach = 500;
    const Pixel pixel = addAt.value_or(view.size * 0.5);
    const std::optional<Spot> spot = spotAt(pixel);
    if (spot && (view.orthographic() || distance(spot->position, view.eye) < reach))
        return spot->normal.y > 0.5 ? spot->position : spot->position + spot->normal * 0.5;
    return view.rayThrough(pixel).at(ahead);
}

std::optional<Vec3> Situation::footOf(Vec3 point) const {
    if (const std::optional<double> floor = stage.floorBelow(point))
        return Vec3{point.x, *floor, point.z};
    return point.y >= 0 ? std::optional(Vec3{point.x, 0, point.z}) : std::nullopt;
}

bool Situation::watching(const BuiltCamera& camera) const {
    const Shared<LazyTake> watched = program->takeOf(active);
    return watched && watched->glimpse(time).notes.camera == camera.source->id;
}

Shared<LazyTake> Situation::takeShowing(const BuiltCamera& camera) const {
    if (!find(project().sequences, active))
        return camera.take;
    return watching(camera) ? program->takeOf(active) : nullptr;
}

Situation Situation::lookingPastSelection() const {
    Situation past = *this;
    past.stage = stage.without([&](const Solid& solid) { return selection.contains(solid.owner) || isSubject(solid); });
    return past;
}

Bounds Situation::boundsOf(const Selection& parts) const {
    const auto wanted = [&](Ref ref) { return parts.empty() ? !thingAt(project(), ref)->hidden : parts.contains(ref); };
    Bounds bounds;
    for (const Solid& solid : stage.solids)
        if (wanted(solid.owner))
            bounds.add(solid.heart());
    for (const auto& rail : project().rails)
        if (wanted(refTo(*rail)))
            for (const Point& point : rail->points)
                bounds.add(point.position);
    for (const auto& camera : program->cameras)
        if (const Shared<LazyTake> take = takeShowing(*camera); take && wanted(refTo(*camera->source)))
            bounds.add(take->glimpse(time).frame.position);
    for (const Ref ref : parts)
        if (ref.kind == Kind::Point || ref.kind == Kind::Target)
            if (const std::optional<Vec3> position = positionOf(project(), ref))
                bounds.add(*position);
    return bounds;
}

} // namespace railwright
