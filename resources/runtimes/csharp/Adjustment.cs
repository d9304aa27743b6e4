using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// The factors by which a stretch's subject and partner are taller than they were in the editor.
struct Growth {
    public double subject, partner;

    public bool IsNone => Math.Abs(subject - 1) + Math.Abs(partner - 1) < 1e-4;
}

/// How one stretch is changed to suit a place. It holds for the whole stretch, so nothing jumps.
struct Adjustment {
    /// Across the line.
    public bool mirrored;
    /// Degrees to the left, round the subject.
    public double swing;
    /// The share of its distance from the subject that the camera keeps.
    public double reach;

    public Adjustment(bool mirrored, double swing = 0) {
        this.mirrored = mirrored;
        this.swing = swing;
        reach = 1;
    }

    public bool IsNone => !mirrored && swing == 0 && reach == 1;
}

/// One moment of a stretch, carried to its place and scaled to its actors, and seen from the subject's head.
struct Sightline {
    /// How far a lens opens, in vertical degrees, to keep the subject's size as the camera is drawn in.
    const double WidestDrawnInFov = 70;

    /// As it was baked, and then carried.
    public readonly Frame frame;
    public readonly Vec3 head, partnerFeet;
    /// From the head to the eye.
    public readonly Vec3 offset;
    public readonly double lineYaw;
    /// The radius that the eye needs.
    public readonly double clearance;
    /// An offset for which the frame's rotation is right.
    readonly Vec3 aimedOffset;
    /// From the head to the eye, before scaling.
    readonly double bakedMetres;
    /// The factor by which scaling widens the lens.
    readonly double zoom;

    /// `baked` is in the project's space.
    public Sightline(Frame baked, Stretch stretch, Displacement carry, Growth growth) {
        frame = carry.Of(baked);
        LineSample line = stretch.LineAt(baked.time);
        Vec3 feet = carry.Of(line.position);
        partnerFeet = carry.Of(line.toward);
        lineYaw = YawOf(Unit(Across(partnerFeet - feet, Up)), carry.yaw);
        Vec3 bakedOffset = frame.position - feet - Up * stretch.eyeHeight;
        bakedMetres = Math.Max(bakedOffset.Length, 1e-6);
        aimedOffset = bakedOffset;
        head = feet + Up * (stretch.eyeHeight * growth.subject);
        offset = bakedOffset * growth.subject;
        clearance = baked.NearRadius * Math.Min(growth.subject, 1);
        zoom = 1;
        if (stretch.partnerShown == PartnerShown.InFront) {
            // The camera stays at the partner's shoulder, and the lens keeps the subject's size.
            offset = bakedOffset * Math.Max(growth.partner, 1);
            offset.y = growth.partner * (stretch.eyeHeight + bakedOffset.y) - growth.subject * stretch.eyeHeight;
            zoom = growth.subject * bakedMetres / Math.Max(offset.Length, 1e-6);
        } else if (stretch.partnerShown == PartnerShown.Beside) {
            // The picture is set by the taller, and grows downwards by as much as the other falls short.
            double taller = Math.Max(growth.subject, growth.partner);
            double picture = 2 * bakedMetres * Spread(frame.fovVertical);
            double shortfall = Math.Abs(growth.subject - growth.partner) * stretch.eyeHeight;
            double rise = (taller - growth.subject) * stretch.eyeHeight;
            aimedOffset = offset = bakedOffset * (Math.Max(taller, 1) + shortfall / picture) + Up * rise;
        }
    }

    /// The factor by which the lens can open to make up for being drawn in.
    double MostOpening => Math.Max(Spread(WidestDrawnInFov) / (Spread(frame.fovVertical) * zoom), 1);

    /// From the head to the eye, before the camera is drawn in.
    public Vec3 OffsetFor(bool mirrored, double swing = 0) {
        Vec3 left = Heading(lineYaw + 90);
        return Quat.Turn(Up, swing) * (mirrored ? offset - left * (2 * Dot(offset, left)) : offset);
    }

    /// From the head to the eye.
    public Vec3 OffsetFor(Adjustment by) => OffsetFor(by.mirrored, by.swing) * by.reach;

    /// The share of the way from the head that a camera has room for.
    public double RoomAlong(Vec3 way, ProjectWorld world) {
        const double margin = 0.03;
        Contact? contact = world.Game != null ? world.Sweep(head, head + way, clearance) : null;
        return contact.HasValue ? Clamp((contact.Value.distance - margin) / way.Length, 0.01, 1) : 1;
    }

    /// What it costs to draw a camera in. A cost of 1 is that of a plainly worse angle.
    public double CostOfReach(double reach) {
        const double costOfHalving = 0.7;
        const double costOfCropping = 2; // For each halving that the lens cannot make up for.
        return -costOfHalving * Log2(reach) - costOfCropping * Log2(Math.Min(reach * MostOpening, 1));
    }

    /// Returns the frame, in which the subject keeps its place in the picture, or the mirror image of that place.
    public Frame Adjusted(Adjustment by) {
        const double nearShare = 0.6; // The near plane comes in, so that a wall may be brushed between samples.
        double opening = zoom * Math.Min(1 / by.reach, MostOpening);
        Vec3 seen = frame.rotation.Inverse * -aimedOffset;
        double depth = Math.Max(-seen.z, 1e-6);
        Angles angles = Angles.Of(frame.rotation);
        angles.yaw += TurnToKeep(seen.x / depth, frame.fovHorizontal, opening);
        angles.pitch += PitchOf(aimedOffset) - PitchOf(offset) - TurnToKeep(seen.y / depth, frame.fovVertical, opening);
        if (by.mirrored)
            angles = new Angles { yaw = 2 * lineYaw - angles.yaw, pitch = angles.pitch, roll = -angles.roll };
        angles.yaw += by.swing;

        Frame result = frame;
        result.position = head + OffsetFor(by);
        result.rotation = angles.Rotation;
        result.fovVertical = Widen(frame.fovVertical, opening);
        result.fovHorizontal = Widen(frame.fovHorizontal, opening);
        result.focusDistance *= offset.Length * by.reach / bakedMetres;
        result.near *= nearShare * clearance / result.NearRadius;
        return result;
    }

    /// The degrees of turn that keep a point at its place in the picture, as the lens opens by a factor.
    static double TurnToKeep(double slope, double fov, double opening) {
        slope = Clamp(slope, -Spread(fov), Spread(fov));
        return Degrees(Math.Atan(slope * opening) - Math.Atan(slope));
    }
}

}
