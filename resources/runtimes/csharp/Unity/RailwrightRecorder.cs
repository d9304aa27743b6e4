using UnityEngine;

namespace Railwright {

/// Tells Railwright about the game's own camera and its player, so that a recording of them can be checked. It needs no
/// export and moves nothing. In a build it does nothing, unless the build defines RAILWRIGHT_LINK.
[AddComponentMenu("Railwright/Railwright Recorder")]
[DefaultExecutionOrder(30000)] // After whatever moves the camera.
public sealed class RailwrightRecorder : MonoBehaviour {
    [Tooltip("The player. Its origin is at its feet, and it faces its +Z.")]
    public Transform player;
    [Tooltip("The camera to report. Empty means whichever is the main camera.")]
    public Camera view;

#if UNITY_EDITOR || RAILWRIGHT_LINK
    readonly LinkPose pose = new LinkPose();
    LiveLink link;
    BackgroundRunning background;
    Camera reported;

    void OnEnable() {
        link = new LiveLink(null, JsonUtility.FromJson<LinkMessage>, JsonUtility.ToJson);
        link.Warned += message => Debug.LogWarning(message, this);
        background = new BackgroundRunning();
    }

    void OnDisable() {
        link.Dispose();
        background.Dispose();
    }

    void LateUpdate() {
        Camera lens = view != null ? view : Camera.main;
        if (player == null || lens == null || lens.orthographic) {
            reported = null;
            return;
        }
        var frame = new Frame {
            position = lens.transform.position.ToVec3(),
            rotation = lens.transform.rotation.ToQuat(),
            fovVertical = lens.fieldOfView,
            fovHorizontal = Camera.VerticalToHorizontalFieldOfView(lens.fieldOfView, lens.aspect),
            near = lens.nearClipPlane,
            far = lens.farClipPlane,
            timeScale = 1,
            cut = lens != reported,
        };
        reported = lens;
        pose.subject = player.name;
        pose.position = player.position.ToVec3();
        pose.forward = player.forward.ToVec3();
        link.Step(frame, pose, Time.deltaTime);
    }
#endif
}

}
