using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// Rides a rail beside the subject. On a closed rail its distances count on past the length, so the seam is no event.
sealed class Dolly {
    readonly Rail rail;
    readonly double lead, stiffness;
    bool started;
    /// The place that stands for the subject.
    double abreast;
    /// The camera, in x.
    Spring along;
    Vec3 lastSubject;

    public Dolly(Rig rig) {
        rail = rig.rail;
        lead = rig.lead;
        stiffness = rig.data.body.stiffness;
    }

    Vec3 Goal => Right * OnRail(abreast + lead);

    public RailPlace Step(Vec3 subject, double seconds) {
        const double catchUpSpeed = 10;
        if (started) {
            Vec3 before = Goal;
            abreast = KeepAbreast(abreast, subject, catchUpSpeed * seconds + 2 * Distance(lastSubject, subject));
            along.Advance(before, Goal, stiffness, seconds);
        } else {
            abreast = rail.NearestTo(subject).Metres;
            along = Spring.At(Goal);
        }
        started = true;
        lastSubject = subject;
        return rail.AtMetres(along.position.x);
    }

    /// Moves by at most `most` metres. It keeps to its own leg of a hairpin until another is much nearer, and then
    /// goes there by way of the rail.
    double KeepAbreast(double from, Vec3 subject, double most) {
        RailPlace nearest = rail.NearestTo(subject);
        double way = nearest.Metres - from;
        if (rail.Closed && rail.Tables.length > 0)
            way = Math.IEEERemainder(way, rail.Tables.length);
        double here = Distance(subject, rail.AtMetres(from).Position);
        if (Math.Abs(way) <= most || here > 1.5 * Distance(subject, nearest.Position) + 1)
            return from + Clamp(way, -most, most);

        bool ahead = IsAhead(subject, from);
        double to = OnRail(from + (ahead ? most : -most));
        for (int halving = 0; halving < 30; halving++) {
            double middle = (from + to) / 2;
            if (IsAhead(subject, middle) == ahead)
                from = middle;
            else
                to = middle;
        }
        return to;
    }

    bool IsAhead(Vec3 subject, double metres) {
        RailPlace place = rail.AtMetres(metres);
        return Dot(subject - place.Position, place.Direction) > 0;
    }

    double OnRail(double metres) => rail.Closed ? metres : Clamp(metres, 0, rail.Tables.length);
}

}
