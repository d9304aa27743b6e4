using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// One shot of a conversation. It is stated from the line between two of the party, so it goes with them as they shift.
struct Setup {
    /// What it costs that a shot's subject cannot be seen. A cost of 1 is that of a plainly worse angle.
    public const double CostOfHiddenSubject = 12;

    public ShotSize size;
    /// Whom the shot favours, and who is at the other end of the line.
    public int subject, partner;
    /// 1 if the camera is on the subject's left of the line, and -1 if on the right.
    public double side;
    /// Degrees from the line, at the subject, round to the camera.
    public double swing;
    /// The FOV is vertical.
    public double elevation, fov;
    /// The metres that the picture spans at the subject. A group's is only a guide.
    public double height;
    /// Where the subject of a single is across the picture, from the partner's side.
    public double x;
    /// Below 1, the camera is drawn in to this share of its distance from the subject's head.
    public double reach;

    public static Setup Of(ShotSize size, int subject, int partner, double side) {
        return new Setup {
            size = size, subject = subject, partner = partner, side = side, fov = 30, height = 1, x = 0.5, reach = 1,
        };
    }

    /// Whether one of the party has to be in the picture.
    public bool Features(int member) {
        return member == subject || (size == ShotSize.TwoShot ? member == partner : !size.IsSingle());
    }

    public double LineYawIn(Party party) => party[subject].LineYawTo(party[partner]);

    /// The frame has only a position, a rotation and a field of view.
    public Frame FrameOf(Party party, double aspect) {
        var frame = new Frame {
            rotation = Quat.FromAngles(LineYawIn(party) + side * swing + 180, -elevation),
            fovVertical = fov,
            fovHorizontal = Widen(fov, aspect),
        };
        Vec3 eye = size.IsSingle() ? ShotSizes.EyeForSingle(frame, party[subject], height, 0.5 + side * (x - 0.5))
                                   : EyeForParty(frame, party);
        frame.position = Lerp(party[subject].head, eye, reach);
        return frame;
    }

    /// What it costs that the party are in each other's way, or that the eye is within `clearance` of one of them.
    public double CostOfCrowding(Party party, Frame frame, double clearance) {
        const double costOfHidingAnother = 2;
        const double costOfCovering = 12; // If someone who is not meant to be in the picture fills all its width.
        double depth = Dot(party[subject].crown - frame.position, frame.rotation.Forward);
        double cost = 0;
        for (int member = 0; member < party.Count; member++) {
            Figure figure = party[member];
            if (figure.GapTo(frame.position) < clearance)
                cost += 2 * CostOfHiddenSubject;
            if (!Features(member) && (member != partner || size != ShotSize.OverShoulder))
                cost += costOfCovering * WidthCoveredBy(figure, frame, depth);
            for (int other = 0; other < party.Count; other++)
                if (other != member && Features(other) &&
                    figure.Hides(party[other].head, party[other].headRadius, frame.position))
                    cost += other == subject ? CostOfHiddenSubject : costOfHidingAnother;
        }
        return cost;
    }

    /// Returns the nearest place from which all who are featured fit in the form of the shot.
    Vec3 EyeForParty(Frame frame, Party party) {
        const double tightening = 1.4;  // People must still be told apart in a conversation's wide shot.
        const double slackAbove = 0.35; // The share of any spare height that goes above their heads.
        GroupForm form = ShotSizes.GroupFormOf(size, tightening);
        double top = Math.Max(0.12, 0.45 * (1 - form.fill));
        // These are the slopes of four planes through the eye, between which everyone must be.
        double aside = form.width * Spread(frame.fovHorizontal);
        double upward = (1 - 2 * top) * Spread(frame.fovVertical);
        double downward = (2 * Math.Min(top + form.fill, ShotSizes.LowestShown) - 1) * Spread(frame.fovVertical);
        Vec3 origin = party[subject].crown;
        double right = double.NegativeInfinity, left = right, high = right, low = right;
        for (int member = 0; member < party.Count; member++) {
            if (!Features(member))
                continue;
            Figure figure = party[member];
            Vec3 crown = frame.rotation.Inverse * (figure.crown - origin);
            Vec3 bottom = frame.rotation.Inverse * (figure.crown - origin - Up * (form.body * figure.height));
            right = Math.Max(right, crown.x + figure.radius + aside * crown.z);
            left = Math.Max(left, figure.radius - crown.x + aside * crown.z);
            high = Math.Max(high, crown.y + upward * crown.z);
            low = Math.Max(low, downward * bottom.z - bottom.y);
        }
        double back = Math.Max((right + left) / (2 * aside), (high + low) / (upward + downward));
        double slack = back * (upward + downward) - high - low;
        return origin + frame.rotation * new Vec3((right - left) / 2, high - upward * back + slackAbove * slack, back);
    }

    /// The share of a picture's width that a figure covers, if it is nearer than a depth.
    static double WidthCoveredBy(Figure figure, Frame frame, double depth) {
        Vec3 seen = frame.rotation.Inverse * (figure.crown - frame.position);
        if (seen.z > -0.01 || -seen.z > depth || seen.y < seen.z * Spread(frame.fovVertical))
            return 0;
        double half = -seen.z * Spread(frame.fovHorizontal);
        double covered = Math.Min(seen.x + figure.radius, half) - Math.Max(seen.x - figure.radius, -half);
        return Math.Max(covered, 0) / (2 * half);
    }
}

}
