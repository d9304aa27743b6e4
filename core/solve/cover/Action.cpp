#include "core/solve/cover/Action.h"

#include "core/solve/cover/Hands.h"

namespace railwright {

namespace {

constexpr double secondsBetweenPoses = 0.05;
constexpr double secondsOfRest = 0.15;

/// Evenly spaced times from one to another, with both included.
std::vector<double> timesOver(Range span, double spacing) {
    constexpr double mostGaps = 40;
    const auto gaps = static_cast<int>(std::clamp(std::ceil((span.most - span.least) / spacing), 1.0, mostGaps));
    std::vector<double> times;
    for (int index = 0; index <= gaps; ++index)
        times.push_back(std::lerp(span.least, span.most, 1.0 * index / gaps));
    return times;
}

/// A stretch in which a subject does not stand still.
struct Stir {
    Range span;
    double heights = 0; ///< How far it has gone, in its own heights.
    double degrees = 0; ///< How far it has turned.
    int samples = 0;
};

std::vector<Stir> stirsOf(const BuiltSubject& subject, double seconds) {
    constexpr double leastHeightsASecond = 0.02;
    constexpr double leastDegreesASecond = 5;
    constexpr double mostHeightsASecond = 20; // Anything faster is a jump to a mark.
    constexpr double longestPause = 0.3;      // In seconds. A walk and the turn that follows it are one action.
    std::vector<Stir> stirs;
    runtime::SubjectPose was = subject.poseAt(0);
    for (int sample = 1; (sample - 1) * secondsBetweenPoses < seconds; ++sample) {
        const double time = sample * secondsBetweenPoses;
        const runtime::SubjectPose is = subject.poseAt(time);
        const double heights = distance(was.position, is.position) / is.height;
        const double turned = std::abs(std::remainder(is.yaw - was.yaw, 360));
        was = is;
        if (heights > mostHeightsASecond * secondsBetweenPoses ||
            (heights < leastHeightsASecond * secondsBetweenPoses && turned < leastDegreesASecond * secondsBetweenPoses))
            continue;
        if (stirs.empty() || time - secondsBetweenPoses - stirs.back().span.most > longestPause)
            stirs.push_back({{time - secondsBetweenPoses, time}});
        Stir& stir = stirs.back();
        stir = {{stir.span.least, time}, stir.heights + heights, stir.degrees + turned, stir.samples + 1};
    }
    return stirs;
}

/// A clip that may be a gesture.
struct ClipSpan {
    Range span;
    bool isTalk = false;
};

/// Leaves out each clip that loops for long, which is a way of standing or sitting.
std::vector<ClipSpan> clipSpansOf(const BuiltSubject& subject) {
    constexpr double longestLoop = 4; // In seconds.
    const auto meansTalk = [](const std::string& word) {
        return word.starts_with("talk") || word.starts_with("speak");
    };
    std::vector<ClipSpan> spans;
    for (const runtime::PlayedClip& clip : subject.clips)
        if (!clip.loop || clip.duration <= longestLoop)
            spans.push_back({{subject.clock.screenAt(clip.time), subject.clock.screenAt(clip.time + clip.duration)},
                             std::ranges::any_of(wordsOfName(clip.name), meansTalk)});
    return spans;
}

/// Whether a hand moves during a clip, other than by being carried along. A capsule's clips are taken on trust.
bool movesHands(const BuiltSubject& subject, Range span) {
    constexpr double leastHeights = 0.04;
    if (!subject.character)
        return true;
    const Hands hands(subject);
    const auto ownHandsAt = [&](double time) {
        const runtime::SubjectPose pose = subject.poseAt(time);
        std::vector<Vec3> points = hands.at(time);
        for (Vec3& point : points)
            point = turn(worldUp, -pose.yaw) * (point - pose.position) / pose.height;
        return points;
    };
    const std::vector<Vec3> atStart = ownHandsAt(span.least);
    return std::ranges::any_of(timesOver(span, 2 * secondsBetweenPoses), [&](double time) {
        return !std::ranges::equal(atStart, ownHandsAt(time),
                                   [](Vec3 a, Vec3 b) { return distance(a, b) < leastHeights; });
    });
}

} // namespace

bool Action::outlastsAShot() const {
    constexpr double longestHold = 10; // In seconds.
    return end - start > longestHold;
}

bool Action::holdsAt(double time) const {
    constexpr double secondsOfArrival = 2;
    // A cut falls on a frame, so it may take up to half of the rest at either end.
    return time > (outlastsAShot() ? end - secondsOfArrival : start + secondsOfRest / 2) &&
           time < end - secondsOfRest / 2;
}

std::vector<Action> actionsOf(const BuiltSubject& subject, double seconds) {
    constexpr double shortestWalk = 0.15; // In heights.
    constexpr double leastTurn = 20;      // In degrees.
    std::vector<Action> actions;
    // A change between just two samples is a jump to a mark nearby.
    for (const Stir& stir : stirsOf(subject, seconds))
        if (stir.samples > 1 && (stir.heights > shortestWalk || stir.degrees > leastTurn))
            actions.push_back({stir.heights > shortestWalk ? Action::Type::Walk : Action::Type::Turn, &subject,
                               std::max(stir.span.least - secondsOfRest, 0.0), stir.span.most + secondsOfRest});
    for (const auto& [span, isTalk] : clipSpansOf(subject))
        if (span.least < seconds && movesHands(subject, span))
            actions.push_back({Action::Type::Gesture, &subject, span.least, span.most, isTalk});
    return actions;
}

std::vector<Vec3> pointsOf(const Action& action, double from, double to) {
    constexpr double secondsBetweenHands = 0.1;
    constexpr double secondsBetweenStrides = 0.5;
    constexpr double handInHeights = 0.04; // From a hand's bone to its fingertips.
    const Range span{std::max(from, action.start), std::min(to, action.end)};
    std::vector<Vec3> points;
    if (action.type == Action::Type::Gesture) {
        const Hands hands(*action.subject);
        const Vec3 fingers = worldUp * (handInHeights * action.subject->source->height);
        for (const double time : timesOver(span, secondsBetweenHands))
            for (const Vec3 hand : hands.at(time))
                points.insert(points.end(), {hand + fingers, hand - fingers});
    } else if (action.type == Action::Type::Walk) {
        for (const double time : timesOver(span, secondsBetweenStrides)) {
            const runtime::SubjectPose pose = action.subject->poseAt(time);
            const double radius = runtime::figureRadius(pose.height);
            const Vec3 ahead = heading(pose.yaw) * radius;
            points.insert(points.end(), {pose.position + worldUp * (radius / 4), pose.position + worldUp * pose.height,
                                         middleOf(pose) + ahead, middleOf(pose) - ahead});
        }
    }
    return points;
}

} // namespace railwright
