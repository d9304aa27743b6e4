using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// The stage of a camera that decides its field of view, its roll and its focus in one frame.
struct LensNow {
    /// `fov` is along the lens's own axis. A `focus` of 0 follows what the camera looks at.
    public double fov, roll, focus;

    /// Applies the keys, the dolly zoom, and banking into the rail's bends.
    public LensNow(BodyInput input, Mount mount, Vec3 eye) {
        Rig rig = input.rig;
        LensSettings lens = rig.lens;
        CameraCurves curves = rig.curves;
        fov = rig.rail == null ? lens.fov : ValueAt(rig.rail.Tables.fov, mount.keyTime, lens.fov);
        roll = rig.rail == null ? lens.roll : ValueAt(rig.rail.Tables.roll, mount.keyTime, lens.roll);
        if (curves.fov.Length > 0)
            fov = Clamp(ValueAt(curves.fov, input.time), 1, 179);
        roll = ValueAt(curves.roll, input.time, roll);
        focus = curves.focus.Length > 0 ? Math.Max(ValueAt(curves.focus, input.time), 0.01) : rig.lens.focus;
        if (mount.shot != null) {
            fov = IsVertical(input) ? mount.shot.fov : Widen(mount.shot.fov, input.Aspect);
        } else if (rig.lens.sizeDistance > 0) {
            double factor = rig.lens.sizeDistance / Math.Max(Distance(eye, input.AimPoint), 1e-6);
            fov = Clamp(Widen(fov, factor), 1, Math.Max(lens.widestFov, fov));
        }
        if (rig.kind.ridesByTime && rig.aim.type == AimType.Path && rig.aim.bank != 0) {
            const double gravity = 9.81, span = 0.5;
            Vec3 bend =
                rig.rail.AtTime(input.time - span).Position + rig.rail.AtTime(input.time + span).Position - eye * 2;
            double leftwards = Dot(bend, Cross(mount.up, mount.forward)) / (span * span);
            roll += Clamp(rig.aim.bank * Degrees(Math.Atan(leftwards / gravity)), -80, 80);
        }
    }

    /// The vertical field of view for an angle along the lens's own axis.
    public static double Vertical(BodyInput input, double fov) => IsVertical(input) ? fov
                                                                                    : Widen(fov, 1 / input.Aspect);

    public static double Horizontal(BodyInput input, double fov) => IsVertical(input) ? Widen(fov, input.Aspect) : fov;

    /// Widens `fov` if necessary to fit the whole group with a 10% margin.
    public void WidenForGroup(BodyInput input, Vec3 eye, Quat rotation) {
        const double spare = 1.1;
        double halfHeight = 0;
        for (int i = 0; i <= input.group.Count; i++) {
            Member member = input.MemberAt(i);
            Vec3 seen = rotation.Inverse * (member.Middle - eye);
            double radius = member.height / 2;
            halfHeight = Math.Max(halfHeight, EdgeOf(seen.y, -seen.z, radius));
            halfHeight = Math.Max(halfHeight, EdgeOf(seen.x, -seen.z, radius) / input.Aspect);
        }
        double needed = 2 * Degrees(Math.Atan(spare * halfHeight * (IsVertical(input) ? 1 : input.Aspect)));
        fov = Math.Max(fov, Math.Min(needed, input.rig.lens.widestFov));
    }

    static bool IsVertical(BodyInput input) => input.rig.lens.fovAxis == LensFovAxis.Vertical;

    static double EdgeOf(double offset, double depth, double radius) {
        double halfSize = Math.Asin(Math.Min(1, radius / Hypot(offset, depth)));
        return Math.Tan(Math.Min(Math.Atan2(Math.Abs(offset), depth) + halfSize, Radians(89)));
    }
}

}
