using System;

namespace Railwright {

/// A camera that the player turns round its subject. The turn is immediate, and a spring follows the subject.
sealed class OrbitBody : CameraBody {
    /// Seconds in which the drift back behind the subject makes up 63% of the way.
    const double DriftLag = 0.5;

    bool started;
    double yaw, pitch, idleFor;
    Spring pivot;
    Vec3 lastAim;

    public override Mount Step(BodyInput input) {
        TurnView(input);
        if (started)
            pivot.Advance(lastAim, input.AimPoint, input.rig.body.stiffness, input.seconds);
        else
            pivot = Spring.At(input.AimPoint);
        lastAim = input.AimPoint;
        started = true;
        Vec3 arm = Quat.FromAngles(yaw, pitch) * new Vec3(input.rig.body.shoulder, 0, input.rig.body.distance);
        Mount mount = Mount.Aimed(lastAim + arm, yaw, pitch);
        mount.Spring = new Spring { position = pivot.position + arm, velocity = pivot.velocity };
        return mount;
    }

    public override void Restart() {
        started = false;
        idleFor = 0;
    }

    /// Applies the player's input, or else drifts back behind the subject once there has been none for long enough.
    void TurnView(BodyInput input) {
        BodySettings body = input.rig.body;
        if (!started || input.waiting) {
            yaw = input.subjectYaw;
            pitch = Allowed(body, body.pitch);
            return;
        }
        idleFor = input.lookYaw != 0 || input.lookPitch != 0 ? 0 : idleFor + input.seconds;
        yaw += input.lookYaw;
        pitch = Allowed(body, pitch + input.lookPitch);
        if (body.recentre <= 0)
            return;
        double past = idleFor - body.recentre;
        double share = 1 - Math.Exp((Drifted(past - input.seconds) - Drifted(past)) / DriftLag);
        yaw += Math.IEEERemainder(input.subjectYaw - yaw, 360) * share;
        pitch += (Allowed(body, body.pitch) - pitch) * share;
    }

    static double Allowed(BodySettings body, double angle) => Math.Max(Math.Min(angle, body.maxPitch), body.minPitch);

    /// The drift gathers speed over its first second. This is how long it has gone on, counted at full speed.
    static double Drifted(double seconds) => seconds < 1 ? Math.Pow(Math.Max(seconds, 0), 2) / 2 : seconds - 0.5;
}

}
