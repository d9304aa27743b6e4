using System;

namespace Railwright {

/// The shot that a conversation should cut to.
struct ShotWish {
    public readonly ShotSize size;
    public readonly int subject;
    public readonly bool wasAsked;

    public ShotWish(ShotSize size, int subject, bool wasAsked = false) {
        this.size = size;
        this.subject = subject;
        this.wasAsked = wasAsked;
    }
}

/// Decides when a conversation cuts, and to whom at what size. It is never told how long a line will be, so it waits a
/// moment before it goes to a new speaker, and a line that is over by then has no shot.
struct Cutter {
    /// These lengths of time are shares of the pace.
    const double ShortLine = 0.15, ShortestShot = 0.3, Reaction = 0.4, Establishing = 0.5, Silence = 0.5;
    const double GroupShot = 0.75, LongLine = 1.25;
    /// After so many short lines in a row, everyone is shown together.
    const int QuickLinesInExchange = 3;

    static readonly double[] Tensions = { 0.05, 0.5, 0.9, 0.25 };

    ShotWish wish;
    int? speaker;
    double pace, shotAge, lineAge, untilReaction;
    /// Whether the present shot was cut to during the present line.
    bool servesLine;
    /// The singles are counted since everyone was last shown together.
    int quickLines, cuts, singles, linesShown;

    public double ShotAge => shotAge;

    /// Returns the first shot, which establishes the scene unless the game has asked for another.
    public ShotWish Begin(Talk talk) {
        this = new Cutter { speaker = talk.speaker, untilReaction = LongLine };
        return CutTo(new ShotWish(talk.shot ?? ShotSize.Wide, talk.speaker ?? 0, talk.shot.HasValue));
    }

    /// Advances by a frame, and returns the shot to cut to, if it is time for one.
    public ShotWish? Step(Talk talk, int partner, double seconds, BodySettings style) {
        pace = style.pace;
        shotAge += seconds;
        lineAge += seconds;
        if (talk.speaker != speaker)
            Hear(talk.speaker);
        if (talk.shot.HasValue)
            return Grant(new ShotWish(talk.shot.Value, speaker ?? wish.subject, true));
        bool showsAll = !wish.size.IsSingle();
        ShotSize together = talk.party.Count > 2 ? ShotSize.Full : ShotSize.TwoShot;
        if (!Lasts(shotAge, cuts == 1 ? Establishing : ShortestShot))
            return null;
        if (!speaker.HasValue || (quickLines >= QuickLinesInExchange && !Lasts(lineAge, 2 * ShortLine))) {
            bool isDue = speaker.HasValue || Lasts(lineAge, Silence);
            return isDue && !showsAll ? CutTo(new ShotWish(together, wish.subject)) : (ShotWish?)null;
        }
        if (!Lasts(lineAge, ShortLine))
            return null;
        if (!showsAll && wish.subject == speaker.Value)
            return React(partner);
        if (servesLine && !Lasts(shotAge, showsAll ? GroupShot : Reaction))
            return null;
        int singlesInRun = 4 + 2 * (int)Math.Floor(4 * style.closeness + 0.5);
        return CutTo(new ShotWish(singles >= singlesInRun ? together : NextSingle(style.closeness), speaker.Value));
    }

    /// Returns the present shot again, for a camera that has lost its picture, unless that would cut too soon.
    public ShotWish? Retake() {
        if (!Lasts(shotAge, ShortestShot))
            return null;
        shotAge = 0;
        return wish;
    }

    bool Lasts(double age, double share) => age >= share * pace - 1e-6;

    void Hear(int? next) {
        if (speaker.HasValue)
            quickLines = Lasts(lineAge, 2 * ShortLine) ? 0 : quickLines + 1;
        speaker = next;
        lineAge = 0;
        servesLine = false;
        untilReaction = LongLine;
    }

    ShotWish? Grant(ShotWish asked) {
        bool isOnScreen = asked.size == wish.size && (asked.subject == wish.subject || !asked.size.IsSingle());
        return isOnScreen ? (ShotWish?)null : CutTo(asked);
    }

    /// Each reaction within a line waits twice as long as the last, so the picture settles while a player is away.
    ShotWish? React(int listener) {
        if (!Lasts(Math.Min(shotAge, lineAge), untilReaction))
            return null;
        untilReaction *= 2;
        return CutTo(new ShotWish(wish.size == ShotSize.Medium ? ShotSize.Medium : ShotSize.CloseUp, listener));
    }

    /// The sizes close in and ease off again. They go in pairs, so that a shot matches its reverse.
    ShotSize NextSingle(double closeness) {
        double tension = Tensions[linesShown++ / 2 % Tensions.Length] + 1.3 * (closeness - 0.5);
        if (tension < 0.33)
            return ShotSize.OverShoulder;
        return tension < 0.75 ? ShotSize.Medium : ShotSize.CloseUp;
    }

    ShotWish CutTo(ShotWish next) {
        cuts++;
        singles = next.size.IsSingle() ? singles + 1 : 0;
        shotAge = 0;
        servesLine = true;
        return wish = next;
    }
}

}
