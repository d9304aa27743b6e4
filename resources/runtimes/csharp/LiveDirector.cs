using System;
using System.Collections.Generic;
using System.Linq;

namespace Railwright {

/// One of an export's directors, running in a game. It chooses among its cameras as the player moves, and blends. A
/// step allocates only when the camera changes.
public sealed class LiveDirector : LiveBase {
    static readonly ArraySegment<TakeEvent> NoEvents = new ArraySegment<TakeEvent>(new TakeEvent[0]);
    static readonly TransitionData Cut = new TransitionData { curve = "inOut", route = "direct" };

    readonly Latest<DirectorData> latest;
    readonly DirectorState state;
    readonly Zones zones = new Zones();
    readonly ControlKeeper controls = new ControlKeeper();
    readonly Dictionary<string, CameraSource> cameras = new Dictionary<string, CameraSource>();
    readonly Dictionary<string, TakeSource> takes = new Dictionary<string, TakeSource>();
    /// The cameras that keep running while they wait, so that they are settled when they take over.
    readonly List<CameraSource> alwaysRunning = new List<CameraSource>();
    readonly List<FrameSource> requests = new List<FrameSource>();
    DirectorData data;
    TakeSource playing;
    TakeLine line;
    LiveSubject player;
    double? askedBlend;
    /// The events that Skip has left for the next step.
    ArraySegment<TakeEvent> skipped = NoEvents;
    /// The player's count of teleports, and whether there was a request, as of the latest step.
    int? teleports;
    bool wasRequested;

    internal LiveDirector(Export export, Latest<DirectorData> latest) : base(export.Data) {
        this.latest = latest;
        state = new DirectorState { export = export, game = game, cast = new Cast(export) };
        Prepare();
    }

    /// The name of the subject that is the player.
    public string Subject => data.subject;

    /// The name of the camera or the take that is on screen, or that is being blended to.
    public string Live => state.stack?.Live.name ?? data.camera;

    /// The name of the zone that has chosen the live camera, or "".
    public string Zone { get; private set; } = "";

    /// The events that the latest step passed, in the take that Play last started or that was skipped.
    public ArraySegment<TakeEvent> Events { get; private set; } = NoEvents;

    /// The take that Play started, or null once it has ended.
    public Take Take => playing?.take;

    /// The seconds into Take, or null if there is none. The take's WorldTimeAt converts it for the cast.
    public double? TakeTime => playing?.Time;

    /// The line of dialogue that Take had reached in the latest step, or null.
    public TakeLine Line => playing != null ? line : null;

    /// Until the orbits share a view, it is level, and the way that the player faces.
    internal override PlayerView OwnView {
        get { return state.view ?? new PlayerView { yaw = player.pose.yaw, tilt = Quat.Identity }; }
        set {
            state.view = value;
            state.viewWasSet = true;
        }
    }

    /// Advances by a frame that lasted `seconds`, and returns the picture to show. `position` is the player's feet.
    /// The seconds are the screen's, whatever the time scale of a take.
    public Frame Step(Vec3 position, Vec3 forward, double seconds) {
        if (latest.Value != data)
            Prepare();
        Begin(player, position, forward, seconds);
        state.frame++;
        state.cast.Settle(game.seconds);
        FindLock();
        AdvanceTake();

        bool afresh = HasRespawned() || state.resets, changed = Choose(afresh);
        BlendStack stack = state.stack;
        foreach (CameraSource source in alwaysRunning)
            source.Advance();
        Frame frame = stack.Step(game.time, game.aspect, game.world);
        frame.cut |= state.resets;
        var live = stack.Live as CameraSource;
        bool steered =
            afresh || (live != null && live.rig.Value.kind.takesLook && (state.viewWasSet || live.View.steered));
        state.resets = state.viewWasSet = false;
        state.view = stack.Orbit?.View.Value ?? state.view;
        controls.See(frame.rotation, changed || frame.cut, steered, player.pose.up);
        Fade(ref frame, stack.Shown);
        return Finish(frame, player.pose);
    }

    /// The direction in which a stick asks the player to move. It holds across a change of camera, until the stick is
    /// released or turned, or the player looks round. Call this once in each frame, before Step.
    public Vec3 MoveDirection(double right, double forward) {
        return Maths.IsFinite(right + forward) ? game.space.DirectionOut(controls.Direction(right, forward))
                                               : Vec3.Zero;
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
        line = null;
        Request(playing, blend);
    }

    /// Takes back a Push or a Play. Returns false if there was none of that name.
    public bool Release(string name, double? blend = null) {
        return (takes.ContainsKey(name) && LetGo(takes[name], blend)) ||
               (cameras.ContainsKey(name) && LetGo(cameras[name], blend));
    }

    /// Ends the take that is playing, with a cut unless there is a `blend`. The next step passes all its remaining
    /// events. Returns false if there is no such take.
    public bool Skip(double blend = 0) {
        if (playing == null)
            return false;
        skipped = Joined(skipped, playing.EventsUntil(double.PositiveInfinity));
        return LetGo(playing, blend);
    }

    /// Starts every camera afresh in the next step, which has `cut`. Requests and the take that is playing go on.
    public override void Reset() {
        state.resets = state.stack != null;
        state.view = null;
        state.viewWasSet = false;
        impulses.Clear();
    }

    /// Says where a subject's aim bone is in the next step. The subject keeps that offset from its feet until it is
    /// given another. Returns false if there is no such subject.
    public bool PlaceAim(string name, Vec3 point) {
        LiveSubject subject = state.cast.Find(name);
        subject?.PlaceAim(game.space, point);
        return subject != null;
    }

