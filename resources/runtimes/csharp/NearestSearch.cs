using System;
using static Railwright.Vec3;

namespace Railwright {

/// Finds the place on a rail nearest to a point. The result is exact, and the search time is logarithmic in the number
/// of segments.
sealed class NearestSearch {
    const int Terms = 6, MostHalvings = 30;

    readonly RailTables tables;
    /// For each depth of bisection, the Bernstein coefficients of (P(t) - point) . P'(t). That polynomial rises through
    /// zero at each local minimum of the distance.
    readonly double[] stack = new double[Terms * (MostHalvings + 1)];
    Vec3 point;
    double bestSquared, best;

    public NearestSearch(RailTables tables) { this.tables = tables; }

    /// Returns the place nearest to `target`, as a segment's index plus the parameter within that segment.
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
        // Start with the coefficient of each power of t, divided by its binomial coefficient. Running sums then give
        // the Bernstein form.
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

    /// Considers each local minimum of the distance between `low` and `high`. A polynomial has no more roots than its
    /// Bernstein coefficients have sign changes, so repeated bisection isolates every root.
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
        // The left half's coefficients go one level deeper in the stack. The right half's stay at this level until the
        // left half has been searched.
        for (int level = 0; level < Terms; level++) {
            stack[at + Terms + level] = stack[at];
            for (int i = at; i + level + 1 < at + Terms; i++)
                stack[i] = (stack[i] + stack[i + 1]) / 2;
        }
        Isolate(segment, depth + 1, low, (low + high) / 2);
        Array.Copy(stack, at, stack, at + Terms, Terms);
        Isolate(segment, depth + 1, (low + high) / 2, high);
    }

    /// Finds the single root between `low` and `high` by Newton's method, and bisects whenever a step would leave that
    /// interval.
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
