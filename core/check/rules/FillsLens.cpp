// The rule "fills-lens": something is so near to the camera that the picture shows little else.

#include "core/bake/Pick.h"
#include "core/check/rules/Rules.h"
#include "core/scene/Shapes.h"

namespace railwright {

namespace {

/// The share of the picture that fills it: for someone who has merely come in the way, and for anything else.
constexpr double shareOfIntruder = 0.5;
constexpr double shareOfAnything = 0.9;
/// What is near: a share of a subject's height, and for scenery a multiple of the project's clearance. A close-up may
/// come twice as near to whom it means to show.
constexpr double reachInHeights = 0.6;
constexpr double reachInClearances = 3;

/// Returns a finding for one frame if surfaces no deeper in it than `reach` cover at least the share `enough` of it.
std::optional<Finding> coverageIn(const CheckContext& context, std::size_t index, const SceneSnapshot& things,
                                  double reach, double enough) {
    constexpr int columns = 6;
    constexpr int rows = 5;
    const runtime::Frame& frame = context.frames[index];
    const View view = View::through(frame, halfSizeOf(frame));
    std::optional<Hit> nearest;
    double share = 1;
    for (int cell = 0; cell < columns * rows; ++cell) {
        const auto [row, column] = std::div(cell, columns);
        Ray ray = view.rayThrough({view.size.x * (column + 0.5) / columns, view.size.y * (row + 0.5) / rows});
        ray.to = std::min(ray.to, reach / dot(ray.direction, forwardOf(frame.rotation)));
        const std::optional<Hit> hit =
            things.firstHitWhere(ray, [&](const Hit& each) { return isOpaqueAfterFading(each, context.notes[index]); });
        if (hit && (!nearest || hit->distance < nearest->distance))
            nearest = hit;
        if (share -= hit ? 0 : 1.0 / (columns * rows); share < enough - 1e-9)
            return std::nullopt;
    }
    return Finding{Rule::FillsLens, frame.time, frame.time, frame.time, share, share, nearest.value_or(Hit()).object};
}

std::optional<Finding> filledBySubject(const CheckContext& context, std::size_t index, const BuiltSubject& subject) {
    const runtime::Frame& frame = context.frames[index];
    const runtime::SubjectPose pose = subject.poseAt(frame.time);
    const double reach = reachInHeights * pose.height;
    // An arm or a tail may reach well outside the capsule.
    const double gap = gapToFigure(pose, frame.position);
    if (!subject.body.asset || gap > reach + pose.height || context.isUnseen(index, subject))
        return std::nullopt;
    std::vector<PlacedModel> body;
    for (const Shared<Model>& model : subject.body.asset->models())
        body.push_back(placedAt(subject.body, model, frame.time));
    const CheckContext::OnScreen onScreen = context.onScreen(index);
    const bool meant = onScreen.camera->isMeantToShow(subject) || context.watches(index, subject) ||
                       (onScreen.outgoing != nullptr && onScreen.outgoing->isMeantToShow(subject));
    // From inside a body, none of its surfaces is drawn, but the camera has passed through them to get there.
    const bool inside = !meant && gap <= 0 && context.notes[index].fadeDistance == 0;
    std::optional<Finding> moment =
        inside ? Finding{Rule::FillsLens, frame.time, frame.time, frame.time, 1, 1}
               : coverageIn(context, index, SceneSnapshot().with(std::move(body)), meant ? reach / 2 : reach,
                            meant ? shareOfAnything : shareOfIntruder);
    if (moment)
        moment->object = moment->subject = subject.source->name;
    return moment;
}

/// A camera that aims at a point close by means to show what is there. So does a player who sees through the subject's
/// eyes, and walks up to a wall.
std::optional<Finding> filledByScenery(const CheckContext& context, std::size_t index) {
    const double reach = reachInClearances * context.limits.clearance;
    const CheckContext::OnScreen onScreen = context.onScreen(index);
    const BuiltCamera& camera = *onScreen.camera;
    const runtime::Frame& frame = context.frames[index];
    if (camera.rig.takesLook() && context.isUnseen(index, *camera.subject))
        return std::nullopt;
    const std::optional<std::size_t> entry = camera.aimedTargetAt(onScreen.railTime);
    if (entry ? camera.keys->targets[*entry].type != runtime::AimTarget::Type::Path && !camera.targets[*entry]
              : camera.source->aimType() == AimType::Point) {
        if (distance(entry ? camera.keys->targets[*entry].point : camera.source->aim.target, frame.position) <
            2 * reach)
            return std::nullopt;
    }
    return coverageIn(context, index, context.program.sceneryAround(camera.subject.get())->at(frame.time), reach,
                      shareOfAnything);
}

} // namespace

std::vector<Finding> findFilledLenses(const CheckContext& context) {
    const double gap = std::max(0.3, 1 / context.take.fps);
    std::vector<Finding> findings;
    if (!context.program.scenery->instances().empty())
        findings = faultySpans(context, gap, [&](std::size_t index) { return filledByScenery(context, index); });
    // A pillar that wipes across the picture is no fault.
    std::erase_if(findings, [&](const Finding& span) { return span.end - span.start <= context.limits.grace + 1e-9; });
    for (const Shared<BuiltSubject>& subject : context.program.subjects)
        std::ranges::move(
            faultySpans(context, gap, [&](std::size_t index) { return filledBySubject(context, index, *subject); }),
            std::back_inserter(findings));
    for (Finding& finding : findings) {
        const CheckContext::OnScreen onScreen = context.onScreenIn(finding);
        const std::string& camera = onScreen.camera->source->name;
        finding.message = fmt::format(
            "\"{}\" is right in front of the lens, and fills {:.0f}% of the picture. {}.", finding.object,
            100 * finding.value,
            onScreen.outgoing != nullptr || onScreen.camera->source->recorded ? adviceOnPath(onScreen)
            : finding.subject.empty() ? fmt::format("Move or turn \"{}\" away from it", camera)
                                      : fmt::format(R"(Keep "{}" and "{}" further apart)", camera, finding.subject));
    }
    return findings;
}

} // namespace railwright
