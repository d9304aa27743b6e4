using System;
using static Railwright.Quat;
using static Railwright.Vec3;

namespace Railwright {

/// The line from the subject to where the camera wants to be, along which a sphere is probed.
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

    /// With its anchor pushed off any surface. One that is inside something stays outside, sliding from `before`.
    public Boom Freed(Vec3 before) {
        Contact? touched;
        Vec3 slid = world.Slide(before, anchor, radius, out touched);
        if (!touched.HasValue)
            return this;
        double reach = world.Blocks(slid, anchor, 0) ? double.PositiveInfinity : 0;
        return From(world.FreeNear(anchor, radius, reach) ?? slid);
    }

    /// The same on the first frame, when a way out has to be searched for.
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

    /// The place that keeps the boom's length by swinging it along the surface that it has met, by as little as will
    /// do. Where no swing of up to 60 degrees will, it is the furthest that can be had.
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
