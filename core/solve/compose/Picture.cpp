#include "core/solve/compose/Picture.h"

#include "core/check/measures/NearVolume.h"

namespace railwright {

Pixel placeOf(const runtime::Frame& frame, Vec3 point) {
    const Vec3 seen = inverse(frame.rotation) * (point - frame.position);
    if (seen.z > -1e-9)
        return {1e9, 1e9};
    const Pixel half = halfSizeOf(frame);
    return {(1 - seen.x / seen.z / half.x) / 2, (1 + seen.y / seen.z / half.y) / 2};
}

bool isInPicture(Pixel place, double margin) {
    return std::max(std::abs(place.x - 0.5), std::abs(place.y - 0.5)) <= 0.5 - margin;
}

Pixel angularMiss(const runtime::Frame& frame, Vec3 point, Pixel place) {
    const Pixel half = halfSizeOf(frame);
    const auto anglesTo = [](Vec3 seen) {
        return Pixel{std::atan2(seen.x, -seen.z), std::atan2(seen.y, std::sqrt(seen.x * seen.x + seen.z * seen.z))};
    };
    return anglesTo(inverse(frame.rotation) * (point - frame.position)) -
           anglesTo({(2 * place.x - 1) * half.x, (1 - 2 * place.y) * half.y, -1});
}

runtime::Frame aimedAt(runtime::Frame frame, Vec3 point, Pixel place, double roll) {
    const runtime::Framing framing{place.x, place.y};
    const Vec3 forward =
        runtime::Framer(framing, frame.fov, roll, worldUp).onPlace(unit(point - frame.position, {0, 0, -1}));
    frame.rotation = runtime::rotationOf({yawOf(forward), pitchOf(forward), roll});
    return frame;
}

double sizeAt(const runtime::Frame& frame, Vec3 point, double height) {
    return height / (2 * depthOf(frame, point) * halfSizeOf(frame).y);
}

double roomNeededBy(const runtime::Frame& frame, const CheckSettings& limits) {
    return std::max(limits.clearance, 1.2 * NearVolume(frame).radius());
}

} // namespace railwright
