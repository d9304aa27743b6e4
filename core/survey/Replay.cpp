#include "core/survey/Replay.h"

#include "core/bake/CharacterController.h"

#include <bit>
#include <numeric>

namespace railwright {

namespace {

/// Works the controls of a character, and records it.
class Performer {
public:
    Performer(const Replay& replay, const Player& player)
        : m_player(player), m_frame(1 / player.fps), m_world(player.scenery->at(snapped(replay.time, m_frame))),
          m_character({replay.start, replay.yaw, player.pose.aimHeight, player.pose.height}, m_world, player.movement) {
        RecordedMotion& motion = m_result.motion;
        motion = {player.subject, player.fps, {m_character.pose()}, {{}}, replay.state};
        motion.start = snapped(replay.time, m_frame);
        motion.parameter = replay.parameter;
        m_result.stands = {true};
        const double step = player.capsule().step;
        m_result.hasFloor =
            m_world.floorBelow(replay.start + worldUp * step).value_or(-infinity) > replay.start.y - step;
        m_result.feet = m_character.feet();
    }

    [[nodiscard]] bool hasFloor() const { return m_result.hasFloor; }

    void take(const Step& step) {
        if (step.setsState)
            m_result.motion.stateFrom = m_result.motion.duration() + m_frame;
        const double takeOff = m_character.feet().y;
        const double frames = std::max(std::round(step.seconds / m_frame), 1.0);
        int jumps = 0;
        for (double done = 0; done < frames && !m_character.isLost() && !hasEnded(step, jumps);) {
            const bool jumping = jumpsNow(step, jumps, takeOff);
            jumps += jumping ? 1 : 0;
            const double share = step.to || step.jump != Jump::None || m_character.stands() ? 1 : 0;
            advance({.running = step.runs, .jumping = jumping, .direction = stickFor(step)},
                    {step.turn.yaw * share / frames, step.turn.pitch * share / frames});
            done += share;
        }
        m_result.stepEnds.push_back(m_result.motion.poses.size() - 1);
    }

    [[nodiscard]] Performed finish() && {
        while (!m_character.stands() && !m_character.isLost())
            advance({.direction = Vec3()}, {});
        while (m_result.stands.size() > 1 && (!m_result.stands.back() || wasCrushed()))
            m_result.stands.pop_back();
        m_result.motion.poses.resize(m_result.stands.size());
        m_result.motion.look.resize(m_result.stands.size());
        for (std::size_t& end : m_result.stepEnds)
            end = std::min(end, m_result.stands.size() - 1);
        return std::move(m_result);
    }

private:
    /// Whether something that moves had begun to crush the player by the last pose that is kept.
    [[nodiscard]] bool wasCrushed() const {
        const RecordedMotion& motion = m_result.motion;
        const std::size_t last = m_result.stands.size() - 1;
        return m_character.isLost() && m_player.scenery->moves() &&
               !m_player.capsule().clearOfWalls(
                   m_player.scenery->at(motion.start + static_cast<double>(last) * m_frame),
                   motion.poses[last].position);
    }

    [[nodiscard]] Vec3 wayTo(Vec3 point) const { return across(point - m_character.feet(), worldUp); }

    [[nodiscard]] bool hasEnded(const Step& step, int jumps) const {
        constexpr double nearEnough = 0.001;
        if (step.jump != Jump::None)
            return jumps > 0 && m_character.stands();
        if (!step.to || !m_character.stands())
            return false;
        const double stride = length(m_character.velocity()) * m_frame;
        // A runner is done two frames early, so that a jump which comes next still leaves from the floor.
        return step.stops ? std::max(length(wayTo(*step.to)), stride) < nearEnough
                          : length(wayTo(*step.to)) <= 2 * stride;
    }

    [[nodiscard]] bool jumpsNow(const Step& step, int made, double takeOff) const {
        if (step.jump == Jump::None || made >= m_player.jumps())
            return false;
        if (made == 0)
            return true;
        // Several jumps carry furthest when each gains or loses the same height.
        const double rise = (step.to ? step.to->y : takeOff) - takeOff - m_player.capsule().step;
        return !m_character.rises() &&
               (step.jump == Jump::High ||
                m_character.feet().y <= takeOff + rise * made / m_player.jumps() + m_player.capsule().step / 4);
    }

    [[nodiscard]] Vec3 stickFor(const Step& step) const {
        // A player who set out at once for a platform above its head would hit the underside.
        if (!step.to || (step.jump == Jump::High && m_character.feet().y + 0.8 * m_player.pose.height < step.to->y))
            return {};
        const Vec3 way = wayTo(*step.to);
        if (!step.stops)
            return unit(way);
        const double speed = m_player.movement.speed;
        const double braking = 0.5 * speed / CharacterController::secondsToTopSpeed;
        const double safe = std::min(std::sqrt(2 * braking * length(way)), length(way) / (2 * m_frame));
        return unit(way) * std::min(safe / (step.runs ? speed : speed / 2), 1.0);
    }

    void advance(const Controls& controls, runtime::LookInput turn) {
        RecordedMotion& motion = m_result.motion;
        if (m_player.scenery->moves())
            m_world = m_player.scenery->at(motion.duration() + m_frame);
        m_character.step(m_world, controls, m_frame);
        motion.poses.push_back(m_character.pose());
        motion.look.push_back({motion.look.back().yaw + turn.yaw, motion.look.back().pitch + turn.pitch});
        m_result.stands.push_back(m_character.stands());
        if (m_character.stands()) {
            m_result.feet = m_character.feet();
            m_result.rides = m_character.rides();
        }
    }

    const Player& m_player;
    double m_frame; ///< In seconds.
    SceneSnapshot m_world;
    CharacterController m_character;
    Performed m_result;
};

} // namespace

double Replay::seconds() const {
    return std::transform_reduce(steps.begin(), steps.end(), 0.0, std::plus(), std::mem_fn(&Step::seconds));
}

std::uint64_t Replay::hash() const {
    std::vector numbers{start.x, start.y, start.z, yaw, time, parameter.value};
    for (const Step& step : steps) {
        const Vec3 to = step.to.value_or(Vec3{infinity});
        numbers.insert(numbers.end(), {step.seconds, to.x, to.y, to.z, step.turn.yaw, step.turn.pitch,
                                       8.0 * static_cast<int>(step.jump) + (step.runs ? 4 : 0) + (step.stops ? 2 : 0) +
                                           (step.setsState ? 1 : 0)});
    }
    std::string bytes = state + '\0' + parameter.name + '\0' + aspect + '\0';
    for (const double number : numbers)
        std::ranges::copy(std::bit_cast<std::array<char, sizeof(number)>>(number), std::back_inserter(bytes));
    return std::hash<std::string>()(bytes);
}

Performed perform(const Replay& replay, const Player& player) {
    Performer performer(replay, player);
    for (const Step& step : performer.hasFloor() ? std::span(replay.steps) : std::span<const Step>())
        performer.take(step);
    return std::move(performer).finish();
}

} // namespace railwright
