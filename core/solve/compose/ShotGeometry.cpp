#include "core/solve/compose/ShotGeometry.h"
#include <span>

namespace railwright {

namespace {

/// The textbook's form of one size of shot.
struct ShotForm {
    double fov;      ///< Vertical, in degrees.
    double headroom; ///< The share of the picture above the highest head.
    double fill;     ///< The share of the picture's height that the shown part of the body takes.
    double width;    ///< The most of the picture's width that the subjects may take.
    double body;     ///< The shown part of the body, as a share of its height from the top.
    double heads;    ///< The least of it, in heads, which matters for a figure with a large head.
    double offAxis;  ///< The degrees between where a lone subject faces and the camera.
};

const ShotForm& formOf(ShotSize size) {
    static constexpr std::array<ShotForm, 6> forms{{
        {42, 0.38, 0.34, 0.5, 1, 1, 45},     // Wide
        {34, 0.1, 0.8, 0.8, 1, 1, 35},       // Full
        {28, 0.09, 0.91, 2, 0.52, 1.75, 32}, // Medium
        {22, 0.07, 0.93, 3, 0.27, 1.25, 26}, // Close-up
        {32, 0.12, 0.88, 0.8, 0.6, 1.8, 0},  // Two-shot
        {0, 0.12, 0.88, 0, 0.46, 1.45, 0},   // Over the shoulder, whose lens follows from the gap between the two
    }};
    return forms.at(static_cast<std::size_t>(size));
}

double shownHeightOf(const Actor& actor, const ShotForm& form) {
    const double height = actor.crown().y - actor.pose.position.y;
    return std::min(std::max(form.body * height, form.heads * actor.headHeight()), height);
}

/// Elevations in degrees, the best first.
std::array<double, 3> elevationsFor(const NamedShot& shot) {
    if (shot.angle == ShotAngle::High)
        return {21, 15, 27};
    if (shot.angle == ShotAngle::Low)
        return shot.size == ShotSize::Wide || shot.size == ShotSize::Full ? std::array<double, 3>{-9, -6, -4}
                                                                          : std::array<double, 3>{-16, -11, -7};
    return shot.size == ShotSize::Wide ? std::array<double, 3>{5, 11, 1} : std::array<double, 3>{3, 9, -2};
}

runtime::Frame blankFrame(double time, double fov, double aspect) {
    const runtime::Lens lens;
    return {time, {}, {}, fovOf(fov, runtime::FovAxis::Vertical, aspect), lens.nearPlane, lens.farPlane};
}

/// Moves a frame, without turning it, until the actors fill their part of the picture with its middle at `middleX`.
runtime::Frame fitted(runtime::Frame frame, std::span<const Actor> actors, const ShotForm& form, double middleX) {
    const Vec3 right = rightOf(frame.rotation);
    const Vec3 forward = forwardOf(frame.rotation);
    std::vector<Vec3> points;
    Bounds all;
    for (const Actor& actor : actors)
        for (const double side : {-1, 1})
            for (const double drop : {0.0, shownHeightOf(actor, form)})
                all.add(points.emplace_back(actor.crown() + right * (side * actor.radius()) - worldUp * drop));
    const auto [halfWidth, halfHeight] = halfSizeOf(frame);
    double depth = all.radius() * (1 + 1 / halfHeight);
    frame.position = all.centre() - forward * depth;
    for (int pass = 0; pass < 8; ++pass) {
        Bounds box;
        for (const Vec3 point : points) {
            const Pixel place = placeOf(frame, point);
            box.add(Vec3{std::clamp(place.x, -2.0, 3.0), std::clamp(place.y, -2.0, 3.0), 0});
        }
        const Vec3 size = box.high - box.low;
        const double scale = std::pow(std::max(size.y / form.fill, size.x / form.width), 0.8);
        // A group that is too wide to fill the height stands a little above the middle of the space that is left.
        const double top = form.headroom + 0.35 * std::max(form.fill - size.y, 0.0);
        frame.position += right * ((box.centre().x - middleX) * 2 * depth * halfWidth) -
                          upOf(frame.rotation) * ((box.low.y - top) * 2 * depth * halfHeight) -
                          forward * (depth * (scale - 1));
        depth *= scale;
    }
    return frame;
}

/// How far a bearing is from the textbook's: three-quarters on to one subject, or nearly square on to a pair.
double costOfBearing(double bearing, std::span<const Actor> featured, const ShotForm& form) {
    const auto offFacing = [&](const Actor& actor) { return std::abs(std::remainder(bearing - actor.pose.yaw, 360)); };
    if (featured.size() == 1)
        return std::pow((offFacing(featured[0]) - form.offAxis) / 45, 2);
    const Vec3 line = across(featured[1].pose.position - featured[0].pose.position, worldUp);
    double cost = std::pow((angleBetween(heading(bearing), line) - 78) / 45, 2);
    for (const Actor& actor : featured)
        cost += std::pow(std::max(offFacing(actor) - 100, 0.0) / 70, 2) * 2 / static_cast<double>(featured.size());
    // People who overlap in the picture read as one shape.
    const Vec3 sideways = heading(bearing + 90);
    for (std::size_t first = 0; first < featured.size(); ++first)
        for (const Actor& other : featured.first(first))
            cost += 4 *
                    std::max(1 - std::abs(dot(other.crown() - featured[first].crown(), sideways)) /
                                     (1.3 * (other.radius() + featured[first].radius())),
                             0.0) /
                    static_cast<double>(featured.size() - 1);
    return cost;
}

std::vector<ShotCandidate> roundAbout(const NamedShot& shot, std::span<const Actor> featured, double aspect) {
    constexpr int stepDegrees = 10;
    constexpr double widest = 95;
    // Each is a wider lens from nearer by, and the last ones also make a wide shot tighter, for a small room.
    constexpr std::array<std::array<double, 2>, 5> retreats{{{1, 1}, {1.3, 1}, {1.65, 1.15}, {2, 1.4}, {2.5, 1.9}}};
    std::vector<ShotCandidate> candidates;
    for (std::size_t retreat = 0; retreat < retreats.size(); ++retreat) {
        ShotForm form = formOf(shot.size);
        if (shot.size == ShotSize::Wide) {
            form.fill *= retreats.at(retreat)[1];
            form.width = std::min(form.width * retreats.at(retreat)[1], 0.85);
            form.headroom = 0.57 * (1 - form.fill);
        }
        const double fov =
            std::min(std::round(form.fov * retreats.at(retreat)[0]), std::round(runtime::widen(widest, 1 / aspect)));
        for (int step = 0; step < 360; step += stepDegrees) {
            const double bearing = featured[0].pose.yaw + step;
            // A lone subject stands off the middle, with more room on the side that it looks to.
            const double lookingRoom =
                featured.size() == 1 ? 0.1 * std::clamp(2.5 * std::sin(radians(step)), -1.0, 1.0) : 0;
            double cost = costOfBearing(bearing, featured, form) + 0.35 * static_cast<double>(retreat);
            for (const double elevation : elevationsFor(shot)) {
                runtime::Frame frame = blankFrame(featured[0].time, fov, aspect);
                frame.rotation = runtime::rotationOf({bearing + 180, -elevation, 0});
                candidates.push_back({fitted(frame, featured, form, 0.5 + lookingRoom), cost});
                cost += 0.2;
            }
        }
    }
    return candidates;
}

/// The view of `subject` from `back` metres behind `listener`, far enough to one side that their heads are `apart`
/// shares of the picture's width from each other.
runtime::Frame pastShoulder(const Actor& subject, const Actor& listener, double back, double rise, double side,
                            double apart, double aspect) {
    const ShotForm& form = formOf(ShotSize::OverShoulder);
    const Vec3 behind = unit(across(listener.crown() - subject.crown(), worldUp), {0, 0, 1});
    const Vec3 right = cross(-behind, worldUp);
    const Vec3 start = listener.crown() + behind * back + worldUp * (rise * back - 0.7 * listener.headHeight());
    runtime::Frame frame;
    Range aside{0, 2 * back};
    for (int halving = 0; halving < 14; ++halving) {
        const double metres = (aside.least + aside.most) / 2;
        const Vec3 eye = start + right * (side * metres);
        const double fov =
            2 * degrees(std::atan(shownHeightOf(subject, form) / form.fill / 2 / distance(eye, subject.crown())));
        frame = blankFrame(subject.time, std::clamp(tidy(fov, 0.1), 14.0, 60.0), aspect);
        frame.position = eye;
        frame = aimedAt(frame, subject.crown(), {0.5 + 0.13 * side, form.headroom});
        (std::abs(placeOf(frame, listener.crown()).x - 0.5 - 0.13 * side) < apart ? aside.least : aside.most) = metres;
    }
    return frame;
}

std::vector<ShotCandidate> overShoulder(const NamedShot& shot, const Actor& subject, const Actor& listener,
                                        double aspect) {
    const double rise = std::array{0.32, 0.05, -0.1}.at(static_cast<std::size_t>(shot.angle));
    const double scale = std::max(listener.pose.height, 5 * listener.headHeight());
    std::vector<ShotCandidate> candidates;
    for (const auto& [back, costOfBack] : {std::pair(0.85, 0.0), {1.15, 0.2}, {0.6, 0.3}, {0.4, 0.7}, {0.25, 1.2}})
        for (const auto& [apart, costOfApart] : {std::pair(0.44, 0.0), {0.52, 0.2}, {0.37, 0.3}, {0.6, 0.6}})
            for (const double side : {1, -1})
                candidates.push_back({pastShoulder(subject, listener, back * scale, rise, side, apart, aspect),
                                      costOfBack + costOfApart});
    return candidates;
}

} // namespace

std::vector<ShotCandidate> candidatesFor(const NamedShot& shot, const std::vector<Actor>& actors, double aspect) {
    std::vector<ShotCandidate> candidates =
        shot.size == ShotSize::OverShoulder ? overShoulder(shot, actors[0], actors[1], aspect)
                                            : roundAbout(shot, std::span(actors).first(shot.featured().size()), aspect);
    std::ranges::stable_sort(candidates, {}, &ShotCandidate::cost);
    return candidates;
}

} // namespace railwright
