using System.Collections.Generic;

namespace Railwright {

/// A camera that follows a live subject as it did in the editor. A step allocates nothing.
public sealed class LiveCamera {
    readonly Latest<Rig> rig;
    readonly ProjectWorld world;
    readonly List<Vec3> groupFeet = new List<Vec3>();
    readonly Dictionary<string, Vec3> placed = new Dictionary<string, Vec3>();
    RigRun run;
    Impulses impulses;
    double clock, lookYaw, lookPitch;

    internal LiveCamera(Latest<Rig> rig, double aspect) {
        this.rig = rig;
        world = new ProjectWorld(Space);
        Aspect = aspect;
        Reset();
    }

    /// The picture's width over its height.
    public double Aspect { get; set; }

    /// What the camera collides with. Null turns collision off.
    public World World {
        get { return world.Game; }
        set { world.Game = value; }
    }

    /// The camera's settings, as they were exported.
    public CameraData Data => rig.Value.data;

    internal Rig Rig => rig.Value;
    EngineSpace Space => rig.Value.space;

    /// Restarts the camera at time 0, at rest at its ideal position. Call this when the subject teleports.
    public void Reset() {
        run = new RigRun(Rig);
        impulses = new Impulses();
        clock = 0;
    }

    /// Advances the camera by a frame that lasted `seconds`. `subjectPosition` is the subject's feet, and `group` holds
    /// the foot positions of other subjects to keep in frame.
    public Frame Step(Vec3 subjectPosition, Vec3 subjectForward, double seconds, IReadOnlyList<Vec3> group = null) {
        clock += seconds;
        Frame frame = StepAt(clock, subjectPosition, subjectForward, seconds, group, false).frame;
        frame.rotation = impulses.Shaken(frame.rotation, frame.position, clock);
        return Space.FrameOut(frame);
    }

    /// Turns an orbit camera at its next step, by degrees to the left and upwards.
    public void Look(double yaw, double pitch) {
        lookYaw += yaw;
        lookPitch += pitch;
    }

    /// Jolts the camera from now. `strength` is the largest angle in degrees, and it falls to nothing at `radius` from
    /// `position`.
    public void Shake(Vec3 position, double strength, double radius, double seconds) {
        impulses.Add(Space.PointIn(position), strength, radius / Space.unit, seconds, clock);
    }

    /// Says where another subject's aim point now is, for an aim track that looks at that subject.
    public void PlaceSubject(string name, Vec3 point) { placed[name] = Space.PointIn(point); }

    /// Does the work of Step for a director, which keeps the clock and wants the result in the project's space.
    internal AimedFrame StepAt(double time, Vec3 position, Vec3 forward, double seconds, IReadOnlyList<Vec3> group,
                               bool waiting) {
        groupFeet.Clear();
        for (int i = 0; group != null && i < group.Count; i++)
            groupFeet.Add(Space.PointIn(group[i]));
        var input = new BodyInput {
            rig = Rig,         subject = Space.PointIn(position),
            group = groupFeet, time = time,
            seconds = seconds, aspect = Aspect,
            lookYaw = lookYaw, lookPitch = lookPitch,
            waiting = waiting,
        };
        lookYaw = lookPitch = 0;
        return run.Step(input, Space.DirectionIn(forward), world, placed);
    }
}

}
