using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// One playing of a take at a place. It fits each stretch to the world as the stretch starts, with at most 64 sweeps,
/// and leaves one that has room exactly as it was baked.
sealed class Placing {
    readonly Take take;
    readonly Cast cast;
    readonly EngineSpace space;
    readonly ProjectWorld world;
    readonly AdjustmentSearch search;
    /// Where the take's anchor is put, in the project's space.
    readonly Vec3 position;
    readonly double yaw;
    /// The stretch that has been fitted, or null.
    Stretch fitted;
    /// The side that the sequence is on.
    bool mirrored;
    Adjustment adjustment;
    Growth growth;
    Vec3 eye;

    /// `place` is in the game's space. If its `forward` is vertical, the take is not turned.
    public Placing(Take take, SubjectPlace place, Cast cast, GameInput game) {
        this.take = take;
        this.cast = cast;
        space = game.space.exported;
        world = game.world;
        search = new AdjustmentSearch(world);
        position = game.space.PointIn(place.position);
        yaw = YawOf(Unit(game.space.DirectionIn(place.forward)), take.Anchoring.yaw);
    }

    /// What takes the anchor to the place. An update of the export may move the anchor.
    public Displacement Carry {
        get {
            Anchoring anchor = take.Anchoring;
            return Displacement.About(anchor.position, position - anchor.position, yaw - anchor.yaw);
        }
    }

    /// The subject's head in the latest frame, which a blend keeps in view.
    public Vec3? Target { get; private set; }

    /// Returns the frame at a second of the take. `continues` is whether the picture before was this take's too.
    public Frame Step(double time, bool continues) {
        Frame baked = space.FrameIn(take.FrameAt(time));
        Stretch stretch = take.Anchoring.StretchAt(baked.time);
        if (stretch == null) {
            fitted = null;
            return Carry.Of(baked);
        }
        if (fitted == null)
            mirrored = HasMoreRoomMirrored();
        bool starts = fitted == null || (stretch != fitted && !stretch.IsLike(fitted));
        fitted = stretch;
        if (starts)
            Fit(stretch);
        var sight = new Sightline(baked, stretch, Carry, growth);
        Frame frame = adjustment.IsNone && growth.IsNone ? sight.frame : sight.Adjusted(adjustment);
        if (world.Game != null)
            frame.position = KeptOut(sight, frame.position, starts || !continues || baked.jump);
        eye = frame.position;
        Target = sight.head;
        return frame;
    }

    Growth GrowthIn(Stretch stretch) {
        return new Growth { subject = cast.Find(stretch.subject)?.Growth ?? 1,
                            partner = cast.Find(stretch.partner)?.Growth ?? 1 };
    }

    /// Returns the sightline at a share of a stretch's length.
    Sightline SightAt(Stretch stretch, double share) {
        return new Sightline(space.FrameIn(take.FrameAt(stretch.TimeAt(share))), stretch, Carry, GrowthIn(stretch));
    }

    /// The side of the line is chosen once, from a few moments of the whole take.
    bool HasMoreRoomMirrored() {
        const int mostJudged = 8;
        Stretch[] stretches = take.Anchoring.stretches;
        int judged = world.Game != null ? Math.Min(stretches.Length, mostJudged) : 0;
        double gain = 0;
        for (int i = 0; i < judged; i++) {
            int moments = Math.Min(mostJudged / judged, AdjustmentSearch.MostMoments);
            for (int moment = 0; moment < moments; moment++) {
                Sightline sight = SightAt(stretches[i * stretches.Length / judged], (moment + 0.5) / moments);
                gain += sight.CostOfReach(sight.RoomAlong(sight.offset, world)) -
                        sight.CostOfReach(sight.RoomAlong(sight.OffsetFor(true), world));
            }
        }
        return gain > SameCost;
    }

    void Fit(Stretch stretch) {
        const int finerSteps = 12;
        growth = GrowthIn(stretch);
        search.Begin(stretch, growth);
        for (int half = 0; half <= 2; half++)
            search.Add(SightAt(stretch, half / 2.0));
        adjustment = search.Find(mirrored);
        mirrored = stretch.IsAlone ? adjustment.mirrored : mirrored;
        if (!search.Moves || world.Game == null)
            return;
        for (int step = 1; step < finerSteps; step++) {
            Sightline sight = SightAt(stretch, (double)step / finerSteps);
            double room = sight.RoomAlong(sight.OffsetFor(adjustment.mirrored, adjustment.swing), world);
            // Something that passes close by the subject is let pass, since no picture is left in front of it.
            if (room * sight.offset.Length > 0.5 * stretch.eyeHeight * growth.subject)
                adjustment.reach = Math.Min(adjustment.reach, room);
        }
    }

    /// The eye starts in sight of the subject, and then slides along whatever the fit has missed or has moved since.
    Vec3 KeptOut(Sightline sight, Vec3 wanted, bool afresh) {
        double radius = 0.9 * sight.clearance;
        if (afresh)
            return world.Travel(sight.head, wanted - sight.head, radius);
        Contact? touched;
        return Distance(eye, wanted) < 1e-6 ? wanted : world.Slide(eye, wanted, radius, out touched);
    }
}

}
