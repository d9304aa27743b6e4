using System;
using static Railwright.Maths;

namespace Railwright {

/// What is under the middle of the picture.
public struct Crosshair {
    /// On a surface, or else at the end of the range.
    public Vec3 position;
    /// Whether there is a surface.
    public bool hit;
}

/// The calls that a live camera and a director share. All arguments and results are in the engine's space. A call or an
/// assignment with a number that is not finite does nothing.
public abstract class LiveBase {
    internal readonly GameInput game;
    internal readonly Impulses impulses = new Impulses();
    internal readonly Fading fading = new Fading();
    Vec3 up;
    string lockedName;
    Vec3? lockedPoint;
    /// The seconds that have passed since the last step with a finite position.
    double owed;
    /// The latest frame before jolts, and the player's feet and aim point in it.
    Frame steady = new Frame { rotation = Quat.Identity };
    Vec3 feet, aim;

    internal LiveBase(ExportData data) {
        game = new GameInput(data);
        up = data.space.DirectionOut(Vec3.Up);
    }

    /// The picture's width over its height.
    public double Aspect {
        get { return game.aspect; }
        set { game.aspect = IsFinite(value) && value > 0 ? value : game.aspect; }
    }

    /// What the cameras collide with and fade. Null turns both off.
    public World World {
        get { return game.world.Game; }
        set { game.world.Game = value; }
    }

    /// The player's up, for cameras that tilt with their subject.
    public Vec3 Up {
        get { return up; }
        set { up = value.IsFinite ? value : up; }
    }

    /// The player's option, which multiplies all live shake.
    public double ShakeScale {
        get { return game.shakeScale; }
        set { game.shakeScale = IsFinite(value) ? Math.Max(value, 0) : game.shakeScale; }
    }

    /// The player's option, in degrees that are added to each live camera's FOV.
    public double FovOffset {
        get { return game.fovOffset; }
        set { game.fovOffset = IsFinite(value) ? value : game.fovOffset; }
    }

    /// The way that the player is looking through an orbit.
    public PlayerView View {
        get {
            PlayerView view = OwnView;
            view.yaw = Math.IEEERemainder(view.yaw + game.space.shift.yaw, 360);
            return view;
        }
    }

    /// The view in the project's space.
    internal abstract PlayerView OwnView { get; set; }

    /// Where the latest picture was taken from, in the project's space.
    internal Vec3 Eye => steady.position;

    /// Starts every camera afresh in the next step, which has `cut`.
    public abstract void Reset();

    /// Turns the orbit camera that is on screen, if there is one, by degrees to the left and upwards.
    public void Look(double yaw, double pitch) {
        if (!IsFinite(yaw + pitch))
            return;
        game.lookYaw += yaw;
        game.lookPitch += pitch;
    }

    /// Turns the player's view to these degrees, in place of any look since the last step.
    public void SetView(double yaw, double pitch) {
        if (!IsFinite(yaw + pitch))
            return;
        OwnView = new PlayerView { yaw = yaw - game.space.shift.yaw, pitch = pitch, tilt = OwnView.tilt };
        game.lookYaw = game.lookPitch = 0;
    }

    /// Sets an input of bindings. Returns false if no binding has it.
    public bool SetParameter(string name, double value) {
        if (name == null || name == "pitch" || name == "speed" || !IsFinite(value))
            return false;
        // The value is kept even so, because an update of the export may add the binding.
        game.parameters[name] = value;
        return HasBindingTo(name);
    }

    /// Has an orbit turn to keep a subject in the picture. Null lets go, and leaves the view where it is. Returns
    /// false, and changes nothing, if a director has no such subject.
    public bool LockOn(string subject) {
        if (!string.IsNullOrEmpty(subject) && !CanLockOn(subject))
            return false;
        lockedName = subject;
        lockedPoint = null;
        return true;
    }

    /// Locks an orbit on to a point, until it is given another or lets go.
    public void LockOnPoint(Vec3 point) {
        if (!point.IsFinite)
            return;
        lockedName = null;
        lockedPoint = game.space.PointIn(point);
    }

