#include "core/solve/compose/SetupSearch.h"

#include "core/check/measures/Continuity.h"
#include "core/solve/compose/ShotGeometry.h"

namespace railwright {

namespace {

// A cost of 1 is a picture that is noticeably worse than the textbook's.

/// The cost of a subject, or of an action, that is wholly hidden. More gives up a better angle for a clearer view.
constexpr double costOfBlockedView = 8;
/// The cost of a picture that is filled by things in front of the subject.
constexpr double costOfClutter = 6;
/// The cost of a clean single into which the head of the other subject intrudes.
constexpr double costOfIntruder = 1.6;
/// The most by which two reverses may be worse than the best of each on its own, for the sake of matching.
constexpr double mostCostOfMatching = 4;

/// Makes the camera that shows a frame. It aims at the subject that is least on the move, so that it pans least.
Camera cameraFor(const NamedShot& shot, const runtime::Frame& frame, std::span<const Actor> featured) {
    const Actor& held = *std::ranges::min_element(featured, {}, [](const Actor& actor) {
        return distance(actor.subject->poseAt(std::max(actor.time - 2, 0.0)).position,
                        actor.subject->poseAt(actor.time + 2).position);
    });
    const Pixel place = placeOf(frame, held.aim());
    Camera camera{{.name = nameOfShot(shot)}, {}, held.subject->source->name};
    camera.body.position = tidy(frame.position);
    camera.lens.fov = frame.fov.vertical;
    camera.framing = {tidy(std::clamp(place.x, 0.02, 0.98), 0.001), tidy(std::clamp(place.y, 0.02, 0.98), 0.001)};
    camera.framing.damping = held.subject->aimBone ? 0.4 : 0; // A bone bobs with every gesture.
    return camera;
}

std::optional<ActionLine> lineOf(const Program& program, const NamedShot& shot, double time) {
    const BuiltSubject* second =
        shot.subjects.size() > 1 ? shot.subjects[1] : partnerOf(program, *shot.subjects[0], time);
    if (second == nullptr)
        return std::nullopt;
    return ActionLine{shot.subjects[0]->poseAt(time).position, second->poseAt(time).position};
}

/// Tries the ways of taking one shot against the level and the cast.
class SetupSearch {
public:
    SetupSearch(const Program& program, NamedShot shot, double time)
        : m_shot(std::move(shot)), m_settings(*program.project.settings), m_line(lineOf(program, m_shot, time)) {
        m_actors.reserve(m_shot.subjects.size());
        for (const BuiltSubject* subject : m_shot.subjects)
            m_actors.emplace_back(program, *subject, time);
        m_featured = std::span(m_actors).first(m_shot.featured().size());
        m_candidates = candidatesFor(m_shot, m_actors, m_settings.aspect.ratio());
        m_obstacles.resize(m_candidates.size());
    }

    [[nodiscard]] std::set<Optics> allOptics() const {
        std::set<Optics> all;
        for (const ShotCandidate& candidate : m_candidates)
            all.insert(candidate.optics);
        return all;
    }

    /// Returns the cheapest way that costs less than `limit`, with the cost of its obstacles included.
    [[nodiscard]] std::optional<ShotCandidate> best(std::optional<Optics> optics = {}, double limit = infinity) {
        std::optional<ShotCandidate> best;
        for (std::size_t index = 0; index < m_candidates.size() && m_candidates[index].cost < limit; ++index) {
            const ShotCandidate& candidate = m_candidates[index];
            if (optics && candidate.optics != *optics)
                continue;
            std::optional<double>& obstacles = m_obstacles[index];
            if (!obstacles)
                obstacles = costOfObstacles(candidate.frame);
            if (candidate.cost + *obstacles < limit) {
                limit = candidate.cost + *obstacles;
                best = {candidate.frame, limit, candidate.optics};
            }
        }
        return best;
    }

