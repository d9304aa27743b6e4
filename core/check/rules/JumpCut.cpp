// The rule "jump-cut": a cut between two pictures that are so alike that the cut looks like a skip.

#include "core/check/measures/Continuity.h"
#include "core/check/measures/SubjectInFrame.h"
#include "core/check/rules/Rules.h"

namespace railwright {

namespace {

struct Focus {
    Vec3 position;
    std::string name;
};

/// Returns what the shots on both sides of a cut may be showing: their subject, or else the first shot's target or
/// whatever is in the middle of its picture. Returns nothing if the shots have different subjects.
std::optional<Focus> focusAt(const CheckContext& context, std::size_t cut) {
    constexpr double defaultFocusDistance = 20;
    const runtime::Frame& before = context.frames[cut - 1];
    const BuiltCamera& outgoing = *context.onScreen(cut - 1).camera;
    const auto subjectIn = [&](std::size_t frame) {
        const BuiltCamera& camera = *context.onScreen(frame).camera;
        return camera.source->converses() ? context.subjectOf(frame) : camera.subject.get();
    };
    const BuiltSubject* first = subjectIn(cut - 1);
    const BuiltSubject* second = subjectIn(cut);
    if (first != nullptr && second != nullptr && first != second)
        return std::nullopt;
    if (const BuiltSubject* subject = second != nullptr ? second : first)
        return Focus{aimPoint(subject->poseAt(before.time)), subject->source->name};
    if (outgoing.source->aimType() == AimType::Point)
        return Focus{outgoing.source->aim.target, {}};
    const Ray ray{before.position, forwardOf(before.rotation), before.nearPlane, before.farPlane};
    const std::optional<Hit> hit =
        context.program.seenBy(context.notes[context.indexAt(before.time)].camera, before.time).cast(ray);
    return hit ? Focus{hit->position, hit->object} : Focus{ray.at(defaultFocusDistance), {}};
}

/// Whether the picture changes at a cut about as little as between ordinary frames, as happens between two shots of the
/// same camera.
bool isSeamless(const CheckContext& context, std::size_t cut) {
    const std::vector<runtime::Frame>& frames = context.frames;
    const auto change = [&](std::size_t into) {
        const runtime::Frame& from = frames[into - 1];
        const runtime::Frame& to = frames[into];
        return Vec3{distance(from.position, to.position), angleBetween(from.rotation, to.rotation),
                    std::abs(from.fov.vertical - to.fov.vertical)};
    };
    const Vec3 usual = context.movesInto(cut - 1) ? change(cut - 1) : Vec3();
    return std::ranges::all_of(coordinates, [&](auto axis) { return change(cut).*axis <= 2 * (usual.*axis) + 0.001; });
}

} // namespace

std::vector<Finding> findJumpCuts(const CheckContext& context) {
    std::vector<Finding> findings;
    for (std::size_t cut = 1; cut < context.frames.size(); ++cut) {
        const runtime::Frame& before = context.frames[cut - 1];
        const runtime::Frame& after = context.frames[cut];
        const std::optional<Focus> focus =
            after.cut && !isSeamless(context, cut) ? focusAt(context, cut) : std::nullopt;
        if (!focus || degreesOutside(before, focus->position) > 0 || degreesOutside(after, focus->position) > 0)
            continue;

        const CutChange change = changeAcross(before, after, focus->position);
        if (!change.isJump(context.limits))
            continue;
        const auto [angle, size] = change;
        const std::string& camera = context.onScreen(cut).camera->source->name;
        findings.push_back(
            {Rule::JumpCut,
             after.time,
             after.time,
             after.time,
             angle,
             1 - angle / context.limits.cutAngle,
             focus->name.empty() ? camera : focus->name,
             {},
             fmt::format("The cut to \"{}\" moves only {:.0f}° round {} and changes its size by {:.0f}%, so it looks "
                         "like a skip. Move the camera at least {:g}° round, go closer or further, or blend.",
                         camera, angle, focus->name.empty() ? "what it shows" : '"' + focus->name + '"',
                         100 * (size - 1), context.limits.cutAngle)});
    }
    return findings;
}

} // namespace railwright
