#include "core/solve/compose/ShotGeometry.h"

#include "core/solve/compose/OverShoulder.h"
#include "core/solve/compose/ShotFraming.h"
#include <numeric>

namespace railwright {

namespace {

/// Elevations in degrees, the best first.
std::array<double, 3> elevationsFor(const NamedShot& shot) {
    if (shot.angle == ShotAngle::High)
        return {21, 15, 27};
    if (shot.angle == ShotAngle::Low)
        return shot.size == ShotSize::Wide || shot.size == ShotSize::Full ? std::array<double, 3>{-9, -6, -3}
                                                                          : std::array<double, 3>{-16, -11, -7};
    return shot.size == ShotSize::Wide ? std::array<double, 3>{8, 13, 3} : std::array<double, 3>{4, 9, -2};
}

/// How far a bearing is from the textbook's: three-quarters on to one subject, or nearly square on to a pair. The
/// `poses` are those of the `featured` at some time.
double costOfBearing(double bearing, std::span<const Actor> featured, const std::vector<runtime::SubjectPose>& poses,
                     double offAxis) {
    constexpr double swingForUnitCost = 45; // In degrees from the textbook's bearing.
    constexpr double profile = 100;         // The degrees beyond which a face is lost.
    constexpr double turnForUnitCost = 50;  // The degrees by which everyone is turned further than that.
    constexpr double costOfOverlap = 4;     // People who overlap in the picture read as one shape.
    const auto offFacing = [&](const runtime::SubjectPose& pose) {
        return std::abs(std::remainder(bearing - pose.yaw, 360));
    };
    if (poses.size() == 1)
        return std::pow((offFacing(poses[0]) - offAxis) / swingForUnitCost, 2);
    const auto count = static_cast<double>(poses.size());
    const Vec3 line = across(poses[1].position - poses[0].position, worldUp);
    const Vec3 sideways = heading(bearing + 90);
    double cost = std::pow((angleBetween(heading(bearing), line) - runtime::nearlySquare) / swingForUnitCost, 2);
    for (std::size_t first = 0; first < poses.size(); ++first) {
        cost += std::pow(std::max(offFacing(poses[first]) - profile, 0.0) / turnForUnitCost, 2) / count;
        for (std::size_t other = 0; other < first; ++other) {
            const double apart = std::abs(dot(poses[other].position - poses[first].position, sideways));
            const double clear = 1.3 * (featured[other].radius() + featured[first].radius());
            cost += costOfOverlap * std::max(1 - apart / clear, 0.0) / (count - 1);
        }
    }
    return cost;
}

/// A way of taking a shot in a small room: with a wider lens from nearer by, and with a wide shot made tighter.
struct Retreat {
    double fovFactor;
    double tightening;
    double cost;
};
constexpr std::array<Retreat, 5> retreats{
    {{1, 1, 0}, {1.3, 1, 0.35}, {1.65, 1.15, 0.7}, {2, 1.4, 1.05}, {2.5, 1.9, 1.4}}};

std::vector<ShotCandidate> roundAbout(const NamedShot& shot, std::span<const Actor> featured, double aspect) {
    constexpr int stepDegrees = 10;
    constexpr double widestFov = 95;        // Horizontal, in degrees.
    constexpr double costOfElevation = 0.2; // For each step down the list of elevations.
    const runtime::TextbookCamera textbook = textbookCameraFor(shot.size);
    const Actor& first = featured.front();
    std::vector<runtime::SubjectPose> now;
    std::vector<runtime::SubjectPose> later;
    for (const Actor& actor : featured) {
        now.push_back(actor.pose);
        later.push_back(actor.subject->poseAt(shot.until.value_or(actor.time)));
    }
    std::vector<ShotCandidate> candidates;
    for (const Retreat& retreat : retreats) {
        const int fov = static_cast<int>(
            std::lround(std::min(textbook.fov * retreat.fovFactor, runtime::widen(widestFov, 1 / aspect))));
        for (int step = 0; step < 360; step += stepDegrees) {
            const double bearing = first.pose.yaw + step;
            const double x = 0.5 + (featured.size() == 1
                                        ? runtime::lookingRoom * std::clamp(2.5 * std::sin(radians(step)), -1.0, 1.0)
                                        : 0);
            double cost = retreat.cost + std::midpoint(costOfBearing(bearing, featured, now, textbook.swing),
                                                       costOfBearing(bearing, featured, later, textbook.swing));
            for (const double elevation : elevationsFor(shot)) {
                const runtime::Frame frame = frameFrom(bearing, elevation, fov, aspect, first.time);
                if (isSingle(shot.size))
                    for (const double widening : widenings)
                        candidates.push_back({framedSingle(frame, first.figure(),
                                                           pictureHeightFor(first.figure(), shot.size) * widening, x),
                                              cost + costOfWidening(widening),
                                              {fov, widening}});
                else
                    candidates.push_back({framedGroup(frame, shot, featured, retreat.tightening, x), cost, {fov}});
                cost += costOfElevation;
            }
        }
    }
    return candidates;
}

} // namespace

std::vector<ShotCandidate> candidatesFor(const NamedShot& shot, const std::vector<Actor>& actors, double aspect) {
    std::vector<ShotCandidate> candidates =
        shot.size == ShotSize::OverShoulder ? overShoulderCandidates(shot, actors[0], actors[1], aspect)
                                            : roundAbout(shot, std::span(actors).first(shot.featured().size()), aspect);
    std::erase_if(candidates, [&](const ShotCandidate& candidate) {
        return std::ranges::any_of(
            shot.action, [&](Vec3 point) { return !isInPicture(placeOf(candidate.frame, point), actionMargin); });
    });
    std::ranges::stable_sort(candidates, {}, &ShotCandidate::cost);
    return candidates;
}

} // namespace railwright
