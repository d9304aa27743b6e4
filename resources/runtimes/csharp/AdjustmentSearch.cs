using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// Finds how to adjust one stretch, from a few of its moments.
sealed class AdjustmentSearch {
    public const int MostMoments = 3;
    /// A camera that is drawn in nearer to the subject's head than this share of its eye height has no picture.
    const double NearestToHead = 0.3;

    /// The degrees from the line to which the camera may be swung.
    static readonly double[] Bearings = { 50, 90, 130, 20, 160 };

    readonly Sightline[] moments = new Sightline[MostMoments];
    readonly ProjectWorld world;
    Stretch stretch;
    Growth growth;
    int count;
    Adjustment best;
    double leastCost;

    public AdjustmentSearch(ProjectWorld world) { this.world = world; }

    /// Whether the camera or the subject moves.
    public bool Moves => count > 1;

    public void Begin(Stretch next, Growth growthOfCast) {
        stretch = next;
        growth = growthOfCast;
        count = 0;
        best = new Adjustment(false);
        leastCost = double.PositiveInfinity;
    }

    /// Adds a moment to judge by, unless it is much like the last.
    public void Add(Sightline sight) {
        if (count == 0 || Differs(sight, moments[count - 1]))
            moments[count++] = sight;
    }

    /// `mirrored` is the side that the sequence is on. Only a subject who is alone has no line to forbid the other.
    public Adjustment Find(bool mirrored) {
        const double costOfChangingSides = 0.6, swingForUnitCost = 60;
        Attempt(new Adjustment(mirrored), 0);
        if (stretch.IsAlone)
            Attempt(new Adjustment(!mirrored), costOfChangingSides);
        Sightline middle = moments[count / 2];
        double bearing = BearingOf(middle, middle.OffsetFor(mirrored));
        foreach (double wanted in Bearings) {
            double swing = (bearing < 0 ? -wanted : wanted) - bearing;
            Attempt(new Adjustment(mirrored, swing), 0.2 + Math.Abs(swing) / swingForUnitCost);
        }
        return best;
    }

    static bool Differs(Sightline a, Sightline b) {
        return Distance(a.head, b.head) + Distance(a.head + a.offset, b.head + b.offset) > a.clearance / 4;
    }

    /// The degrees from the line round to an offset. One that is on the line counts as just to its left.
    static double BearingOf(Sightline sight, Vec3 offset) {
        return Math.IEEERemainder(YawOf(Unit(offset), sight.lineYaw) - sight.lineYaw - 0.01, 360) + 0.01;
    }

    bool WouldWin(double cost) => cost < leastCost - SameCost;

    void Attempt(Adjustment tried, double cost) {
        if (!WouldWin(cost))
            return;
        for (int i = 0; i < count; i++) {
            double room = moments[i].RoomAlong(moments[i].OffsetFor(tried.mirrored, tried.swing), world);
            tried.reach = Math.Min(tried.reach, room);
            if (!WouldWin(cost + moments[0].CostOfReach(tried.reach)))
                return;
        }
        double worst = 0;
        for (int i = 0; i < count; i++)
            worst = Math.Max(worst, CostOfActors(moments[i], tried) + CostOfBeingWithin(moments[i], tried));
        cost += moments[0].CostOfReach(tried.reach) + worst;
        if (WouldWin(cost)) {
            leastCost = cost;
            best = tried;
        }
    }

    /// A level of one-sided faces has hollows that a sweep can enter without meeting anything.
    double CostOfBeingWithin(Sightline sight, Adjustment tried) {
        const double cost = 24;
        return world.IsInsideWall(sight.head + sight.OffsetFor(tried)) ? cost : 0;
    }

    /// What it costs that the camera is swung over the line, is in an actor, or has the partner in the way. The
    /// designer's own picture, and its mirror image, cost nothing.
    double CostOfActors(Sightline sight, Adjustment tried) {
        const double costOfCrossing = 100, costOfTouching = 12, costOfHiding = 6;
        if (tried.swing == 0 && tried.reach == 1 && growth.IsNone)
            return 0;
        Vec3 offset = sight.OffsetFor(tried), eye = sight.head + offset;
        double eyeHeight = stretch.eyeHeight * growth.subject;
        double cost = tried.reach < 1 && offset.Length < NearestToHead * eyeHeight ? costOfTouching : 0;
        if (stretch.IsAlone)
            return cost;
        if (BearingOf(sight, offset) * BearingOf(sight, sight.OffsetFor(tried.mirrored)) < 0)
            cost += costOfCrossing;
        var partner = new Figure(sight.partnerFeet, 0, stretch.partnerHeight * growth.partner, Head.Adult);
        if (partner.GapTo(eye) < sight.clearance)
            cost += costOfTouching;
        return partner.Hides(sight.head, Head.Adult.radius * eyeHeight, eye) ? cost + costOfHiding : cost;
    }
}

}
