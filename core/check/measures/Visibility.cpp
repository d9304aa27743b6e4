#include "core/check/measures/Visibility.h"

#include "core/bake/Pick.h"
#include "core/check/measures/SubjectInFrame.h"
#include "core/scene/Shapes.h"

namespace railwright {
namespace {

/// Returns the first surface between the eye and a point, ignoring surfaces that are faded enough to see through.
std::optional<Hit> occluderOf(Vec3 point, Vec3 eye, const SceneSnapshot& obstacles, const FrameNotes& notes) {
    return obstacles.firstHitWhere(Ray::between(eye, point),
                                   [&](const Hit& hit) { return isOpaqueAfterFading(hit, notes); });
}

} // namespace

std::optional<Occlusion> occlusionOf(const BodyPoints& body, Vec3 eye, const SceneSnapshot& occluders,
                                     const FrameNotes& notes, double enough) {
    std::optional<Hit> occluder;
    const auto isSeen = [&](Vec3 point) {
        const std::optional<Hit> hit = occluderOf(point, eye, occluders, notes);
        if (hit && !occluder)
            occluder = hit;
        return !hit;
    };
    const bool headHidden = !body.head.empty() && std::ranges::none_of(body.head, isSeen);
    const auto places = static_cast<double>(body.whole.size());
    double seen = 0;
    for (const Vec3 point : body.whole)
        if (seen += isSeen(point) ? 1 : 0; !headHidden && seen >= enough * places - 1e-9)
            return std::nullopt;
    return occluder && !body.whole.empty() ? std::optional(Occlusion{seen / places, *occluder}) : std::nullopt;
}

std::optional<Occlusion> occlusionOf(const CheckContext& context, std::size_t frame, const BuiltSubject& subject) {
    const BodyPoints body = bodyInPicture(context.frames[frame], subject);
    if (body.whole.empty())
        return std::nullopt;
    return occlusionOf(body, context.frames[frame].position, context.occludersIn(frame, subject), context.notes[frame],
                       context.limits.visible);
}

Vec3 exposedPointOf(Vec3 target, const SceneSnapshot& obstacles, const runtime::Frame& frame) {
    constexpr double thickestInNearPlanes = 25; // The usual near plane gives 2.5 m, as in the clipping rule.
    const Ray towardsEye{target, unit(frame.position - target, worldUp), 0, distance(target, frame.position)};
    const PlacedModel* filmed =
        obstacles.enclosingModel(target, thickestInNearPlanes * frame.nearPlane, Surfaces::Clipping);
    const std::optional<Hit> surface = filmed != nullptr ? filmed->cast(towardsEye, Surfaces::Clipping) : std::nullopt;
    return towardsEye.at(std::min((surface ? surface->distance : 0) + frame.nearPlane / 10, towardsEye.to));
}

std::map<Ref, double> secondsInSight(const CheckContext& context) {
    std::map<Ref, double> seconds;
    const List<BuiltSubject> subjects = context.watchedSubjects();
    for (std::size_t index = 0; index < context.frames.size(); ++index) {
        context.progress.throwIfCancelled();
        const runtime::Frame& frame = context.frames[index];
        const auto count = [&](Ref watched, bool seen) { seconds[watched] += seen ? 1 / context.take.fps : 0; };
        for (const auto& subject : subjects) {
            if (!context.watches(index, *subject))
                continue;
            count(refTo(*subject->source),
                  !bodyInPicture(frame, *subject).whole.empty() && !occlusionOf(context, index, *subject));
        }
        const Camera& camera = *context.onScreen(index).camera->source;
        if (camera.aimType() != AimType::Point)
            continue;
        const SceneSnapshot obstacles = context.sceneryIn(index);
        count({Kind::Target, camera.id}, degreesOutside(frame, camera.aim.target) == 0 &&
                                             !occluderOf(exposedPointOf(camera.aim.target, obstacles, frame),
                                                         frame.position, obstacles, context.notes[index]));
    }
    return seconds;
}

} // namespace railwright
