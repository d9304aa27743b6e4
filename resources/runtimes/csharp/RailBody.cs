namespace Railwright {

/// A camera that travels along its rail with the rail's own timing.
sealed class RailBody : CameraBody {
    public override Mount Step(BodyInput input) {
        Rail rail = input.rig.rail;
        return Mount.OnRail(input.rig, rail.AtTime(input.time), rail.KeyTime(input.time));
    }
}

}
