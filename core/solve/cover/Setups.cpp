#include "core/solve/cover/Setups.h"

#include "core/base/Parallel.h"
#include "core/solve/cover/Footage.h"

namespace railwright {

namespace {

/// A shot that is wanted for some steps, with the actors as they stand at one time.
struct SetupRequest {
    NamedShot shot;
    double time = 0;
    bool withReverse = false;
    bool inMotion = false; ///< Whether someone is in the middle of an action at that time.
    std::set<std::size_t> steps;
    std::array<std::optional<Setup>, 2> setups; ///< The shot, and then its reverse.
    bool solved = false;
};

bool isOnTheMove(const SceneStep& step) {
    return std::ranges::any_of(step.actions, [](const Action& action) { return action.type != Action::Type::Gesture; });
}

/// Whether a subject faces another who is near enough to be looked past.
bool canBeSeenPast(const BuiltSubject& subject, const BuiltSubject& other, double time) {
    constexpr double widestGaze = 60;   // In degrees.
    constexpr double furthestApart = 3; // In heights.
    const runtime::SubjectPose pose = subject.poseAt(time);
    const Vec3 gap = other.poseAt(time).position - pose.position;
    return angleBetween(heading(pose.yaw), gap) < widestGaze && length(gap) < furthestApart * pose.height;
}

class Requests {
public:
    Requests(const Program& program, const std::vector<SceneStep>& steps, Vec3 side, Taste& taste)
        : m_program(program), m_steps(steps), m_cast(castOf(steps)), m_side(side),
          m_wideAngle(taste.between(0, 1) < 0.4 ? ShotAngle::High : ShotAngle::Level) {}

    std::vector<SetupRequest> all;

    /// Asks for every shot that might suit the steps from `first` up to `end`, which have one speaker.
    void addFor(std::size_t first, std::size_t end) {
        m_span = {m_steps[first].start, m_steps[end - 1].end};
        const SceneStep& step = calmestOf(first, end);
        const double time = step.middle();
        m_inMotion = !step.actions.empty();
        const std::optional<Vec3> wide = addWide({ShotSize::Wide, m_wideAngle, presentIn(step), m_side}, time);
        // During a walk that one shot holds, that shot decides the side.
        if (wide && std::ranges::all_of(step.actions, [](const Action& action) {
                return action.type != Action::Type::Walk || action.outlastsAShot();
            }))
            m_side = *wide;

        std::vector pair{step.speaker, step.listener};
        std::erase(pair, nullptr);
        for (const ShotSize size : {ShotSize::Medium, ShotSize::CloseUp})
            add({size, ShotAngle::Level, pair, m_side}, time, pair.size() == 2);
        if (pair.size() == 1 || !standsAsBefore(*step.speaker, m_span.least, m_steps[end - 1].middle()))
            add({ShotSize::Full, ShotAngle::Level, {step.speaker}, m_side}, time);
        if (pair.size() == 2) {
            add({ShotSize::TwoShot, ShotAngle::Level, pair, m_side}, time);
            addOverShoulders(*pair[0], *pair[1], time, {});
        }

        for (std::size_t index = first; index < end; ++index)
            for (const Action& action : m_steps[index].actions)
                if (!action.outlastsAShot() && m_planned.emplace(action.subject, action.type, action.start).second)
                    addFor(action, m_steps[index]);
    }

private:
    /// The step nearest to the middle of a stretch, among those with the fewest actions.
    [[nodiscard]] const SceneStep& calmestOf(std::size_t first, std::size_t end) const {
        const double middle = (m_span.least + m_span.most) / 2;
        return *std::ranges::min_element(
            std::span(m_steps).subspan(first, end - first), {},
            [&](const SceneStep& step) { return std::pair(step.actions.size(), std::abs(step.middle() - middle)); });
    }

    [[nodiscard]] std::vector<const BuiltSubject*> presentIn(const SceneStep& step) const {
        std::vector<const BuiltSubject*> present;
        std::ranges::copy_if(m_cast, std::back_inserter(present), [&](const BuiltSubject* other) {
            return other == step.speaker ||
                   shareScene(step.speaker->poseAt(step.middle()), other->poseAt(step.middle()));
        });
        return present;
    }

    /// Asks for shots that hold the whole of an action, which starts in a step.
    void addFor(const Action& action, const SceneStep& step) {
        m_span = {action.start, action.end};
        m_inMotion = true;
        const std::vector<Vec3> points = pointsOf(action, action.start, action.end);
        std::vector pair{action.subject, action.subject == step.speaker ? step.listener : step.speaker};
        std::erase(pair, nullptr);
        if (action.type == Action::Type::Gesture) {
            add({ShotSize::Medium, ShotAngle::Level, pair, m_side, points}, action.start, pair.size() == 2);
            add({pair.size() == 2 ? ShotSize::TwoShot : ShotSize::Full, ShotAngle::Level, pair, m_side, points},
                action.start);
            if (pair.size() == 2)
                addOverShoulders(*pair[0], *pair[1], action.start, points);
            return;
        }
        add({ShotSize::Full, ShotAngle::Level, {action.subject}, m_side}, action.middle());
        if (action.type == Action::Type::Turn) {
            add({ShotSize::Medium, ShotAngle::Level, pair, m_side}, action.middle(), pair.size() == 2);
            return;
        }
        const std::optional<Vec3> wide =
            addWide({ShotSize::Wide, m_wideAngle, presentIn(step), m_side, points, action.end}, action.start);
        if (pair.size() == 2)
            add({ShotSize::Full, ShotAngle::Level, pair, m_side, points, action.end}, action.start);
        m_side = wide.value_or(m_side);
        if (pair.size() == 2)
            add({ShotSize::Full, ShotAngle::Level, pair, m_side, points}, action.end);
    }

