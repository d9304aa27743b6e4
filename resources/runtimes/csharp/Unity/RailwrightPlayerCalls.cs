using UnityEngine;

namespace Railwright {

/// What is under the middle of the picture.
public struct CrosshairHit {
    /// On the collider, or else at the end of the range.
    public Vector3 point;
    /// Null if there is nothing within range.
    public Collider collider;
}

/// The part of both components that is for the player: looking, aiming, options, and moves that must not show.
public abstract partial class RailwrightBehaviour {
    [Tooltip("What an orbit turns to keep in the picture. It lets go when this is cleared, destroyed or inactive.")]
    public Transform lockTarget;
    [Tooltip("The player's option, which multiplies all live shake.")]
    public float shakeScale = 1;
    [Tooltip("The player's option, in degrees that are added to each live camera's FOV.")]
    public float fovOffset;
    [Tooltip("Draws a player that moves on physics ticks between its last two poses, so that it does not jitter.")]
    public bool smoothPlayer = true;

    readonly PlayerSmoother smoother = new PlayerSmoother();
    readonly AimBone playersBone = new AimBone();
    PhysicsWorld world;
    bool isLocked;

    /// The way that the player is looking through an orbit, in degrees to the left and upwards.
    public PlayerView View => Running?.View ?? new PlayerView();

    /// The live camera or the director, or null if there is none at present.
    protected abstract LiveBase Running { get; }

    protected PhysicsWorld Level => world ?? (world = new PhysicsWorld(obstacles));

    /// Ends the take that is playing, and raises its remaining events and then On Finished.
    public abstract void Skip();

    /// Turns the orbit camera that is on screen, if there is one, by degrees to the left and upwards. This also works
    /// while Time.timeScale is 0.
    public void Look(double yaw, double pitch) {
        Running?.Look(yaw, pitch);
        if (AreFinite(Vector3.zero, yaw + pitch))
            NoteLook(yaw, pitch);
    }

    public void SetView(double yaw, double pitch) { Running?.SetView(yaw, pitch); }

    /// Sets an input of bindings. Returns false if no binding has it.
    public bool SetParameter(string parameter, double value) => Running?.SetParameter(parameter, value) ?? false;

    /// Sets Lock Target. Null lets go, and leaves the view where it is.
    public void LockOn(Transform target) { lockTarget = target; }

    /// Jolts the view. `strength` is in degrees and `move` in metres, and both fall to nothing at `radius`.
    public void Shake(Vector3 position, float strength, float radius, float seconds, float move = 0) {
        Running?.Shake(position.ToVec3(), strength, radius, seconds, move);
    }

    /// Finds what is under the middle of the latest picture, beyond the player and within `range` metres of the camera.
    public CrosshairHit Crosshair(float range) {
        if (Running == null)
            return new CrosshairHit { point = transform.position + transform.forward * range };
        Crosshair found = Running.Crosshair(range);
        return new CrosshairHit { point = found.position.ToUnity(), collider = found.hit ? Level.LastHit : null };
    }

    /// Starts every camera afresh, with a cut. The name Reset is taken, because Unity's editor calls a method of that
    /// name.
    public void ResetCameras() {
        Running?.Reset();
        smoother.Forget();
    }

    /// Says that the whole world has moved by `offset`, and turned `yaw` degrees to the left about the player, as at a
    /// change of origin. Zones, rails and takes move with it, so nothing shows.
    public void Shift(Vector3 offset, float yaw = 0) {
        if (!AreFinite(offset, yaw))
            return;
        ShiftCameras(offset, yaw);
        smoother.LeaveOut(offset, LeftTurn(yaw));
    }

    /// Says that the player has been moved by `offset` and turned `yaw` degrees to the left, as by a portal. The
    /// cameras that follow the player go along, so nothing shows.
    public void Carry(Vector3 offset, float yaw = 0) {
        if (!AreFinite(offset, yaw))
            return;
        Running?.Carry(offset.ToVec3(), yaw);
        smoother.LeaveOut(offset, LeftTurn(yaw));
    }

    /// Unity's own angles turn to the right.
    protected static Quaternion LeftTurn(float yaw) => Quaternion.AngleAxis(-yaw, Vector3.up);

    protected virtual void ShiftCameras(Vector3 offset, float yaw) { Running?.Shift(offset.ToVec3(), yaw); }

    /// Locks on to a target for one step.
    protected virtual void PlaceLock(Transform target) { Running.LockOnPoint(target.position.ToVec3()); }

    /// Gives the running cameras all that they need before a step, and returns the place to step them with. `aim` is
    /// where the player's aim bone is, if it has one.
    protected SubjectPlace Prepare(Transform player, string subjectName, out Vec3? aim) {
        LiveBase live = Running;
        Level.Subject = player;
        Level.Layers = obstacles;
        Level.FadingLayers = occluders;
        live.Aspect = lens.aspect;
        live.ShakeScale = shakeScale;
        live.FovOffset = fovOffset;

        bool locks = lockTarget != null && lockTarget.gameObject.activeInHierarchy;
        if (locks)
            PlaceLock(lockTarget);
        else if (isLocked)
            live.LockOn(null);
        isLocked = locks;

        Pose pose = smoothPlayer ? smoother.Smooth(player) : new Pose(player.position, player.rotation);
        if (AnyCameraTiltsWith(subjectName))
            live.Up = pose.up.ToVec3();
        aim = playersBone.PlaceIn(player, Export.Data, subjectName);
        return new SubjectPlace { position = pose.position.ToVec3(), forward = pose.forward.ToVec3() };
    }

    /// The player's up also tilts MoveDirection, which must stay level for a ball that rolls or a rider who leans.
    bool AnyCameraTiltsWith(string subjectName) {
        foreach (CameraData camera in Export.Data.cameras)
            if (camera.aim.up == "subject" && camera.subject == subjectName)
                return true;
        return false;
    }

    static bool AreFinite(Vector3 v, double number) {
        double sum = number + v.x + v.y + v.z;
        return !double.IsNaN(sum) && !double.IsInfinity(sum);
    }
}

}
