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
            m_members.back().head = subject.head;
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

    /// Adds a subject that only the game knows, with the build of another.
    SubjectId addLike(std::string_view name, SubjectId other) {
        const SubjectId id = add(std::string(name), {});
        m_members[id].head = m_members[other].head;
        return id;
    }

    [[nodiscard]] Watched watchedBy(const ExportedCamera& camera) {
        Watched watched{idOf(camera.subjectName), {}, {}};
        for (const std::string& name : camera.group)
            watched.group.push_back(idOrAdded(name, camera.subject));
        for (std::size_t index = 0; camera.keys && index < camera.keys->targets.size(); ++index)
            watched.targets.push_back(idOf(camera.keys->targets[index].subject));
        return watched;
    }

    [[nodiscard]] LiveSubject& operator[](SubjectId id) { return m_members[id].subject; }
    [[nodiscard]] const LiveSubject& operator[](SubjectId id) const { return m_members[id].subject; }

    /// Gives a subject another height, in the engine's unit, and scales its aim height with it.
    void resize(SubjectId id, double height) {
        Member& member = m_members[id];
        SubjectPose& pose = member.subject.pose;
        pose.height = height / m_space.unit;
        if (member.exportedHeight > 0 && !pose.aimsAtBone)
            pose.aimHeight = member.exportedAimHeight * pose.height / member.exportedHeight;
    }

    /// The factor by which the game has made a subject taller than the export has it.
    [[nodiscard]] double growthOf(std::string_view name) const {
        const std::optional<SubjectId> id = idOf(name);
        return id && m_members[*id].exportedHeight > 0 ? (*this)[*id].pose.height / m_members[*id].exportedHeight : 1;
    }

    [[nodiscard]] Figure figureOf(SubjectId id) const {
        const SubjectPose& pose = (*this)[id].pose;
        return Figure::standing(pose.position, pose.yaw, pose.height, m_members[id].head);
    }

    void settle(double seconds) {
        for (Member& member : m_members)
            member.subject.settle(seconds);
    }

private:
    struct Member {
        std::string name;
        LiveSubject subject;
        double exportedHeight = 0;
        double exportedAimHeight = 0;
        Head head = {};
    };

    SubjectId add(const std::string& name, const SubjectPose& pose) {
        m_members.push_back({name, LiveSubject(pose), pose.height, pose.aimHeight});
        return m_members.size() - 1;
    }

    void addOrAim(const std::string& name, const SubjectPose& like) {
        Member& member = m_members[idOrAdded(name, like)];
        member.subject.pose.aimHeight = member.exportedAimHeight = like.aimHeight;
    }

    Space m_space;
    std::vector<Member> m_members;
};

} // namespace railwright::runtime
