using System.IO;
using Railwright;

/// What the C++ runtime gave for one engine's export.
public class Conformance {
    public Sample[] railSamples, takeSamples, eventSamples, subjectSamples;
    public Run[] runs, directorRuns;

    /// Each kind of sample fills some of it.
    public class Sample {
        public string rail, take, subject, live, zone;
        public double time, distance, from, to, seconds, fovVertical, focusDistance, fStop, fadeDistance;
        public Vec3 atTime, atDistance, direction, query, nearest, position, subjectPosition, subjectForward, up;
        public Quat rotation;
        public bool cut;
        public NamedData[] events;
        public Vec3[] group;
        public Input look = new Input(), stick, view;
        public Sight crosshair;
        public Faded[] faded;
        public Call[] calls;
    }

    public class Sight {
        public double distance;
        public Vec3 position;
        public bool hit;
    }

    public class Input {
        public double yaw, pitch, right, forward;
    }

    /// Something that a game asks of a director. A negative blend means that none is given.
    public class Call {
        public string call, name;
        public double blend, radius, value, pitch;
        public Vec3 position, offset;
    }

    public class Run {
        public string camera, director;
        public Ball[] balls;
        public Sample[] steps;
    }

    public static T Read<T>(string path) => UnityEngine.JsonUtility.FromJson<T>(File.ReadAllText(path));
}
