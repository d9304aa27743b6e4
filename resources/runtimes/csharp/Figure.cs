using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// The build of a subject's head, as shares of the subject's height.
struct Head {
    public static readonly Head Adult = new Head { eyeDrop = 1.0 / 14, radius = 1.0 / 14 };

    /// From the crown down to the eyes.
    public double eyeDrop;
    public double radius;

    public static Head Of(SubjectData data) {
        return new Head { eyeDrop = data.eyeDrop > 0 ? data.eyeDrop : Adult.eyeDrop,
                          radius = data.headRadius > 0 ? data.headRadius : Adult.radius };
    }
}

/// What composing a shot needs to know of someone who stands upright, at one moment. Lengths are in metres.
struct Figure {
    /// The top of the head, and its middle at the height of the eyes.
    public Vec3 crown, head;
    public double yaw, height, headRadius;
    /// From the body's axis to its side.
    public double radius;

    public Figure(Vec3 feet, double yaw, double height, Head build) {
        this.yaw = yaw;
        this.height = height;
        crown = feet + Up * height;
        head = crown - Up * (build.eyeDrop * height);
        headRadius = build.radius * height;
        radius = Math.Max(new SubjectPose { height = height }.Radius, headRadius);
    }

    public void Move(Vec3 by) {
        crown += by;
        head += by;
    }

    /// The metres from a point to the figure's capsule, which are negative inside it.
    public double GapTo(Vec3 point) => Distance(point, crown - Up * Clamp(crown.y - point.y, radius, height)) - radius;

    /// Whether a moving sphere runs into the figure.
    public bool Blocks(Vec3 from, Vec3 to, double clearance) {
        Vec3 way = Across(to - from, Up);
        double share = Dot(crown - from, way) / Math.Max(Dot(way, way), 1e-9);
        return share > 0 && GapTo(Lerp(from, to, Math.Min(share, 1))) < clearance;
    }

    /// Whether the figure stands between an eye and any part of a face.
    public bool Hides(Vec3 face, double faceRadius, Vec3 eye) {
        Vec3 sight = Across(face - eye, Up);
        double share = Dot(crown - eye, sight) / Math.Max(Dot(sight, sight), 1e-9);
        if (share <= 0 || share >= 1)
            return false;
        Vec3 passing = Lerp(eye, face, share);
        double margin = faceRadius * share / 2;
        double width = crown.y - passing.y > 2.5 * headRadius ? radius : headRadius;
        return passing.y - margin < crown.y && Across(passing - crown, Up).Length < width + margin;
    }

    /// The yaw of the line from this figure to another.
    public double LineYawTo(Figure other) => YawOf(Unit(Across(other.crown - crown, Up)), yaw);

    /// The degrees by which this figure looks up to meet another's eyes.
    public double SlopeTo(Figure other) => PitchOf(other.head - head);

    /// How many metres a point is to this figure's left of the line to another.
    public double LeftOfLineTo(Figure other, Vec3 point) => Dot(point - crown, Heading(LineYawTo(other) + 90));
}

}
