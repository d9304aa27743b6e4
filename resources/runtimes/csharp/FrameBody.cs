using System;
using static Railwright.Maths;

namespace Railwright {

/// A camera that never turns. It moves to keep its subject in the dead zone, and backs away to hold a group.
sealed class FrameBody : CameraBody {
    public override Mount Step(BodyInput input) {
        Rig rig = input.rig;
        AimSettings aim = rig.aim;
        Quat rotation = Quat.FromAngles(rig.body.yaw, rig.body.pitch, rig.lens.roll);
        double halfHeight = Spread(LensNow.Vertical(input, rig.lens.fov));
        var half = new Vec3(halfHeight * input.Aspect, halfHeight, 0);
        Vec3 target = rotation.Inverse * input.WatchedPoint;
        double depth = rig.body.distance;
        for (int i = 0; input.group.Count > 0 && i <= input.group.Count; i++) {
            Member member = input.MemberAt(i);
            Vec3 seen = rotation.Inverse * member.Middle - target;
            double radius = member.height / 2;
            depth = Math.Max(depth, DepthToFit(seen.x, seen.z, radius, half.x, 2 * aim.screenX - 1, aim.deadWidth));
            depth = Math.Max(depth, DepthToFit(seen.y, seen.z, radius, half.y, 1 - 2 * aim.screenY, aim.deadHeight));
        }

        Vec3 goal = target + new Vec3((1 - 2 * aim.screenX) * half.x, (2 * aim.screenY - 1) * half.y, 1) * depth;
        if (input.before.HasValue) {
            Vec3 stay = rotation.Inverse * input.before.Value.ideal - goal;
            double wide = aim.deadWidth * half.x * Math.Abs(depth), high = aim.deadHeight * half.y * Math.Abs(depth);
            goal += new Vec3(Clamp(stay.x, -wide, wide), Clamp(stay.y, -high, high), 0);
        }
        Mount mount = Mount.Aimed(rotation * goal, rig.body.yaw, rig.body.pitch);
        if (input.before.HasValue) {
            Spring spring = input.before.Value.Spring;
            spring.Advance(input.before.Value.ideal, mount.ideal, rig.body.stiffness, input.seconds);
            spring.LimitLag(input.before.Value.ideal, mount.ideal, rig.body.maxLag, input.seconds);
            mount.Spring = spring;
        }
        return mount;
    }

    /// Returns the depth at which a ball fits between the far edge of the dead zone and the picture's edge, along one
    /// of the picture's axes. `offset` and `nearer` place the ball relative to the target.
    static double DepthToFit(double offset, double nearer, double radius, double tangent, double place, double dead) {
        const double spare = 1.1;
        double depth = double.NegativeInfinity;
        for (int side = -1; side <= 1; side += 2) {
            double room = Math.Max(1 - side * place - dead, 0.1) * tangent;
            depth = Math.Max(depth, spare * (side * offset + radius * Hypot(1, tangent) + nearer * tangent) / room);
        }
        return depth;
    }
}

}
