using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// Where two people are in an over-the-shoulder shot, as shares of the picture's width from the listener's side.
struct ShoulderLayout {
    /// The inner edge of the listener's head, and the middle of the subject's.
    public readonly double reach, subject;
    public readonly double cost;

    public ShoulderLayout(double reach, double subject, double cost) {
        this.reach = reach;
        this.subject = subject;
        this.cost = cost;
    }
}

struct ShoulderSwing {
    /// Off the line, to either side.
    public double degrees;
    /// How far the picture is from the textbook's.
    public double cost;
}

/// A single of the subject, swung off the line until the listener's head takes up just so much of the picture's side.
static class OverShoulder {
    /// The degrees by which a level camera is above the line between the eyes of the two.
    public const double Rise = 3;

    /// The textbook's comes first. The later ones show less of the listener, or bring two large heads closer together.
    public static readonly ShoulderLayout[] Layouts = {
        new ShoulderLayout(0.32, 0.65, 0),    new ShoulderLayout(0.27, 0.65, 0.08), new ShoulderLayout(0.27, 0.57, 0.2),
        new ShoulderLayout(0.23, 0.63, 0.15), new ShoulderLayout(0.23, 0.52, 0.35), new ShoulderLayout(0.19, 0.6, 0.25),
        new ShoulderLayout(0.19, 0.48, 0.5),  new ShoulderLayout(0.15, 0.55, 0.45), new ShoulderLayout(0.11, 0.48, 0.8),
    };

    /// The metres by which the textbook's camera is behind the listener.
    public static double TextbookBehind(Figure listener) => Math.Max(0.85 * listener.height, 8 * listener.headRadius);

    /// Returns how far off the line a setup must swing to give a layout, or null if no camera behind the listener does.
    public static ShoulderSwing? SwingFor(Setup setup, Party party, double aspect, ShoulderLayout layout) {
        const double widestSwing = 50;
        const double swingForUnitCost = 35; // Further round, the listener shows a profile and not a shoulder.
        const double costOfCropping = 1;    // If none of the width of the listener's head is in the picture.
        Figure subject = party[setup.subject], listener = party[setup.partner];
        double halfWidth = Spread(setup.fov) * aspect, depth = setup.height / 2 / Spread(setup.fov);
        double gap = Across(listener.crown - subject.crown, Up).Length;
        // The listener's crown is `beyond - nearer * cos(swing)` deep in the picture.
        double beyond = depth - (listener.crown.y - subject.head.y) * Math.Sin(Radians(setup.elevation));
        double nearer = gap * Math.Cos(Radians(setup.elevation));
        // The cheek is at the layout's reach when gap * sin(swing) - edge * nearer * cos(swing) = needed.
        double edge = (2 * layout.reach - 1) * halfWidth;
        double needed = (2 * layout.subject - 1) * halfWidth * depth + listener.headRadius - edge * beyond;
        double most = Hypot(gap, edge * nearer);
        if (Math.Abs(needed) >= most)
            return null;
        double swing = Math.Max(Math.Asin(needed / most) + Math.Atan2(edge * nearer, gap), 0);
        double listenerDepth = beyond - nearer * Math.Cos(swing);
        if (listenerDepth <= 0 || Degrees(swing) >= widestSwing)
            return null;
        double headWidth = listener.headRadius / (listenerDepth * halfWidth);
        double cost = layout.cost + costOfCropping * Math.Max(1 - layout.reach / headWidth, 0) +
                      Math.Pow(Degrees(swing) / swingForUnitCost, 2);
        return new ShoulderSwing { degrees = Degrees(swing), cost = cost };
    }
}

}
