using System;
using static Railwright.Vec3;

namespace Railwright {

/// What is needed to play a take at another place, in the project's space.
sealed class Anchoring {
    /// The place and the facing that Play can put somewhere else.
    public readonly Vec3 position;
    public readonly double yaw;
    /// With none, the take is only carried to its place.
    public readonly Stretch[] stretches;

    /// A take with no anchor has one where the first of its cast starts.
    public Anchoring(Take take, EngineSpace space) {
        SubjectPlace anchor = take.Data.anchor;
        if (anchor.forward.Length == 0 && take.Cast.Count > 0)
            anchor = new SubjectPlace { position = take.Cast[0].Data.position, forward = take.Cast[0].Data.forward };
        position = space.PointIn(anchor.position);
        yaw = YawOf(Unit(space.DirectionIn(anchor.forward)));
        stretches = Array.ConvertAll(take.Data.stretches, each => new Stretch(each, take, space));
    }

    /// The stretch that holds the time of a frame, or null if there are none.
    public Stretch StretchAt(double time) {
        int index = stretches.Length - 1;
        while (index > 0 && time + 1e-6 < stretches[index].start)
            index--;
        return index >= 0 ? stretches[index] : null;
    }
}

}
