namespace Railwright {

/// A camera on a tripod.
sealed class FixedBody : ICameraBody {
    public Mount Step(BodyInput input) {
        Mount mount = Mount.Level(input.rig.position, input.rig.data.body.yaw);
        mount.pitch = input.rig.data.body.pitch;
        return mount;
    }
}

}
