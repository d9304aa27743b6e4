using System;
using System.Collections.Generic;
using Railwright;

public struct Ball {
    public Vec3 centre;
    public double radius;

    public double Gap(Vec3 point) => Vec3.Distance(point, centre) - radius;

    public Contact? Sweep(Vec3 from, Vec3 to, double size) {
        Vec3 offset = from - centre, way = Vec3.Unit(to - from);
        double closing = -Vec3.Dot(offset, way);
        double square = closing * closing - (Vec3.Dot(offset, offset) - (radius + size) * (radius + size));
        if (closing <= 1e-6 * offset.Length || square <= 0)
            return null;
        double distance = Math.Max(0, closing - Math.Sqrt(square));
        if (distance >= Vec3.Distance(from, to))
            return null;
        return new Contact(distance, Vec3.Unit(offset + way * distance));
    }
}

/// The world in which the conformance runs were recorded.
public sealed class Balls : World {
    static readonly string[] Names = { "0", "1", "2", "3", "4", "5", "6", "7", "8", "9" };

    readonly Ball[] balls;

    public Balls(Ball[] balls) { this.balls = balls; }

    public override Contact? Sweep(Vec3 from, Vec3 to, double radius) {
        Contact? first = null;
        foreach (Ball ball in balls) {
            Contact? hit = ball.Sweep(from, to, radius);
            if (hit?.distance < (first?.distance ?? double.PositiveInfinity))
                first = hit;
        }
        return first;
    }

    public override Contact? Nearest(Vec3 point, double reach) {
        Contact? nearest = null;
        foreach (Ball ball in balls) {
            double gap = ball.Gap(point);
            if (Math.Abs(gap) < (nearest?.distance ?? reach))
                nearest = new Contact(Math.Abs(gap), Vec3.Unit(point - ball.centre) * Math.Sign(gap));
        }
        return nearest;
    }

    /// A ball goes by its index.
    public override void Occluders(Vec3 from, Vec3 to, List<object> found) {
        for (int i = 0; i < balls.Length; i++)
            if (balls[i].Gap(from) < 0 || balls[i].Sweep(from, to, 0).HasValue)
                found.Add(Names[i]);
    }

    public override bool Encloses(Vec3 point, double reach) {
        foreach (Ball ball in balls)
            if (ball.Gap(point) < 0)
                return true;
        return false;
    }
}
