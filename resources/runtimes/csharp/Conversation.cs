using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// One frame of a conversation.
sealed class ConversationFrame {
    public Vec3 position;
    /// The FOV is vertical.
    public double yaw, pitch, fov;
    public bool cut;
    /// The head of the one whom the shot favours.
    public Vec3 focus;
}

/// Films a conversation: cuts when the Cutter says, to a setup that the search finds, and follows the party between
/// cuts.
sealed class Conversation {
    readonly ConversationFrame shown = new ConversationFrame();
    /// Where the camera has everyone, which trails where they are.
    readonly Party party = new Party();
    Cutter cutter;
    Setup setup;
    Frame frame;
    bool started;
    int number;
    /// These two are as of the latest cut.
    double firstLineYaw, firstCrowding;
    double lostFor;

    public void Restart() { started = false; }

    /// The talk's party must have at least two members. The result lasts until the next step.
    public ConversationFrame Step(Talk talk, BodySettings style, ShotStyle lenses, ProjectWorld world, double seconds) {
        const double mostCreep = 0.16; // The share by which the picture tightens, at a stillness of 0.
        const double creepSeconds = 8;
        shown.cut = false;
        if (started && talk.over)
            return shown;
        if (!started || talk.number != number || talk.party.Count != party.Count) {
            Begin(talk, lenses, world);
        } else {
            ShotWish? wish = cutter.Step(talk, setup.partner, seconds, style);
            if (!wish.HasValue && !Follow(talk.party, style.stillness, lenses, world, seconds))
                wish = cutter.Retake();
            if (wish.HasValue)
                CutTo(wish.Value, talk.party, lenses, world);
        }
        double creep = (1 - style.stillness) * mostCreep * (1 - Math.Exp(-cutter.ShotAge / creepSeconds));
        shown.position = frame.position;
        shown.yaw = setup.LineYawIn(party) + setup.side * setup.swing + 180;
        shown.pitch = -setup.elevation;
        shown.fov = Widen(setup.fov, 1 - creep);
        shown.focus = party[setup.subject].head;
        return shown;
    }

    void Begin(Talk talk, ShotStyle lenses, ProjectWorld world) {
        shown.cut = started;
        started = true;
        number = talk.number;
        ShotWish wish = cutter.Begin(talk);
        var search = new SetupSearch(talk.party, lenses, world, null);
        int partner = wish.subject == 0 ? 1 : 0;
        double side = search.RoomierSide(wish.subject, partner, talk.eyeBefore);
        Adopt(search.Find(Setup.Of(wish.size, wish.subject, partner, side), wish.wasAsked), talk.party, lenses);
    }

    static double DegreesFromFacing(Figure subject, Figure other) {
        return Math.Abs(Math.IEEERemainder(subject.LineYawTo(other) - subject.yaw, 360));
    }

    /// The line runs from the new subject to the one before, unless the subject has turned away to someone else.
    int PartnerOf(int subject, Party real) {
        const double turnedAway = 70;
        int usual = subject == setup.subject ? setup.partner : setup.subject;
        for (int other = 0; other < real.Count && DegreesFromFacing(real[subject], real[usual]) > turnedAway; other++)
            if (other != subject && DegreesFromFacing(real[subject], real[other]) < turnedAway / 2)
                return other;
        return usual;
    }

    /// Between the same two the line keeps its side, and a new line is filmed from the side that the camera is on. A
    /// sound picture is not given up for one that shows nobody.
    void CutTo(ShotWish wish, Party real, ShotStyle lenses, ProjectWorld world) {
        Setup wanted = Setup.Of(wish.size, wish.subject, PartnerOf(wish.subject, real), setup.side);
        if (wanted.subject == setup.partner && wanted.partner == setup.subject)
            wanted.side = -setup.side;
        else if (wanted.subject != setup.subject || wanted.partner != setup.partner)
            wanted.side = real[wanted.subject].LeftOfLineTo(real[wanted.partner], frame.position) < 0 ? -1 : 1;
        var search = new SetupSearch(real, lenses, world, frame);
        Setup found = search.Find(wanted, wish.wasAsked);
        if (!search.HasFoundAPicture && lostFor == 0)
            return;
        Adopt(found, real, lenses);
        shown.cut = true;
    }

    void Adopt(Setup next, Party real, ShotStyle lenses) {
        party.CopyFrom(real);
        setup = next;
        frame = setup.FrameOf(party, lenses.aspect);
        firstLineYaw = setup.LineYawIn(party);
        firstCrowding = setup.CostOfCrowding(party, frame, lenses.clearance);
        lostFor = 0;
    }

    /// Eases the party, as the camera has it, after the real one. A small shift is let be, and the further that someone
    /// strays in the picture, the faster the camera follows.
    void EaseAfter(Party real, double stillness, double seconds) {
        double slack = 0.08 * stillness * setup.height;
        for (int member = 0; member < real.Count; member++) {
            Vec3 lag = real[member].crown - party[member].crown;
            double excess = lag.Length - slack;
            if (excess <= 0)
                continue;
            double rate = (1 + Math.Pow(excess / (0.1 * setup.height), 2)) / (0.15 + 0.45 * stillness);
            party.Move(member, Unit(lag) * (excess * (1 - Math.Exp(-rate * seconds))));
        }
    }

    /// Moves with the party, and never through the level. Returns false once the picture has been lost for a while.
    bool Follow(Party real, double stillness, ShotStyle lenses, ProjectWorld world, double seconds) {
        const double graceSeconds = 0.4;
        const double mostTurn = 40; // The degrees by which the line may turn within a shot.
        EaseAfter(real, stillness, seconds);
        Vec3 before = frame.position;
        frame = setup.FrameOf(party, lenses.aspect);
        Vec3 wanted = frame.position;
        if (Distance(before, wanted) > 1e-6)
            frame.position = world.Travel(before, wanted - before, 0.9 * lenses.clearance);
        bool isLost =
            Distance(frame.position, wanted) > 0.2 * setup.height ||
            Math.Abs(Math.IEEERemainder(setup.LineYawIn(party) - firstLineYaw, 360)) > mostTurn ||
            setup.CostOfCrowding(real, frame, lenses.clearance) > firstCrowding + Setup.CostOfHiddenSubject / 2 ||
            (world.Game != null && world.Blocks(real[setup.subject].head, frame.position, 0));
        lostFor = isLost ? lostFor + seconds : 0;
        return lostFor < graceSeconds - 1e-6;
    }
}

}
