#include "core/bake/CompileSequence.h"

#include "core/bake/CompileCamera.h"
#include "core/bake/Performer.h"

namespace railwright {

namespace {

constexpr double sameTime = 1e-9;

/// Whether a camera's frames depend on those before, so that it must have been running before its shot.
bool remembers(const Camera& camera) {
    return camera.body.type == BodyType::Spring || camera.body.type == BodyType::Dolly || camera.usesLevel() ||
           camera.framing.remembers() || camera.framing.lookAhead > 0;
}

/// Steps every camera that has to be running, and cuts or blends between those on screen.
class Director {
public:
    explicit Director(const BuiltSequence& built)
        : m_sequence(built.source), m_starts(built.source->starts()), m_aspect(built.settings->aspect.ratio()) {
        for (const auto& camera : built.cameras) {
            m_performers.emplace_back(*camera);
            m_remembers.push_back(remembers(*camera->source));
        }
    }

    Moment operator()(double time, double seconds) {
        const std::vector<Shot>& shots = m_sequence->shots;
        const std::size_t before = m_shot;
        while (m_shot + 1 < shots.size() && time >= m_starts[m_shot + 1] - sameTime)
            ++m_shot;
        const auto step = [&](std::size_t shot) {
            return m_performers[shot].step(time, time - m_starts[shot] + shots[shot].start, seconds);
        };
        for (std::size_t later = m_shot + 1; later < shots.size(); ++later)
            if (m_remembers[later])
                std::ignore = step(later);

        Moment moment = step(m_shot);
        const double into = time - m_starts[m_shot];
        const double blend = m_shot > 0 ? shots[m_shot].blend : 0;
        if (m_shot != before)
            m_turn = {};
        if (into < blend - sameTime)
            return blended(step(m_shot - 1), std::move(moment), std::max(into, 0.0) / blend);
        moment.frame.cut = m_shot != before && blend == 0;
        return moment;
    }

private:
    Moment blended(Moment from, Moment to, double through) {
        const double share = through * through * (3 - 2 * through);
        const runtime::Frame a = from.frame;
        const runtime::Frame b = to.frame;
        // The short way round when the blend begins, and that same way after, though the cameras may turn past
        // opposite meanwhile.
        m_turn = signedLike(inverse(a.rotation) * b.rotation, m_turn);
        Moment moment = share < 0.5 ? std::move(from) : std::move(to);
        moment.frame.position = lerp(a.position, b.position, share);
        moment.frame.rotation = a.rotation * partOf(m_turn, share);
        moment.frame.fov =
            fovOf(std::lerp(a.fov.vertical, b.fov.vertical, share), runtime::FovAxis::Vertical, m_aspect);
        moment.frame.nearPlane = std::lerp(a.nearPlane, b.nearPlane, share);
        moment.frame.farPlane = std::lerp(a.farPlane, b.farPlane, share);
        return moment;
    }

    Shared<Sequence> m_sequence;
    std::vector<double> m_starts;
    double m_aspect;
    std::vector<Performer> m_performers; ///< One for each shot.
    std::vector<bool> m_remembers;
    std::size_t m_shot = 0;
    Quat m_turn; ///< From the outgoing camera's rotation to the incoming one's.
};

std::string problemOf(const BuiltSequence& built) {
    const std::vector<Shot>& shots = built.source->shots;
    if (shots.empty())
        return "has no shots";
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const Shot& shot = shots[index];
        if (const std::string problem = problemWith(built.cameras[index], Kind::Camera, shot.camera); !problem.empty())
            return fmt::format("shot {}: {}", index + 1, problem);
        if (index > 0 && shot.blend > shot.duration)
            return fmt::format("shot {}: its blend of {:g} s is longer than its duration of {:g} s", index + 1,
                               shot.blend, shot.duration);
    }
    return problemWithLength(built.source->starts().back(), built.settings->fps);
}

} // namespace

Shared<BuiltSequence> compileSequence(const Shared<Sequence>& sequence, const Program& program,
                                      const Shared<BuiltSequence>& before) {
    BuiltSequence built{sequence, program.project.settings};
    for (const Shot& shot : sequence->shots)
        built.cameras.push_back(findBuilt(program.cameras, shot.camera));
    if (before && std::tie(before->source, before->settings, before->cameras) ==
                      std::tie(sequence, built.settings, built.cameras))
        return before;
    built.problem = problemOf(built);
    if (built.problem.empty())
        built.take =
            std::make_shared<const LazyTake>(built.settings->fps, sequence->starts().back(), false, Director(built));
    return share(std::move(built));
}

} // namespace railwright
