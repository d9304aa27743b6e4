using UnityEngine;

namespace Railwright {

/// Finds a subject's aim bone in the scene, by the name that it has in the export.
sealed class AimBone {
    Transform root, bone;
    string boneName;
    int searchedAt;

    /// Returns where the bone is under `subject`, or null if it has none.
    public Vec3? PlaceIn(Transform subject, ExportData export, string subjectName) {
        string wanted = null;
        foreach (SubjectData data in export.subjects)
            wanted = data.name == subjectName ? data.aimBone : wanted;
        if (string.IsNullOrEmpty(wanted))
            return null;
        bool isNew = subject != root || wanted != boneName;
        // A model may be added or replaced while the game runs.
        bool isLost = bone == null && (!ReferenceEquals(bone, null) || searchedAt != subject.hierarchyCount);
        if (isNew || isLost) {
            root = subject;
            boneName = wanted;
            searchedAt = subject.hierarchyCount;
            bone = Named(subject, wanted);
            if (bone == null && isNew)
                Debug.LogWarning($"Railwright: \"{subject.name}\" has no bone called \"{wanted}\" to aim at.", subject);
        }
        return bone != null ? bone.position.ToVec3() : (Vec3?)null;
    }

    static Transform Named(Transform subject, string wanted) {
        return System.Array.Find(subject.GetComponentsInChildren<Transform>(true), each => each.name == wanted);
    }
}

}
