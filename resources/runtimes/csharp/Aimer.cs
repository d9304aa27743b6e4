using System;
using static Railwright.Maths;
using static Railwright.Quat;
using static Railwright.Vec3;

namespace Railwright {

/// Which way a camera looks, and at what.
struct Look {
    /// The metres at which a camera focuses when it aims at nothing and has no subject.
    public const double UsualFocus = 10;

    public Quat rotation;
    public Vec3? target;
    public double distance;
}

/// The stage of a camera that decides which way it looks.
sealed class Aimer {
    readonly AimTrackPlayer track = new AimTrackPlayer();
    /// The camera's own rotation, before keys, roll and shake.
    Quat? rotation;
    /// `watched` is the aim target before look-ahead. `trailing` is that target delayed by the look-ahead's smoothing
    /// time. Their difference gives the target's smoothed velocity.
    Vec3? watched, toTarget;
    Vec3 trailing;

    public void Restart() {
        rotation = null;
        watched = toTarget = null;
        track.Restart();
    }

    /// The way that the camera looked in its latest frame, before keys.
    public Vec3? Forward => rotation?.Forward;

    /// Turns the camera with its tilt.
    public void Turn(Quat step) {
        if (rotation.HasValue)
            rotation = step * rotation.Value;
    }

    public void Carry(Displacement by) {
        Turn(by.rotation);
        watched = by.Of(watched);
        trailing = by.Of(trailing);
        if (toTarget.HasValue)
            toTarget = by.rotation * toTarget.Value;
    }

    /// `eye` is the camera's position after collision. `aimPointOf` finds the subjects that an aim track looks at.
    public Look Step(BodyInput input, Mount mount, Vec3 eye, LensNow lens, Func<string, Vec3?> aimPointOf) {
        Rig rig = input.rig;
        rotation =
            rig.kind.ownsAim ? input.view.tilt * FromAngles(mount.yaw, mount.pitch) : Aimed(input, mount, eye, lens);
        var look = new Look { rotation = WithKeys(rotation.Value, input), distance = Look.UsualFocus };
        if (mount.shot != null)
            look.target = mount.shot.focus;
        else if (rig.aim.type == AimType.Point || rig.aim.type == AimType.Subject || rig.HasSubject)
            look.target = rig.aim.type == AimType.Point ? rig.aim.target : input.AimPoint;
        if (look.target.HasValue)
            look.distance = Distance(look.target.Value, eye);
        if (rig.targets.Length == 0)
            return look;
        Quat alongPath =
            rig.kind.aimsItself ? FromAngles(mount.yaw, mount.pitch) : LookAlong(mount.forward, mount.up, mount.yaw);
        return track.Step(look, new AimTrackInput {
            camera = input,
            eye = eye,
            up = mount.up,
            alongPath = WithKeys(alongPath, input),
            framer = FramerOf(input, mount, lens),
            aimPointOf = aimPointOf,
        });
    }

    Quat Aimed(BodyInput input, Mount mount, Vec3 eye, LensNow lens) {
        Rig rig = input.rig;
        Vec3 forward = mount.forward;
        if (rig.aim.type == AimType.Subject || rig.aim.type == AimType.Point) {
            Vec3 before = toTarget ?? mount.forward;
            Vec3 now = Unit((rig.aim.type == AimType.Subject ? SubjectTarget(input) : rig.aim.target) - eye, before);
            Framer framer = FramerOf(input, mount, lens);
            forward = rotation.HasValue ? framer.Advance(rotation.Value.Forward, before, now, input.seconds)
                                        : framer.OnPlace(now);
            toTarget = now;
        } else if (rig.kind.aimsItself) {
            return FromAngles(mount.yaw, mount.pitch);
        } else if (rig.aim.type == AimType.Keys && rig.rail != null) {
            return FromAngles(ValueAt(rig.rail.Tables.yaw, mount.keyTime),
                              ValueAt(rig.rail.Tables.pitch, mount.keyTime));
        } else if (rig.kind.ridesByTime && rig.aim.lookAhead > 0) {
            Vec3 ahead = rig.rail.Tables.turns.Length > 0
                             ? rig.rail.MeanDirectionAhead(input.time, rig.aim.lookAhead)
                             : rig.rail.AtTime(input.time + rig.aim.lookAhead).Position - mount.position;
            forward = ahead.Length > 1e-4 ? Unit(ahead) : forward;
        }
        return rotation?.KeepLooking(forward, mount.up, input.seconds) ?? LookAlong(forward, mount.up, mount.yaw);
    }

    /// Returns the aim target: the subject's aim point or the centre of its group, moved ahead along the target's
    /// horizontal velocity by the look-ahead time.
    Vec3 SubjectTarget(BodyInput input) {
        const double smoothing = 0.3;
        Vec3 now = input.WatchedPoint;
        // With no look-ahead nothing trails, so one that the game switches on comes in without a jolt.
        bool trails = watched.HasValue && input.rig.aim.lookAhead > 0;
        trailing = trails ? Spring.LagBehind(trailing, watched.Value, now, smoothing, input.seconds) : now;
        watched = now;
        return now + Across(now - trailing, Up) * (input.rig.aim.lookAhead / smoothing);
    }

    static Framer FramerOf(BodyInput input, Mount mount, LensNow lens) {
        AimSettings aim = input.rig.aim;
        var framing = new Framing {
            screenX = ValueAt(input.rig.curves.screenX, input.time, aim.screenX),
            screenY = ValueAt(input.rig.curves.screenY, input.time, aim.screenY),
            deadWidth = aim.deadWidth,
            deadHeight = aim.deadHeight,
            damping = aim.damping,
        };
        return new Framer(framing, LensNow.Vertical(input, lens.fov), input.Aspect, lens.roll, mount.up);
    }

    /// Puts the camera's yaw and pitch keys in place of a rotation's own.
    static Quat WithKeys(Quat q, BodyInput input) {
        CameraCurves curves = input.rig.curves;
        if (curves.yaw.Length + curves.pitch.Length == 0)
            return q;
        Angles own = Angles.Of(q);
        return FromAngles(ValueAt(curves.yaw, input.time, own.yaw), ValueAt(curves.pitch, input.time, own.pitch),
                          own.roll);
    }
}

}
