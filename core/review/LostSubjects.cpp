// The rules "subject-hidden" and "subject-offscreen".

#include "core/review/Body.h"
#include "core/review/Visibility.h"

namespace railwright {

namespace {

/// Seconds of sight, as between slats, that are too few to count.
constexpr double glimpse = 0.1;

std::optional<Finding> judgeHidden(const Screening& screening, std::size_t index, const runtime::SubjectPose& pose) {
    const std::optional<Occlusion> hidden = occlusionOf(screening, index, pose);
    if (!hidden)
        return std::nullopt;
    return Finding{.rule = Rule::SubjectHidden,
                   .value = hidden->shareSeen,
                   .gravity = -hidden->shareSeen,
                   .object = hidden->occluder};
}

std::optional<Finding> judgeOffscreen(const Screening& screening, std::size_t index, const runtime::SubjectPose& pose) {
    const runtime::Frame& frame = screening.frames[index];
    if (bodyInFrame(frame, pose).shows())
        return std::nullopt;
    const double outside = degreesOutside(frame, pose.position + worldUp * (pose.height / 2));
    return Finding{.rule = Rule::SubjectOffscreen, .value = outside, .gravity = outside};
}

/// The spans in which `judge` faults a subject that should be shown, if they outlast the grace or fill a shot.
template <class Judge>
std::vector<Finding> findLost(const Screening& screening, const Judge& judge) {
    std::vector<Finding> all;
    for (const auto& subject : screening.watchedSubjects()) {
        std::vector<Finding> findings;
        for (std::size_t index = 0; index < screening.frames.size(); ++index) {
            if (!screening.watches(index, *subject))
                continue;
            screening.progress.mayGoOn();
            const runtime::Frame& frame = screening.frames[index];
            const runtime::SubjectPose pose = subject->poseAt(frame.time);
            if (std::optional<Finding> moment =
                    isFirstPerson(frame, pose) ? std::nullopt : judge(screening, index, pose)) {
                moment->start = moment->end = moment->worstAt = frame.time;
                moment->subject = subject->source->name;
                note(findings, *moment, std::max(glimpse, 1 / screening.take.fps));
            }
        }
        std::ranges::copy_if(findings, std::back_inserter(all), [&](const Finding& finding) {
            const double lasts = finding.end - finding.start + 1 / screening.take.fps;
            const auto isCut = [&](std::size_t index) {
                return index == 0 || index == screening.frames.size() || screening.frames[index].cut;
            };
            return lasts > screening.limits.grace + 1e-9 ||
                   (isCut(screening.indexAt(finding.start)) && isCut(screening.indexAt(finding.end) + 1));
        });
    }
    return all;
}

std::string adviceOnAim(Screening::Showing showing) {
    const Camera& camera = *showing.camera->source;
    if (showing.outgoing != nullptr)
        return "This is in a blend. Cut instead, or bring the two cameras closer";
    if (camera.aimType() != AimType::Subject)
        return fmt::format("Aim \"{}\" at it or widen the FOV, or give the camera no subject", camera.name);
    if (!camera.group.empty())
        return fmt::format("Draw \"{}\" back, or raise its widest FOV", camera.name);
    return fmt::format("Give \"{}\" less damping, look-ahead or dead zone, or a wider FOV", camera.name);
}

} // namespace

std::vector<Finding> findHiddenSubjects(const Screening& screening) {
    std::vector<Finding> findings = findLost(screening, judgeHidden);
    for (Finding& finding : findings) {
        const std::string worst = finding.value == 0 ? "none" : fmt::format("{:.0f}%", 100 * finding.value);
        const Screening::Showing showing = screening.showingIn(finding);
        finding.message = fmt::format(R"("{}" is hidden behind "{}": at worst {} of it shows. {}{}.)", finding.subject,
                                      finding.object, worst, adviceOnPath(showing),
                                      showing.outgoing == nullptr ? ", or fade occluders" : "");
    }
    return findings;
}

std::vector<Finding> findOffscreenSubjects(const Screening& screening) {
    std::vector<Finding> findings = findLost(screening, judgeOffscreen);
    for (Finding& finding : findings) {
        const std::size_t index = screening.indexAt(finding.worstAt);
        const runtime::Frame& frame = screening.frames[index];
        const Screening::Showing showing = screening.showing(index);
        finding.object = finding.subject;
        if (bodyInFrame(frame, findBuilt(screening.program.subjects, finding.subject)->poseAt(frame.time)).pastFar)
            finding.message = fmt::format(R"("{}" is beyond the far plane, at {:g} m. Raise the far plane of "{}".)",
                                          finding.subject, frame.farPlane, showing.camera->source->name);
        else
            finding.message = fmt::format("\"{}\" is out of the picture, by up to {:.0f}°. {}.", finding.subject,
                                          finding.value, adviceOnAim(showing));
    }
    return findings;
}

} // namespace railwright
