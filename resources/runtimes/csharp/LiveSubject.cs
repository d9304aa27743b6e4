using static Railwright.Vec3;

namespace Railwright {

/// What a game has said about one subject, kept in the project's space. Whatever is not finite is left as it was.
sealed class LiveSubject {
    public SubjectPose pose = SubjectPose.Nobody;
    public Head head = Head.Adult;
    /// Grows each time that the subject is put somewhere else without travelling there.
    public int teleports;
    /// Whether the game has given any place so far, and any that was finite throughout.
    bool wasGiven, wasWhole;
    LeapDetector leaps;
    Vec3? bone;
    double exportedHeight, exportedAimHeight;
    double? givenHeight;

    /// Whether the game has said where the subject is.
    public bool IsPlaced { get; private set; }

    /// False for a subject that the export lacks, until the game has given its height.
    public bool HasHeight => pose.height > 0;

    /// The factor by which the game has made the subject taller than the export has it.
    public double Growth => exportedHeight > 0? pose.height / exportedHeight : 1;

    public Figure Figure => new Figure(pose.feet, pose.yaw, pose.height, head);

    /// The arguments of this method and the next are in the game's space. A vertical `forward` leaves the yaw.
    public void Place(GameSpace space, Vec3 position, Vec3 forward) {
        if (!wasWhole) {
            // Cameras that had to start without a whole pose start again when there is one.
            wasWhole = position.IsFinite && forward.IsFinite;
            teleports += wasGiven && wasWhole ? 1 : 0;
            wasGiven = true;
        }
        if (position.IsFinite) {
            pose.feet = space.PointIn(position);
            IsPlaced = true;
        }
        if (forward.IsFinite) {
            pose.forward = Unit(space.DirectionIn(forward), pose.forward);
            pose.yaw = YawOf(pose.forward, pose.yaw);
        }
    }

    public void PlaceAim(GameSpace space, Vec3 point) {
        if (point.IsFinite)
            bone = space.PointIn(point);
    }

    /// Takes the subject's size from the export. A height that the game has given stays.
    public void Measure(double height, double aimHeight) {
        exportedHeight = height;
        exportedAimHeight = aimHeight;
        Resize(givenHeight);
    }

    /// Takes only the aim height from the export.
    public void MeasureAim(double aimHeight) { Measure(exportedHeight, aimHeight); }

    /// Gives the subject another height than the export's, and scales its aim height with it.
    public void Resize(double? height) {
        givenHeight = height;
        pose.height = height ?? exportedHeight;
        if (!pose.aimsAtBone)
            pose.aimHeight = exportedAimHeight * Growth;
    }

    /// Takes in all that has been said for a frame that lasted `seconds`, and counts a leap as a teleport.
    public void Settle(double seconds) {
        if (bone.HasValue) {
            Vec3 offset = bone.Value - pose.feet;
            pose.aimHeight = offset.y;
            pose.aimOffset = Across(offset, Up);
            pose.aimsAtBone = true;
            bone = null;
        }
        if (leaps.HasLeapt(pose.feet, seconds))
            teleports++;
    }

    public void Carry(Displacement by) {
        pose.feet = by.Of(pose.feet);
        pose.forward = by.rotation * pose.forward;
        pose.yaw += by.yaw;
        leaps.Carry(by);
    }
}

}
