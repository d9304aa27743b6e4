using System.Collections.Generic;
using UnityEngine;

namespace Railwright {

/// The children that draw a player. They can be moved for one picture without the physics or the game noticing, which
/// is not so for the player itself, or for a child that has a collider.
sealed class PlayerModel {
    struct Part {
        public Transform child;
        public Vector3 ownPosition, shownPosition;
        public Quaternion ownRotation, shownRotation;
    }

    /// The players that any camera has moved for the present picture. A second camera leaves them alone.
    static readonly HashSet<Transform> Moved = new HashSet<Transform>();

    readonly Transform player;
    readonly List<Transform> children = new List<Transform>();
    readonly List<Part> parts = new List<Part>();
    readonly List<Renderer> renderers = new List<Renderer>();
    readonly List<Collider> colliders = new List<Collider>();
    int searchedAt = -1;
    bool isWhole, isMoved;

    public PlayerModel(Transform player) { this.player = player; }

    /// Whether everything that is drawn of the player can be moved.
    public bool CanMove {
        get {
            if (searchedAt != player.hierarchyCount)
                Search();
            return isWhole;
        }
    }

    /// Draws the model as if the player had been turned by `turn` and put at `position`.
    public void Move(Vector3 position, Quaternion turn) {
        if (!Moved.Add(player))
            return;
        isMoved = true;
        foreach (Transform child in children) {
            if (child == null || child.parent != player)
                continue;
            var part = new Part { child = child, ownPosition = child.localPosition, ownRotation = child.localRotation };
            child.SetPositionAndRotation(position + turn * (child.position - player.position), turn * child.rotation);
            part.shownPosition = child.localPosition;
            part.shownRotation = child.localRotation;
            parts.Add(part);
        }
    }

    /// Puts the model back. Whatever a later script has added to its pose is kept.
    public void Restore() {
        foreach (Part part in parts) {
            if (part.child == null || part.child.parent != player)
                continue;
            Quaternion now = part.child.localRotation;
            part.child.localPosition = part.ownPosition + (part.child.localPosition - part.shownPosition);
            part.child.localRotation = now.Equals(part.shownRotation)
                                           ? part.ownRotation
                                           : part.ownRotation * Quaternion.Inverse(part.shownRotation) * now;
        }
        parts.Clear();
        if (isMoved)
            Moved.Remove(player);
        isMoved = false;
    }

    void Search() {
        searchedAt = player.hierarchyCount;
        children.Clear();
        for (int i = 0; i < player.childCount; i++) {
            player.GetChild(i).GetComponentsInChildren(true, colliders);
            if (colliders.Count == 0)
                children.Add(player.GetChild(i));
        }
        player.GetComponentsInChildren(true, renderers);
        isWhole = true;
        foreach (Renderer renderer in renderers) {
            var skin = renderer as SkinnedMeshRenderer;
            isWhole &= IsMovable(skin != null && skin.rootBone != null ? skin.rootBone : renderer.transform);
        }
    }

    bool IsMovable(Transform part) {
        foreach (Transform child in children)
            if (part.IsChildOf(child))
                return true;
        return false;
    }
}

}
