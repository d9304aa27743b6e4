using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Railwright {

/// Drives the Camera on the same GameObject from one of an export's directors: its zones, blends and cutscenes.
[AddComponentMenu("Railwright/Railwright Director")]
public sealed class RailwrightDirector : RailwrightBehaviour {
    [Tooltip("The director to run. Empty runs the export's first.")]
    public string directorName = "";
    [Tooltip("The player. Its origin is at its feet, and it faces its +Z.")]
    public Transform player;
    [Tooltip(
        "Objects that are named as the export's subjects are. Cameras can follow them, and a cutscene moves them.")]
    public Transform[] cast = new Transform[0];
    [Tooltip("Called with the name of each of a cutscene's events as it passes.")]
    public RailwrightCamera.NamedEvent onEvent = new RailwrightCamera.NamedEvent();
    [Tooltip("Called when a cutscene ends.")]
    public UnityEvent onFinished = new UnityEvent();

    LiveDirector director;
    /// The name of each member of the cast, and the array that they were read from. Reading a Transform's name
    /// allocates.
    string[] names;
    Transform[] foundFor;
    AimBone[] bones;
    bool running, hasSkipped;

    /// The director itself, for its other calls, such as Push, SetState, SetSetting and TeleportSubject.
    public LiveDirector Director => director ?? Begin();

    public bool IsPlayingCutscene => Director.TakeTime.HasValue;

    protected override LiveBase Running => Director;

    /// The direction in which a stick asks the player to move. It holds across a change of camera.
    public Vector3 MoveDirection(float right, float forward) => Director.MoveDirection(right, forward).ToUnity();

    /// Plays a cutscene, with the director's own blends. It has one argument so that a UnityEvent can call it.
    public void Play(string takeName) { Director.Play(takeName); }

    /// Cuts from the cutscene that is playing, and leaves its cast where it would have. The next frame raises its
    /// remaining events, and then On Finished.
    public override void Skip() {
        if (!IsPlayingCutscene)
            return;
        FindCast();
        StageCast(director.Take.Loop ? director.TakeTime.Value : director.Take.Duration, true);
        // Otherwise a CharacterController would move on from where it was before.
        Physics.SyncTransforms();
        hasSkipped = director.Skip();
        ShowTimeScale(1);
    }

    protected override Transform SubjectNamed(string subjectName) {
        int index = Array.IndexOf(names, subjectName);
        return subjectName == director.Subject ? player : index >= 0 ? cast[index] : null;
    }

    /// A member of the cast is looked at by its aim point, and anything else by its origin.
    protected override void PlaceLock(Transform target) {
        int index = Array.IndexOf(cast, target);
        if (index >= 0 && names[index] != null)
            director.LockOn(names[index]);
        else
            base.PlaceLock(target);
    }

    LiveDirector Begin() {
        bool wantsFirst = string.IsNullOrEmpty(directorName) && Export.Data.directors.Length > 0;
        director = Export.Director(wantsFirst ? Export.Data.directors[0].name : directorName);
        director.World = Level;
        return director;
    }

    void Start() {
        if (player == null)
            Debug.LogWarning("Railwright: the director waits until its Player is set.", this);
    }

    void LateUpdate() {
        if (player == null) {
            EndTakeEffects();
            return;
        }
        double seconds = running ? FrameSeconds(Director.Take) : 0;
        bool wasPlaying = IsPlayingCutscene, skipped = hasSkipped;
        hasSkipped = false;
        running = true;
        FindCast();
        if (wasPlaying)
            StageCast(director.TakeTime.Value + seconds, false);
        PlaceCast();
        Vec3? aim;
        SubjectPlace place = Prepare(player, director.Subject, out aim);
        if (aim.HasValue)
            director.PlaceAim(director.Subject, aim.Value);
        Frame frame = director.Step(place.position, place.forward, seconds);
        Show(frame, seconds, player, director.Subject, IsPlayingCutscene ? director.Live : "");
        ShowTimeScale(IsPlayingCutscene ? frame.timeScale : 1);
        ArraySegment<TakeEvent> events = director.Events;
        for (int i = 0; i < events.Count; i++)
            onEvent.Invoke(events.Array[events.Offset + i].name);
        if (isActiveAndEnabled)
            ShowLine(director.Line);
        if (skipped || (wasPlaying && !IsPlayingCutscene))
            onFinished.Invoke();
    }

    void FindCast() {
        if (foundFor == cast)
            return;
        names = Array.ConvertAll(cast, member => member != null ? Export.Subject(member.name).Data.name : null);
        bones = Array.ConvertAll(cast, member => new AimBone());
        foundFor = cast;
    }

    /// Moves those who are in the cutscene to where they are at one of its seconds.
    void StageCast(double seconds, bool teleports) {
        for (int i = 0; i < cast.Length; i++) {
            Subject actor = cast[i] != null ? Find(director.Take.Cast, names[i]) : null;
            if (actor == null || !string.IsNullOrEmpty(actor.Data.node) || !director.Take.Features(names[i]))
                continue;
            SubjectPlace place = director.Shifted(actor.PlaceAt(director.Take.WorldTimeAt(seconds)));
            cast[i].position = place.position.ToUnity();
            cast[i].forward = place.forward.ToUnity();
            if (teleports)
                director.TeleportSubject(names[i]);
        }
    }

    /// Tells the cameras where the cast is.
    void PlaceCast() {
        for (int i = 0; i < cast.Length; i++) {
            if (cast[i] == null || names[i] == null || names[i] == director.Subject)
                continue;
            director.PlaceSubject(names[i], cast[i].position.ToVec3(), cast[i].forward.ToVec3());
            Vec3? aim = bones[i].PlaceIn(cast[i], Export.Data, names[i]);
            if (aim.HasValue)
                director.PlaceAim(names[i], aim.Value);
        }
    }

    static Subject Find(IReadOnlyList<Subject> subjects, string subjectName) {
        for (int i = 0; i < subjects.Count; i++)
            if (subjects[i].Data.name == subjectName)
                return subjects[i];
        return null;
    }
}

}
