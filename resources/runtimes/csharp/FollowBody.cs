namespace Railwright {

/// A camera that keeps a fixed place behind its subject, with no lag.
sealed class FollowBody : CameraBody {
    public static Mount Behind(BodyInput input, double yaw) {
        BodySettings body = input.rig.body;
        Vec3 facing = input.view.tilt * Vec3.Heading(yaw), up = input.view.tilt * Vec3.Up;
        Vec3 position = input.subject.feet - facing * body.distance + up * body.height;
        return new Mount { position = position, ideal = position, forward = facing, up = up, yaw = yaw };
    }

    public override Mount Step(BodyInput input) => Behind(input, input.subject.yaw);
}

}
