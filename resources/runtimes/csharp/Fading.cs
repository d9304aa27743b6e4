using System;
using System.Collections.Generic;

namespace Railwright {

/// An object that is drawn partly transparent in one frame.
[Serializable]
public struct Faded {
    /// The name of the object or the subject.
    public string @object;
    public double opacity;
    /// What World.Occluders gave for the object. It is null for a subject, and in a take.
    [NonSerialized]
    public object occluder;
}

/// What is faded in the picture of a camera, or of a director whichever camera it shows.
sealed class Fading {
    /// Any objects beyond this many are left as they are.
    const int Capacity = 32;

    readonly List<Faded> occluders = new List<Faded>(Capacity), all = new List<Faded>(Capacity);
    readonly List<object> crossed = new List<object>(4 * Capacity);
    bool started;

    /// Has the next step start as after a cut.
    public void Interrupt() { started = false; }

    /// Follows a frame of the camera `rig`, and fills in the frame's `faded` and `fadeDistance`.
    public void Step(ref Frame frame, Rig rig, SubjectPose subject, GameInput game) {
        FadeSettings fade = rig.fade;
        crossed.Clear();
        if (rig.HasSubject && fade.occluders && game.world.Game != null) {
            game.world.Occluders(frame.position, subject.AimPoint, crossed);
            game.world.Occluders(frame.position, subject.Middle, crossed);
        }
        FadeOccluders(fade, game, frame.cut || !started);
        started = true;

        all.Clear();
        double within = Math.Max(fade.distance, rig.kind.takesLook ? fade.subject * subject.height : 0);
        double opacity = rig.HasSubject && within > 0 ? 1.5 * subject.GapTo(frame.position) / within - 0.5 : 1;
        if (opacity < 1)
            all.Add(new Faded { @object = rig.data.subject, opacity = Math.Max(opacity, 0) });
        for (int i = 0; i < occluders.Count && all.Count < Capacity; i++)
            all.Add(occluders[i]);
        frame.faded = all;
        frame.fadeDistance = fade.distance;
    }

    /// Fades the objects that are in the way, and fades the others back in. After a `cut`, the objects in the way start
    /// fully faded, and the rest are whole.
    void FadeOccluders(FadeSettings fade, GameInput game, bool cut) {
        double change = !cut && fade.seconds > 0 ? (1 - fade.opacity) * game.seconds / fade.seconds : 1;
        if (cut)
            occluders.Clear();
        foreach (object each in crossed)
            if (occluders.Count < Capacity && !IsFading(each))
                occluders.Add(new Faded { @object = game.world.Game.NameOf(each), opacity = 1, occluder = each });
        for (int i = occluders.Count - 1; i >= 0; i--) {
            Faded faded = occluders[i];
            faded.opacity = crossed.Contains(faded.occluder) ? Math.Max(faded.opacity - change, fade.opacity)
                                                             : faded.opacity + (fade.opacity < 1 ? change : 1);
            occluders[i] = faded;
            if (faded.opacity >= 1 - 1e-9)
                occluders.RemoveAt(i);
        }
    }

    bool IsFading(object occluder) {
        foreach (Faded faded in occluders)
            if (faded.occluder.Equals(occluder))
                return true;
        return false;
    }
}

}
