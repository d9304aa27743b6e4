#include "core/bake/Stretches.h"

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
    if (m_openings.empty() || frame.cut)
        m_openings.push_back({frame, notes.camera, notes.favoured});
    m_openings.back().end = frame.time;
}

std::vector<runtime::Stretch> StretchList::stretches() const {
    std::vector<runtime::Stretch> all(m_openings.size());
    std::ranges::transform(m_openings, all.begin(), [&](const Opening& opening) { return stretchOf(opening); });
    return all;
}

/// That is the camera's subject, or else whoever is nearest to the middle of the picture, or else the first of the
/// cast.
const BuiltSubject* StretchList::subjectOf(const Opening& opening) const {
    const Shared<BuiltCamera> camera = findBuilt(m_stage.cameras, opening.camera);
    if (opening.favoured != 0 || camera->subject)
        return opening.favoured != 0 ? findBuilt(m_stage.subjects, opening.favoured).get() : camera->subject.get();
    const runtime::Frame& frame = opening.frame;
    const BuiltSubject* subject = firstOfCast(m_stage, m_sequence);
    double least = infinity;
    for (const Shared<BuiltSubject>& other : m_stage.subjects) {
        const double aside =
            angleBetween(forwardOf(frame.rotation), aimPoint(other->poseAt(frame.time)) - frame.position);
        if (aside < least && depthShown(frame, *other)) {
            subject = other.get();
            least = aside;
        }
    }
    return subject;
}

runtime::Stretch StretchList::stretchOf(const Opening& opening) const {
    constexpr double samplesInSecond = 5;
    constexpr double mostSteps = 100;
    runtime::Stretch stretch{opening.frame.time, opening.end};
    const BuiltSubject* subject = subjectOf(opening);
    if (subject == nullptr) {
        const runtime::Mark anchor = anchorOf(m_stage, m_sequence);
        stretch.eyeHeight = runtime::SubjectPose().aimHeight;
        stretch.samples = {{anchor.position, anchor.position + heading(anchor.yaw)}};
        return stretch;
    }
    const double middle = std::midpoint(stretch.start, stretch.end);
    const runtime::SubjectPose midway = subject->poseAt(middle);
    stretch.subject = subject->source->name;
    stretch.eyeHeight = figureOf(midway, subject->bodyPointsAt(middle)).eyes.y - midway.position.y;
    stretch.eyeHeight = std::max(stretch.eyeHeight, midway.height / 4);
    const BuiltSubject* partner = otherEndOfLine(m_stage, *subject, middle);
    if (partner != nullptr) {
        stretch.partner = partner->source->name;
        stretch.partnerHeight = partner->source->height;
        stretch.partnerShown = howShown(opening.frame, *subject, *partner);
    }
    const auto steps = static_cast<int>(std::clamp((stretch.end - stretch.start) * samplesInSecond, 1.0, mostSteps));
    for (int step = 0; step <= steps; ++step) {
        const double time = std::lerp(stretch.start, stretch.end, 1.0 * step / steps);
        const Vec3 feet = subject->poseAt(time).position;
        stretch.samples.push_back(
            {feet, partner != nullptr ? partner->poseAt(time).position : feet + heading(midway.yaw)});
    }
    const runtime::LineSample first = stretch.samples.front();
    if (std::ranges::all_of(stretch.samples, [&](const runtime::LineSample& sample) {
            return sample.position == first.position && sample.toward == first.toward;
        }))
        stretch.samples.resize(1);
    return stretch;
}

} // namespace railwright
