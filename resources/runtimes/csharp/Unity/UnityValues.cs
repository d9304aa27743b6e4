using UnityEngine;

namespace Railwright {

/// Conversions to and from Unity's types. A `unity` export is already in Unity's space, so only the precision changes.
public static class UnityValues {
    public static Vec3 ToVec3(this Vector3 v) => new Vec3(v.x, v.y, v.z);
    public static Quat ToQuat(this Quaternion q) => new Quat(new Vec3(q.x, q.y, q.z), q.w);
    public static Vector3 ToUnity(this Vec3 v) => new Vector3((float)v.x, (float)v.y, (float)v.z);
    public static Quaternion ToUnity(this Quat q) => new Quaternion((float)q.x, (float)q.y, (float)q.z, (float)q.w);
}

}
