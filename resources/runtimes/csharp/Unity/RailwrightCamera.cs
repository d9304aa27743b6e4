using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Railwright {

/// Drives the Camera on the same GameObject, either from a take or from a live rig that follows a Transform.
[AddComponentMenu("Railwright/Railwright Camera")]
public sealed class RailwrightCamera : RailwrightBehaviour {
    [Serializable]
    public sealed class NamedEvent : UnityEvent<string> {}

    [Tooltip("The take to play on start or, with a subject, the camera that follows it. Empty waits for a script.")]
    public string startWith = "";
    [Tooltip("Whom a live camera follows. Its origin is at its feet, and it faces its +Z.")]
    public Transform subject;
    [Tooltip("Others for a live camera to keep in frame, in the order of its Also frame list.")]
    public Transform[] group = new Transform[0];
    [Tooltip("Called with the name of each of a take's events as it passes.")]
    public NamedEvent onEvent = new NamedEvent();
    [Tooltip("Called when a take that does not loop ends.")]
    public UnityEvent onFinished = new UnityEvent();

    /// Keeps the place of a destroyed member of the group, so that those after it keep their own heights.
    static readonly Vec3 Absent = new Vec3(double.NaN, double.NaN, double.NaN);

    readonly List<Vec3> groupPositions = new List<Vec3>();
    Take take;
    LiveCamera live;
    PhysicsWorld world;
    double time;
    bool running;

    /// The live camera that Follow has started, or null. It has SetSetting and Shake.
    public LiveCamera Live => live;

    public void Play(string takeName) {
        Take next = Export.Take(takeName);
        Stop();
        take = next;
    }

    /// Starts following `target` with the live camera `cameraName`. Call this again when the subject teleports.
    public void Follow(string cameraName, Transform target) {
        LiveCamera next = Export.Camera(cameraName);
        Stop();
        subject = target;
        live = next;
        live.World = world = new PhysicsWorld(obstacles);
    }

    /// Stops playing or following, and leaves the camera where it is.
    public void Stop() {
        world?.Dispose();
        world = null;
        take = null;
        live = null;
        running = false;
        time = 0;
    }

    /// Turns an orbit camera, by degrees to the left and upwards.
    public void Look(double yaw, double pitch) {
        live?.Look(yaw, pitch);
        NoteLook(yaw, pitch);
    }

    void Start() {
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

    protected override void OnDestroy() {
        Stop();
        base.OnDestroy();
    }

    /// Shows the take's current frame and raises its events. If a listener starts something else, the take ends at that
    /// event.
    void StepTake(double before) {
        Take playing = take;
        Show(playing.FrameAt(time), time - Math.Max(before, 0), subject, "", playing.Data.name);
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
            groupPositions.Add(member != null ? member.position.ToVec3() : Absent);
        world.Subject = subject;
        live.Aspect = Aspect;
        Frame frame = live.Step(subject.position.ToVec3(), subject.forward.ToVec3(), seconds, groupPositions);
        Show(frame, seconds, subject, live.Data.subject, "");
    }
}

}
