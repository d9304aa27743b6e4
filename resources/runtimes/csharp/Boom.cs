using System;
using static Railwright.Quat;
using static Railwright.Vec3;

namespace Railwright {

/// The line from the subject to the camera's desired position. A sphere, the probe, is swept along this line to find
/// obstacles.
struct Boom {
    static readonly double[] WaysOut = { 0, 90, -90, 180 };

    public readonly ProjectWorld world;
    public readonly Vec3 anchor, wanted;
    public readonly double radius;

    public Boom(ProjectWorld world, Vec3 anchor, Vec3 wanted, double radius) {
        this.world = world;
        this.anchor = anchor;
        this.wanted = wanted;
        this.radius = radius;
    }

    public double Length => Distance(anchor, wanted);
    public Vec3 Direction => Unit(wanted - anchor);
    public Vec3 At(double metres) => anchor + Direction * metres;
    public Contact? Probe() => world.Sweep(anchor, wanted, radius);
    public double Reach() => Probe()?.distance ?? Length;
    public bool Hides(Vec3 eye) => world.Blocks(anchor, eye, 0);
    public Boom To(Vec3 end) => new Boom(world, anchor, end, radius);
    public Boom From(Vec3 start) => new Boom(world, start, wanted, radius);
    Boom Swung(Vec3 axis, double angle) => To(anchor + Turn(axis, angle) * (wanted - anchor));

    /// Returns this boom with its anchor pushed off any surface. If the anchor is inside something, the new anchor
    /// stays outside, and slides towards it from the previous anchor, `before`.
    public Boom Freed(Vec3 before) {
        Contact? touched;
        Vec3 slid = world.Slide(before, anchor, radius, out touched);
        if (!touched.HasValue)
            return this;
        double reach = world.Blocks(slid, anchor, 0) ? double.PositiveInfinity : 0;
        return From(world.FreeNear(anchor, radius, reach) ?? slid);
    }

    /// Returns this boom with its anchor moved clear of geometry. This overload is for the first frame, when there is
    /// no previous anchor and a free position has to be searched for.
    public Boom Freed() {
        const double thickestWall = 1;
        Vec3? clear = world.FreeNear(anchor, radius, thickestWall);
        Vec3 back = Unit(wanted - anchor, Up);
        for (int ring = 0; ring < 24 && !clear.HasValue; ring++) {
            double metres = radius * 2 + 0.1 * Math.Pow(1.5, ring);
            for (int way = 0; way <= WaysOut.Length && !clear.HasValue; way++) {
                Vec3 direction = way < WaysOut.Length ? Turn(Up, WaysOut[way]) * back : Up;
                clear = world.FreeNear(anchor + direction * metres, radius, thickestWall);
            }
        }
        return From(clear ?? anchor);
    }

    bool Fits(double metres) => !world.Blocks(anchor, At(metres), radius);

    /// Returns a boom that has room for the camera at `least` metres from the anchor. The camera goes under a ceiling
    /// if it can, and otherwise round or over, by the smallest swing. Of two equal swings it takes the one nearer to
    /// `present`, where the camera is now. Where there is no room at all, the boom is unchanged.
    public Boom WithRoom(double least, Vec3 present) {
        const int step = 15;
        Vec3 arm = Across(wanted - anchor, Up);
        for (int dip = 0; dip < 2 && arm.Length >= least; dip++) {
            Boom under = To(anchor + arm - Up * (0.1 * dip * arm.Length));
            if (under.Fits(least))
                return under;
        }
        Vec3 back = Unit(arm, Back);
        Vec3 round = Cross(back, present - anchor).y < -1e-6 ? -Up : Up;
        for (int angle = step; angle <= 180; angle += step) {
            // A camera that went right over the top would lose its horizon.
            for (int way = 0; way < (PitchOf(Direction) + angle > 75 ? 2 : 3); way++) {
                Vec3 axis = way == 2 ? Cross(back, Up) : round * (1 - 2 * way);
                if (!Swung(axis, angle).Fits(least))
                    continue;
                double clear = angle, blocked = angle - step;
                for (int halving = 0; halving < 5; halving++) {
                    double middle = (clear + blocked) / 2;
                    if (Swung(axis, middle).Fits(least))
                        clear = middle;
                    else
                        blocked = middle;
                }
                return Swung(axis, clear);
            }
        }
        return this;
    }

    /// Returns a camera position that keeps the boom's length, by swinging the boom along the surface that it hit,
    /// through the smallest angle that clears the surface. If a swing of up to 60 degrees does not clear the boom,
    /// returns the furthest position that the probe reaches, with or without the swing.
    public Vec3 SwingClear(Contact contact) {
        const double mostSwing = 60;
        Vec3 along = Unit(Across(Direction, contact.normal), Up);
        Vec3 offset = Direction * contact.distance;
        double ahead = Dot(offset, along);
        double slid = Math.Sqrt(Math.Max(0, ahead * ahead + Length * Length - Dot(offset, offset))) - ahead;
        Vec3 axis = Unit(Cross(Direction, along));
        double clear = Math.Min(AngleBetween(Direction, offset + along * slid) + 0.1, mostSwing);

        Boom widest = Swung(axis, clear);
        Contact? stop = widest.Probe();
        if (stop.HasValue)
            return stop.Value.distance > contact.distance ? widest.At(stop.Value.distance) : At(contact.distance);
        for (double blocked = 0; clear - blocked > 3;) {
            double middle = (clear + blocked) / 2;
            if (Swung(axis, middle).Probe().HasValue)
                blocked = middle;
            else
                clear = middle;
        }
        return Swung(axis, clear).wanted;
    }
}

}
