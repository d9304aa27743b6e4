#include "core/review/Body.h"

#include "core/scene/Shapes.h"

namespace railwright {

BodyInFrame bodyInFrame(const runtime::Frame& frame, const runtime::SubjectPose& subject) {
    const Vec3 feet = inverse(frame.rotation) * (subject.position - frame.position);
    const Vec3 up = inverse(frame.rotation) * worldUp;
    BodyInFrame body{0, subject.height};
    // Keeps the heights at which dot(inwards, place) is at least `least`.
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
    const double halfWidth = std::tan(radians(frame.fov.horizontal) / 2);
    const double halfHeight = std::tan(radians(frame.fov.vertical) / 2);
    keep({0, 0, 1}, -frame.farPlane);
    body.pastFar = !body.shows();
    for (const double side : {-1.0, 1.0}) {
        keep({side, 0, -halfWidth}, 0);
        keep({0, side, -halfHeight}, 0);
    }
    return body;
}

double degreesOutside(const runtime::Frame& frame, Vec3 point) {
    const Vec3 seen = inverse(frame.rotation) * (point - frame.position);
    const double sideways = degrees(std::atan2(std::abs(seen.x), -seen.z)) - frame.fov.horizontal / 2;
    const double upwards = degrees(std::atan2(std::abs(seen.y), std::abs(seen.z))) - frame.fov.vertical / 2;
    return std::max({sideways, upwards, 0.0});
}

bool isFirstPerson(const runtime::Frame& frame, const runtime::SubjectPose& subject) {
    const Vec3 offset = frame.position - subject.position;
    const double reach = 2 * figureRadius(subject.height);
    return length(across(offset, worldUp)) < reach && offset.y > 0 && offset.y < subject.height + reach;
}

} // namespace railwright
