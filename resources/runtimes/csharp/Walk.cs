using System;
using System.Collections.Generic;

namespace Railwright {

/// The way that someone faces while walking along a rail.
sealed class Walk {
    /// A stretch that rises or falls at more than 60 degrees, and so gives no heading: a lift, a ladder or a stair's
    /// riser.
    sealed class SteepSpan {
        public double start, end, yawBefore, yawAfter;
    }

    public readonly Rail rail;
    readonly List<SteepSpan> spans = new List<SteepSpan>();

    public Walk(Rail rail) {
        const int samplesInPiece = 4;
        this.rail = rail;
        bool steep = IsSteep(0);
        if (steep)
            BeginSpan(0, rail.Tables.bearings[0].yaw);
        double before = 0;
        for (int sample = 0; sample < samplesInPiece * rail.Tables.pieces.Length; sample++) {
            double share = (sample % samplesInPiece + 1.0) / samplesInPiece;
            double metres = new RailPlace(rail.Tables, sample / samplesInPiece, share, 0).Metres;
            if (IsSteep(metres) != steep) {
                NoteChange(steep, before, metres);
                steep = !steep;
            }
            before = metres;
        }
        if (rail.Closed && steep && spans.Count > 1 && spans[0].start == 0)
            JoinAtSeam(spans[spans.Count - 1], spans[0]);
    }

    /// Over a steep stretch, the yaw eases from the heading before to the one after.
    public double YawAt(RailPlace place) {
        foreach (SteepSpan span in spans) {
            if (span.end < place.Metres - 1e-9)
                continue;
            if (place.Metres < span.start)
                break;
            double weight = Maths.Eased((place.Metres - span.start) / Math.Max(span.end - span.start, 1e-9));
            return new AngleBlend().Between(span.yawBefore, span.yawAfter, weight);
        }
        return place.Yaw;
    }

    bool IsSteep(double metres) => Math.Abs(rail.AtMetres(metres).Direction.y) > Math.Sqrt(0.75);

    void BeginSpan(double start, double yaw) {
        spans.Add(new SteepSpan { start = start, end = rail.Tables.length, yawBefore = yaw, yawAfter = yaw });
    }

    /// Finds where the rail becomes steep or stops being so, between two distances, and begins or ends a span there.
    void NoteChange(bool wasSteep, double before, double after) {
        for (int halving = 0; halving < 30; halving++) {
            double middle = (before + after) / 2;
            if (IsSteep(middle) == wasSteep)
                before = middle;
            else
                after = middle;
        }
        if (!wasSteep) {
            BeginSpan(after, rail.AtMetres(before).Yaw);
            return;
        }
        SteepSpan span = spans[spans.Count - 1];
        span.end = after;
        span.yawAfter = rail.AtMetres(after).Yaw;
        span.yawBefore = span.start > 0 ? span.yawBefore : span.yawAfter;
    }

    void JoinAtSeam(SteepSpan last, SteepSpan first) {
        last.end = rail.Tables.length + first.end;
        last.yawAfter = first.yawAfter;
        first.start = last.start - rail.Tables.length;
        first.yawBefore = last.yawBefore;
    }
}

}