    /// Says where a subject is, for the cameras that follow it, frame it or turn to it. Step places the player. A
    /// `height` is the subject's from now on, and scales its aim height. Throws ArgumentException unless it is above 0.
    public void PlaceSubject(string name, Vec3 position, Vec3 forward, double? height = null) {
        if (height.HasValue && !(height > 0 && height < double.PositiveInfinity))
            throw new ArgumentException($"The height of \"{name}\" must be a number above 0, not {height}.");
        LiveSubject subject = state.cast.FindOrAdd(name);
        subject.Place(game.space, position, forward);
        if (height.HasValue)
            subject.Resize(height / game.space.unit);
    }

    /// Says that a subject has been put somewhere else, so the cameras that follow it cut there in the next step.
    /// Returns false if there is no such subject.
    public bool TeleportSubject(string name) {
        LiveSubject subject = state.cast.Find(name);
        if (subject != null)
            subject.teleports++;
        return subject != null;
    }

    /// Changes a number of one camera, such as "body.distance", from the next step until the export is updated. The
    /// value is kept within the setting's range. Returns false for an unknown camera or key, or a value that is not
    /// finite.
    public bool SetSetting(string camera, string key, double value) {
        bool known = cameras.ContainsKey(camera) || IsExported(camera);
        return known && CameraNamed(camera).rig.Value.SetOwn(key, value);
    }

    internal override bool CanLockOn(string subject) => state.cast.Find(subject) != null;
    internal override Vec3? AimPointOf(string subject) => state.cast.Find(subject)?.pose.AimPoint;

    internal override bool HasBindingTo(string parameter) {
        foreach (CameraData camera in state.export.Data.cameras)
            if (camera.HasBindingTo(parameter))
                return true;
        return false;
    }

    internal override void CarryBy(Displacement by, double metres) {
        player.Carry(by);
        foreach (KeyValuePair<string, CameraSource> camera in cameras)
            camera.Value.Carry(Subject, by, metres);
        state.stack?.Carry(by);
        controls.Carry(by.yaw);
        if (!state.view.HasValue)
            return;
        PlayerView view = state.view.Value;
        state.view = new PlayerView { yaw = view.yaw + by.yaw, pitch = view.pitch, tilt = by.OfTilt(view.tilt) };
    }

    void Fade(ref Frame frame, FrameSource shown) {
        var camera = shown as CameraSource;
        if (camera != null) {
            fading.Step(ref frame, camera.rig.Value, camera.Subject, game);
            return;
        }
        Frame baked = shown.Advance().frame;
        frame.faded = baked.faded;
        frame.fadeDistance = baked.fadeDistance;
        fading.Interrupt();
    }

    static ArraySegment<TakeEvent> Joined(ArraySegment<TakeEvent> first, ArraySegment<TakeEvent> second) {
        if (first.Count == 0 || second.Count == 0)
            return first.Count == 0 ? second : first;
        return new ArraySegment<TakeEvent>(first.Concat(second).ToArray());
    }

    void Prepare() {
        data = latest.Value;
        state.cast.Read();
        player = state.cast.FindOrAdd(data.subject);
        zones.Replace(data.zones, game.space.exported);
        alwaysRunning.Clear();
        alwaysRunning.Add(CameraNamed(data.camera));
        alwaysRunning.AddRange(Array.ConvertAll(data.zones, zone => CameraNamed(zone.camera)));
        alwaysRunning.RemoveAll(source => !source.rig.Value.data.remembers);
    }

    void AdvanceTake() {
        Events = Joined(skipped, playing?.NewEvents() ?? NoEvents);
        skipped = NoEvents;
        var take = state.stack?.Live as TakeSource;
        if (take != null && take.Finished)
            LetGo(take, take.blendOut);
        line = playing?.take.LineAt(playing.Time);
    }

    /// Chooses the live camera, and returns whether that has changed. After a respawn or a reset, the zones are entered
    /// afresh, and nothing blends.
    bool Choose(bool afresh) {
        if (afresh)
            zones.LeaveAll();
        ZoneData zone = zones.Update(player.pose.AimPoint);
        Zone = zone != null && requests.Count == 0 ? zone.name : "";
        FrameSource wanted =
            requests.Count > 0 ? requests[requests.Count - 1] : CameraNamed(zone?.camera ?? data.camera);
        BlendStack stack = state.stack = state.stack ?? new BlendStack(wanted);
        bool changed = wanted != stack.Live || (afresh && stack.IsBlending);
        if (changed)
            stack.Change(wanted, game.time, afresh ? Cut : TransitionFor(CameraName(stack.Live), CameraName(wanted)));
        askedBlend = null;
        return changed;
    }

    /// A teleport of the player is a respawn, which drops the view, unless a request is being shown or has just been,
    /// as in a cutscene that moves the player.
    bool HasRespawned() {
        bool respawned = (teleports ?? player.teleports) != player.teleports && !wasRequested && requests.Count == 0;
        teleports = player.teleports;
        wasRequested = requests.Count > 0;
        if (respawned && !state.viewWasSet)
            state.view = null;
        return respawned;
    }

    /// The most exact transition for a change. Of two that are as exact, the later one wins.
    TransitionData TransitionFor(string from, string to) {
        var best = new TransitionData { from = "", to = "", blend = data.blend, curve = "inOut", route = "auto" };
        foreach (TransitionData each in data.transitions)
            if ((each.from == "" || each.from == from) && (each.to == "" || each.to == to) &&
                Exactness(each) >= Exactness(best))
                best = each;
        if (askedBlend.HasValue && Maths.IsFinite(askedBlend.Value))
            best.blend = Math.Max(askedBlend.Value, 0);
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
