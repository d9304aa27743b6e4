#pragma once

#include "Talk.h"

namespace railwright::runtime {

/// The shot that a conversation should cut to.
struct ShotWish {
    ShotSize size = ShotSize::Wide;
    std::size_t subject = 0;
    bool wasAsked = false;
};

/// Decides when a conversation cuts, and to whom at what size. It is never told how long a line will be, so it waits a
/// moment before it goes to a new speaker, and a line that is over by then has no shot.
class Cutter {
public:
    /// Returns the first shot, which establishes the scene unless the game has asked for another.
    [[nodiscard]] ShotWish begin(const Talk& talk) {
        *this = {};
        m_speaker = talk.speaker;
        return cutTo({talk.shot.value_or(ShotSize::Wide), talk.speaker.value_or(0), talk.shot.has_value()});
    }

    /// Advances by a frame, and returns the shot to cut to, if it is time for one. `pace` is the seconds of a usual
    /// shot, and `closeness` is from 0 to 1.
    [[nodiscard]] std::optional<ShotWish> step(const Talk& talk, std::size_t partner, double seconds, double pace,
                                               double closeness) {
        m_pace = pace;
        m_shotAge += seconds;
        m_lineAge += seconds;
        if (talk.speaker != m_speaker)
            hear(talk.speaker);
        if (talk.shot)
            return grant({*talk.shot, m_speaker.value_or(m_wish.subject), true});
        const bool showsAll = !isSingle(m_wish.size);
        const ShotSize together = talk.party.size > 2 ? ShotSize::Full : ShotSize::TwoShot;
        if (!lasts(m_shotAge, m_cuts == 1 ? establishing : shortestShot))
            return std::nullopt;
        if (!m_speaker || (m_quickLines >= quickLinesInExchange && !lasts(m_lineAge, 2 * shortLine))) {
            const bool isDue = m_speaker || lasts(m_lineAge, silence);
            return isDue && !showsAll ? std::optional(cutTo({together, m_wish.subject})) : std::nullopt;
        }
        if (!lasts(m_lineAge, shortLine))
            return std::nullopt;
        const std::size_t speaker = *m_speaker;
        if (!showsAll && m_wish.subject == speaker)
            return react(partner);
        if (m_servesLine && !lasts(m_shotAge, showsAll ? groupShot : reaction))
            return std::nullopt;
        const int singlesInRun = 4 + 2 * static_cast<int>(std::floor(4 * closeness + 0.5));
        return cutTo({m_singles >= singlesInRun ? together : nextSingle(closeness), speaker});
    }

    /// Returns the present shot again, for a camera that has lost its picture, unless that would cut too soon.
    [[nodiscard]] std::optional<ShotWish> retake() {
        if (!lasts(m_shotAge, shortestShot))
            return std::nullopt;
        m_shotAge = 0;
        return m_wish;
    }

    [[nodiscard]] double shotAge() const { return m_shotAge; }

private:
    // These lengths of time are shares of the pace.
    static constexpr double shortLine = 0.15;
    static constexpr double shortestShot = 0.3;
    static constexpr double reaction = 0.4;
    static constexpr double establishing = 0.5;
    static constexpr double silence = 0.5;
    static constexpr double groupShot = 0.75;
    static constexpr double longLine = 1.25;
    /// After so many short lines in a row, everyone is shown together.
    static constexpr int quickLinesInExchange = 3;

    [[nodiscard]] bool lasts(double age, double share) const { return age >= share * m_pace - 1e-6; }

    void hear(std::optional<std::size_t> speaker) {
        if (m_speaker)
            m_quickLines = lasts(m_lineAge, 2 * shortLine) ? 0 : m_quickLines + 1;
        m_speaker = speaker;
        m_lineAge = 0;
        m_servesLine = false;
        m_untilReaction = longLine;
    }

    [[nodiscard]] std::optional<ShotWish> grant(ShotWish asked) {
        const bool isOnScreen = asked.size == m_wish.size && (asked.subject == m_wish.subject || !isSingle(asked.size));
        return isOnScreen ? std::nullopt : std::optional(cutTo(asked));
    }

    /// Each reaction within a line waits twice as long as the last, so the picture settles while a player is away.
    [[nodiscard]] std::optional<ShotWish> react(std::size_t listener) {
        if (!lasts(std::min(m_shotAge, m_lineAge), m_untilReaction))
            return std::nullopt;
        m_untilReaction *= 2;
        return cutTo({m_wish.size == ShotSize::Medium ? ShotSize::Medium : ShotSize::CloseUp, listener});
    }

    /// The sizes close in and ease off again. They go in pairs, so that a shot matches its reverse.
    [[nodiscard]] ShotSize nextSingle(double closeness) {
        constexpr std::array<double, 4> tensions{0.05, 0.5, 0.9, 0.25};
        const double tension = tensions[m_linesShown++ / 2 % tensions.size()] + 1.3 * (closeness - 0.5);
        if (tension < 0.33)
            return ShotSize::OverShoulder;
        return tension < 0.75 ? ShotSize::Medium : ShotSize::CloseUp;
    }

    [[nodiscard]] ShotWish cutTo(ShotWish wish) {
        ++m_cuts;
        m_singles = isSingle(wish.size) ? m_singles + 1 : 0;
        m_shotAge = 0;
        m_servesLine = true;
        return m_wish = wish;
    }

    ShotWish m_wish;
    std::optional<std::size_t> m_speaker;
    double m_pace = 0;
    double m_shotAge = 0;
    double m_lineAge = 0;
    double m_untilReaction = longLine;
    bool m_servesLine = false; ///< Whether the present shot was cut to during the present line.
    int m_quickLines = 0;
    int m_cuts = 0;
    int m_singles = 0; ///< Since everyone was last shown together.
    std::size_t m_linesShown = 0;
};

} // namespace railwright::runtime
