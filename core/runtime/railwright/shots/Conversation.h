#pragma once

#include "Cutter.h"
#include "SetupSearch.h"

namespace railwright::runtime {

/// The designer's settings for a conversation camera, apart from its lenses.
struct ConversationStyle {
    double pace;      ///< The seconds of a usual shot.
    double closeness; ///< From 0, for loose shots over the shoulder, to 1, for tight close-ups.
    double stillness; ///< From 0, to follow every move and creep in, to 1, to move only when it must.
};

/// One frame of a conversation.
struct ConversationFrame {
    Vec3 position;
    double yaw = 0;
    double pitch = 0;
    double fov = 0; ///< Vertical.
    bool cut = false;
    Vec3 focus;              ///< The head of the one whom the shot favours.
    std::size_t subject = 0; ///< That one's index in the party.
    ShotSize size = ShotSize::Wide;
};

/// Films a conversation: cuts when the `Cutter` says, to a setup that the search finds, and follows the party between
/// cuts.
class Conversation {
public:
    /// The talk's party must have at least two members.
    const ConversationFrame& step(const Talk& talk, const ConversationStyle& style, const ShotStyle& lenses,
                                  double seconds, bool started) {
        m_shown.cut = false;
        if (started && talk.over)
            return m_shown;
        if (!started || talk.number != m_number || talk.party.size != m_party.size) {
            begin(talk, lenses);
            m_shown.cut = started;
        } else if (const auto wish = m_cutter.step(talk, m_setup.partner, seconds, style.pace, style.closeness)) {
            cutTo(*wish, talk, lenses);
        } else if (!follow(talk, style.stillness, lenses, seconds)) {
            if (const std::optional<ShotWish> again = m_cutter.retake())
                cutTo(*again, talk, lenses);
        }
        constexpr double mostCreep = 0.16; // The share by which the picture tightens, at a stillness of 0.
        constexpr double creepSeconds = 8;
        const double creep = (1 - style.stillness) * mostCreep * (1 - std::exp(-m_cutter.shotAge() / creepSeconds));
        m_shown.position = m_frame.position;
        m_shown.yaw = lineYaw() + m_setup.side * m_setup.swing + 180;
        m_shown.pitch = -m_setup.elevation;
        m_shown.fov = widen(m_setup.fov, 1 - creep);
        m_shown.focus = m_party[m_setup.subject].head();
        m_shown.subject = m_setup.subject;
        m_shown.size = m_setup.size;
        return m_shown;
    }

    [[nodiscard]] const ConversationFrame& latest() const { return m_shown; }

private:
    [[nodiscard]] double lineYaw() const { return lineYawOf(m_party[m_setup.subject], m_party[m_setup.partner]); }

    void begin(const Talk& talk, const ShotStyle& lenses) {
        m_number = talk.number;
        m_party = talk.party;
        const ShotWish wish = m_cutter.begin(talk);
        SetupSearch search(m_party, lenses, talk.world, nullptr);
        Setup wanted{wish.size, wish.subject, wish.subject == 0 ? 1U : 0U};
        wanted.side = search.roomierSide(wanted.subject, wanted.partner, talk.eyeBefore);
        take(search.find(wanted, wish.wasAsked), lenses);
    }

    /// The line runs from the new subject to the one before, unless the subject has turned away to someone else.
    [[nodiscard]] std::size_t partnerOf(std::size_t subject, const Party& party) const {
        constexpr double turnedAway = 70;
        const auto degreesTo = [&](std::size_t other) {
            return std::abs(std::remainder(lineYawOf(party[subject], party[other]) - party[subject].yaw, 360));
        };
        const std::size_t usual = subject == m_setup.subject ? m_setup.partner : m_setup.subject;
        for (std::size_t other = 0; other < party.size && degreesTo(usual) > turnedAway; ++other)
            if (other != subject && degreesTo(other) < turnedAway / 2)
                return other;
        return usual;
    }

    /// Between the same two the line keeps its side, and a new line is filmed from the side that the camera is on. A
    /// sound picture is not given up for one that shows nobody.
    void cutTo(ShotWish wish, const Talk& talk, const ShotStyle& lenses) {
        const Party& party = talk.party;
        Setup wanted{wish.size, wish.subject, partnerOf(wish.subject, party), m_setup.side};
        if (wanted.subject == m_setup.partner && wanted.partner == m_setup.subject)
            wanted.side = -m_setup.side;
        else if (wanted.subject != m_setup.subject || wanted.partner != m_setup.partner)
            wanted.side =
                std::copysign(1.0, leftOfLine(party[wanted.subject], party[wanted.partner], m_frame.position));
        SetupSearch search(party, lenses, talk.world, &m_frame);
        const Setup found = search.find(wanted, wish.wasAsked);
        if (!search.hasFoundAPicture() && m_lostFor == 0)
            return;
        m_party = party;
        take(found, lenses);
        m_shown.cut = true;
    }

    void take(const Setup& setup, const ShotStyle& lenses) {
        m_setup = setup;
        m_frame = frameOf(setup, m_party, lenses.aspect);
        m_firstLineYaw = lineYaw();
        m_firstCrowding = costOfCrowding(setup, m_party, m_frame, lenses.clearance);
        m_lostFor = 0;
    }

    /// Eases the party, as the camera has it, after the real one. A small shift is let be, and the further that someone
    /// strays in the picture, the faster the camera follows.
    void easeAfter(const Party& real, double stillness, double seconds) {
        const double slack = 0.08 * stillness * m_setup.height;
        for (std::size_t member = 0; member < real.size; ++member) {
            const Vec3 lag = real[member].crown - m_party[member].crown;
            const double excess = length(lag) - slack;
            if (excess <= 0)
                continue;
            const double rate = (1 + std::pow(excess / (0.1 * m_setup.height), 2)) / (0.15 + 0.45 * stillness);
            m_party.figures[member].move(unit(lag) * (excess * (1 - std::exp(-rate * seconds))));
        }
    }

    /// Moves with the party, and never through the level. Returns false once the picture has been lost for a while.
    [[nodiscard]] bool follow(const Talk& talk, double stillness, const ShotStyle& lenses, double seconds) {
        constexpr double graceSeconds = 0.4;
        constexpr double mostTurn = 40; // The degrees by which the line may turn within a shot.
        easeAfter(talk.party, stillness, seconds);
        const Vec3 before = m_frame.position;
        m_frame = frameOf(m_setup, m_party, lenses.aspect);
        const Vec3 wanted = m_frame.position;
        if (distance(before, wanted) > 1e-6)
            m_frame.position = travel(talk.world, before, wanted - before, 0.9 * lenses.clearance);
        const bool isLost =
            distance(m_frame.position, wanted) > 0.2 * m_setup.height ||
            std::abs(std::remainder(lineYaw() - m_firstLineYaw, 360)) > mostTurn ||
            costOfCrowding(m_setup, talk.party, m_frame, lenses.clearance) >
                m_firstCrowding + costOfHiddenSubject / 2 ||
            (talk.world != nullptr && talk.world->sweep(talk.party[m_setup.subject].head(), m_frame.position, 0));
        m_lostFor = isLost ? m_lostFor + seconds : 0;
        return m_lostFor < graceSeconds - 1e-6;
    }

    Cutter m_cutter;
    Party m_party; ///< Where the camera has everyone, which trails where they are.
    Setup m_setup;
    Frame m_frame;
    ConversationFrame m_shown;
    std::size_t m_number = 0;
    double m_firstLineYaw = 0; ///< This member and the next are as of the latest cut.
    double m_firstCrowding = 0;
    double m_lostFor = 0;
};

} // namespace railwright::runtime
