using System;
using static Railwright.Vec3;

namespace Railwright {

/// How the project's space (metres, right-handed, +Y up) lies in an engine's.
[Serializable]
public class EngineSpace {
    /// Where the project's axes point. They may make a mirror.
    public Vec3 x, y, z;
    /// The engine's units in a metre.
    public double unit;
    public Quat cameraTurn;

    internal Vec3 DirectionOut(Vec3 v) => x * v.x + y * v.y + z * v.z;
    internal Vec3 DirectionIn(Vec3 v) => new Vec3(Dot(x, v), Dot(y, v), Dot(z, v));
    internal Vec3 PointOut(Vec3 p) => DirectionOut(p) * unit;
    internal Vec3 PointIn(Vec3 p) => DirectionIn(p) / unit;
    internal Quat RotationOut(Quat q) => new Quat(DirectionOut(q.Axis) * Dot(Cross(x, y), z), q.w) * cameraTurn;
}

}
