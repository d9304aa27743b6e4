using System.Collections.Generic;

namespace Railwright {

/// A director's subjects: the export's, and any others that the game has placed.
sealed class Cast {
    readonly Export export;
    readonly Dictionary<string, LiveSubject> byName = new Dictionary<string, LiveSubject>();
    readonly List<LiveSubject> all = new List<LiveSubject>();

    public Cast(Export export) { this.export = export; }

    /// Returns null if there is no such subject.
    public LiveSubject Find(string name) {
        LiveSubject subject;
        byName.TryGetValue(name ?? "", out subject);
        return subject;
    }

    /// Throws KeyNotFoundException unless the export has the subject, or the game has given its height.
    public LiveSubject FindWithHeight(string name) {
        LiveSubject subject = Find(name);
        if (subject == null || !subject.HasHeight)
            throw new KeyNotFoundException(
                $"No subject is called \"{name}\". Call PlaceSubject with its height first.");
        return subject;
    }

    /// Returns a subject, which is added with the given size, in the engine's units, if there is none of that name.
    public LiveSubject FindOrAdd(string name, double height = 0, double aimHeight = 0) {
        LiveSubject subject = Find(name);
        if (subject == null) {
            all.Add(byName[name] = subject = new LiveSubject());
            subject.Measure(height / export.Data.space.unit, aimHeight / export.Data.space.unit);
        }
        return subject;
    }

    /// Reads each subject's size from the export, and puts those whom the game has not placed where they start.
    public void Read() {
        EngineSpace space = export.Data.space;
        foreach (SubjectData data in export.Data.subjects) {
            LiveSubject subject = FindOrAdd(data.name);
            subject.Measure(data.height / space.unit, data.aimHeight / space.unit);
            subject.head = Head.Of(data);
            if (subject.IsPlaced)
                continue;
            subject.pose.feet = space.PointIn(data.position);
            subject.pose.yaw = Vec3.YawOf(Vec3.Unit(space.DirectionIn(data.forward)));
        }
        // A camera or a director knows how high its subject's aim bone starts, and the size of a subject that the
        // export lacks.
        foreach (CameraData camera in export.Data.cameras) {
            if (!string.IsNullOrEmpty(camera.subject))
                FindOrAdd(camera.subject, camera.height).MeasureAim(camera.aimHeight / space.unit);
        }
        foreach (DirectorData director in export.Data.directors)
            FindOrAdd(director.subject, SubjectPose.Nobody.height * space.unit)
                .MeasureAim(director.aimHeight / space.unit);
    }

    public void Settle(double seconds) {
        foreach (LiveSubject subject in all)
            subject.Settle(seconds);
    }
}

}
