#include "core/solve/cover/Cutting.h"

#include "core/solve/cover/Moods.h"

namespace railwright {

namespace {

// A cost of 1 is about that of a shot that is twice as long as the rhythm wants.

/// A cut across the line, a jump cut or a cut along the same axis.
constexpr double forbidden = 1000;
/// A cut in the middle of a walk or a turn. It is made only if the shot would lose its subject for over half a second.
constexpr double interruptedMoveCost = 60;
/// A cut in the middle of a gesture, which is fair if both shots show the hands.
constexpr double interruptedGestureCost = 1.2;
/// A cut between new singles that differ in lens or size. More changes the size only by way of a wider shot.
constexpr double unmatchedReverseCost = 25;
/// The same between the designer's cameras, or to or from a full shot, neither of which was made to match.
constexpr double unmatchedSingleCost = 1;
/// A shot that is too brief to be read.
constexpr double flashCost = 50;
/// An opening that does not establish the scene, which costs half as much if it at least shows a pair.
constexpr double coldOpeningCost = 60;
/// Each second by which an opening is too brief to establish the scene.
constexpr double hurriedOpeningCost = 4;
/// Holding a shot for a second beat of the rhythm.
constexpr double holdingCost = 4;

// The next costs are for each second.

/// Showing someone other than the speaker.
constexpr double neglectCost = 3.5;
/// Missing the listener's reaction.
constexpr double missedReactionCost = 6;
/// Showing others beside the speaker, where the mood wants a close-up.
constexpr double companyCost = 0.5;
/// A close-up where the mood wants a wide shot, or the other way round.
constexpr double closenessCost = 1.6;
/// Any shot that is not over the shoulder, which keeps the listener in the scene. The later costs are tried in turn
/// while the cut has no such shot.
constexpr std::array noShoulderCosts{0.08, 0.6, 2.5};
/// The most by which taste dislikes one camera.
constexpr double mostDislike = 0.12;

/// What it costs for a second to show a step with some footage.
double costOfShowing(const Footage& footage, const SceneStep& step, const Mood& mood) {
    constexpr std::array closeness{0.0, 0.3, 0.7, 1.0, 0.28, 0.52}; // In the order of `ShotSize`.
    const bool alone = footage.featured.size() == 1;
    double cost = footage.features(step.speaker) ? (alone ? 0 : companyCost * mood.closeness) : neglectCost;
    if (mood.reaction)
        cost = alone && footage.features(step.listener) ? 0 : cost + missedReactionCost;
    return footage.cost + cost +
           closenessCost * std::abs(closeness.at(static_cast<std::size_t>(footage.size)) - mood.closeness);
}

double costOfLength(double seconds, const Mood& mood) {
    constexpr double spread = 0.6;   // Of the logarithm of the length.
    constexpr double briefest = 1.2; // In seconds.
    return 0.5 * std::pow(std::log(seconds / mood.shotLength) / spread, 2) + (seconds < briefest ? flashCost : 0);
}

double costOfOpening(const Footage& footage, double seconds) {
    constexpr double secondsToEstablish = 2.5;
    if (footage.size != ShotSize::Wide)
        return footage.featured.size() > 1 ? coldOpeningCost / 2 : coldOpeningCost;
    return hurriedOpeningCost * std::max(secondsToEstablish - seconds, 0.0);
}

/// What it costs to cut at the start of a step, whichever the cameras are.
double costOfInterrupting(const SceneStep& step) {
    double cost = 0;
    for (const Action& action : step.actions)
        if (action.holdsAt(step.start))
            cost += action.type == Action::Type::Gesture ? interruptedGestureCost : interruptedMoveCost;
    return cost;
}

/// Whether a cut looks at someone from much the same direction as before, however much their size changes.
bool isAlongSameAxis(const CutSide& before, const CutSide& after) {
    constexpr double leastDegrees = 32; // The 30-degree rule, with a margin for a camera that lags behind its subject.
    const bool parallel =
        angleBetween(forwardOf(before.frame.rotation), forwardOf(after.frame.rotation)) < leastDegrees;
    return std::ranges::any_of(before.shown, [&](const BuiltSubject* subject) {
        if (std::ranges::count(after.shown, subject) == 0)
            return false;
        const Vec3 aim = aimPoint(subject->poseAt(after.frame.time));
        return parallel || changeAcross(before.frame, after.frame, aim).angle < leastDegrees;
    });
}

/// Whether a cut goes from one subject alone to another alone, and changes the lens or the size.
bool isUnmatched(const Footage& before, const Footage& after) {
    constexpr double mostChange = 0.08; // Of the logarithm of either.
    const auto differ = [](double a, double b) { return std::abs(std::log(a / b)) > mostChange; };
    return before.featured.size() == 1 && after.featured.size() == 1 && before.featured != after.featured &&
           (before.size != after.size || differ(before.widening, after.widening) ||
            differ(before.last.frame.fov.vertical, after.first.frame.fov.vertical));
}

class CutSearch {
public:
    CutSearch(const Program& program, const std::vector<SceneStep>& steps, const std::vector<CoveringCamera>& cameras,
              Taste& taste)
        : m_program(program), m_steps(steps), m_cameras(cameras), m_moods(moodsOf(steps, taste)), m_ways(steps.size()) {
        for (std::size_t camera = 0; camera < cameras.size(); ++camera) {
            const double dislike = taste.between(0, mostDislike);
            for (const auto& [step, footage] : cameras[camera].footage) {
                const double rate =
                    cameras[camera].locked ? 0 : dislike + costOfShowing(footage, steps[step], m_moods[step]);
                const double seconds = steps[step].end - steps[step].start;
                const bool overShoulder =
                    footage.size == ShotSize::OverShoulder &&
                    footage.features(m_moods[step].reaction ? steps[step].listener : steps[step].speaker);
                m_ways[step][camera] = {rate * seconds, overShoulder ? 0 : seconds};
            }
        }
    }

