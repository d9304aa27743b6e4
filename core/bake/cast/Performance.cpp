#include "core/bake/cast/Performance.h"

#include <mutex>

namespace railwright {

namespace {

/// The seconds over which speed is measured, which is also how long a start or a stop takes to blend.
constexpr double speedWindow = 0.3;

/// Counts the cycles that a character's feet make along one move.
class Pedometer {
public:
    using Path = std::function<runtime::Mark(double seconds)>;

    /// The path is in seconds from its own start. One that `repeats` does so every `duration` seconds.
    Pedometer(Shared<Character> character, Path path, double duration, bool repeats)
        : m_character(std::move(character)), m_path(std::move(path)), m_duration(duration), m_repeats(repeats) {}

    /// The speed over the ground, in the model's own unit.
    [[nodiscard]] double speedAt(double seconds) const {
        const double from = m_repeats ? seconds - speedWindow / 2 : std::max(seconds - speedWindow / 2, 0.0);
        const double to = std::max(seconds, 0.0) + speedWindow / 2;
        return length(across(m_path(to).position - m_path(from).position, worldUp)) / (to - from) /
               m_character->model.scale;
    }

    [[nodiscard]] double cyclesAt(double seconds) const {
        if (m_duration <= 0)
            return 0;
        std::call_once(m_counted, [this] { count(); });
        const double laps = m_repeats ? std::floor(seconds / m_duration) : 0;
        const double index =
            std::clamp(seconds / m_duration - laps, 0.0, 1.0) * static_cast<double>(m_cycles.size() - 1);
        const std::size_t whole = std::min(static_cast<std::size_t>(index), m_cycles.size() - 2);
        return laps * m_cycles.back() +
               std::lerp(m_cycles[whole], m_cycles[whole + 1], index - static_cast<double>(whole));
    }

private:
    /// This waits for the first pose, because an edit to the level stages every scene again, and few are on screen.
    void count() const {
        constexpr double mostSteps = 20'000;
        const auto steps = static_cast<int>(std::clamp(std::ceil(30 * m_duration), 1.0, mostSteps));
        for (int step = 0; step < steps; ++step)
            m_cycles.push_back(m_cycles.back() +
                               cyclesBetween(m_duration * step / steps, m_duration * (step + 1) / steps));
    }

    /// The count falls while the character backs up.
    [[nodiscard]] double cyclesBetween(double from, double to) const {
        const runtime::Mark start = m_path(from);
        const Vec3 step = across(m_path(to).position - start.position, worldUp) / m_character->model.scale;
        return m_character->gaits.cyclesOver(std::copysign(length(step), dot(step, heading(start.yaw))),
                                             speedAt((from + to) / 2));
    }

    Shared<Character> m_character;
    Path m_path;
    double m_duration;
    bool m_repeats;
    mutable std::once_flag m_counted;
    mutable std::vector<double> m_cycles{0};
};

/// The way that the feet go during a turn on the spot, unrolled into a straight line.
Pedometer::Path stepsOfTurn(const runtime::Move& move, double height) {
    return [move, arc = runtime::figureRadius(height) * std::abs(radians(move.turnDegrees))](double seconds) {
        return runtime::Mark{heading(0) * (arc * (1 - move.turnLeftAt(move.time + seconds)))};
    };
}

/// Counts the cycles of a character who is being driven. The recording grows, so they are counted as they are asked
/// for.
class DrivenPedometer {
public:
    [[nodiscard]] ClipMix mixAt(const Character& character, const RecordedMotion& recording, double time) {
        const auto stepInto = [&](std::size_t frame) {
            return across(recording.poses[frame].position - recording.poses[frame - 1].position, worldUp) /
                   character.model.scale;
        };
        const auto last = static_cast<std::size_t>(recording.indexAt(time) + 1e-9);
        const std::scoped_lock lock(m_mutex);
        for (std::size_t frame = m_cycles.size(); frame <= last; ++frame) {
            const Vec3 step = stepInto(frame);
            m_cycles.push_back(
                m_cycles.back() +
                character.gaits.cyclesOver(std::copysign(length(step), dot(step, heading(recording.poses[frame].yaw))),
                                           length(step) * recording.fps));
        }
        return character.gaits.mixAt(time, last > 0 ? length(stepInto(last)) * recording.fps : 0, m_cycles[last]);
    }

private:
    std::mutex m_mutex;
    std::vector<double> m_cycles{0}; ///< By each frame so far.
};

} // namespace

Animation performanceOf(Shared<Character> character, Shared<Blocking> blocking,
                        std::vector<runtime::PlayedClip> clips) {
    std::vector<Shared<Pedometer>> pedometers(blocking->moves.size());
    for (std::size_t index = 0; index < pedometers.size() && character->gaits.strides(); ++index) {
        const runtime::Move& move = blocking->moves[index];
        if (const Shared<BuiltRail> rail = blocking->rails[index])
            pedometers[index] = std::make_shared<const Pedometer>(
                character,
                [blocking, index, start = move.time](double seconds) {
                    return blocking->markOf(index, start + seconds);
                },
                rail->tables.duration, rail->tables.closed);
        else if (move.turnDegrees != 0)
            pedometers[index] = std::make_shared<const Pedometer>(character, stepsOfTurn(move, blocking->height),
                                                                  move.turnSeconds, false);
    }
    std::ranges::stable_sort(clips, {}, &runtime::PlayedClip::time);

    return [character = std::move(character), blocking = std::move(blocking), pedometers = std::move(pedometers),
            clips = std::move(clips), driven = std::make_shared<DrivenPedometer>()](double time) {
        const std::size_t move = blocking->moveAt(time);
        const double into = time - blocking->moves[move].time;
        const Pedometer* pedometer = pedometers[move].get();
        ClipMix mix = blocking->recording
                          ? driven->mixAt(*character, *blocking->recording, time)
                          : character->gaits.mixAt(time, pedometer != nullptr ? pedometer->speedAt(into) : 0,
                                                   pedometer != nullptr ? pedometer->cyclesAt(into) : 0);
        for (const runtime::PlayedClip& played : clips) {
            const double weight = played.weightAt(time);
            if (const AnimationClip* clip = weight > 0 ? character->asset->skeleton.clipNamed(played.name) : nullptr) {
                mix.layers.push_back({clip, played.clipTimeAt(time, clip->duration), weight});
                mix.offset = mix.offset * (1 - weight);
            }
        }
        return mix;
    };
}

} // namespace railwright
