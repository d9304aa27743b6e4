#include "core/check/measures/SubjectInFrame.h"

#include "core/scene/Shapes.h"
#include "core/scene/View.h"

namespace railwright {

SubjectInFrame subjectInFrame(const runtime::Frame& frame, const runtime::SubjectPose& subject) {
    const Vec3 feet = inverse(frame.rotation) * (subject.position - frame.position);
    const Vec3 up = inverse(frame.rotation) * worldUp;
    SubjectInFrame body{0, subject.height};
    // Narrows `body` to the heights at which dot(inwards, position) is at least `least`, in the camera's space.
    const auto keep = [&](Vec3 inwards, double least) {
        const double lacking = least - dot(inwards, feet);
        const double rise = dot(inwards, up);
        if (rise > 1e-12)
            body.low = std::max(body.low, lacking / rise);
        else if (rise < -1e-12)
            body.high = std::min(body.high, lacking / rise);
        else if (lacking > 0)
            body.high = -1;
    };
    const auto [halfWidth, halfHeight] = halfSizeOf(frame);
    keep({0, 0, 1}, -frame.farPlane);
    body.pastFar = !body.shows();
    for (const double side : {-1.0, 1.0}) {
        keep({side, 0, -halfWidth}, 0);
        keep({0, side, -halfHeight}, 0);
    }
    return body;
}

namespace {

/// Returns a function that says whether a point is outside a frame's picture.
auto outsideOf(const runtime::Frame& frame) {
    return [&frame, half = halfSizeOf(frame)](Vec3 point) {
        const Vec3 seen = inverse(frame.rotation) * (point - frame.position);
        return std::abs(seen.x) > -seen.z * half.x || std::abs(seen.y) > -seen.z * half.y || -seen.z > frame.farPlane;
    };
}

} // namespace

BodyPoints bodyInPicture(const runtime::Frame& frame, const BuiltSubject& subject) {
    return bodyInPicture(frame, subject, subject.bodyPointsAt(frame.time));
}

BodyPoints bodyInPicture(const runtime::Frame& frame, const BuiltSubject& subject, BodyPoints body) {
    if (body.whole.empty())
        return capsuleInPicture(frame, subject.poseAt(frame.time));
    const auto isOutside = outsideOf(frame);
    std::erase_if(body.head, isOutside);
    std::erase_if(body.whole, isOutside);
    if (body.whole.empty())
        body.whole = body.head;
    // An extreme close-up may fall between all the points.
    for (const auto& model : body.whole.empty() && subject.character ? subject.body.asset->models() : List<Model>())
        if (const auto hit = placedAt(subject.body, model, frame.time)
                                 .cast({frame.position, forwardOf(frame.rotation), 0, frame.farPlane}, Surfaces::Seen))
            body.whole.push_back(hit->position);
    return body;
}

BodyPoints capsuleInPicture(const runtime::Frame& frame, const runtime::SubjectPose& pose) {
    // A capsule is three columns of five points over the part of it that is in the picture, with three more for a head.
    constexpr std::size_t rows = 5;
    BodyPoints body;
    body.whole.reserve(3 * rows);
    body.head.reserve(3);
    const SubjectInFrame part = subjectInFrame(frame, pose);
    const Vec3 side =
        unit(cross(pose.position - frame.position, worldUp), rightOf(frame.rotation)) * figureRadius(pose.height);
    const auto addRow = [&](std::vector<Vec3>& points, double height) {
        for (const double column : {0.0, -0.7, 0.7})
            points.push_back(pose.position + worldUp * height + side * column);
    };
    for (std::size_t row = 0; row < rows && part.shows(); ++row)
        addRow(body.whole, std::lerp(part.high, part.low, (static_cast<double>(row) + 0.5) / rows));
    addRow(body.head, 0.9 * pose.height);
    std::erase_if(body.head, outsideOf(frame));
    return body;
}

double degreesOutside(const runtime::Frame& frame, Vec3 point) {
    const Vec3 seen = inverse(frame.rotation) * (point - frame.position);
    const double sideways = degrees(std::atan2(std::abs(seen.x), -seen.z)) - frame.fov.horizontal / 2;
    const double upwards = degrees(std::atan2(std::abs(seen.y), std::abs(seen.z))) - frame.fov.vertical / 2;
    return std::max({sideways, upwards, 0.0});
}

bool isTooClose(Vec3 eye, const runtime::SubjectPose& subject) {
    constexpr double nearest = 0.3;
    return distance(eye, aimPoint(subject)) < std::min(nearest, subject.height / 6) || gapToFigure(subject, eye) < 0;
}

bool isFirstPerson(Vec3 eye, const runtime::SubjectPose& subject) {
    const Vec3 offset = eye - subject.position;
    const double reach = 2 * figureRadius(subject.height);
    return length(across(offset, worldUp)) < reach && offset.y > 0 && offset.y < subject.height + reach;
}

} // namespace railwright
