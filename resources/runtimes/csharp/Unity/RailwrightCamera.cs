using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Railwright {

/// Moves the Camera that it is on: by a take, or by a live rig that follows a Transform.
[RequireComponent(typeof(Camera))]
public sealed class RailwrightCamera : MonoBehaviour {
    [Serializable]
    public sealed class NamedEvent : UnityEvent<string> {}

    [Tooltip("A JSON export for Unity.")]
    public TextAsset exportFile;
    [Tooltip("The take to play on start or, with a subject, the camera that follows it. Empty waits for a script.")]
    public string startWith = "";
    [Tooltip("Whom a live camera follows. Its origin is at its feet, and it faces its +Z.")]
    public Transform subject;
    [Tooltip("Others for a live camera to keep in frame.")]
    public Transform[] group = new Transform[0];
    [Tooltip("What a live camera collides with.")]
    public LayerMask obstacles = Physics.DefaultRaycastLayers;
    [Tooltip("Called with the name of each of a take's events as it passes.")]
    public NamedEvent onEvent = new NamedEvent();
    [Tooltip("Called when a take that does not loop ends.")]
    public UnityEvent onFinished = new UnityEvent();

    readonly List<Vec3> groupPositions = new List<Vec3>();
    Export export;
    Camera lens;
    Take take;
    LiveCamera live;
    PhysicsWorld world;
    double time;
    bool running;

    /// Loaded on start, or sooner if a script asks.
    public Export Export => export ?? Load();

    /// The last frame shown.
    public Frame Frame { get; private set; }

    public void Play(string takeName) {
        Take next = Export.Take(takeName);
        Stop();
        take = next;
    }

    /// Call it again when the subject teleports.
    public void Follow(string cameraName, Transform target) {
        LiveCamera next = Export.Camera(cameraName);
        Stop();
        subject = target;
        live = next;
        live.World = world = new PhysicsWorld(obstacles);
    }

    /// Leaves the camera where it is.
    public void Stop() {
        world?.Dispose();
        world = null;
        take = null;
        live = null;
        running = false;
        time = 0;
    }

    void Awake() { lens = GetComponent<Camera>(); }

    void Start() {
        if (export == null)
            Load();
        if (take != null || live != null || string.IsNullOrEmpty(startWith))
            return;
        if (subject != null)
            Follow(startWith, subject);
        else
            Play(startWith);
    }

    void LateUpdate() {
        double before = running ? time : -1, seconds = running ? Time.deltaTime : 0;
        time += seconds;
        running = true;
        if (take != null)
            StepTake(before);
        else if (live != null && subject != null)
            StepLive(seconds);
    }

    void OnDestroy() { Stop(); }

    Export Load() {
        if (exportFile == null)
            throw new InvalidOperationException("Set the Railwright Camera's Export File to a JSON export.");
        export = Export.Load(JsonUtility.FromJson<ExportData>(exportFile.text));
        foreach (string problem in export.Verify("unity"))
            Debug.LogError("Railwright: " + problem, this);
        return export;
    }

    /// A listener may start something else, which ends this take there.
    void StepTake(double before) {
        Take playing = take;
        Show(playing.FrameAt(time));
        ArraySegment<TakeEvent> events = playing.EventsBetween(before, time);
        for (int i = 0; i < events.Count && take == playing; i++)
            onEvent.Invoke(events.Array[events.Offset + i].name);
        if (take == playing && !playing.Loop && time >= playing.Duration) {
            Stop();
            onFinished.Invoke();
        }
    }

    void StepLive(double seconds) {
        groupPositions.Clear();
        foreach (Transform member in group)
            if (member != null)
                groupPositions.Add(member.position.ToVec3());
        world.Subject = subject;
        live.Aspect = lens.aspect;
        Show(live.Step(subject.position.ToVec3(), subject.forward.ToVec3(), seconds, groupPositions));
    }

    void Show(Frame frame) {
        Frame = frame;
        transform.SetPositionAndRotation(frame.position.ToUnity(), frame.rotation.ToUnity());
        lens.fieldOfView = (float)frame.fovVertical;
        lens.nearClipPlane = (float)frame.near;
        lens.farClipPlane = (float)frame.far;
    }
}

}