    /// Jolts the view from now. `strength` is the largest angle in degrees, and `move` is the largest length. Both fall
    /// to nothing at `radius` from `position`.
    public void Shake(Vec3 position, double strength, double radius, double seconds, double move = 0) {
        if (!position.IsFinite || !IsFinite(strength + seconds + move) || !(radius > 0))
            return;
        impulses.Add(new Impulse {
            position = game.space.PointIn(position),
            strength = strength,
            move = move / game.space.unit,
            radius = radius / game.space.unit,
            duration = seconds,
            time = game.time,
        });
    }

    /// Says that the whole world has moved by `offset`, and turned `yaw` degrees to the left about the player, as at a
    /// change of origin. Zones, rails and takes move with it, so nothing shows.
    public void Shift(Vec3 offset, double yaw = 0) {
        GameSpace space = game.space;
        if (offset.IsFinite && IsFinite(yaw))
            space.shift =
                Displacement.About(space.shift.Of(feet), space.exported.PointIn(offset), yaw).After(space.shift);
    }

    /// Returns where a place in the export, such as that of a member of a take's cast, is after every Shift.
    public SubjectPlace Shifted(SubjectPlace place) => ShiftedAfter(Displacement.None, place);

    /// Says that the player has been moved by `offset` and turned `yaw` degrees to the left, within a level that stays
    /// where it is, as by a portal or a turning platform. The cameras that follow the player go along, so nothing
    /// shows.
    public void Carry(Vec3 offset, double yaw = 0) {
        if (!offset.IsFinite || !IsFinite(yaw))
            return;
        Vec3 move = game.space.DirectionIn(offset) / game.space.unit;
        CarryBy(Displacement.About(feet, move, yaw), move.Length);
        feet += move;
    }

    /// Finds what is under the middle of the latest picture, beyond the player and within `range` of the camera.
    public Crosshair Crosshair(double range) {
        Vec3 eye = steady.position, forward = steady.rotation.Forward;
        double metres = range > 0 ? Math.Min(range / game.space.unit, steady.far) : 0;
        Vec3 from = eye + forward * Math.Min(Math.Max(Vec3.Dot(aim - eye, forward), 0), metres);
        Vec3 to = eye + forward * metres;
        Contact? contact = World != null ? game.world.Sweep(from, to, 0) : null;
        Vec3 end = contact.HasValue ? from + forward * contact.Value.distance : to;
        return new Crosshair { position = game.space.PointOut(end), hit = contact.HasValue };
    }

    internal abstract bool HasBindingTo(string parameter);
    internal abstract bool CanLockOn(string subject);
    internal abstract void CarryBy(Displacement by, double metres);

    /// A subject's aim point in the project's space, or null if it is not known.
    internal abstract Vec3? AimPointOf(string subject);

    /// Moves a place in the export by `first`, and then by every Shift.
    internal SubjectPlace ShiftedAfter(Displacement first, SubjectPlace place) {
        GameSpace space = game.space;
        return new SubjectPlace {
            position = space.PointOut(first.Of(space.exported.PointIn(place.position))),
            forward = space.DirectionOut(first.rotation * space.exported.DirectionIn(place.forward)),
        };
    }

    /// Places the player and advances the clock. A position that is not finite stops the clock, and the next good one
    /// makes up the time.
    internal void Begin(LiveSubject player, Vec3 position, Vec3 forward, double seconds) {
        owed += IsFinite(seconds) ? Math.Max(seconds, 0) : 0;
        game.seconds = position.IsFinite ? owed : 0;
        owed -= game.seconds;
        game.time += game.seconds;
        player.Place(game.space, position, forward);
        player.pose.up = Vec3.Unit(game.space.DirectionIn(up), player.pose.up);
    }

    /// Finds the point that is locked on to, once every subject has its place for the frame.
    internal void FindLock() {
        game.lockedOn = string.IsNullOrEmpty(lockedName) ? lockedPoint : AimPointOf(lockedName);
    }

    /// Adds the jolts to a frame, and converts it for the game.
    internal Frame Finish(Frame frame, SubjectPose player) {
        steady = frame;
        feet = player.feet;
        aim = player.AimPoint;
        game.lookYaw = game.lookPitch = 0;
        frame.time = game.time;
        return game.space.FrameOut(impulses.Shaken(frame, game));
    }
}

}
