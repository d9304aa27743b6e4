#include "core/solve/cover/Footage.h"

#include "core/solve/compose/ShotFraming.h"

namespace railwright {

namespace {

// Each of these costs is for a second. Showing the listener in place of the speaker costs about 3.

/// A picture whose subject is lost, or that is spoiled in some other way.
constexpr double unusableCost = 100;
/// A walk, a turn or a gesture's hands that are out of the picture. It outweighs any rhythm and any speaker.
constexpr double missedActionCost = 20;
/// Hands that only go along with speech, and that the designer's own camera leaves out.
constexpr double missedTalkCost = 0.2;
/// A walk that is shown without the walker's feet.
constexpr double croppedWalkCost = 1.5;
/// A subject, or a gesture's hands, that are wholly hidden. A part that is hidden costs its share.
constexpr double hiddenCost = 3;
/// Two people in a group shot of whom one stands wholly in front of the other.
constexpr double stackedCost = 6;
/// Someone in a group shot whose head is cut by the side of the picture.
constexpr double croppedHeadCost = 3;
/// A speaker who is seen from straight behind.
constexpr double backTurnedCost = 2;
/// A pan of one picture's height a second. The cost grows with the square.
constexpr double panCost = 0.5;
/// For the square of the logarithm of the factor by which a subject has come nearer since its setup was made.
constexpr double growthCost = 6;
/// A shot over a shoulder that is no longer where the shot was set up for.
constexpr double strayShoulderCost = 5;
/// Eyes that have strayed by a tenth of the picture further from the upper third than they may.
constexpr double strayEyesCost = 3;
/// For each unit of a setup's own cost.
constexpr double setupCost = 0.35;
/// The same for a setup that had to give up the textbook's picture to show an action.
constexpr double actionSetupCost = 0.15;
/// The part of an over-the-shoulder's own cost that is forgiven, because it always swings off the line and crops.
constexpr double shoulderAllowance = 1;

/// The share of a subject that has to be seen for a picture to be of that subject.
constexpr double leastShareSeen = 0.5;
/// A face is lost once it is turned this many degrees from the camera.
constexpr double profileDegrees = 100;

double shareInPicture(const runtime::Frame& frame, const std::vector<Vec3>& points, double margin) {
    const auto inside =
        std::ranges::count_if(points, [&](Vec3 point) { return isInPicture(placeOf(frame, point), margin); });
    return points.empty() ? 1 : static_cast<double>(inside) / static_cast<double>(points.size());
}

double costOfSetup(const Setup& setup) {
    const double allowance = setup.shot.size == ShotSize::OverShoulder ? shoulderAllowance : 0;
    return (setup.shot.action.empty() ? setupCost : actionSetupCost) * std::max(setup.cost - allowance, 0.0);
}

/// Whether a subject comes so near to the front of the camera that it may fill the lens.
bool brushesPast(const BuiltSubject& subject, const StepFrames& frames) {
    constexpr double leastGapInHeights = 0.5;
    return std::ranges::any_of(frames, [&](const runtime::Frame& frame) {
        const runtime::SubjectPose pose = subject.poseAt(frame.time);
        return gapToFigure(pose, frame.position) < leastGapInHeights * pose.height &&
               depthOf(frame, middleOf(pose)) > 0;
    });
}

double costOfPanning(const StepFrames& frames) {
    constexpr double widestFov = 30; // In degrees. A wider lens does not make a pan any easier to watch.
    const double rate = angleBetween(frames[0].rotation, frames[2].rotation) / (frames[2].time - frames[0].time);
    return panCost * std::pow(rate / std::min(frames[1].fov.vertical, widestFov), 2);
}

} // namespace

std::array<double, 3> frameTimesOf(const SceneStep& step, double fps) {
    return {step.start, step.middle(), std::max(step.end - 1 / fps, step.middle())};
}

bool standsAsBefore(const BuiltSubject& subject, double before, double now) {
    constexpr double mostHeights = 0.12;
    constexpr double mostDegrees = 30;
    const runtime::SubjectPose was = subject.poseAt(before);
    const runtime::SubjectPose is = subject.poseAt(now);
    return distance(was.position, is.position) < mostHeights * is.height &&
           std::abs(std::remainder(was.yaw - is.yaw, 360)) < mostDegrees;
}

FootageJudge::FootageJudge(const Program& program, const SceneStep& step) : m_program(program), m_step(step) {
    for (const Action& action : step.actions)
        m_actionPoints.push_back(pointsOf(action, step.start, step.end));
}

const Actor& FootageJudge::actorOf(const BuiltSubject* subject) {
    return m_actors.try_emplace(subject, m_program, *subject, m_step.middle()).first->second;
}

double FootageJudge::shareSeen(const BuiltSubject* subject, const runtime::Frame& frame) {
    const Actor& actor = actorOf(subject);
    return isInPicture(placeOf(frame, actor.eyes())) && !actor.isCrowdedBy(frame.position) ? actor.shareSeen(frame) : 0;
}

double FootageJudge::wideningOf(const Footage& footage, ShotSize size, const runtime::Frame& frame) {
    const Actor& actor = actorOf(footage.featured.front());
    return 1 / std::abs(sizeAt(frame, actor.figure().head(), pictureHeightFor(actor.figure(), size)));
}

ShotSize FootageJudge::sizeOf(const Footage& footage, const runtime::Frame& frame) {
    constexpr double leastShoulder =
        0.03; // The share of the picture from which a foreground makes it an over-the-shoulder.
    const auto nearestOf = [&](std::initializer_list<ShotSize> sizes) {
        return std::ranges::min(sizes, {},
                                [&](ShotSize size) { return std::abs(std::log(wideningOf(footage, size, frame))); });
    };
    if (footage.featured.size() > 1)
        return nearestOf({ShotSize::Wide, ShotSize::TwoShot});
    const ShotSize size = nearestOf({ShotSize::Wide, ShotSize::Full, ShotSize::Medium, ShotSize::CloseUp});
    if (size == ShotSize::Wide && m_step.listener != nullptr)
        return ShotSize::Full; // A picture of only one of them does not establish the scene.
    return isSingle(size) && actorOf(footage.featured.front()).foregroundIn(frame) > leastShoulder
               ? ShotSize::OverShoulder
               : size;
}

double FootageJudge::costOfSight(const Footage& footage, const runtime::Frame& frame) {
    double cost = 0;
    for (const BuiltSubject* subject : footage.featured) {
        const double seen = shareSeen(subject, frame);
        cost += seen < leastShareSeen ? unusableCost : hiddenCost * (1 - seen);
        if (subject == m_step.speaker || footage.featured.size() == 1)
            cost += backTurnedCost *
                    std::max(actorOf(subject).degreesTurnedFrom(frame.position) - profileDegrees, 0.0) /
                    (180 - profileDegrees);
    }
    return cost;
}

double FootageJudge::costOfGrouping(const Footage& footage, const runtime::Frame& frame) {
    if (footage.featured.size() < 2)
        return 0;
    double cost = 0;
    std::vector<Range> heads; // Across the picture.
    for (const BuiltSubject* subject : footage.featured) {
        const Actor& actor = actorOf(subject);
        const Vec3 aside = rightOf(frame.rotation) * actor.headRadius();
        const Range head{placeOf(frame, actor.crown() - aside).x, placeOf(frame, actor.crown() + aside).x};
        cost += head.least < 0 || head.most > 1 ? croppedHeadCost : 0;
        for (const Range other : heads)
            if (const double shared = std::min(head.most, other.most) - std::max(head.least, other.least); shared > 0)
                cost += stackedCost * shared / std::min(head.most - head.least, other.most - other.least);
        heads.push_back(head);
    }
    return cost;
}

double FootageJudge::costOfActions(const Footage& footage, const StepFrames& frames, double talkCost) {
    double cost = 0;
    for (std::size_t index = 0; index < m_step.actions.size(); ++index) {
        const Action& action = m_step.actions[index];
        const std::vector<Vec3>& points = m_actionPoints[index];
        const bool staysInPicture = std::ranges::all_of(frames, [&](const runtime::Frame& frame) {
            return isInPicture(placeOf(frame, aimPoint(action.subject->poseAt(frame.time))), actionMargin);
        });
        const bool shown =
            staysInPicture &&
            (footage.features(action.subject) ||
             (footage.size != ShotSize::OverShoulder && shareSeen(action.subject, frames[1]) > leastShareSeen));
        const bool whole = shareInPicture(frames[1], points, actionMargin / 2) == 1;
        if (action.type == Action::Type::Gesture) {
            const Actor& actor = actorOf(action.subject);
            const auto hidden =
                std::ranges::count_if(points, [&](Vec3 point) { return actor.isHidden(point, frames[1].position); });
            if (shown && whole)
                cost += hiddenCost * static_cast<double>(hidden) / static_cast<double>(points.size());
            else
                cost += action.isTalk ? talkCost : missedActionCost;
        } else if (!action.outlastsAShot()) {
            cost += (shown ? 0 : missedActionCost) + (whole ? 0 : croppedWalkCost);
        }
        if (action.type == Action::Type::Walk && !footage.features(action.subject) &&
            brushesPast(*action.subject, frames))
            cost += unusableCost;
    }
    return cost;
}

double FootageJudge::costOfDrift(const Setup& setup, const StepFrames& frames) {
    const runtime::Frame& frame = frames[1];
    double cost = 0;
    for (const BuiltSubject* subject : setup.shot.featured())
        cost += growthCost * std::pow(std::log(distance(frame.position, actorOf(subject).aim()) /
                                               distance(frame.position, aimPoint(subject->poseAt(setup.frame.time)))),
                                      2);
    if (!isSingle(setup.shot.size))
        return cost;

    constexpr double mostStray = 0.06; // The share of the picture by which eyes may be off the upper third.
    const Actor& actor = actorOf(setup.shot.subjects.front());
    const double stray = std::abs(std::clamp(placeOf(frame, actor.eyes()).y, 0.0, 1.0) - upperThird);
    cost += strayEyesCost * 10 * std::max(stray - mostStray, 0.0);
    if (setup.shot.size == ShotSize::OverShoulder)
        for (const BuiltSubject* subject : setup.shot.subjects)
            cost += standsAsBefore(*subject, setup.frame.time, frame.time) ? 0 : strayShoulderCost;
    return cost;
}

bool FootageJudge::hasLargeForeground(const Setup& setup, const runtime::Frame& frame) {
    // The foreground was measured for the setup, and is measured again only if it can have changed.
    const bool stirred = !m_step.actions.empty() || std::ranges::any_of(m_program.subjects, [&](const auto& subject) {
        if (!subject->problem.empty())
            return false;
        const runtime::SubjectPose was = subject->poseAt(setup.frame.time);
        const runtime::SubjectPose is = subject->poseAt(frame.time);
        return was.position != is.position || was.yaw != is.yaw;
    });
    constexpr double measuringError = 0.015;
    return stirred && actorOf(setup.shot.subjects.front()).foregroundIn(frame) > mostForeground + measuringError;
}

Footage FootageJudge::of(const Setup& setup) {
    const BuiltSubject& held = *findBuilt(m_program.subjects, setup.camera.subject);
    StepFrames frames;
    std::ranges::transform(frameTimesOf(m_step, m_program.project.settings->fps), frames.begin(), [&](double time) {
        runtime::Frame frame = aimedAt(setup.frame, aimPoint(held.poseAt(time)),
                                       {setup.camera.framing.screenX, setup.camera.framing.screenY});
        frame.time = time;
        return frame;
    });
    Footage footage{
        {m_program, frames[0], &held}, {m_program, frames[2], &held}, 0, setup.shot.size, setup.shot.featured()};
    footage.widening = wideningOf(footage, footage.size, frames[1]);
    footage.cost = costOfSetup(setup) + costOfPanning(frames) + costOfDrift(setup, frames) +
                   costOfSight(footage, frames[1]) + costOfGrouping(footage, frames[1]) +
                   costOfActions(footage, frames, missedActionCost);
    // Rays against a model are slow, so they are not spent on footage that is already too poor to be chosen.
    if (isSingle(footage.size) && footage.cost < missedActionCost && hasLargeForeground(setup, frames[1]))
        footage.cost += unusableCost;
    return footage;
}

Footage FootageJudge::of(const BuiltCamera& camera, const StepFrames& frames,
                         const std::vector<const BuiltSubject*>& cast) {
    constexpr double smallestFigure = 0.05; // In heights of the picture.
    const runtime::Frame& frame = frames[1];
    Footage footage{{m_program, frames[0], camera.subject.get()}, {m_program, frames[2], camera.subject.get()}};
    for (const BuiltSubject* subject : cast) {
        const Actor& actor = actorOf(subject);
        const double size = sizeAt(frame, actor.aim(), actor.stature());
        // Someone whose back fills the foreground is not whom a picture is of.
        const bool isForeground = size > 1 && actor.degreesTurnedFrom(frame.position) > profileDegrees + 15;
        if (size > smallestFigure && !isForeground && depthOf(frame, actor.aim()) < frame.farPlane &&
            shareSeen(subject, frame) >= leastShareSeen)
            footage.featured.push_back(subject);
    }
    if (footage.featured.empty()) {
        footage.size = ShotSize::Full;
        footage.cost = unusableCost;
    } else {
        footage.size = sizeOf(footage, frame);
        footage.widening = wideningOf(footage, footage.size, frame);
        footage.cost = costOfSight(footage, frame) + costOfGrouping(footage, frame);
    }
    if (camera.subject && !footage.features(camera.subject.get()) &&
        actorOf(camera.subject.get()).shareSeen(frame) < m_program.project.settings->check.visible)
        footage.cost += unusableCost;
    if (actorOf(m_step.speaker).scenery.nearest(frame.position, frame.nearPlane))
        footage.cost += unusableCost;
    footage.cost += costOfActions(footage, frames, missedTalkCost);
    return footage;
}

} // namespace railwright
