// The rule "jump-cut": a cut between two pictures so alike that it looks like a skip.

#include "core/review/Body.h"
#include "core/review/Screening.h"

namespace railwright {

namespace {

struct Focus {
    Vec3 position;
    std::string name;
};

/// What both sides of a cut may be pictures of: their subject, or else what is in the middle of the first.
std::optional<Focus> focusAt(const Screening& screening, std::size_t cut) {
    constexpr double openAir = 20;
    const runtime::Frame& before = screening.frames[cut - 1];
    const BuiltCamera& outgoing = *screening.showing(cut - 1).camera;
    const Shared<BuiltSubject>& incoming = screening.showing(cut).camera->subject;
    if (outgoing.subject && incoming && outgoing.subject != incoming)
        return std::nullopt;
    if (const Shared<BuiltSubject> subject = incoming ? incoming : outgoing.subject)
        return Focus{aimPoint(subject->poseAt(before.time)), subject->source->name};
    if (outgoing.source->aimType() == AimType::Point)
        return Focus{outgoing.source->target, {}};
    const Ray ray{before.position, forwardOf(before.rotation), before.nearPlane, before.farPlane};
    std::optional<Hit> hit = screening.program.obstacles->cast(ray);
    for (const auto& subject : screening.program.subjects)
        if (auto nearer =
                subject->solidAt(before.time).cast({ray.origin, ray.direction, ray.from, hit ? hit->distance : ray.to}))
            hit = std::move(nearer);
    return hit ? Focus{hit->position, hit->object} : Focus{ray.at(openAir), {}};
}

/// Whether the picture changes no more than from any frame to the next, as between two shots of one camera.
bool isSeamless(const Screening& screening, std::size_t cut) {
    const std::vector<runtime::Frame>& frames = screening.frames;
    const auto change = [&](std::size_t into) {
        const runtime::Frame& from = frames[into - 1];
        const runtime::Frame& to = frames[into];
        return Vec3{distance(from.position, to.position), angleBetween(from.rotation, to.rotation),
                    std::abs(from.fov.vertical - to.fov.vertical)};
    };
    const Vec3 usual = screening.movesInto(cut - 1) ? change(cut - 1) : Vec3();
    return std::ranges::all_of(coordinates, [&](auto axis) { return change(cut).*axis <= 2 * (usual.*axis) + 0.001; });
}

} // namespace

std::vector<Finding> findJumpCuts(const Screening& screening) {
    std::vector<Finding> findings;
    for (std::size_t cut = 1; cut < screening.frames.size(); ++cut) {
        const runtime::Frame& before = screening.frames[cut - 1];
        const runtime::Frame& after = screening.frames[cut];
        const std::optional<Focus> focus =
            after.cut && !isSeamless(screening, cut) ? focusAt(screening, cut) : std::nullopt;
        if (!focus || degreesOutside(before, focus->position) > 0 || degreesOutside(after, focus->position) > 0)
            continue;

        const auto spanIn = [&](const runtime::Frame& frame) {
            return distance(frame.position, focus->position) * std::tan(radians(frame.fov.vertical) / 2);
        };
        const double angle = angleBetween(before.position - focus->position, after.position - focus->position);
        const double size = std::max(spanIn(before) / spanIn(after), spanIn(after) / spanIn(before));
        if (angle >= screening.limits.cutAngle - 1e-9 || !(size < screening.limits.cutSize))
            continue;
        const std::string& camera = screening.showing(cut).camera->source->name;
        findings.push_back(
            {Rule::JumpCut,
             after.time,
             after.time,
             after.time,
             angle,
             1 - angle / screening.limits.cutAngle,
             focus->name.empty() ? camera : focus->name,
             {},
             fmt::format("The cut to \"{}\" moves only {:.0f}° round {} and changes its size by {:.0f}%, so it looks "
                         "like a skip. Move the camera at least {:g}° round, go closer or further, or blend.",
                         camera, angle, focus->name.empty() ? "what it shows" : '"' + focus->name + '"',
                         100 * (size - 1), screening.limits.cutAngle)});
    }
    return findings;
}

} // namespace railwright
