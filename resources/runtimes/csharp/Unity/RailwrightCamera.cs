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
    /// All the shifts so far, as a turn to the left about the origin and then a move.
    float shiftYaw;
    Vec3 shiftOffset;
    /// What the next shift turns about: the subject's feet in the latest frame, or else the camera.
    Vec3 centre;
    double time;
    bool running, skips;

    /// The live camera that Follow has started, or null. It has SetSetting and PlaceSubject.
    public LiveCamera Live => live;

    protected override LiveBase Running => live;

    public void Play(string takeName) {
        Take next = Export.Take(takeName);
        Clear();
        take = next;
        ShowLine(null);
    }

    /// Starts following `target` with the live camera `cameraName`.
    public void Follow(string cameraName, Transform target) {
        LiveCamera next = Export.Camera(cameraName);
        Clear();
        subject = target;
        live = next;
        live.World = Level;
        live.Shift(shiftOffset, shiftYaw);
        ShowLine(null);
    }

    /// Stops playing or following, and leaves the camera where it is.
    public void Stop() {
        Clear();
        EndTakeEffects();
    }

    public override void Skip() { skips = take != null; }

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
        double before = running ? time : -1, seconds = running ? FrameSeconds(take) : 0;
        time += seconds;
        running = true;
        if (take != null)
            StepTake(before);
        else if (live != null && subject != null)
            StepLive(seconds);
    }

    protected override Transform SubjectNamed(string subjectName) => subjectName == live?.Data.subject ? subject : null;

    /// The shift is kept for the takes, and for any camera that is started later.
    protected override void ShiftCameras(Vector3 offset, float yaw) {
        base.ShiftCameras(offset, yaw);
        shiftOffset = centre + offset.ToVec3() + LeftTurn(yaw).ToQuat() * (shiftOffset - centre);
        shiftYaw += yaw;
        centre += offset.ToVec3();
    }

    /// Forgets what was running. The black stays until the next frame is shown, so that a take which has faded out
    /// does not flash.
    void Clear() {
        Unfade();
        EndReplay();
        ShowTimeScale(1);
        take = null;
        live = null;
        running = skips = false;
        time = 0;
    }

    /// Shows the take's current frame and raises its events. If a listener starts something else, the take ends at that
    /// event.
    void StepTake(double before) {
        Take playing = take;
        bool ends = skips || (!playing.Loop && time >= playing.Duration);
        Frame frame = playing.FrameAt(skips ? playing.Duration : time);
        Quat turn = LeftTurn(shiftYaw).ToQuat();
        frame.position = turn * frame.position + shiftOffset;
        frame.rotation = turn * frame.rotation;
        frame.cut |= skips;
        centre = subject != null ? subject.position.ToVec3() : frame.position;
        Show(frame, time - Math.Max(before, 0), subject, "", playing.Data.name);
        ShowTimeScale(ends ? 1 : frame.timeScale);
        ArraySegment<TakeEvent> events = playing.EventsBetween(before, ends ? double.PositiveInfinity : time);
        for (int i = 0; i < events.Count && take == playing; i++)
            onEvent.Invoke(events.Array[events.Offset + i].name);
        if (take == playing && isActiveAndEnabled)
            ShowLine(ends ? null : playing.LineAt(time));
        if (take == playing && ends) {
            Clear();
            onFinished.Invoke();
        }
    }

    void StepLive(double seconds) {
        groupPositions.Clear();
        for (int i = 0; i < group.Length; i++) {
            groupPositions.Add(group[i] != null ? group[i].position.ToVec3() : Absent);
            if (group[i] == null)
                live.ForgetMember(i);
        }
        Vec3? aim;
        SubjectPlace place = Prepare(subject, live.Data.subject, out aim);
        if (aim.HasValue)
            live.PlaceAim(aim.Value);
        Frame frame = live.Step(place.position, place.forward, seconds, groupPositions);
        centre = double.IsNaN(place.position.Length) ? centre : place.position;
        Show(frame, seconds, subject, live.Data.subject, "");
    }
}

}
