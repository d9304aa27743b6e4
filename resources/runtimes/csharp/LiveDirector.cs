using System;
using System.Collections.Generic;

namespace Railwright {

/// One of an export's directors, running in a game. It chooses among its cameras as the player moves, and blends. A
/// step allocates only when the camera changes.
public sealed class LiveDirector {
    static readonly TakeEvent[] NoEvents = {};

    readonly Latest<DirectorData> latest;
    readonly DirectorState state;
    readonly Zones zones = new Zones();
    readonly ControlKeeper controls = new ControlKeeper();
    readonly Impulses impulses = new Impulses();
    readonly Dictionary<string, CameraSource> cameras = new Dictionary<string, CameraSource>();
    readonly Dictionary<string, TakeSource> takes = new Dictionary<string, TakeSource>();
    /// The cameras that keep running while they wait, so that they are settled when they take over.
    readonly List<CameraSource> alwaysRunning = new List<CameraSource>();
    readonly List<FrameSource> requests = new List<FrameSource>();
    DirectorData data;
    TakeSource playing;
    double? askedBlend;

    internal LiveDirector(Export export, Latest<DirectorData> latest) {
        this.latest = latest;
        state = new DirectorState {
            export = export,
            aspect = export.Data.aspect,
            world = new ProjectWorld(export.Data.space),
            cast = new Cast(export),
        };
        Prepare();
    }

    /// The picture's width over its height.
    public double Aspect {
        get { return state.aspect; }
        set { state.aspect = value; }
    }

    /// What the cameras collide with. Null turns collision off.
    public World World {
        get { return state.world.Game; }
        set { state.world.Game = value; }
    }

    /// The name of the subject that is the player.
    public string Subject => data.subject;

    /// The name of the camera or the take that is on screen, or that is being blended to.
    public string Live => state.stack?.Live.name ?? data.camera;

    /// The name of the zone that has chosen the live camera, or "".
    public string Zone { get; private set; } = "";

    /// The events that the latest step passed, in the take that Play last started.
    public ArraySegment<TakeEvent> Events { get; private set; } = new ArraySegment<TakeEvent>(NoEvents);

    /// The take that Play started, or null once it has ended.
    public Take Take => playing?.take;

    /// The seconds into Take, or null if there is none. Place the take's cast by this.
    public double? TakeTime => playing?.Time;

    /// Advances by a frame that lasted `seconds`, and returns the picture to show. `position` is the player's feet.
    public Frame Step(Vec3 position, Vec3 forward, double seconds) {
        if (latest.Value != data)
            Prepare();
        state.seconds = seconds;
        state.time += seconds;
        state.frame++;
        PlaceSubject(Subject, position, forward);
        AdvanceTake();

        FrameSource wanted = Choose();
        BlendStack stack = state.stack = state.stack ?? new BlendStack(wanted);
        bool changed = wanted != stack.Live;
        if (changed)
            stack.Change(wanted, state.time, TransitionFor(CameraName(stack.Live), CameraName(wanted)));
        askedBlend = null;
        foreach (CameraSource source in alwaysRunning)
            source.Advance();
        Frame frame = stack.Step(state.time, Aspect, state.world);
        state.cast.teleported.Clear();
        state.lookYaw = state.lookPitch = 0;
        controls.See(frame.rotation, changed || frame.cut);
        frame.time = state.time;
        frame.rotation = impulses.Shaken(frame.rotation, frame.position, state.time);
        return state.Space.FrameOut(frame);
    }

    /// The direction in which a stick asks the player to move. It holds across a change of camera, until the stick is
    /// released or turned. Call this once in each frame, before Step.
    public Vec3 MoveDirection(double right,
                              double forward) => state.Space.DirectionOut(controls.Direction(right, forward));

    /// Turns the orbit camera that is on screen, if there is one, by degrees to the left and upwards.
    public void Look(double yaw, double pitch) {
        state.lookYaw += yaw;
        state.lookPitch += pitch;
    }

    /// Sets or clears one of the game's states. Returns false if no zone has it.
    public bool SetState(string name, bool set = true) {
        if (set)
            zones.states.Add(name);
        else
            zones.states.Remove(name);
        return name != "" && Array.Exists(data.zones, zone => zone.state == name);
    }

    /// Shows any of the export's cameras until it is released. Without the seconds of `blend`, the director's
    /// transitions say how long the change takes. Throws KeyNotFoundException if there is no such camera.
    public void Push(string camera, double? blend = null) { Request(CameraNamed(camera), blend); }

