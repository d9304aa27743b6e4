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

    [[nodiscard]] bool isGoingOn(CameraId id, const Members& members) const {
        return camera() == id && members.size == m_members.size && members.ids == m_members.ids;
    }
    /// Whether the latest conversation's camera is live, or is still being blended from.
    [[nodiscard]] bool isOnScreen(const Director& director) const { return m_camera && director.shows(*m_camera); }

    /// `eye` is where the picture is taken from.
    void begin(CameraId camera, const Members& members, Vec3 eye, const LiveCast& cast) {
        m_earlier = numberOf(m_members, cast) + 1;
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

    /// Returns the conversation as it is now. With none going on or being blended from, the player is alone in it.
    [[nodiscard]] Talk now(const LiveCast& cast, SubjectId player, const Director& director) const {
        const bool stands = camera() || (isOnScreen(director) && m_camera != director.live());
        const Members members = stands ? m_members : Members{{player}, 1};
        Talk talk = stands ? m_talk : Talk();
        talk.number = 2 * numberOf(members, cast) + (stands ? 1 : 0);
        for (std::size_t index = 0; index < members.size; ++index)
            talk.party.add(cast.figureOf(members.ids[index]));
        return talk;
    }

private:
    /// A number that grows with each conversation, and with each teleport of one of its members.
    [[nodiscard]] std::size_t numberOf(const Members& members, const LiveCast& cast) const {
        std::size_t number = m_earlier;
        for (std::size_t index = 0; index < members.size; ++index)
            number += cast[members.ids[index]].teleports;
        return number;
    }

    std::optional<CameraId> m_camera;
    Members m_members;
    std::size_t m_earlier = 0; ///< More than any number that an earlier conversation had.
    Talk m_talk;               ///< With no party.
};

} // namespace railwright::runtime
