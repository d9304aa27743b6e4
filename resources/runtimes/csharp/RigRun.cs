using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// A frame in the project's space, and the point that it looks at, which a blend keeps in view.
struct AimedFrame {
    public Frame frame;
    public Vec3? target;
}

/// A live camera's stages (body, collision, lens, aim and shake) and what they remember, in the project's space.
sealed class RigRun {
    readonly Aimer aimer = new Aimer();
    readonly Avoider avoider = new Avoider();
    Rig rig;
    CameraBody body;
    Mount? mount;
    double subjectYaw, feetHeight, dampedHeight;

    public RigRun(Rig rig) {
        this.rig = rig;
        body = rig.kind.create();
    }

    /// Forgets the earlier frames, without allocating.
    public void Restart() {
        body.Restart();
        avoider.Restart();
        aimer.Restart();
        mount = null;
        subjectYaw = 0;
    }

    /// Advances the camera by one frame. This fills in the input's `subjectYaw` and `before`. If the input's rig is a
    /// new one, the camera carries on from its present state.
    public AimedFrame Step(BodyInput input, Vec3 facing, ProjectWorld world, Func<string, Vec3?> aimPointOf) {
        if (input.rig != rig)
            Retune(input.rig);
        Vec3 aimPoint = input.AimPoint;
        input.subjectYaw = subjectYaw = YawOf(Unit(facing), subjectYaw);
        input.subject.y = DampedHeight(input);
        input.before = mount;
        mount = body.Step(input);

        Vec3 eye = rig.WithinBounds(mount.Value.position);
        bool collides = rig.collision.mode != CollisionMode.Off && world.Game != null;
        if (collides)
            eye = rig.WithinBounds(avoider.Step(rig, world, aimPoint, eye, input.seconds));

        var lens = new LensNow(input, mount.Value, eye);
        Look look = aimer.Step(input, mount.Value, eye, lens, aimPointOf);
        Quat rotation = look.rotation * Quat.Turn(Back, lens.roll);
        if (input.group.Count > 0 && !rig.kind.neverTurns)
            lens.WidenForGroup(input, eye, rotation);
        var frame = new Frame {
            time = input.time,
            position = eye,
            rotation = rotation * Shake.At(rig.shake, input.time),
            fovVertical = LensNow.Vertical(input, lens.fov),
            fovHorizontal = LensNow.Horizontal(input, lens.fov),
            near = rig.lens.near,
            far = rig.lens.far,
            jump = collides && avoider.Jumped,
            focusDistance = lens.focus > 0 ? lens.focus : look.distance,
            fStop = rig.lens.fStop,
        };
        return new AimedFrame { frame = frame, target = look.target };
    }

    void Retune(Rig next) {
        if (next.kind != rig.kind)
            body = next.kind.create();
        if (next.kind != rig.kind || next.collision.mode != rig.collision.mode)
            avoider.Restart();
        rig = next;
    }

    /// Returns the height of the subject's feet, lagging behind so that a jump does not bob the view. The lag is never
    /// more than the subject is tall, so a long fall stays in the picture.
    double DampedHeight(BodyInput input) {
        double lag = mount.HasValue ? rig.body.verticalDamping : 0, now = input.subject.y;
        double damped = Spring.LagBehind(Up * dampedHeight, Up * feetHeight, Up * now, lag, input.seconds).y;
        feetHeight = now;
        return dampedHeight = Clamp(damped, now - input.height, now + input.height);
    }
}

}