    [[nodiscard]] std::optional<Setup> setupOf(const std::optional<ShotCandidate>& chosen) const {
        if (!chosen)
            return std::nullopt;
        return Setup{m_shot, cameraFor(m_shot, chosen->frame, m_featured), chosen->frame, chosen->cost};
    }

private:
    [[nodiscard]] bool isOverTheLine(Vec3 eye) const {
        constexpr double leastDegreesOff = 3;
        return m_line && m_shot.side &&
               m_line->degreesOff(eye) * std::copysign(1.0, m_line->degreesOff(*m_shot.side)) < leastDegreesOff;
    }

    /// What it costs that the level and the cast are in a picture's way, which is infinite if it cannot be taken.
    [[nodiscard]] double costOfObstacles(const runtime::Frame& frame) const {
        constexpr double leastSeen = 0.6;
        const Actor& first = m_actors.front();
        const double room = roomNeededBy(frame, m_settings.check);
        if (isOverTheLine(frame.position) ||
            frame.position.y < first.pose.position.y + std::min(room, first.pose.height / 8) ||
            !first.hasRoomFor(frame.position, room) ||
            std::ranges::any_of(
                m_featured, [&](const Actor& actor) { return actor.isHidden(actor.eyes(), frame.position); }))
            return infinity;
        double cost = costOfForeground(frame);
        for (const Actor& actor : m_featured) {
            const double seen = cost < infinity ? actor.shareSeen(frame) : 0;
            if (seen < leastSeen)
                return infinity;
            cost += costOfBlockedView * (1 - seen);
        }
        for (const Vec3 point : m_shot.action)
            if (isSingle(m_shot.size) ? first.isHidden(point, frame.position)
                                      : first.scenery.hides(frame.position, point))
                cost += costOfBlockedView / static_cast<double>(m_shot.action.size());
        return cost + costOfClutter * first.clutterIn(frame, m_shot.subjects);
    }

    [[nodiscard]] double costOfForeground(const runtime::Frame& frame) const {
        constexpr double leastShoulder = 0.04; // With less of the picture than this, a shoulder looks like an accident.
        if (!isSingle(m_shot.size))
            return 0;
        const double share = m_actors.front().foregroundIn(frame);
        if (share > mostForeground)
            return infinity;
        if (m_shot.size == ShotSize::OverShoulder)
            return share < leastShoulder ? infinity : 0;
        const bool intrudes = std::ranges::any_of(std::span(m_actors).subspan(1), [&](const Actor& other) {
            const Vec3 aside = rightOf(frame.rotation) * other.radius();
            return placeOf(frame, other.crown() - aside).x < 1 && placeOf(frame, other.crown() + aside).x > 0;
        });
        return costOfClutter * share + (intrudes ? costOfIntruder : 0);
    }

    NamedShot m_shot;
    const Settings& m_settings;
    std::optional<ActionLine> m_line;
    std::vector<Actor> m_actors;
    std::span<const Actor> m_featured;
    std::vector<ShotCandidate> m_candidates;
    std::vector<std::optional<double>> m_obstacles; ///< The cost of each candidate's, once it has been measured.
};

} // namespace

std::optional<Setup> findSetup(const Program& program, const NamedShot& shot, double time) {
    SetupSearch search(program, shot, time);
    return search.setupOf(search.best());
}

std::array<std::optional<Setup>, 2> findReverses(const Program& program, const NamedShot& shot, double time) {
    SetupSearch forward(program, shot, time);
    SetupSearch reverse(program, shot.reversed(), time);
    std::optional<ShotCandidate> first = forward.best();
    std::optional<ShotCandidate> second = reverse.best();
    if (first && second && first->optics != second->optics) {
        const double leastOfSecond = second->cost;
        double limit = first->cost + second->cost + mostCostOfMatching;
        for (const Optics optics : forward.allOptics()) {
            const std::optional<ShotCandidate> one = forward.best(optics, limit - leastOfSecond);
            const std::optional<ShotCandidate> other = one ? reverse.best(optics, limit - one->cost) : std::nullopt;
            if (one && other) {
                limit = one->cost + other->cost;
                first = one;
                second = other;
            }
        }
    }
    return {forward.setupOf(first), reverse.setupOf(second)};
}

} // namespace railwright
