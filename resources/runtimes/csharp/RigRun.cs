using System;
using System.Collections.Generic;
using static Railwright.Maths;
using static Railwright.Quat;
using static Railwright.Vec3;

namespace Railwright {

/// A live camera's stages (body, collision, lens, aim and shake) and what they remember, in the project's space.
sealed class RigRun {
    readonly Rig rig;
    readonly ProjectWorld world;
    readonly Dolly dolly;
    readonly Avoider avoider;
    readonly List<Vec3> groupMiddles = new List<Vec3>();

    bool started;
    double time, subjectYaw;
    /// Where the camera would be with neither damping nor collision.
    Vec3 ideal;
    Spring spring;
    /// What it looks at before look-ahead, and that a moment late, which gives its smoothed velocity.
    Vec3 watched, trailing;
    Vec3 toTarget;
    /// Before roll and shake.
    Quat aim;

    // This step's: where the camera is, which way its path runs there, and its lens.
    Vec3 subject, eye, pathForward, pathUp;
    double pathYaw, keyTime, aspect, fov, roll;

    public RigRun(Rig rig, ProjectWorld world) {
        this.rig = rig;
        this.world = world;
        dolly = new Dolly(rig);
        avoider = new Avoider(rig);
    }

    Vec3 AimPoint => subject + Up * rig.aimHeight;
    bool KeepsVerticalFov => rig.data.lens.fovAxis == "vertical";
    double FovVertical => KeepsVerticalFov ? fov : Widen(fov, 1 / aspect);

    /// It takes and gives values in the engine's space.
    public Frame Step(Vec3 position, Vec3 forward, double seconds, IReadOnlyList<Vec3> group, double pictureAspect) {
        time += seconds;
        aspect = pictureAspect;
        subject = rig.space.PointIn(position);
        subjectYaw = YawOf(Unit(rig.space.DirectionIn(forward)), subjectYaw);
        groupMiddles.Clear();
        for (int i = 0; group != null && i < group.Count; i++)
            groupMiddles.Add(MiddleOf(rig.space.PointIn(group[i])));

        MoveBody(seconds);
        bool collides = rig.collision != CollisionMode.Off && world.Game != null;
        if (collides)
            eye = avoider.Step(world, AimPoint, eye, seconds);
        SetLens();
        aim = Aim(seconds);
        started = true;
        Quat rotation = aim * Turn(Back, roll);
        if (groupMiddles.Count > 0)
            WidenForGroup(rotation);
        return new Frame {
            time = time,
            position = rig.space.PointOut(eye),
            rotation = rig.space.RotationOut(rotation * rig.shake.At(time)),
            fovVertical = FovVertical,
            fovHorizontal = KeepsVerticalFov ? Widen(fov, aspect) : fov,
            near = rig.data.lens.near,
            far = rig.data.lens.far,
            jump = collides && avoider.Jumped,
        };
    }

    Vec3 MiddleOf(Vec3 feet) => feet + Up * (rig.subjectHeight / 2);

    void MoveBody(double seconds) {
        switch (rig.body) {
        case BodyType.Fixed:
            Stand(rig.position, rig.data.body.yaw);
            break;
        case BodyType.Rail:
            Ride(rig.rail.AtTime(time), rig.rail.KeyTime(time));
            ideal = eye;
            break;
        case BodyType.Dolly:
            RailPlace place = dolly.Step(subject, seconds);
            Ride(place, rig.rail.TimeAt(place));
            break;
        default:
            Trail(seconds);
            break;
        }
    }

    void Stand(Vec3 position, double yaw) {
        eye = position;
        pathForward = Heading(yaw);
        pathUp = Up;
        pathYaw = yaw;
    }

    void Ride(RailPlace place, double timeOfKeys) {
        eye = place.Position;
        pathForward = place.Direction;
        pathUp = rig.data.aim.up == "rail" ? place.CarriedUp : Up;
        pathYaw = place.Yaw;
        keyTime = timeOfKeys;
    }

    void Trail(double seconds) {
        Vec3 goal = subject - Heading(subjectYaw) * rig.distance + Up * rig.height;
        if (rig.body == BodyType.Follow || !started)
            spring = Spring.At(goal);
        else if (rig.data.body.integrator == "euler")
            spring.AdvanceEuler(goal, rig.data.body.stiffness, seconds);
        else
            spring.Advance(ideal, goal, rig.data.body.stiffness, seconds);
        ideal = goal;
        Stand(spring.position, subjectYaw);
    }

