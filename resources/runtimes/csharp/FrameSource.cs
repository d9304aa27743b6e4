using System;
using System.Collections.Generic;

namespace Railwright {

/// What a director shares with its sources, and brings up to date in each step.
sealed class DirectorState {
    public Export export;
    public BlendStack stack;
    public ProjectWorld world;
    public Cast cast;
    /// The number of the step.
    public long frame = 1;
    public double time, seconds, aspect, lookYaw, lookPitch;

    public EngineSpace Space => export.Data.space;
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
    public readonly Latest<Rig> rig;
    readonly RigRun run;
    readonly List<Member> members;
    readonly Func<string, Vec3?> aimPointOf;
    AimedFrame latest;
    long steppedIn = -1;
    bool shown;
    double start;

    public CameraSource(string name, DirectorState state) : base(name, state) {
        rig = state.export.FollowRig(name);
        run = new RigRun(rig.Value);
        members = new List<Member>(rig.Value.group.Length);
        aimPointOf = subject => state.cast.AimPointOf(subject);
    }

    public override AimedFrame Advance() {
        if (steppedIn == state.frame)
            return latest;
        Rig now = rig.Value;
        bool ranBefore = steppedIn + 1 == state.frame;
        bool cut = ranBefore && SeesTeleport(now), carriesOn = ranBefore && !cut;
        if (!carriesOn)
            run.Restart();
        if ((!shown || !ranBefore) && now.HasOwnClock)
            start = state.time;
        steppedIn = state.frame;
        shown = state.stack.Shows(this);

        Cast.Pose own = state.cast.PoseOf(now.data.subject);
        double height = own.height ?? now.subjectHeight;
        members.Clear();
        foreach (Rig.GroupEntry member in now.group) {
            Cast.Pose pose = state.cast.PoseOf(member.name);
            members.Add(new Member { feet = pose.feet, height = pose.height ?? member.height ?? height });
        }
        var input = new BodyInput {
            rig = now,
            subject = own.feet,
            height = height,
            group = members,
            time = state.time - start,
            seconds = carriesOn ? state.seconds : 0,
            aspect = state.aspect,
            lookYaw = state.lookYaw,
            lookPitch = state.lookPitch,
            waiting = !shown,
        };
        latest = run.Step(input, own.facing, state.world, aimPointOf);
        latest.frame.cut = cut;
        return latest;
    }

    /// Whether someone whom the camera follows or frames has just teleported.
    bool SeesTeleport(Rig now) {
        List<string> teleported = state.cast.teleported;
        if (teleported.Count == 0)
            return false;
        foreach (Rig.GroupEntry member in now.group)
            if (teleported.Contains(member.name))
                return true;
        return now.FollowsSubject && teleported.Contains(now.data.subject);
    }
}

sealed class TakeSource : FrameSource {
    /// The seconds of the blend that ends the take, if the game gave any.
    public double? blendOut;
    public readonly Take take;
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
