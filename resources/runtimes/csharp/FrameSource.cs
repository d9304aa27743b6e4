using System;
using System.Collections.Generic;

namespace Railwright {

/// What a director shares with its sources, and brings up to date in each step.
sealed class DirectorState {
    public Export export;
    public BlendStack stack;
    public World world;
    /// The number of the step.
    public long frame = 1;
    public double time, seconds, aspect, lookYaw, lookPitch;
    /// Where the game has put subjects.
    public readonly Dictionary<string, SubjectPlace> places = new Dictionary<string, SubjectPlace>();

    public EngineSpace Space => export.Data.space;

    /// Where the game has put a subject, or else where it starts.
    public SubjectPlace PlaceOf(string name) {
        SubjectPlace place;
        if (places.TryGetValue(name, out place))
            return place;
        SubjectData data = SubjectNamed(name);
        return data == null ? place : new SubjectPlace { position = data.position, forward = data.forward };
    }

    public SubjectData SubjectNamed(string name) {
        foreach (SubjectData subject in export.Data.subjects)
            if (subject.name == name)
                return subject;
        return null;
    }
}

/// Something that a director can show: a live camera or a baked take.
abstract class FrameSource {
    public readonly string name;
    protected readonly DirectorState state;

    protected FrameSource(string name, DirectorState state) {
        this.name = name;
        this.state = state;
    }

    /// Returns the frame of the director's present step. Calling it again in the same step gives the same frame.
    public abstract AimedFrame Advance();
}

sealed class CameraSource : FrameSource {
    public readonly LiveCamera camera;
    readonly List<Vec3> group = new List<Vec3>();
    AimedFrame latest;
    long steppedIn = -1;
    bool shown;
    double start;

    public CameraSource(string name, DirectorState state) : base(name, state) { camera = state.export.Camera(name); }

    /// Whether the camera's clock starts again each time that it is put on screen.
    bool HasOwnClock => camera.Rig.body.ridesByTime || camera.Data.aim.targets.Length > 0 || camera.Data.curves.HasKeys;

    public override AimedFrame Advance() {
        if (steppedIn == state.frame)
            return latest;
        bool ranBefore = steppedIn + 1 == state.frame;
        if (!ranBefore)
            camera.Reset();
        if ((!shown || !ranBefore) && HasOwnClock)
            start = state.time;
        steppedIn = state.frame;
        shown = state.stack.Shows(this);

        camera.Aspect = state.aspect;
        camera.World = state.world;
        camera.Look(state.lookYaw, state.lookPitch);
        PlaceOthers();
        SubjectPlace place = state.PlaceOf(camera.Data.subject);
        return latest = camera.StepAt(state.time - start, place.position, place.forward, ranBefore ? state.seconds : 0,
                                      group, !shown);
    }

    void PlaceOthers() {
        foreach (AimTargetData target in camera.Data.aim.targets) {
            if (!state.places.ContainsKey(target.subject))
                continue;
            Vec3 rise = state.Space.DirectionOut(Vec3.Up) * (state.SubjectNamed(target.subject)?.aimHeight ?? 0);
            camera.PlaceSubject(target.subject, state.places[target.subject].position + rise);
        }
        group.Clear();
        if (camera.Rig.aim == AimType.Subject)
            foreach (NamedData member in camera.Data.aim.group)
                group.Add(state.PlaceOf(member.name).position);
    }
}

sealed class TakeSource : FrameSource {
    /// The seconds of the blend that ends the take, if the game gave any.
    public double? blendOut;
    readonly Take take;
    double start, heardUntil;
    long shownIn = -1;
    bool cut;

    public TakeSource(string name, DirectorState state) : base(name, state) { take = state.export.Take(name); }

    public double Time => state.time - start;
    public bool Finished => !take.Loop && Time >= take.Duration - Maths.SameInstant;

    public void Restart(double? blend) {
        start = state.time;
        heardUntil = -1;
        blendOut = blend;
    }

    /// Returns the events since the last call.
    public ArraySegment<TakeEvent> NewEvents() {
        ArraySegment<TakeEvent> events = take.EventsBetween(heardUntil, Time);
        heardUntil = Time;
        return events;
    }

    public override AimedFrame Advance() {
        if (shownIn != state.frame)
            cut = shownIn + 1 == state.frame && take.CutBetween(Time - state.seconds, Time);
        shownIn = state.frame;
        Frame frame = state.Space.FrameIn(take.FrameAt(Time));
        frame.cut = cut;
        return new AimedFrame { frame = frame };
    }
}

}
