#if UNITY_EDITOR || RAILWRIGHT_LINK

using System.Collections.Generic;
using UnityEngine;

namespace Railwright {

/// Holds a player where a replay in the editor has it, and puts it back afterwards. Its body is neither disabled nor
/// made kinematic, because Unity would then complain each time that the game tried to move it.
sealed class HeldPlayer {
    /// Two cameras that hold one player share one record of where it was.
    static readonly Dictionary<Transform, HeldPlayer> Held = new Dictionary<Transform, HeldPlayer>();

    /// The player, or the object above it that has its CharacterController or Rigidbody.
    readonly Transform mover;
    readonly Rigidbody body;
    readonly Vector3 position, velocity, spin;
    readonly Quaternion moversRotation, playersRotation;
    readonly RigidbodyInterpolation interpolation;

    HeldPlayer(Transform player) {
        mover = player;
        for (Transform above = player; above != null; above = above.parent) {
            CharacterController controller;
            if (above.TryGetComponent(out body) || above.TryGetComponent(out controller)) {
                // A kinematic body above the player may be a lift that it stands on.
                if (above != player && body != null && body.isKinematic)
                    body = null;
                else
                    mover = above;
                break;
            }
        }
        position = mover.localPosition;
        moversRotation = mover.localRotation;
        playersRotation = player.localRotation;
        if (body == null)
            return;
        velocity = Velocity;
        spin = body.angularVelocity;
        interpolation = body.interpolation;
    }

    Vector3 Velocity {
#if UNITY_6000_0_OR_NEWER
        get {
            return body.linearVelocity;
        }
        set {
            body.linearVelocity = value;
        }
#else
        get {
            return body.velocity;
        }
        set {
            body.velocity = value;
        }
#endif
    }

    /// Call this in each frame, after the game has moved the player.
    public static void Hold(Transform player, LinkPlayer place) {
        HeldPlayer held;
        if (!Held.TryGetValue(player, out held))
            Held[player] = held = new HeldPlayer(player);
        player.forward = place.forward.ToUnity();
        held.mover.position += place.position.ToUnity() - player.position;
        held.TellPhysics(Vector3.zero, Vector3.zero, RigidbodyInterpolation.None);
    }

    /// `player` may have been destroyed.
    public static void Release(Transform player) {
        HeldPlayer held;
        if (!Held.TryGetValue(player, out held) || !Held.Remove(player) || player == null || held.mover == null)
            return;
        held.mover.localPosition = held.position;
        held.mover.localRotation = held.moversRotation;
        player.localRotation = held.playersRotation;
        held.TellPhysics(held.velocity, held.spin, held.interpolation);
    }

    void TellPhysics(Vector3 linear, Vector3 angular, RigidbodyInterpolation smoothing) {
        // Otherwise a CharacterController or a Rigidbody would move on from where it was before.
        Physics.SyncTransforms();
        if (body == null)
            return;
        body.interpolation = smoothing;
        if (body.isKinematic)
            return;
        Velocity = linear;
        body.angularVelocity = angular;
    }
}

}

#endif
