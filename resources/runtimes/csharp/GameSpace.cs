namespace Railwright {

/// An export's space, together with how far the game has since shifted its world. Methods that end in Out convert from
/// the project's space to the game's, and those that end in In convert back.
sealed class GameSpace {
    public readonly EngineSpace exported;
    public readonly double unit;
    public Displacement shift = Displacement.None;

    public GameSpace(EngineSpace exported) {
        this.exported = exported;
        unit = exported.unit;
    }

    public Vec3 DirectionOut(Vec3 v) => exported.DirectionOut(shift.rotation * v);
    public Vec3 DirectionIn(Vec3 v) => shift.rotation.Inverse * exported.DirectionIn(v);
    public Vec3 PointOut(Vec3 p) => exported.PointOut(shift.Of(p));
    public Vec3 PointIn(Vec3 p) => shift.Undo(exported.PointIn(p));
    public Frame FrameOut(Frame frame) => exported.FrameOut(shift.Of(frame));
}

}
