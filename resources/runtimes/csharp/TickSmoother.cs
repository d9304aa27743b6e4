using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// Smooths a pose that changes on physics ticks, for a picture that is drawn at another rate. Give the result both to
/// the camera and to the model that is drawn. It runs one tick behind the physics, in any engine's space.
public sealed class TickSmoother {
    readonly double unit;
    LeapDetector leaps;
    SubjectPlace before, latest;
    /// `tick` is the length of the latest tick, or 0 before the first.
    double tick, sinceTick;

    /// `unit` is the number of the engine's units in a metre.
    public TickSmoother(double unit = 1) { this.unit = unit; }

    /// Notes the pose after a tick that lasted `seconds`. A respawn is not smoothed, and a tick that is not finite is
    /// dropped.
    public void Tick(Vec3 position, Vec3 forward, double seconds) {
        if (!position.IsFinite || !forward.IsFinite || !IsFinite(seconds) || seconds <= 0)
            return;
        var now = new SubjectPlace { position = position, forward = forward };
        before = leaps.HasLeapt(position / unit, seconds) || tick == 0 ? now : latest;
        latest = now;
        tick = seconds;
        sinceTick -= seconds;
    }

    /// Says that the pose has been moved by `offset` since the latest tick, as by a portal or a change of origin.
    public void Shift(Vec3 offset) {
        if (!offset.IsFinite)
            return;
        before.position += offset;
        latest.position += offset;
        leaps.Carry(Displacement.About(Zero, offset / unit, 0));
    }

    /// Has the next tick's pose shown at once, for a teleport that is too short to be noticed.
    public void Reset() { tick = 0; }

    /// Returns the pose to show in a frame that lasted `seconds`. Call this after the frame's ticks.
    public SubjectPlace Advance(double seconds) {
        sinceTick = Clamp(sinceTick + (IsFinite(seconds) ? seconds : 0), 0, tick);
        double share = tick > 0 ? sinceTick / tick : 1;
        return new SubjectPlace {
            position = Lerp(before.position, latest.position, share),
            forward = Unit(Lerp(before.forward, latest.forward, share), latest.forward),
        };
    }
}

}
