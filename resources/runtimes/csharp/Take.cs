using System;
using System.Collections.Generic;
using static Railwright.Maths;

namespace Railwright {

/// All that a game needs to set its camera for one picture. Angles are in degrees.
[Serializable]
public struct Frame {
    public double time;
    public Vec3 position;
    public Quat rotation;
    public double fovVertical, fovHorizontal, near, far;
    /// Whether this is the first frame after a cut. Never interpolate into such a frame.
    public bool cut;
    /// Whether collision has just moved the camera past an obstacle. Never interpolate into such a frame.
    public bool jump;
    /// Where the picture is sharp.
    public double focusDistance;
    /// At 0 there is no depth of field.
    public double fStop;
    /// How far the picture has faded to black, from 0 to 1.
    public double black;
    /// How fast the world runs, which may be 0.
    public double timeScale;
    /// Surfaces that are nearer than this dissolve.
    public double fadeDistance;
    /// The occluders that are faded, and the subject if it is too near. Do not change the list. A live frame's lasts
    /// until the next step.
    public List<Faded> faded;

    /// The distance from the eye to a corner of the near plane.
    internal double NearRadius => near * new Vec3(Spread(fovHorizontal), Spread(fovVertical), 1).Length;

    /// Interpolates the focus towards another frame's. The aperture is what changes evenly, and an f-stop of 0 has
    /// none.
    internal void MixFocus(Frame to, double share) {
        focusDistance = Mix(focusDistance, to.focusDistance, share);
        if (fStop == to.fStop)
            return;
        double aperture = Mix(fStop > 0 ? 1 / fStop : 0, to.fStop > 0 ? 1 / to.fStop : 0, share);
        fStop = aperture > 1e-4 ? 1 / aperture : 0;
    }

    /// Interpolates the fade to black and the time scale towards another frame's.
    internal void MixEffects(Frame to, double share) {
        black = Mix(black, to.black, share);
        timeScale = Mix(timeScale, to.timeScale, share);
    }
}

/// A camera's whole motion, baked into frames as the editor previewed it.
public sealed class Take {
    readonly Export export;
    readonly Latest<TakeData> latest;
    Latest<Subject[]> cast;
    Latest<Anchoring> anchoring;

    internal Take(Export export, Latest<TakeData> latest) {
        this.export = export;
        this.latest = latest;
    }

    /// The take as it was exported, with its shots and its sounds.
    public TakeData Data => latest.Value;
    public double Duration => Data.duration;
    public bool Loop => Data.loop;

    /// The lines of dialogue, in order of time.
    public IReadOnlyList<TakeLine> Lines => Data.lines;

    /// The keys of how fast the world runs, in order of time.
    public IReadOnlyList<RateKey> TimeScale => Data.timeScale;

    /// Everyone who is in the take, with what they do in it.
    public IReadOnlyList<Subject> Cast => (cast ?? FollowCast()).Value;

    internal Anchoring Anchoring => (anchoring ?? (anchoring = export.FollowAnchoring(this))).Value;

    /// Whether the take is about a member of its cast. A camera's own take is about those whom it follows, frames or
    /// turns to, so a fly-through is about nobody. Any other take is about its whole cast.
    public bool Features(string subject) {
        foreach (CameraData camera in export.Data.cameras)
            if (camera.name == Data.name)
                return Shows(camera, subject);
        return true;
    }

    static bool Shows(CameraData camera, string subject) {
        bool shows = camera.subject == subject;
        foreach (NamedData member in camera.aim.group)
            shows |= member.name == subject;
        foreach (AimTargetData target in camera.aim.targets)
            shows |= target.subject == subject;
        return shows;
    }

    /// Returns the camera's frame at any time, interpolating between the baked frames. A looping take wraps around, and
    /// any other take holds its last frame.
    public Frame FrameAt(double seconds) {
        double time = TimeOf(seconds);
        int last = Data.frames.Length - 1;
        int index = IndexAt(time);
        Frame frame = Data.frames[index], next = Data.frames[Math.Min(index + 1, last)];
        double share = (time - frame.time) * Data.fps;
        if (index == last || share < 1e-9 || next.cut || next.jump)
            return frame;
        double aspect = Spread(frame.fovHorizontal) / Spread(frame.fovVertical);
        frame.time = time;
        frame.position = Vec3.Lerp(frame.position, next.position, share);
        frame.rotation = Quat.Slerp(frame.rotation, next.rotation, share);
        frame.fovVertical += (next.fovVertical - frame.fovVertical) * share;
        frame.fovHorizontal = Widen(frame.fovVertical, aspect);
        frame.MixFocus(next, share);
        frame.MixEffects(next, share);
        return frame;
    }

    /// Returns the seconds that have passed in the world by a second of the take. The cast's PlaceAt and ClipsAt take
    /// this time.
    public double WorldTimeAt(double seconds) => WorldTime.At(Data.timeScale, seconds);

    /// Returns the line that is being spoken, or null. Of lines that overlap, it is the one that began last.
    public TakeLine LineAt(double seconds) {
        TakeLine[] lines = Data.lines;
        double now = seconds + SameInstant;
        for (int i = lines.Length - 1; i >= 0; i--)
            if (lines[i].time <= now && now < lines[i].time + lines[i].duration)
                return lines[i];
        return null;
    }

    /// Returns the events after `from`, up to and including `to`. Start with a negative `from` to include an event at
    /// time 0.
    public ArraySegment<TakeEvent> EventsBetween(double from, double to) {
        int first = CountUpTo(from);
        return new ArraySegment<TakeEvent>(Data.events, first, Math.Max(CountUpTo(to) - first, 0));
    }

    /// Whether a cut falls after `from`, up to and including `to`. A game that asks this with the times of its last
    /// frame and its present one hears of each cut once, whatever its frame rate.
    public bool CutBetween(double from, double to) {
        if (to <= from)
            return false;
        if (Loop && to - from >= Duration)
            return AnyCut(0, Duration);
        double start = TimeOf(from), end = TimeOf(to);
        return start <= end ? AnyCut(start, end) : AnyCut(start, Duration) || AnyCut(0, end);
    }

    Latest<Subject[]> FollowCast() => cast = export.FollowCast(() => Data.ownsCast ? Data.cast : export.Data.subjects);

    bool AnyCut(double after, double until) {
        for (int index = IndexAt(after) + 1; index <= IndexAt(until); index++)
            if (Data.frames[index].cut)
                return true;
        return false;
    }

    double TimeOf(double seconds) => Loop ? Wrap(seconds, Duration) : Math.Max(seconds, 0);
    int IndexAt(double time) => (int)Math.Min(time * Data.fps + SameInstant, Data.frames.Length - 1);

    int CountUpTo(double time) {
        int count = 0;
        while (count < Data.events.Length && Data.events[count].time <= time)
            count++;
        return count;
    }
}

}
