#include "core/bake/Stretches.h"

#include "core/bake/CompileContext.h"
#include "core/bake/Partners.h"
#include "core/bake/cast/Figures.h"

#include <numeric>
#include <railwright/shots/ShotSizes.h>

namespace railwright {

namespace {

/// The depth of a subject in a picture, if any of its upper half is in the picture.
std::optional<double> depthShown(const runtime::Frame& frame, const BuiltSubject& subject) {
    const runtime::SubjectPose pose = subject.poseAt(frame.time);
    const double radius = runtime::figureRadius(pose.height);
    for (const double share : {0.9, 0.6}) {
        const Vec3 seen = inverse(frame.rotation) * (pose.position + worldUp * (share * pose.height) - frame.position);
        if (seen.z < 0 && std::abs(seen.x) < radius - seen.z * runtime::halfSpanOf(frame.fov.horizontal) &&
            std::abs(seen.y) < radius - seen.z * runtime::halfSpanOf(frame.fov.vertical))
            return -seen.z;
    }
    return std::nullopt;
}

runtime::PartnerShown howShown(const runtime::Frame& frame, const BuiltSubject& subject, const BuiltSubject& partner) {
    constexpr Range abreast{0.75, 1.5}; // The partner's depth over the subject's.
    const std::optional<double> own = depthShown(frame, subject);
    const std::optional<double> other = depthShown(frame, partner);
    if (!own || !other || *other > abreast.most * *own)
        return runtime::PartnerShown::Not;
    return *other < abreast.least * *own ? runtime::PartnerShown::InFront : runtime::PartnerShown::Beside;
}

/// Whom a subject faces, or else the nearest who is in the same scene.
const BuiltSubject* otherEndOfLine(const Program& stage, const BuiltSubject& subject, double time) {
    if (const BuiltSubject* faced = partnerOf(stage, subject, time))
        return faced;
    const Shared<BuiltSubject> nearest = nearestTo(stage, subject, time);
    return nearest && shareScene(subject.poseAt(time), nearest->poseAt(time)) ? nearest.get() : nullptr;
}

/// Gives a stretch its line, which runs to a partner, or towards a yaw if there is none.
runtime::Stretch withLine(runtime::Stretch stretch, const BuiltSubject* partner, double yaw,
                          const std::function<Vec3(double)>& feetAt) {
    constexpr double pairsInSecond = 2.5; // The steps come in pairs, so there is a sample in the middle.
    constexpr double mostPairs = 50;
    if (partner != nullptr) {
        stretch.partner = partner->source->name;
        stretch.partnerHeight = partner->source->height;
    }
    const int steps = 2 * static_cast<int>(std::clamp((stretch.end - stretch.start) * pairsInSecond, 1.0, mostPairs));
    for (int step = 0; step <= steps; ++step) {
        const double time = std::lerp(stretch.start, stretch.end, 1.0 * step / steps);
        const Vec3 feet = feetAt(time);
        stretch.samples.push_back({feet, partner != nullptr ? partner->poseAt(time).position : feet + heading(yaw)});
    }
    const runtime::LineSample first = stretch.samples.front();
    if (std::ranges::all_of(stretch.samples, [&](const runtime::LineSample& sample) {
            return sample.position == first.position && sample.toward == first.toward;
        }))
        stretch.samples.resize(1);
    return stretch;
}

} // namespace

const BuiltSubject* firstOfCast(const Program& stage, const Sequence& sequence) {
    if (sequence.ownsCast)
        return sequence.cast.empty() ? nullptr : findBuilt(stage.subjects, sequence.cast.front().subject).get();
    return stage.subjects.empty() ? nullptr : ownFirst(stage.subjects, &BuiltSubject::source).front().get();
}

runtime::Mark anchorOf(const Program& stage, const Sequence& sequence) {
    const BuiltSubject* first = firstOfCast(stage, sequence);
    const runtime::SubjectPose start = first != nullptr ? first->poseAt(0) : runtime::SubjectPose();
    return {sequence.anchorPosition.value_or(start.position), sequence.anchorYaw.value_or(start.yaw)};
}

void StretchList::add(const runtime::Frame& frame, const FrameNotes& notes) {
    if (m_openings.empty() || frame.cut) {
        const Shared<BuiltCamera> camera = findBuilt(m_stage.cameras, notes.camera);
        const Shared<BuiltSubject> favoured = findBuilt(m_stage.subjects, notes.favoured);
        m_openings.push_back({frame, camera->source.get(), favoured ? favoured.get() : subjectOf(frame, *camera)});
    }
    Opening& opening = m_openings.back();
    opening.end = frame.time;
    if (opening.subject == nullptr)
        opening.gazes.push_back({frame.position, forwardOf(frame.rotation)});
}

std::vector<runtime::Stretch> StretchList::stretches() const {
    std::vector<runtime::Stretch> all(m_openings.size());
    std::ranges::transform(m_openings, all.begin(), [&](const Opening& opening) {
        return opening.subject != nullptr ? stretchOnSubject(opening) : stretchOnNobody(opening);
    });
    return all;
}

SceneSnapshot StretchList::levelAt(double time) const {
    return levelToBakeIn(m_stage.scenery, &m_sequence)->at(time);
}

/// That is whom the camera aims at, or else its own subject if that is in sight, or else whoever in sight is nearest to
/// the middle of the picture. Someone far beyond the point that a camera aims at is only in the background.
const BuiltSubject* StretchList::subjectOf(const runtime::Frame& frame, const BuiltCamera& camera) const {
    const Camera& source = *camera.source;
    if (camera.subject && source.aimType() == AimType::Subject)
        return camera.subject.get();
    const double furthest =
        source.aimType() == AimType::Point ? 2 * distance(frame.position, source.aim.target) : infinity;
    const SceneSnapshot level = levelAt(frame.time);
    const BuiltSubject* subject = nullptr;
    double least = infinity;
    for (const Shared<BuiltSubject>& other : m_stage.subjects) {
        const Vec3 point = aimPoint(other->poseAt(frame.time));
        const double aside =
            other == camera.subject ? 0 : angleBetween(forwardOf(frame.rotation), point - frame.position);
        if (aside < least && depthShown(frame, *other).value_or(infinity) < furthest &&
            !level.hides(frame.position, point)) {
            subject = other.get();
            least = aside;
        }
    }
    return subject;
}

/// Returns the point that stands for a subject's head in a shot of nobody. It is in the middle of the picture, and far
/// enough before what the camera looks at to be outside it, yet so near that turning about it keeps that in view.
Vec3 StretchList::pivotOf(const Opening& opening, double time) const {
    constexpr double leastDepth = 2; // For a camera that looks away from the anchor.
    const double share =
        opening.end > opening.frame.time ? (time - opening.frame.time) / (opening.end - opening.frame.time) : 0;
    const Gaze& gaze =
        opening.gazes.at(static_cast<std::size_t>(std::lround(share * static_cast<double>(opening.gazes.size() - 1))));
    double depth = opening.camera->aimType() == AimType::Point
                       ? distance(opening.camera->aim.target, gaze.eye)
                       : std::max(dot(anchorOf(m_stage, m_sequence).position - gaze.eye, gaze.forward), leastDepth);
    const double radius = runtime::nearRadiusOf(opening.frame);
    const auto contact = levelAt(time).sweep(gaze.eye, gaze.eye + gaze.forward * depth, radius);
    depth = contact ? contact->distance : depth - radius;
    const double margin = std::min(0.6 * runtime::halfSpanOf(opening.frame.fov.vertical), 1.0 / 3);
    return gaze.eye + gaze.forward * std::max(depth * (1 - margin), radius);
}

runtime::Stretch StretchList::stretchOnSubject(const Opening& opening) const {
    runtime::Stretch stretch{opening.frame.time, opening.end};
    const BuiltSubject& subject = *opening.subject;
    const double middle = std::midpoint(stretch.start, stretch.end);
    const runtime::SubjectPose midway = subject.poseAt(middle);
    stretch.subject = subject.source->name;
    stretch.eyeHeight = figureOf(midway, subject.bodyPointsAt(middle)).eyes.y - midway.position.y;
    stretch.eyeHeight = std::max(stretch.eyeHeight, midway.height / 4);
    const BuiltSubject* partner = otherEndOfLine(m_stage, subject, middle);
    if (partner != nullptr)
        stretch.partnerShown = howShown(opening.frame, subject, *partner);
    return withLine(std::move(stretch), partner, midway.yaw,
                    [&](double time) { return subject.poseAt(time).position; });
}

/// The line runs to the first of the cast if that is near, so the shot keeps to the side that the others are on.
runtime::Stretch StretchList::stretchOnNobody(const Opening& opening) const {
    runtime::Stretch stretch{opening.frame.time, opening.end};
    stretch.eyeHeight = runtime::SubjectPose().aimHeight;
    const auto feetAt = [&, below = worldUp * stretch.eyeHeight](double time) {
        return pivotOf(opening, time) - below;
    };
    const BuiltSubject* first = firstOfCast(m_stage, m_sequence);
    const bool isNear = first != nullptr && shareScene({feetAt(stretch.start)}, first->poseAt(stretch.start));
    return withLine(std::move(stretch), isNear ? first : nullptr, anchorOf(m_stage, m_sequence).yaw, feetAt);
}

} // namespace railwright