    /// Plays a baked take, such as a cutscene, from its start. A take that does not loop releases itself at its end.
    /// `blend` is for the way in and the way out. Throws KeyNotFoundException if there is no such take.
    public void Play(string take, double? blend = null) {
        if (!takes.ContainsKey(take))
            takes[take] = new TakeSource(take, state);
        playing = takes[take];
        playing.Restart(blend);
        Request(playing, blend);
    }

    /// Takes back a Push or a Play. Returns false if there was none of that name.
    public bool Release(string name, double? blend = null) {
        return (takes.ContainsKey(name) && LetGo(takes[name], blend)) ||
               (cameras.ContainsKey(name) && LetGo(cameras[name], blend));
    }

    /// Says where a subject is, for the cameras that follow it, frame it or turn to it. Step places the player. A
    /// `height` is the subject's from now on, and scales its aim height. Throws ArgumentException unless it is above 0.
    public void PlaceSubject(string name, Vec3 position, Vec3 forward, double? height = null) {
        state.cast.Place(name, position, forward, height);
    }

    /// Says that a subject has been put somewhere else, so the cameras that follow it cut there in the next step.
    /// Returns false if the export has no such subject.
    public bool TeleportSubject(string name) => state.cast.Teleport(name);

    /// Changes a number of one camera, such as "body.distance", from the next step until the export is updated. The
    /// value is kept within the setting's range. Returns false for an unknown camera or key, or a value that is not
    /// finite.
    public bool SetSetting(string camera, string key, double value) {
        bool known = cameras.ContainsKey(camera) || IsExported(camera);
        return known && CameraNamed(camera).rig.Value.Set(key, value);
    }

    /// Jolts the view from now. `strength` is the largest angle in degrees, and it falls to nothing at `radius` from
    /// `position`.
    public void Shake(Vec3 position, double strength, double radius, double seconds) {
        impulses.Add(state.Space.PointIn(position), strength, radius / state.Space.unit, seconds, state.time);
    }

    void Prepare() {
        data = latest.Value;
        zones.Replace(data.zones, state.Space);
        alwaysRunning.Clear();
        alwaysRunning.Add(CameraNamed(data.camera));
        alwaysRunning.AddRange(Array.ConvertAll(data.zones, zone => CameraNamed(zone.camera)));
        alwaysRunning.RemoveAll(source => !source.rig.Value.data.remembers);
    }

    void AdvanceTake() {
        Events = playing?.NewEvents() ?? new ArraySegment<TakeEvent>(NoEvents);
        var take = state.stack?.Live as TakeSource;
        if (take != null && take.Finished)
            LetGo(take, take.blendOut);
    }

    FrameSource Choose() {
        ZoneData zone = zones.Update(state.cast.AimPointOf(Subject, data.aimHeight).Value);
        Zone = zone != null && requests.Count == 0 ? zone.name : "";
        return requests.Count > 0 ? requests[requests.Count - 1] : CameraNamed(zone?.camera ?? data.camera);
    }

    /// The most exact transition for a change. Of two that are as exact, the later one wins.
    TransitionData TransitionFor(string from, string to) {
        var best = new TransitionData { from = "", to = "", blend = data.blend, curve = "inOut", route = "direct" };
        foreach (TransitionData each in data.transitions)
            if ((each.from == "" || each.from == from) && (each.to == "" || each.to == to) &&
                Exactness(each) >= Exactness(best))
                best = each;
        best.blend = Math.Max(askedBlend ?? best.blend, 0);
        return best;
    }

    static int Exactness(TransitionData transition) => (transition.from == "" ? 0 : 1) + (transition.to == "" ? 0 : 1);

    /// A transition that names a camera is not for that camera's take.
    static string CameraName(FrameSource source) => source is TakeSource ? "" : source.name;

    void Request(FrameSource source, double? blend) {
        requests.Remove(source);
        requests.Add(source);
        askedBlend = blend;
    }

    bool LetGo(FrameSource source, double? blend) {
        if (!requests.Remove(source))
            return false;
        if (source == state.stack?.Live)
            askedBlend = blend;
        if (source == playing)
            playing = null;
        return true;
    }

    bool IsExported(string camera) => Array.Exists(state.export.Data.cameras, each => each.name == camera);

    CameraSource CameraNamed(string name) {
        if (!cameras.ContainsKey(name))
            cameras[name] = new CameraSource(name, state);
        return cameras[name];
    }
}

}
