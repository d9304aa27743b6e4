#include "core/check/measures/Continuity.h"

#include "core/check/measures/SubjectInFrame.h"

namespace railwright {

namespace {

/// The other end of the line that a cut has to respect, given the outgoing picture's main subject.
const BuiltSubject* secondOf(const Program& program, const CutSide& before, const CutSide& after) {
    if (after.main != before.main)
        return after.main;
    const BuiltSubject* partner = partnerOf(program, *before.main, after.frame.time);
    const auto inBoth = std::ranges::find_if(before.shown, [&](const BuiltSubject* other) {
        return other != before.main && std::ranges::count(after.shown, other) > 0;
    });
    return partner != nullptr || inBoth == before.shown.end() ? partner : *inBoth;
}

} // namespace

CutChange changeAcross(const runtime::Frame& before, const runtime::Frame& after, Vec3 point) {
    const auto spanIn = [&](const runtime::Frame& frame) {
        return distance(frame.position, point) * std::tan(radians(frame.fov.vertical) / 2);
    };
    return {angleBetween(before.position - point, after.position - point),
            std::max(spanIn(before) / spanIn(after), spanIn(after) / spanIn(before))};
}

double ActionLine::degreesOff(Vec3 eye) const {
    return degrees(std::asin(std::clamp(dot(unit(across(eye - lerp(from, to, 0.5), worldUp)), left()), -1.0, 1.0)));
}

CutSide::CutSide(const Program& program, const runtime::Frame& picture, const BuiltSubject* subject)
    : frame(picture), main(subject) {
    std::multimap<double, const BuiltSubject*> byAngle;
    for (const auto& other : program.subjects) {
        if (!other->problem.empty())
            continue;
        if (const runtime::SubjectPose pose = other->poseAt(frame.time);
            subjectInFrame(frame, pose).shows() && !isFirstPerson(frame.position, pose))
            byAngle.emplace(angleBetween(forwardOf(frame.rotation), aimPoint(pose) - frame.position), other.get());
    }
    for (const auto& [angle, other] : byAngle)
        shown.push_back(other);
    if (std::ranges::count(shown, main) == 0)
        main = shown.empty() ? nullptr : shown.front();
}

CutSide::CutSide(const CheckContext& context, std::size_t index)
    : CutSide(context.program, context.frames[index], context.subjectOf(index)) {}

std::optional<LineCrossing> lineCrossedBy(const Program& program, const CutSide& before, const CutSide& after) {
    constexpr double onTheLine = 5; // A camera within this many degrees of the line is on neither side.
    const BuiltSubject* first = before.main;
    const BuiltSubject* second = first != nullptr && after.main != nullptr ? secondOf(program, before, after) : nullptr;
    const double time = after.frame.time;
    const auto jumps = [&](const BuiltSubject* subject) {
        return subject->jumpsBy(before.frame.time) != subject->jumpsBy(time);
    };
    if (second == nullptr || jumps(first) || jumps(second) || !shareScene(first->poseAt(time), second->poseAt(time)))
        return std::nullopt;
    const ActionLine line{first->poseAt(time).position, second->poseAt(time).position};
    const double from = line.degreesOff(before.frame.position);
    const double to = line.degreesOff(after.frame.position);
    const double off = std::min(std::abs(from), std::abs(to));
    return from * to < 0 && off > onTheLine ? std::optional(LineCrossing{first, second, line, off}) : std::nullopt;
}

bool breaksContinuity(const Program& program, const CutSide& before, const CutSide& after) {
    CheckSettings limits = program.project.settings->check;
    limits.cutAngle *= 1.1;
    limits.cutSize *= 1.1;
    const bool jumps = std::ranges::any_of(std::array{before.main, after.main}, [&](const BuiltSubject* subject) {
        return std::ranges::count(before.shown, subject) > 0 && std::ranges::count(after.shown, subject) > 0 &&
               changeAcross(before.frame, after.frame, aimPoint(subject->poseAt(before.frame.time))).isJump(limits);
    });
    return jumps || lineCrossedBy(program, before, after);
}

} // namespace railwright
