using System;
using static Railwright.Vec3;

namespace Railwright {

/// Finds a rail's nearest place to a point: exactly, and in a time logarithmic in the number of segments.
sealed class NearestSearch {
    const int Terms = 6, MostHalvings = 30;

    readonly RailTables tables;
    /// For each depth of halving, the Bernstein coefficients of (P(t) - point) . P'(t), which rises through zero
    /// wherever the distance is least.
    readonly double[] stack = new double[Terms * (MostHalvings + 1)];
    Vec3 point;
    double bestSquared, best;

    public NearestSearch(RailTables tables) { this.tables = tables; }

    /// The segment plus the parameter within it.
    public double Find(Vec3 target) {
        point = target;
        bestSquared = double.PositiveInfinity;
        best = 0;
        SearchBox(1);
        return best;
    }

    double SquaredGapTo(RailBox box) {
        Vec3 gap = point - Min(Max(point, box.low), box.high);
        return Dot(gap, gap);
    }

    void SearchBox(int node) {
        if (node >= tables.segments.Length) {
            SearchSegment(node - tables.segments.Length);
            return;
        }
        double left = SquaredGapTo(tables.boxes[2 * node]), right = SquaredGapTo(tables.boxes[2 * node + 1]);
        int nearer = 2 * node + (right < left ? 1 : 0);
        if (Math.Min(left, right) < bestSquared)
            SearchBox(nearer);
        if (Math.Max(left, right) < bestSquared)
            SearchBox(nearer ^ 1);
    }

    void SearchSegment(int segment) {
        RailSegment curve = tables.segments[segment];
        Vec3 a = curve.a - point, b = curve.b, c = curve.c, d = curve.d;
        // Powers of t, each over its binomial coefficient; running sums then give the Bernstein form.
        stack[0] = Dot(a, b);
        stack[1] = (2 * Dot(a, c) + Dot(b, b)) / 5;
        stack[2] = 3 * (Dot(a, d) + Dot(b, c)) / 10;
        stack[3] = (4 * Dot(b, d) + 2 * Dot(c, c)) / 10;
        stack[4] = Dot(c, d);
        stack[5] = 3 * Dot(d, d);
        for (int pass = 1; pass < Terms; pass++)
            for (int i = Terms - 1; i >= pass; i--)
                stack[i] += stack[i - 1];
        Consider(segment, 0);
        Consider(segment, 1);
        Isolate(segment, 0, 0, 1);
    }

    /// A polynomial has no more roots than its Bernstein coefficients change sign, so halving isolates them all.
    void Isolate(int segment, int depth, double low, double high) {
        int at = depth * Terms, changes = 0;
        for (int i = at + 1; i < at + Terms; i++)
            if ((stack[i - 1] < 0) != (stack[i] < 0))
                changes++;
        if (changes <= 1 || depth == MostHalvings) {
            if (changes > 0 && stack[at] < 0)
                Consider(segment, Polish(tables.segments[segment], low, high));
            return;
        }
        // The left half goes one deeper, and the right half waits here for its turn.
        for (int level = 0; level < Terms; level++) {
            stack[at + Terms + level] = stack[at];
            for (int i = at; i + level + 1 < at + Terms; i++)
                stack[i] = (stack[i] + stack[i + 1]) / 2;
        }
        Isolate(segment, depth + 1, low, (low + high) / 2);
        Array.Copy(stack, at, stack, at + Terms, Terms);
        Isolate(segment, depth + 1, (low + high) / 2, high);
    }

    /// Newton's method on the one root between `low` and `high`, halving wherever a step would leave them.
    double Polish(RailSegment curve, double low, double high) {
        double t = (low + high) / 2;
        for (int round = 0; round < 50; round++) {
            Vec3 gap = curve.Position(t) - point, velocity = curve.Velocity(t);
            double value = Dot(gap, velocity);
            if (value > 0)
                high = t;
            else
                low = t;
            double next = t - value / (Dot(velocity, velocity) + Dot(gap, curve.Acceleration(t)));
            if (Math.Abs(next - t) < 1e-11)
                break;
            t = next > low && next < high ? next : (low + high) / 2;
        }
        return t;
    }

    void Consider(int segment, double t) {
        Vec3 gap = tables.segments[segment].Position(t) - point;
        if (Dot(gap, gap) < bestSquared) {
            bestSquared = Dot(gap, gap);
            best = segment + t;
        }
    }
}

}