    void addOverShoulders(const BuiltSubject& first, const BuiltSubject& second, double time,
                          const std::vector<Vec3>& action) {
        const bool hasReverse = canBeSeenPast(second, first, time);
        if (canBeSeenPast(first, second, time))
            add({ShotSize::OverShoulder, ShotAngle::Level, {&first, &second}, m_side, action}, time, hasReverse);
        else if (hasReverse && action.empty())
            add({ShotSize::OverShoulder, ShotAngle::Level, {&second, &first}, m_side}, time);
    }

    /// Asks for a wide shot, and returns where it stands. It may cross the line if it has to, because it shows
    /// everyone.
    [[nodiscard]] std::optional<Vec3> addWide(NamedShot shot, double time) {
        SetupRequest& request = add(shot, time);
        std::optional<Setup>& setup = request.setups[0];
        if (!std::exchange(request.solved, true)) {
            setup = findSetup(m_program, shot, time);
            shot.side.reset();
            setup = setup ? setup : findSetup(m_program, shot, time);
        }
        return setup ? std::optional(setup->frame.position) : std::nullopt;
    }

    SetupRequest& add(const NamedShot& shot, double time, bool withReverse = false) {
        constexpr double overlap = 3.5; // The seconds for which a shot may come early or stay late.
        const bool eitherOrder = withReverse || shot.size == ShotSize::TwoShot;
        auto request = std::ranges::find_if(all, [&](const SetupRequest& other) {
            // A shot that is set up in the middle of an action would be a little off for the actors at rest.
            return other.shot.size == shot.size && other.withReverse == withReverse && shot.action.empty() &&
                   other.shot.action.empty() && (m_inMotion || !other.inMotion) &&
                   (eitherOrder ? std::ranges::is_permutation(other.shot.subjects, shot.subjects)
                                : other.shot.subjects == shot.subjects) &&
                   std::ranges::all_of(shot.subjects, [&](const BuiltSubject* subject) {
                       return standsAsBefore(*subject, other.time, time);
                   });
        });
        SetupRequest& found =
            request != all.end() ? *request : all.emplace_back(SetupRequest{shot, time, withReverse, m_inMotion});
        for (auto step = std::ranges::upper_bound(m_steps, m_span.least - overlap, {}, &SceneStep::end);
             step != m_steps.end() && step->start < m_span.most + overlap; ++step)
            if (!step->locked)
                found.steps.insert(static_cast<std::size_t>(step - m_steps.begin()));
        return found;
    }

    const Program& m_program;
    const std::vector<SceneStep>& m_steps;
    std::vector<const BuiltSubject*> m_cast;
    Vec3 m_side; ///< Where the latest wide shot stands.
    ShotAngle m_wideAngle;
    std::set<std::tuple<const BuiltSubject*, Action::Type, double>> m_planned; ///< The actions that have their shots.
    Range m_span;            ///< The seconds that shots are being asked for.
    bool m_inMotion = false; ///< Whether those shots are set up in the middle of an action.
};

} // namespace

Vec3 betterSide(const Program& program, const std::vector<SceneStep>& steps, Taste& taste, std::optional<Vec3> viewer) {
    constexpr double costOfNoSetup = 5;
    constexpr double viewersChoice = 4; // A little less than the cost of a shot that has no room.
    const SceneStep& step = steps[steps.size() / 3];
    const runtime::SubjectPose speaker = step.speaker->poseAt(step.middle());
    if (step.listener == nullptr)
        return speaker.position + heading(speaker.yaw);
    const ActionLine line{speaker.position, step.listener->poseAt(step.middle()).position};
    std::array<std::pair<double, Vec3>, 2> sides{
        {{taste.between(-1, 1), line.from + line.left()}, {0, line.from - line.left()}}};
    if (viewer)
        sides.at(dot(*viewer - line.from, line.left()) > 0 ? 0 : 1).first -= viewersChoice;
    forEachInParallel(sides.size(), [&](std::size_t index) {
        for (const ShotSize size : {ShotSize::Wide, ShotSize::TwoShot, ShotSize::Medium}) {
            const std::optional<Setup> setup =
                findSetup(program, {size, ShotAngle::Level, {step.speaker, step.listener}, sides.at(index).second},
                          step.middle());
            sides.at(index).first += setup ? setup->cost : costOfNoSetup;
        }
    });
    return sides[sides[0].first < sides[1].first ? 0 : 1].second;
}

std::vector<PlannedSetup> setupsFor(const Program& program, const std::vector<SceneStep>& steps, Vec3 side,
                                    Taste& taste, const Progress& progress) {
    constexpr std::size_t stepsInSetup = 7;
    Requests requests(program, steps, side, taste);
    for (std::size_t first = 0, end = 1; end <= steps.size(); ++end) {
        if (end < steps.size() && end - first < stepsInSetup && steps[end].speaker == steps[first].speaker &&
            !steps[end].startsScene && isOnTheMove(steps[end]) == isOnTheMove(steps[first]))
            continue;
        progress.step(0, 3).step(end, steps.size()).report(0);
        requests.addFor(std::exchange(first, end), end);
    }
    forEachInParallel(requests.all.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        SetupRequest& request = requests.all[index];
        if (request.withReverse)
            request.setups = findReverses(program, request.shot, request.time);
        else if (!request.solved)
            request.setups[0] = findSetup(program, request.shot, request.time);
    });
    std::vector<PlannedSetup> planned;
    for (const SetupRequest& request : requests.all)
        for (const std::optional<Setup>& setup : request.setups)
            if (setup)
                planned.push_back({*setup, request.steps});
    return planned;
}

} // namespace railwright
