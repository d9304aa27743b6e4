using UnityEngine;

namespace Railwright {

/// Smooths a player that moves on physics ticks, by drawing it up to one tick behind. Only what happens within a tick
/// is smoothed, so a move or a turn in Update still shows at once.
sealed class PlayerSmoother {
    /// A longer move in one tick is a respawn.
    const float LongestMove = 10;

    Transform player;
    PlayerModel model;
    /// The player's pose when it was last looked at.
    Vector3 position;
    Quaternion rotation;
    /// What the latest tick did.
    Vector3 move;
    Quaternion turn = Quaternion.identity;
    bool measuresTick, hasWarned;

    public void BeginTick() {
        Restore();
        measuresTick = player != null;
        if (measuresTick)
            NotePose();
    }

    public void EndTick() {
        if (!measuresTick || player == null)
            return;
        move = player.position - position;
        turn = player.rotation * Quaternion.Inverse(rotation);
        if (!(move.magnitude <= LongestMove))
            Forget();
        NotePose();
    }

    /// A player that has moved since the ticks is being smoothed already, as by a Rigidbody's interpolation.
    public void BeginUpdate() {
        Restore();
        if (player != null && (player.position != position || player.rotation != rotation))
            Forget();
    }

    /// Has the present tick, or else the latest, show at once.
    public void Forget() {
        move = Vector3.zero;
        turn = Quaternion.identity;
        measuresTick = false;
    }

    /// Leaves a shift or a carry out of what is smoothed, because the cameras go along with those at once.
    public void LeaveOut(Vector3 offset, Quaternion by) {
        position += offset;
        rotation = by * rotation;
        move = by * move;
    }

    public void Restore() { model?.Restore(); }

    /// Returns the pose at which a player is drawn in this frame, and moves its model there.
    public Pose Smooth(Transform target) {
        Restore();
        if (target != player) {
            player = target;
            model = new PlayerModel(target);
            hasWarned = false;
            Forget();
        }
        NotePose();
        if ((move == Vector3.zero && turn == Quaternion.identity) || !CanMoveModel())
            return new Pose(position, rotation);
        float behind = 1 - Mathf.Clamp01((float)(Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime);
        Quaternion back = Quaternion.Slerp(Quaternion.identity, Quaternion.Inverse(turn), behind);
        var shown = new Pose(position - move * behind, back * rotation);
        model.Move(shown.position, back);
        return shown;
    }

    void NotePose() {
        position = player.position;
        rotation = player.rotation;
    }

    bool CanMoveModel() {
        if (!model.CanMove && !hasWarned) {
            hasWarned = true;
            Debug.LogWarning("Railwright: the player moves on physics ticks, and will jitter. Set its Rigidbody to " +
                                 "Interpolate, or put its model in a child that has no collider.",
                             player);
        }
        return model.CanMove;
    }
}

}
