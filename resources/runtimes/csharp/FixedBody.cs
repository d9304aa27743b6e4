namespace Railwright {

/// A camera on a tripod.
sealed class FixedBody : CameraBody {
    public override Mount Step(BodyInput input) {
        Mount mount = Mount.Level(input.rig.body.position, input.rig.body.yaw);
        mount.pitch = input.rig.body.pitch;
        return mount;
    }
}

}
