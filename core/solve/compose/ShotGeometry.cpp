#include "core/solve/compose/ShotGeometry.h"

#include "core/solve/compose/ShotFraming.h"
#include <numeric>

namespace railwright {

namespace {

/// The factors by which a single may show more than the textbook's, to take in a gesture or a large head.
constexpr std::array widenings{1.0, 1.2, 1.45, 1.8};
/// The cost of each of those steps. More keeps the size of a shot at the expense of its angle.
constexpr double costOfWidening = 0.45;

/// Elevations in degrees, the best first.
std::array<double, 3> elevationsFor(const NamedShot& shot) {
    if (shot.angle == ShotAngle::High)
        return {21, 15, 27};
    if (shot.angle == ShotAngle::Low)
        return shot.size == ShotSize::Wide || shot.size == ShotSize::Full ? std::array<double, 3>{-9, -6, -3}
                                                                          : std::array<double, 3>{-16, -11, -7};
    return shot.size == ShotSize::Wide ? std::array<double, 3>{8, 13, 3} : std::array<double, 3>{4, 9, -2};
}

/// A frame that looks at the origin from a bearing and an elevation, and has yet to be put in its place.
runtime::Frame frameFrom(double bearing, double elevation, double fov, double aspect, double time) {
    const runtime::Lens lens;
    return {time,
            {},
            runtime::rotationOf({bearing + 180, -elevation, 0}),
            fovOf(fov, runtime::FovAxis::Vertical, aspect),
            lens.nearPlane,
            lens.farPlane};
}

/// How far a bearing is from the textbook's: three-quarters on to one subject, or nearly square on to a pair. The
/// `poses` are those of the `featured` at some time.
double costOfBearing(double bearing, std::span<const Actor> featured, const std::vector<runtime::SubjectPose>& poses,
                     double offAxis) {
    constexpr double swingForUnitCost = 45; // In degrees from the textbook's bearing.
    constexpr double nearlySquare = 78;     // In degrees from the line.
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
    double cost = std::pow((angleBetween(heading(bearing), line) - nearlySquare) / swingForUnitCost, 2);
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

/// The textbook's camera for a size of shot, in degrees.
struct TextbookCamera {
    double fov;     ///< Vertical.
    double offAxis; ///< Between where a lone subject faces and the camera.
};

TextbookCamera textbookCameraFor(ShotSize size) {
    // In the order of `ShotSize`. The lens of an over-the-shoulder shot follows from the gap between the two.
    constexpr std::array<TextbookCamera, 5> cameras{{{42, 45}, {34, 35}, {28, 32}, {22, 26}, {32, 0}}};
    return cameras.at(static_cast<std::size_t>(size));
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
    constexpr double mostLookingRoom = 0.1; // The share of the picture by which a lone subject is off its middle.
    constexpr double costOfElevation = 0.2; // For each step down the list of elevations.
    const TextbookCamera textbook = textbookCameraFor(shot.size);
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
            const double x =
                0.5 +
                (featured.size() == 1 ? mostLookingRoom * std::clamp(2.5 * std::sin(radians(step)), -1.0, 1.0) : 0);
            double cost = retreat.cost + std::midpoint(costOfBearing(bearing, featured, now, textbook.offAxis),
                                                       costOfBearing(bearing, featured, later, textbook.offAxis));
            for (const double elevation : elevationsFor(shot)) {
                const runtime::Frame frame = frameFrom(bearing, elevation, fov, aspect, first.time);
                if (!isSingle(shot.size))
                    candidates.push_back({framedGroup(frame, shot, featured, retreat.tightening, x), cost, {fov}});
                for (std::size_t widening = 0; isSingle(shot.size) && widening < widenings.size(); ++widening)
                    candidates.push_back(
                        {framedSingle(frame, first, pictureHeightFor(first, shot.size) * widenings.at(widening), x),
                         cost + costOfWidening * static_cast<double>(widening),
                         {fov, widening}});
                cost += costOfElevation;
            }
        }
    }
    return candidates;
}

/// Swings a single of `subject` round from behind `listener`, until the listener's head reaches only the share `reach`
/// of the way into the picture. `side` is 1 if the listener is at the left of the picture, and -1 if at the right.
runtime::Frame pastShoulder(const NamedShot& shot, const Actor& subject, const Actor& listener, Optics optics,
                            double side, double reach, double aspect) {
    constexpr double lookingRoom = 0.15; // The share of the picture by which the subject is off its middle.
    constexpr double widestSwing = 50;   // In degrees.
    constexpr std::array riseDegrees{11.0, 3.0,
                                     -4.0}; // Above the line between their eyes, in the order of `ShotAngle`.
    const Vec3 between = listener.crown() - subject.crown();
    const double slope = degrees(std::atan2(listener.eyes().y - subject.eyes().y, length(across(between, worldUp))));
    const double elevation = slope + riseDegrees.at(static_cast<std::size_t>(shot.angle));
    const double bearing = yawOf(unit(across(between, worldUp), {0, 0, 1}));
    const double height = pictureHeightFor(subject, shot.size) * widenings.at(optics.widening);
    runtime::Frame frame;
    Range swing{-widestSwing / 2, widestSwing};
    for (int halving = 0; halving < 10; ++halving) {
        const double tried = (swing.least + swing.most) / 2;
        frame = framedSingle(frameFrom(bearing + side * tried, elevation, optics.fov, aspect, subject.time), subject,
                             height, 0.5 + lookingRoom * side);
        const Vec3 cheek = listener.crown() + rightOf(frame.rotation) * (side * listener.headRadius());
        (0.5 + side * (placeOf(frame, cheek).x - 0.5) > reach ? swing.least : swing.most) = tried;
    }
    return frame;
}

std::vector<ShotCandidate> overShoulder(const NamedShot& shot, const Actor& subject, const Actor& listener,
                                        double aspect) {
    constexpr std::array fovs{10, 13, 16, 20, 24, 28, 33, 39, 46, 56};
    constexpr std::array reaches{0.32, 0.27, 0.23, 0.19, 0.15, 0.11};
    constexpr double costOfDistance = 0.4; // For the square of the logarithm of the distance over the textbook's.
    constexpr double costOfCropping = 1.2; // If none of the width of the listener's head is in the picture.
    constexpr double costOfReach = 1.5;    // For the whole width of the picture.
    const double textbookBehind = std::max(0.85 * listener.pose.height, 8 * listener.headRadius());
    const double gap = length(across(listener.crown() - subject.crown(), worldUp));
    std::vector<ShotCandidate> candidates;
    const auto addWith = [&](Optics optics) {
        const double height = pictureHeightFor(subject, shot.size) * widenings.at(optics.widening);
        const double behind = height / 2 / std::tan(radians(optics.fov) / 2) - gap;
        if (behind < 2 * listener.headRadius())
            return;
        const double cost = costOfDistance * std::pow(std::log(behind / textbookBehind), 2) +
                            costOfWidening * static_cast<double>(optics.widening);
        for (const double reach : reaches) {
            for (const double side : {1, -1}) {
                const runtime::Frame frame = pastShoulder(shot, subject, listener, optics, side, reach, aspect);
                const double headWidth = sizeAt(frame, listener.crown(), 2 * listener.headRadius()) / aspect;
                if (headWidth > 0)
                    candidates.push_back({frame,
                                          cost + costOfCropping * std::max(1 - reach / headWidth, 0.0) +
                                              costOfReach * (reaches.front() - reach),
                                          optics});
            }
        }
    };
    for (const int fov : fovs)
        for (std::size_t widening = 0; widening < widenings.size(); ++widening)
            addWith({fov, widening});
    return candidates;
}

} // namespace

std::vector<ShotCandidate> candidatesFor(const NamedShot& shot, const std::vector<Actor>& actors, double aspect) {
    std::vector<ShotCandidate> candidates =
        shot.size == ShotSize::OverShoulder ? overShoulder(shot, actors[0], actors[1], aspect)
                                            : roundAbout(shot, std::span(actors).first(shot.featured().size()), aspect);
    std::erase_if(candidates, [&](const ShotCandidate& candidate) {
        return std::ranges::any_of(
            shot.action, [&](Vec3 point) { return !isInPicture(placeOf(candidate.frame, point), actionMargin); });
    });
    std::ranges::stable_sort(candidates, {}, &ShotCandidate::cost);
    return candidates;
}

} // namespace railwright
