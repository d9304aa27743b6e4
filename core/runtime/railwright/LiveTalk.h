#pragma once

#include "LiveCast.h"
#include "director/Director.h"

namespace railwright::runtime {

/// What a game has said about its conversation.
class LiveTalk {
public:
    /// The subjects in a conversation.
    struct Members {
        std::array<SubjectId, Party::most> ids = {};
        std::size_t size = 0;

        [[nodiscard]] std::optional<std::size_t> indexOf(SubjectId id) const {
            for (std::size_t index = 0; index < size; ++index)
                if (ids[index] == id)
                    return index;
            return std::nullopt;
        }
    };

    /// The camera of the conversation that is going on, if one is.
    [[nodiscard]] std::optional<CameraId> camera() const { return m_talk.over ? std::nullopt : m_camera; }

    /// A camera that is still on screen with the same subjects carries on. `eye` is where the picture is taken from.
    void begin(CameraId camera, const Members& members, Vec3 eye) {
        m_changes += members.size != m_members.size || members.ids != m_members.ids ? 1 : 0;
        m_camera = camera;
        m_members = members;
        m_talk = {};
        m_talk.eyeBefore = eye;
    }

    void end() { m_talk.over = true; }

    /// Returns false if there is no conversation, or the speaker is not in it.
    bool speak(std::optional<SubjectId> speaker, std::optional<ShotSize> shot) {
        const std::optional<std::size_t> index = speaker ? m_members.indexOf(*speaker) : std::nullopt;
        if (!camera() || (speaker && !index))
            return false;
        m_talk.speaker = index;
        m_talk.shot = shot;
        return true;
    }

    /// Returns the conversation as it is now. With none on screen, the player is alone in it.
    [[nodiscard]] Talk now(const LiveCast& cast, SubjectId player, const Director& director) const {
        const bool stands = m_camera && (!m_talk.over || director.shows(*m_camera));
        const Members members = stands ? m_members : Members{{player}, 1};
        Talk talk = stands ? m_talk : Talk();
        talk.number = m_changes;
        for (std::size_t index = 0; index < members.size; ++index) {
            talk.party.add(cast.figureOf(members.ids[index]));
            talk.number += cast[members.ids[index]].teleports;
        }
        return talk;
    }

private:
    std::optional<CameraId> m_camera;
    Members m_members;
    std::size_t m_changes = 0; ///< How many times the members have changed.
    Talk m_talk;               ///< With no party.
};

} // namespace railwright::runtime
