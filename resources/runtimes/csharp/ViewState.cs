using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// Which way the player is looking, in degrees, as `body.yaw` and `body.pitch` count them.
public struct PlayerView {
    public double yaw, pitch;
    /// What the angles are measured from, for a camera that tilts with its subject.
    internal Quat tilt;
}

/// The view of a camera that the player turns.
sealed class ViewState {
    public double yaw, pitch;
    /// Turns the world's up to the camera's. The angles are measured from it.
    public Quat tilt = Quat.Identity;
    /// Whether the player's look or a lock turned the view in the latest frame.
    public bool steered;
    /// Seconds since the player last turned the view.
    double idleFor;

    public PlayerView Value => new PlayerView { yaw = yaw, pitch = pitch, tilt = tilt };

    public void Restart() {
        Set(0, 0);
        tilt = Quat.Identity;
    }

    public void Carry(Displacement by) {
        yaw += by.yaw;
        tilt = by.OfTilt(tilt);
    }

    /// Turns the view for one frame, by the player's look, a lock or the drift back behind the subject.
    public void Turn(BodyInput input) {
        BodySettings body = input.rig.body;
        GameInput game = input.game;
        if (input.givenView.HasValue)
            Set(input.givenView.Value.yaw, Allowed(body, input.givenView.Value.pitch));
        else if (!input.before.HasValue || input.waiting)
            Set(input.subject.yaw, Allowed(body, body.pitch));
        if (input.waiting)
            return;

        steered = game.lockedOn.HasValue || game.lookYaw != 0 || game.lookPitch != 0;
        idleFor = steered ? 0 : idleFor + input.seconds;
        if (game.lockedOn.HasValue) {
            TurnToLock(body, tilt.Inverse * (game.lockedOn.Value - input.AimPoint),
                       LensNow.Vertical(input, input.rig.lens.fov), input.seconds);
        } else {
            yaw += game.lookYaw;
            pitch += game.lookPitch;
        }
        pitch = Allowed(body, pitch);
        if (body.recentre > 0)
            Recentre(body, input.subject.yaw, input.seconds);
    }

    void Set(double toYaw, double toPitch) {
        yaw = toYaw;
        pitch = toPitch;
        idleFor = 0;
        steered = false;
    }

    /// Turns the view towards a point that is at `offset` from the subject's aim point. The pitch leaves its usual
    /// value only as far as it must to keep the point well inside the picture.
    void TurnToLock(BodySettings body, Vec3 offset, double fovVertical, double seconds) {
        const double lag = 0.15, shareOfFov = 0.3;
        double share = 1 - Math.Exp(-seconds / lag), level = Across(offset, Up).Length;
        // Within a metre the turn weakens, so that a target which passes overhead does not spin the view.
        yaw += Math.IEEERemainder(YawOf(Unit(offset), yaw) - yaw, 360) * share * Math.Min(level, 1);
        double elevation = Degrees(Math.Atan2(offset.y, level + Math.Abs(body.distance) / 2));
        double room = shareOfFov * fovVertical;
        pitch += (Allowed(body, Clamp(body.pitch, elevation - room, elevation + room)) - pitch) * share;
    }

    /// Drifts back behind the subject, once there has been no input for long enough.
    void Recentre(BodySettings body, double subjectYaw, double seconds) {
        const double driftLag = 0.5; // Seconds in which the drift makes up 63% of the way.
        double past = idleFor - body.recentre;
        double share = 1 - Math.Exp((Drifted(past - seconds) - Drifted(past)) / driftLag);
        yaw += Math.IEEERemainder(subjectYaw - yaw, 360) * share;
        pitch += (Allowed(body, body.pitch) - pitch) * share;
    }

    static double Allowed(BodySettings body, double angle) => Math.Max(Math.Min(angle, body.maxPitch), body.minPitch);

    /// The drift gathers speed over its first second. This is how long it has gone on, counted at full speed.
    static double Drifted(double seconds) => seconds < 1 ? Math.Pow(Math.Max(seconds, 0), 2) / 2 : seconds - 0.5;
}

}
