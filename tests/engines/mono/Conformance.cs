using System.IO;
using Railwright;

/// What the C++ runtime gave for one engine's export.
public class Conformance {
    public Sample[] railSamples, takeSamples, eventSamples;
    public Run[] runs;

    /// Each kind of sample fills some of it.
    public class Sample {
        public string rail, take;
        public double time, distance, from, to, seconds, fovVertical;
        public Vec3 atTime, atDistance, direction, query, nearest, position, subjectPosition, subjectForward;
        public Quat rotation;
        public bool cut;
        public NamedData[] events;
        public Vec3[] group;
    }

    public class Run {
        public string camera;
        public Ball[] balls;
        public Sample[] steps;
    }

    public static T Read<T>(string path) => UnityEngine.JsonUtility.FromJson<T>(File.ReadAllText(path));
}