    [[nodiscard]] std::vector<ChosenShot> run(double noShoulderCost, const Progress& progress) {
        m_noShoulderCost = noShoulderCost;
        for (std::size_t step = 0; step < m_steps.size(); ++step) {
            progress.throwIfCancelled();
            const std::vector<std::size_t> earlier = step > 0 ? byCostOfEnding(step - 1) : std::vector<std::size_t>();
            for (auto& [camera, way] : m_ways[step]) {
                findWayIn(step, camera, earlier);
                findWayOut(step, camera);
            }
        }
        std::vector<ChosenShot> shots;
        std::size_t camera = byCostOfEnding(m_steps.size() - 1).front();
        for (std::size_t end = m_steps.size(); end > 0;) {
            const std::size_t first = m_ways[end - 1][camera].firstStep;
            if (shots.empty() || shots.back().camera != camera)
                shots.push_back({camera, 0, m_steps[end - 1].end});
            shots.back().start = m_steps[first].start;
            camera = m_ways[first][camera].previous;
            end = first;
        }
        std::ranges::reverse(shots);
        return shots;
    }

private:
    /// The cheapest cuts so far in which one camera's shot starts with one step, and in which it ends with that step.
    struct Way {
        double showing = 0;
        double secondsWithoutShoulder = 0;
        double starting = infinity;
        std::size_t previous = 0;
        double ending = infinity;
        std::size_t firstStep = 0;
    };

    [[nodiscard]] std::vector<std::size_t> byCostOfEnding(std::size_t step) const {
        std::vector<std::size_t> cameras;
        for (const auto& [camera, way] : m_ways[step])
            cameras.push_back(camera);
        std::ranges::stable_sort(cameras, {}, [&](std::size_t camera) { return m_ways[step].at(camera).ending; });
        return cameras;
    }

    [[nodiscard]] double costOfCut(const CoveringCamera& outgoing, const CoveringCamera& incoming,
                                   std::size_t step) const {
        const Footage& before = outgoing.footage.at(step - 1);
        const Footage& after = incoming.footage.at(step);
        // Where the actors jump to a new place, the two pictures are not of the same scene.
        if (breaksContinuity(m_program, before.last, after.first) ||
            (!m_steps[step].startsScene && isAlongSameAxis(before.last, after.first)))
            return forbidden;
        if (!isUnmatched(before, after))
            return 0;
        return outgoing.setup && incoming.setup && isSingle(before.size) && isSingle(after.size) ? unmatchedReverseCost
                                                                                                 : unmatchedSingleCost;
    }

    void findWayIn(std::size_t step, std::size_t camera, const std::vector<std::size_t>& earlier) {
        const CoveringCamera& incoming = m_cameras[camera];
        const double interrupting = costOfInterrupting(m_steps[step]);
        Way& way = m_ways[step][camera];
        way.starting = step == 0 ? 0 : infinity;
        for (const std::size_t other : earlier) {
            double cost = m_ways[step - 1][other].ending;
            if (cost >= way.starting)
                break;
            if (other != camera)
                cost += interrupting + costOfCut(m_cameras[other], incoming, step);
            else
                cost += incoming.locked ? 0 : holdingCost;
            if (cost < way.starting) {
                way.starting = cost;
                way.previous = other;
            }
        }
    }

    void findWayOut(std::size_t step, std::size_t camera) {
        constexpr std::size_t mostSteps = 28;
        const bool isFree = !m_cameras[camera].locked;
        Way& way = m_ways[step][camera];
        way.ending = infinity;
        double showing = 0;
        for (std::size_t back = 0; back <= step && back < mostSteps && m_ways[step - back].contains(camera); ++back) {
            const std::size_t first = step - back;
            const Way& start = m_ways[first][camera];
            const double seconds = m_steps[step].end - m_steps[first].start;
            showing += start.showing + m_noShoulderCost * start.secondsWithoutShoulder;
            double cost = start.starting + showing + (isFree ? costOfLength(seconds, m_moods[first]) : 0);
            if (isFree && m_steps[first].startsScene)
                cost += costOfOpening(m_cameras[camera].footage.at(first), seconds);
            if (cost < way.ending) {
                way.ending = cost;
                way.firstStep = first;
            }
            if (m_steps[first].startsScene)
                break;
        }
    }

    const Program& m_program;
    const std::vector<SceneStep>& m_steps;
    const std::vector<CoveringCamera>& m_cameras;
    std::vector<Mood> m_moods;
    double m_noShoulderCost = 0;
    std::vector<std::map<std::size_t, Way>> m_ways; ///< For each step, by camera.
};

} // namespace

std::vector<ChosenShot> chooseCut(const Program& program, const std::vector<SceneStep>& steps,
                                  const std::vector<CoveringCamera>& cameras, Taste& taste, const Progress& progress) {
    const auto isOverShoulder = [](const CoveringCamera& camera) {
        return camera.setup && camera.setup->shot.size == ShotSize::OverShoulder;
    };
    CutSearch search(program, steps, cameras, taste);
    std::vector<ChosenShot> cut;
    for (const double cost : noShoulderCosts) {
        cut = search.run(cost, progress);
        if (std::ranges::none_of(cameras, isOverShoulder) ||
            std::ranges::any_of(cut, [&](const ChosenShot& shot) { return isOverShoulder(cameras[shot.camera]); }))
            break;
    }
    return cut;
}

} // namespace railwright
