namespace Railwright {

/// A camera that keeps a fixed place behind its subject, with no lag.
sealed class FollowBody : CameraBody {
    public static Mount Behind(Rig rig, Vec3 feet, double yaw) {
        return Mount.Level(feet - Vec3.Heading(yaw) * rig.body.distance + Vec3.Up * rig.body.height, yaw);
    }

    public override Mount Step(BodyInput input) => Behind(input.rig, input.subject, input.subjectYaw);
}

}
