// Unity's vectors and rotations, as far as the package uses them, with Unity's signatures.

using System;
using Railwright;

namespace UnityEngine {

public static class Mathf {
    public static float Clamp01(float value) => Math.Min(Math.Max(value, 0), 1);
}

#pragma warning disable 660, 661 // Unity's == allows for rounding, and its Equals does not.

public struct Vector3 {
    public float x, y, z;

    public Vector3(float x, float y, float z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public static Vector3 zero => new Vector3(0, 0, 0);
    public static Vector3 up => new Vector3(0, 1, 0);
    public static Vector3 forward => new Vector3(0, 0, 1);
    public float magnitude => (float)this.ToVec3().Length;

    public static Vector3 operator +(Vector3 a, Vector3 b) => (a.ToVec3() + b.ToVec3()).ToUnity();
    public static Vector3 operator -(Vector3 a, Vector3 b) => (a.ToVec3() - b.ToVec3()).ToUnity();
    public static Vector3 operator*(Vector3 a, float d) { return (a.ToVec3() * d).ToUnity(); }
    public static bool operator ==(Vector3 a, Vector3 b) => (a - b).magnitude < 1e-5f;
    public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
}

public struct Quaternion {
    public float x, y, z, w;

    public Quaternion(float x, float y, float z, float w) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.w = w;
    }

    public static Quaternion identity => new Quaternion(0, 0, 0, 1);

    public static Quaternion Inverse(Quaternion q) => new Quaternion(-q.x, -q.y, -q.z, q.w);
    public static Quaternion Slerp(Quaternion a, Quaternion b,
                                   float t) => Quat.Slerp(a.ToQuat(), b.ToQuat(), t).ToUnity();

    public static Quaternion AngleAxis(float angle, Vector3 axis) {
        return new Quat(axis.ToVec3() * Math.Sin(angle * Math.PI / 360), Math.Cos(angle * Math.PI / 360)).ToUnity();
    }

    public static Quaternion LookRotation(Vector3 forward) {
        double yaw = Math.Atan2(forward.x, forward.z), pitch = Math.Asin(-Vec3.Unit(forward.ToVec3()).y);
        return AngleAxis((float)(yaw * 180 / Math.PI), Vector3.up) *
               AngleAxis((float)(pitch * 180 / Math.PI), new Vector3(1, 0, 0));
    }

    public bool Equals(Quaternion other) => x == other.x && y == other.y && z == other.z && w == other.w;

    public static Quaternion operator*(Quaternion a, Quaternion b) { return (a.ToQuat() * b.ToQuat()).ToUnity(); }
    public static Vector3 operator*(Quaternion q, Vector3 v) { return (q.ToQuat() * v.ToVec3()).ToUnity(); }
    public static bool operator ==(Quaternion a, Quaternion b) => (Inverse(a) * b).w > 0.999999f;
    public static bool operator !=(Quaternion a, Quaternion b) => !(a == b);
}

public struct Pose {
    public Vector3 position;
    public Quaternion rotation;

    public Pose(Vector3 position, Quaternion rotation) {
        this.position = position;
        this.rotation = rotation;
    }

    public Vector3 forward => rotation * Vector3.forward;
    public Vector3 up => rotation * Vector3.up;
}

}
