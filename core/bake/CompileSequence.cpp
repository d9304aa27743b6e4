#include "core/bake/CompileSequence.h"

#include "core/bake/CompileCamera.h"
#include "core/bake/Performer.h"

#include <utility>

namespace railwright {

namespace {

constexpr double sameTime = 1e-9;

/// Steps every camera that has to be running, and cuts or blends between those on screen.
class Director {
public:
    explicit Director(const BuiltSequence& built)
        : m_sequence(built.source), m_starts(built.source->starts()), m_aspect(built.settings->aspect.ratio()) {
        std::map<Id, std::size_t> sharedRoles;
        for (std::size_t shot = 0; shot < built.cameras.size(); ++shot) {
            // A camera with no rail time of its own gives the same performance in every shot, so they share it.
            const Camera& camera = *built.cameras[shot]->source;
            const bool ownClock = camera.body.type == BodyType::Rail;
            const std::size_t role =
                ownClock ? m_roles.size() : sharedRoles.try_emplace(camera.id, m_roles.size()).first->second;
            if (role == m_roles.size()) {
                m_roles.push_back(
                    {Performer(*built.cameras[shot]), ownClock ? m_starts[shot] - m_sequence->shots[shot].start : 0});
                if (camera.remembers())
                    m_remembering.push_back(role);
            }
            m_roleOf.push_back(role);
            m_roles[role].lastShot = shot;
        }
    }

    Moment operator()(double time, double seconds) {
        const std::vector<Shot>& shots = m_sequence->shots;
        const std::size_t before = m_shot;
        while (m_shot + 1 < shots.size() && time >= m_starts[m_shot + 1] - sameTime)
            ++m_shot;
        const auto step = [&](std::size_t shot) -> const Moment& {
            Role& role = m_roles[m_roleOf[shot]];
            if (std::exchange(role.steppedTo, time) != time)
                role.moment = role.performer.step(time, time - role.offset, seconds);
            return role.moment;
        };
        for (const std::size_t role : m_remembering)
            if (m_roles[role].lastShot > m_shot)
                step(m_roles[role].lastShot);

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
    struct Role {
        Performer performer;
        double offset = 0; ///< The sequence's time at which its rail's is 0.
        std::size_t lastShot = 0;
        double steppedTo = -1;
        Moment moment;
    };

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
    std::vector<Role> m_roles;
    std::vector<std::size_t> m_roleOf;      ///< For each shot.
    std::vector<std::size_t> m_remembering; ///< The roles that must run from the start, before they are on screen.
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

Shared<BuiltSequence> compileSequence(const Shared<Sequence>& sequence, const CompileContext& context,
                                      const Shared<BuiltSequence>& before) {
    BuiltSequence built{sequence, context.program.project.settings};
    for (const Shot& shot : sequence->shots)
        built.cameras.push_back(context.cameras.find(shot.camera));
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
