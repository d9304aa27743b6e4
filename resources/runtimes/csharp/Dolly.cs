using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// Moves along a rail to stay beside the subject. On a closed rail, distances keep counting past the rail's length, so
/// crossing the seam needs no special handling.
sealed class Dolly {
    bool started;
    /// The tracking point: the distance in metres that represents the subject, along the guide or else the rail.
    double abreast;
    /// The camera's distance along the rail, in metres, stored in x.
    Spring along;
    Vec3 lastSubject, lastGoal;

    public void Restart() { started = false; }

    public RailPlace Step(Rig rig, Vec3 subject, double seconds) {
        const double catchUpSpeed = 10;
        Rail tracked = rig.guide ?? rig.rail;
        double most = catchUpSpeed * seconds + 2 * Distance(lastSubject, subject);
        abreast = started ? KeepAbreast(tracked, abreast, subject, most) : tracked.NearestTo(subject).Metres;
        Vec3 goal = Right * WithinEnds(rig.rail, Paired(rig) + rig.body.lead);
        if (started)
            along.Advance(lastGoal, goal, rig.body.stiffness, seconds);
        else
            along = Spring.At(goal);
        started = true;
        lastSubject = subject;
        lastGoal = goal;
        return rig.rail.AtMetres(along.position.x);
    }

    /// The distance along the dolly's own rail that represents the subject.
    double Paired(Rig rig) {
        if (rig.guide == null)
            return abreast;
        double length = rig.guide.Tables.length;
        double inLap = rig.guide.Closed ? Wrap(abreast, length) : abreast;
        double laps = rig.rail.Closed && length > 0 ? Math.Round((abreast - inLap) / length) : 0;
        return ValueAt(rig.pairing, inLap) + laps * rig.rail.Tables.length;
    }

    /// Moves the tracking point, which represents the subject on the rail, by at most `most` metres, and returns its
    /// new distance along the rail. The point stays on its own leg of a hairpin until another leg is much nearer to the
    /// subject, and then travels there along the rail.
    static double KeepAbreast(Rail rail, double from, Vec3 subject, double most) {
        RailPlace nearest = rail.NearestTo(subject);
        double way = nearest.Metres - from;
        if (rail.Closed && rail.Tables.length > 0)
            way = Math.IEEERemainder(way, rail.Tables.length);
        double here = Distance(subject, rail.AtMetres(from).Position);
        if (Math.Abs(way) <= most || here > 1.5 * Distance(subject, nearest.Position) + 1)
            return from + Clamp(way, -most, most);

        bool ahead = IsAhead(rail, subject, from);
        double to = WithinEnds(rail, from + (ahead ? most : -most));
        for (int halving = 0; halving < 30; halving++) {
            double middle = (from + to) / 2;
            if (IsAhead(rail, subject, middle) == ahead)
                from = middle;
            else
                to = middle;
        }
        return to;
    }

    static bool IsAhead(Rail rail, Vec3 subject, double metres) {
        RailPlace place = rail.AtMetres(metres);
        return Dot(subject - place.Position, place.Direction) > 0;
    }

    static double WithinEnds(Rail rail, double metres) => rail.Closed ? metres : Clamp(metres, 0, rail.Tables.length);
}

}
