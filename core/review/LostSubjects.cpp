// The rules "subject-hidden" and "subject-offscreen".

#include "core/review/Body.h"
#include "core/review/Screening.h"
#include "core/scene/Shapes.h"

namespace railwright {

namespace {

/// A surface with no more than this opacity can be seen through.
constexpr double seenThrough = 0.5;

/// Seconds of sight, as between slats, that are too few to count.
constexpr double glimpse = 0.1;

/// The first surface between the eye and a point that has not been faded.
std::optional<Hit> blocker(const Stage& stage, Vec3 eye, const FrameNotes& notes, Vec3 point) {
    constexpr double past = 0.002;
    Ray ray{eye, unit(point - eye), 0, distance(eye, point)};
    while (std::optional<Hit> hit = stage.cast(ray)) {
        const auto faded =
            std::ranges::find_if(notes.faded, [&](const Faded& object) { return object.is({hit->owner, hit->part}); });
        const double left = (faded != notes.faded.end() ? faded->opacity : 1) *
                            (notes.fadeDistance > 0 ? nearOpacity(hit->distance, notes.fadeDistance) : 1);
        if (left > seenThrough)
            return hit;
        ray.from = std::max(ray.from, hit->distance) + past;
    }
    return std::nullopt;
}

/// Looks at three columns of five places on the body, from the top down, until enough have been seen.
std::optional<Finding> judgeHidden(const Screening& screening, std::size_t index, const runtime::SubjectPose& pose) {
    constexpr int rows = 5;
    constexpr std::array columns{0.0, -0.7, 0.7};
    constexpr double places = rows * columns.size();
    const runtime::Frame& frame = screening.frames[index];
    const BodyInFrame body = bodyInFrame(frame, pose);
    if (!body.shows())
        return std::nullopt;

    const Vec3 side =
        unit(cross(pose.position - frame.position, worldUp), rightOf(frame.rotation)) * figureRadius(pose.height);
    Finding finding{.rule = Rule::SubjectHidden};
    int seen = 0;
    for (int row = 0; row < rows; ++row) {
        const Vec3 middle = pose.position + worldUp * std::lerp(body.high, body.low, (row + 0.5) / rows);
        for (const double column : columns) {
            if (const auto hit =
                    blocker(*screening.program.scenery, frame.position, screening.notes[index], middle + side * column))
                finding.object = finding.object.empty() ? hit->object : finding.object;
            else if (++seen >= screening.limits.visible * places - 1e-9)
                return std::nullopt;
        }
    }
    finding.value = seen / places;
    finding.gravity = -finding.value;
    return finding;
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
    for (const auto& subject : screening.program.subjects) {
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
