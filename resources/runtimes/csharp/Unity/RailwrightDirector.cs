using System;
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
    PhysicsWorld world;
    /// The subject of each member of the cast, and the array that they were found for.
    Subject[] subjects;
    Transform[] foundFor;
    bool running;

    /// The director itself, for Push, Release, SetState and Shake.
    public LiveDirector Director => director ?? Begin();

    public bool IsPlayingCutscene => Director.TakeTime.HasValue;

    /// The direction in which a stick asks the player to move. It holds across a change of camera.
    public Vector3 MoveDirection(float right, float forward) => Director.MoveDirection(right, forward).ToUnity();

    /// Turns the orbit camera that is on screen, if there is one, by degrees to the left and upwards.
    public void Look(double yaw, double pitch) {
        Director.Look(yaw, pitch);
        NoteLook(yaw, pitch);
    }

    /// Plays a cutscene, with the director's own blends. It has one argument so that a UnityEvent can call it.
    public void Play(string takeName) { Director.Play(takeName); }

    protected override void OnDestroy() {
        world?.Dispose();
        base.OnDestroy();
    }

    LiveDirector Begin() {
        bool wantsFirst = string.IsNullOrEmpty(directorName) && Export.Data.directors.Length > 0;
        director = Export.Director(wantsFirst ? Export.Data.directors[0].name : directorName);
        director.World = world = new PhysicsWorld(obstacles);
        return director;
    }

    void Start() {
        if (player == null)
            Debug.LogWarning("Railwright: the director waits until its Player is set.", this);
    }

    void LateUpdate() {
        if (player == null)
            return;
        double seconds = running ? Time.deltaTime : 0;
        bool wasPlaying = IsPlayingCutscene;
        running = true;
        world.Subject = player;
        director.Aspect = Aspect;
        PlaceCast(director.TakeTime + seconds);
        Frame frame = director.Step(player.position.ToVec3(), player.forward.ToVec3(), seconds);
        Show(frame, seconds, player, director.Subject, IsPlayingCutscene ? director.Live : "");
        ArraySegment<TakeEvent> events = director.Events;
        for (int i = 0; i < events.Count; i++)
            onEvent.Invoke(events.Array[events.Offset + i].name);
        if (wasPlaying && !IsPlayingCutscene)
            onFinished.Invoke();
    }

    /// During a cutscene the take places the cast. At any time, the cameras are told where it is.
    void PlaceCast(double? takeTime) {
        if (foundFor != cast)
            subjects = Array.ConvertAll(foundFor = cast, member => member != null ? Export.Subject(member.name) : null);
        for (int i = 0; i < cast.Length; i++) {
            if (cast[i] == null || subjects[i] == null)
                continue;
            if (takeTime.HasValue && string.IsNullOrEmpty(subjects[i].Data.node)) {
                SubjectPlace place = subjects[i].PlaceAt(takeTime.Value);
                cast[i].position = place.position.ToUnity();
                cast[i].forward = place.forward.ToUnity();
            }
            director.PlaceSubject(subjects[i].Data.name, cast[i].position.ToVec3(), cast[i].forward.ToVec3());
        }
    }
}

}
