#include "core/review/Visibility.h"

#include "core/review/Body.h"
#include "core/scene/Shapes.h"

namespace railwright {
namespace {

/// The first surface between the eye and a point that has not been faded enough to see through.
std::optional<Hit> occluderOf(const Screening& screening, std::size_t frame, Vec3 point) {
    constexpr double seenThrough = 0.5;
    const FrameNotes& notes = screening.notes[frame];
    return screening.program.obstacles->firstHitWhere(screening.frames[frame].position, point, [&](const Hit& hit) {
        const auto faded =
            std::ranges::find_if(notes.faded, [&](const Faded& object) { return object.is({hit.owner, hit.part}); });
        const double opacity = (faded != notes.faded.end() ? faded->opacity : 1) *
                               (notes.fadeDistance > 0 ? nearOpacity(hit.distance, notes.fadeDistance) : 1);
        return opacity > seenThrough;
    });
}

} // namespace

/// Looks at three columns of five places on the body, from the top down, until enough have been seen.
std::optional<Occlusion> occlusionOf(const Screening& screening, std::size_t frame,
                                     const runtime::SubjectPose& subject) {
    constexpr int rows = 5;
    constexpr std::array columns{0.0, -0.7, 0.7};
    constexpr double places = rows * columns.size();
    const runtime::Frame& camera = screening.frames[frame];
    const BodyInFrame body = bodyInFrame(camera, subject);
    if (!body.shows())
        return std::nullopt;

    const Vec3 side = unit(cross(subject.position - camera.position, worldUp), rightOf(camera.rotation)) *
                      figureRadius(subject.height);
    std::string occluder;
    int seen = 0;
    for (int row = 0; row < rows; ++row) {
        const Vec3 middle = subject.position + worldUp * std::lerp(body.high, body.low, (row + 0.5) / rows);
        for (const double column : columns) {
            if (const std::optional<Hit> hit = occluderOf(screening, frame, middle + side * column))
                occluder = occluder.empty() ? hit->object : occluder;
            else if (++seen >= screening.limits.visible * places - 1e-9)
                return std::nullopt;
        }
    }
    return Occlusion{seen / places, occluder};
}

Vec3 exposedPointOf(Vec3 target, const Obstacles& obstacles, const runtime::Frame& frame) {
    constexpr double thickestInNearPlanes = 25; // 2.5 m for the usual near plane, as in the clipping rule.
    const Ray towardsEye{target, unit(frame.position - target, worldUp), 0, distance(target, frame.position)};
    const Solid* filmed = obstacles.solidRound(target, thickestInNearPlanes * frame.nearPlane);
    const std::optional<Hit> surface = filmed != nullptr ? filmed->cast(towardsEye) : std::nullopt;
    return towardsEye.at(std::min((surface ? surface->distance : 0) + frame.nearPlane / 10, towardsEye.to));
}

std::map<Ref, double> secondsInSight(const Screening& screening) {
    std::map<Ref, double> seconds;
    const List<BuiltSubject> subjects = screening.watchedSubjects();
    for (std::size_t index = 0; index < screening.frames.size(); ++index) {
        screening.progress.mayGoOn();
        const runtime::Frame& frame = screening.frames[index];
        const auto count = [&](Ref watched, bool seen) { seconds[watched] += seen ? 1 / screening.take.fps : 0; };
        for (const auto& subject : subjects) {
            if (!screening.watches(index, *subject))
                continue;
            const runtime::SubjectPose pose = subject->poseAt(frame.time);
            count(refTo(*subject->source), bodyInFrame(frame, pose).shows() && !occlusionOf(screening, index, pose));
        }
        if (const Camera& camera = *screening.showing(index).camera->source; camera.aimType() == AimType::Point)
            count(
                {Kind::Target, camera.id},
                degreesOutside(frame, camera.target) == 0 &&
                    !occluderOf(screening, index, exposedPointOf(camera.target, *screening.program.obstacles, frame)));
    }
    return seconds;
}

} // namespace railwright
