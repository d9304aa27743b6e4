using System.Collections.Generic;

namespace Railwright {

/// A camera that follows a live subject as it did in the editor. A step allocates nothing.
public sealed class LiveCamera {
    readonly Rig rig;
    readonly ProjectWorld world;
    RigRun run;

    internal LiveCamera(Rig rig, double aspect) {
        this.rig = rig;
        world = new ProjectWorld(rig.space);
        Aspect = aspect;
        Reset();
    }

    /// The picture's width over its height.
    public double Aspect { get; set; }

    /// Without one there is no collision.
    public World World {
        get { return world.Game; }
        set { world.Game = value; }
    }

    /// Starts again at time 0, at rest on its ideal place. Call it when the subject teleports.
    public void Reset() { run = new RigRun(rig, world); }

    /// Moves on by a frame that lasted `seconds`. Positions are of feet, and `group` is others to keep in frame.
    public Frame Step(Vec3 subjectPosition, Vec3 subjectForward, double seconds, IReadOnlyList<Vec3> group = null) {
        return run.Step(subjectPosition, subjectForward, seconds, group, Aspect);
    }
}

}
