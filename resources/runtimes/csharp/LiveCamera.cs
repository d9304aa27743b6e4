using System;
using System.Collections.Generic;

namespace Railwright {

/// A camera that follows a live subject as it did in the editor. A step allocates nothing.
public sealed class LiveCamera {
    readonly Latest<Rig> rig;
    readonly EngineSpace space;
    readonly ProjectWorld world;
    readonly RigRun run;
    readonly List<Member> members;
    readonly Dictionary<string, Vec3> placed = new Dictionary<string, Vec3>();
    readonly Func<string, Vec3?> aimPointOf;
    Impulses impulses = new Impulses();
    double clock, lookYaw, lookPitch;

    internal LiveCamera(Latest<Rig> rig, EngineSpace space, double aspect) {
        this.rig = rig;
        this.space = space;
        world = new ProjectWorld(space);
        run = new RigRun(rig.Value);
        members = new List<Member>(rig.Value.group.Length);
        aimPointOf = name => placed.ContainsKey(name) ? placed[name] : (Vec3?)null;
        Aspect = aspect;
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

    /// Restarts the camera at time 0, at rest at its ideal position. Call this when the subject teleports.
    public void Reset() {
        run.Restart();
        impulses = new Impulses();
        clock = 0;
    }

    /// Advances the camera by a frame that lasted `seconds`. `subjectPosition` is the subject's feet. `group` holds the
    /// feet of the others to keep in frame, in the order of the camera's `aim.group`, which gives each its height. Any
    /// further ones are as tall as the subject, and one at NaN is left out.
    public Frame Step(Vec3 subjectPosition, Vec3 subjectForward, double seconds, IReadOnlyList<Vec3> group = null) {
        Rig now = rig.Value;
        members.Clear();
        for (int i = 0; group != null && i < group.Count; i++) {
            double? height = i < now.group.Length ? now.group[i].height : null;
            Vec3 feet = space.PointIn(group[i]);
            if (!double.IsNaN(feet.x))
                members.Add(new Member { feet = feet, height = height ?? now.subjectHeight });
        }
        clock += seconds;
        var input = new BodyInput {
            rig = now,
            subject = space.PointIn(subjectPosition),
            height = now.subjectHeight,
            group = members,
            time = clock,
            seconds = seconds,
            aspect = Aspect,
            lookYaw = lookYaw,
            lookPitch = lookPitch,
        };
        lookYaw = lookPitch = 0;
        Frame frame = run.Step(input, space.DirectionIn(subjectForward), world, aimPointOf).frame;
        frame.rotation = impulses.Shaken(frame.rotation, frame.position, clock);
        return space.FrameOut(frame);
    }

    /// Changes a number, such as "body.distance", from the next step until the export is updated. The value is kept
    /// within the setting's range. Returns false for an unknown key, or a value that is not finite.
    public bool SetSetting(string key, double value) => rig.Value.Set(key, value);

    /// Turns an orbit camera at its next step, by degrees to the left and upwards.
    public void Look(double yaw, double pitch) {
        lookYaw += yaw;
        lookPitch += pitch;
    }

    /// Jolts the camera from now. `strength` is the largest angle in degrees, and it falls to nothing at `radius` from
    /// `position`.
    public void Shake(Vec3 position, double strength, double radius, double seconds) {
        impulses.Add(space.PointIn(position), strength, radius / space.unit, seconds, clock);
    }

    /// Says where another subject's aim point now is, for an aim track that looks at that subject.
    public void PlaceSubject(string name, Vec3 point) { placed[name] = space.PointIn(point); }
}

}
