#pragma once

#include "Export.h"
#include "RunningCamera.h"

namespace railwright::runtime {

/// What a game has said about its subjects, kept in the project's space.
class LiveCast {
public:
    /// Puts each of the export's subjects where it starts.
    explicit LiveCast(const Export& exported) : m_space(exported.space) {
        for (const ExportedSubject& subject : exported.subjects) {
            const Mark start = subject.moves[moveIndexAt(subject.moves, 0)].mark;
            add(subject.name,
                {start.position, start.yaw, subject.aimHeight / m_space.unit, subject.height / m_space.unit});
        }
        // A camera or a director knows how high its subject's aim bone starts, and the size of a subject that the
        // export lacks.
        for (const ExportedCamera& camera : exported.cameras)
            if (!camera.subjectName.empty())
                addOrAim(camera.subjectName, camera.subject);
        for (const ExportedDirector& director : exported.directors)
            addOrAim(director.subject, {{}, 0, director.aimHeight});
    }

    [[nodiscard]] std::optional<SubjectId> idOf(std::string_view name) const {
        for (SubjectId id = 0; id < m_members.size(); ++id)
            if (m_members[id].name == name)
                return id;
        return std::nullopt;
    }

    /// Returns a subject's id. A subject that the export lacks is added, with the size of `like`.
    SubjectId idOrAdded(const std::string& name, const SubjectPose& like) {
        const std::optional<SubjectId> id = idOf(name);
        return id ? *id : add(name, like);
    }

    [[nodiscard]] Watched watchedBy(const ExportedCamera& camera) {
        Watched watched{idOf(camera.subjectName), {}, {}};
        for (const std::string& name : camera.group)
            watched.group.push_back(idOrAdded(name, camera.subject));
        for (std::size_t index = 0; camera.keys && index < camera.keys->targets.size(); ++index)
            watched.targets.push_back(idOf(camera.keys->targets[index].subject));
        return watched;
    }

    /// The arguments of this function and the next are in the engine's space.
    void place(SubjectId id, Vec3 position, Vec3 forward) { placeIn(m_members[id].pose, m_space, position, forward); }

    /// Gives a subject another height, and scales its aim height with it.
    void resize(SubjectId id, double height) {
        Member& member = m_members[id];
        member.pose.height = height / m_space.unit;
        if (member.exportedHeight > 0)
            member.pose.aimHeight = member.exportedAimHeight * member.pose.height / member.exportedHeight;
    }

    void teleport(SubjectId id) { ++m_members[id].teleports; }

    /// The cast as one frame's stage, with the player's look and the game's world, which may be null.
    class OnStage final : public Stage {
    public:
        OnStage(const LiveCast& cast, LookInput look, const World* world)
            : m_cast(cast), m_look(look), m_world(world, cast.m_space) {}

        [[nodiscard]] SubjectPose poseOf(SubjectId subject) override { return m_cast.m_members[subject].pose; }
        [[nodiscard]] std::size_t teleportsOf(SubjectId subject) override {
            return m_cast.m_members[subject].teleports;
        }
        [[nodiscard]] LookInput lookAround(SubjectId /*subject*/, double /*seconds*/) override { return m_look; }
        [[nodiscard]] const World* worldAround(SubjectId /*subject*/) override { return m_world.orNull(); }
        [[nodiscard]] const World* worldForBlends() override { return m_world.orNull(); }

    private:
        const LiveCast& m_cast;
        LookInput m_look;
        ProjectWorld m_world;
    };

private:
    struct Member {
        std::string name;
        SubjectPose pose;
        double exportedHeight = 0;
        double exportedAimHeight = 0;
        std::size_t teleports = 0;
    };

    SubjectId add(const std::string& name, const SubjectPose& pose) {
        m_members.push_back({name, pose, pose.height, pose.aimHeight});
        return m_members.size() - 1;
    }

    void addOrAim(const std::string& name, const SubjectPose& like) {
        Member& member = m_members[idOrAdded(name, like)];
        member.pose.aimHeight = member.exportedAimHeight = like.aimHeight;
    }

    Space m_space;
    std::vector<Member> m_members;
};

} // namespace railwright::runtime
