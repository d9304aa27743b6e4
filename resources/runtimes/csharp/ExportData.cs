using System;

namespace Railwright {

/// The export's JSON, field for field, for Unity's JsonUtility or any deserialiser that fills public fields.
[Serializable]
public class ExportData {
    public string format, engine;
    public int version;
    public double fps, aspect;
    public EngineSpace space;
    public RailData[] rails;
    public CameraData[] cameras;
    public TakeData[] takes;
}

[Serializable]
public class TakeData {
    public string name;
    public double duration;
    public bool loop;
    public TakeEvent[] events;
    public Frame[] frames;
    public Probe[] probes;
}

[Serializable]
public struct TakeEvent {
    public string name;
    public double time;
}

/// A pose that the editor worked out, for Export.Verify. Rails and takes fill only some of it.
[Serializable]
public class Probe {
    public double time, seconds;
    public Vec3 subjectPosition, subjectForward, position;
    public Quat rotation;
}

[Serializable]
public class RailData {
    public string name;
    public bool closed;
    public double length, duration;
    public RailTables tables;
    public Probe[] probes;
}

/// In the project's space and in metres, whatever the engine.
[Serializable]
public class RailTables {
    public int version;
    public double length;
    public string pace;
    public RailSegment[] segments;
    public RailPiece[] pieces;
    public RailBearing[] bearings;
    public int[] buckets;
    public RailBox[] boxes;
    public CurveKey[] timing, fov, roll, yaw, pitch;
}

[Serializable]
public class RailBearing {
    public Vec3 up;
    public double yaw;
}

[Serializable]
public class RailBox {
    public Vec3 low, high;
}

[Serializable]
public struct CurveKey {
    public double time, value, slope;
}

[Serializable]
public class CameraData {
    public string name, subject;
    public double aimHeight, height;
    public BodyData body;
    public AimData aim;
    public CollisionData collision;
    public LensData lens;
    public ShakeData shake;
    public NamedData[] bakedOnly;
    public Probe[] probes;
}

[Serializable]
public class BodyData {
    public string type, rail, integrator;
    public Vec3 position;
    public double yaw, pitch, distance, height, stiffness, lead;
}

[Serializable]
public class AimData {
    public string type, up;
    public Vec3 target;
    public double screenX, screenY, deadWidth, deadHeight, damping, lookAhead, bank;
}

[Serializable]
public class CollisionData {
    public string mode;
    public double radius, grace;
}

[Serializable]
public class LensData {
    public string fovAxis;
    public double fov, widestFov, near, far, roll, sizeDistance;
}

[Serializable]
public class ShakeData {
    public string preset;
    public double strength;
    public int seed;
}

[Serializable]
public class NamedData {
    public string name;
}

}
