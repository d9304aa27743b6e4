namespace Railwright {

/// A camera that moves along its rail to stay beside its subject.
sealed class DollyBody : CameraBody {
    readonly Dolly dolly = new Dolly();

    public override Mount Step(BodyInput input) {
        RailPlace place = dolly.Step(input.rig, input.subject.feet, input.seconds);
        return Mount.OnRail(input.rig, place, input.rig.rail.TimeAt(place));
    }

    public override void Restart() { dolly.Restart(); }
}

}