    /// With its keys and its dolly zoom, and leaning into the rail's bends as a cyclist would.
    void SetLens() {
        LensData lens = rig.data.lens;
        fov = rig.rail == null ? lens.fov : ValueAt(rig.rail.Tables.fov, keyTime, lens.fov);
        roll = rig.rail == null ? lens.roll : ValueAt(rig.rail.Tables.roll, keyTime, lens.roll);
        if (rig.sizeDistance > 0) {
            double factor = rig.sizeDistance / Math.Max(Distance(eye, AimPoint), 1e-6);
            fov = Clamp(Widen(fov, factor), 1, Math.Max(lens.widestFov, fov));
        }
        if (rig.body == BodyType.Rail && rig.aim == AimType.Path && rig.data.aim.bank != 0) {
            const double gravity = 9.81, span = 0.5;
            Vec3 bend = rig.rail.AtTime(time - span).Position + rig.rail.AtTime(time + span).Position - eye * 2;
            double leftwards = Dot(bend, Cross(pathUp, pathForward)) / (span * span);
            roll += Clamp(rig.data.aim.bank * Degrees(Math.Atan(leftwards / gravity)), -80, 80);
        }
    }

    Quat Aim(double seconds) {
        Vec3 forward = pathForward;
        if (rig.aim == AimType.Subject || rig.aim == AimType.Point) {
            Vec3 before = started ? toTarget : pathForward;
            toTarget = Unit((rig.aim == AimType.Subject ? SubjectTarget(seconds) : rig.target) - eye, before);
            var framer = new Framer(rig.data.aim, FovVertical, aspect, roll, pathUp);
            forward = started ? framer.Advance(aim.Forward, before, toTarget, seconds) : framer.OnPlace(toTarget);
        } else if (rig.body == BodyType.Fixed) {
            return FromAngles(rig.data.body.yaw, rig.data.body.pitch);
        } else if (rig.aim == AimType.Keys && rig.rail != null) {
            return FromAngles(ValueAt(rig.rail.Tables.yaw, keyTime), ValueAt(rig.rail.Tables.pitch, keyTime));
        } else if (rig.body == BodyType.Rail && rig.data.aim.lookAhead > 0) {
            Vec3 ahead = rig.rail.AtTime(time + rig.data.aim.lookAhead).Position - ideal;
            forward = ahead.Length > 1e-4 ? Unit(ahead) : forward;
        }
        return started ? aim.KeepLooking(forward, pathUp, seconds) : LookAlong(forward, pathUp, pathYaw);
    }

    /// The subject's aim point or the middle of its group, led by its horizontal velocity.
    Vec3 SubjectTarget(double seconds) {
        const double smoothing = 0.3;
        Vec3 low = groupMiddles.Count > 0 ? MiddleOf(subject) : AimPoint, high = low;
        foreach (Vec3 middle in groupMiddles) {
            low = Min(low, middle);
            high = Max(high, middle);
        }
        Vec3 now = (low + high) / 2;
        trailing = started ? Spring.LagBehind(trailing, watched, now, smoothing, seconds) : now;
        watched = now;
        return now + Across(now - trailing, Up) * (rig.data.aim.lookAhead / smoothing);
    }

    /// Takes in the whole group with a tenth to spare.
    void WidenForGroup(Quat rotation) {
        const double spare = 1.1;
        double halfHeight = HalfHeightFor(MiddleOf(subject), rotation);
        foreach (Vec3 middle in groupMiddles)
            halfHeight = Math.Max(halfHeight, HalfHeightFor(middle, rotation));
        double needed = 2 * Degrees(Math.Atan(spare * halfHeight * (KeepsVerticalFov ? 1 : aspect)));
        fov = Math.Max(fov, Math.Min(needed, rig.data.lens.widestFov));
    }

    double HalfHeightFor(Vec3 middle, Quat rotation) {
        Vec3 seen = rotation.Inverse * (middle - eye);
        return Math.Max(EdgeOfMember(seen.y, -seen.z), EdgeOfMember(seen.x, -seen.z) / aspect);
    }

    double EdgeOfMember(double offset, double depth) {
        double halfSize = Math.Asin(Math.Min(1, rig.subjectHeight / 2 / Hypot(offset, depth)));
        return Math.Tan(Math.Min(Math.Atan2(Math.Abs(offset), depth) + halfSize, Radians(89)));
    }
}

}
