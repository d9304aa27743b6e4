// The rule "too-close": a camera that is not first-person is inside its subject, or almost so.

#include "core/check/measures/SubjectInFrame.h"
#include "core/check/rules/Rules.h"

namespace railwright {

namespace {

/// The cameras that are meant to be in a subject's head: those that want to be there whenever they are on screen.
std::map<Id, bool> firstPersonCameras(const CheckContext& context, const BuiltSubject& subject) {
    std::map<Id, bool> cameras;
    for (std::size_t index = 0; index < context.frames.size(); ++index) {
        const FrameNotes& notes = context.notes[index];
        if (bool& always = cameras.try_emplace(notes.camera, true).first->second; always)
            always = isFirstPerson(notes.ideal, subject.poseAt(context.frames[index].time));
    }
    return cameras;
}

} // namespace

std::vector<Finding> findCamerasTooClose(const CheckContext& context) {
    constexpr double oneEvent = 0.3;
    std::vector<Finding> all;
    for (const auto& subject : context.watchedSubjects()) {
        const std::map<Id, bool> firstPerson = firstPersonCameras(context, *subject);
        const std::string& name = subject->source->name;
        std::vector<Finding> findings;
        for (std::size_t index = 0; index < context.frames.size(); ++index) {
            const runtime::Frame& frame = context.frames[index];
            const runtime::SubjectPose pose = subject->poseAt(frame.time);
            if (!isTooClose(frame.position, pose) || !context.watches(index, *subject) ||
                context.hasFaded(index, *subject))
                continue;
            const CheckContext::OnScreen onScreen = context.onScreen(index);
            const auto isMeant = [&](const BuiltCamera* camera) {
                const auto found = camera != nullptr ? firstPerson.find(camera->source->id) : firstPerson.end();
                return found != firstPerson.end() && found->second;
            };
            const double gap = distance(frame.position, aimPoint(pose));
            if (!isMeant(onScreen.camera) && !isMeant(onScreen.outgoing))
                addOrMerge(findings, {Rule::TooClose, frame.time, frame.time, frame.time, gap, -gap, name, name},
                           oneEvent);
        }
        all.insert(all.end(), findings.begin(), findings.end());
    }
    for (Finding& finding : all) {
        const CheckContext::OnScreen onScreen = context.onScreenIn(finding);
        const Camera& camera = *onScreen.camera->source;
        const bool chases = onScreen.outgoing == nullptr && camera.follows();
        finding.message = fmt::format(
            "The camera comes within {:.0f} cm of where it aims on \"{}\". {}.", finding.value * 100, finding.subject,
            chases ? fmt::format("Keep \"{}\" further away, or give this place another camera", camera.name)
                   : adviceOnPath(onScreen));
    }
    return all;
}

} // namespace railwright
