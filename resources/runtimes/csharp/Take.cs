using System;
using static Railwright.Maths;

namespace Railwright {

/// All that a game needs to set its camera for one picture. Angles are in degrees.
[Serializable]
public struct Frame {
    public double time;
    public Vec3 position;
    public Quat rotation;
    public double fovVertical, fovHorizontal, near, far;
    /// The first frame after a cut: never blend into it.
    public bool cut;
    /// Collision has just put the camera past an obstacle: never blend into it either.
    public bool jump;
}

/// A camera's whole performance, as it was previewed.
public sealed class Take {
    readonly TakeData data;
    readonly double fps;

    internal Take(TakeData data, double fps) {
        this.data = data;
        this.fps = fps;
    }

    public double Duration => data.duration;
    public bool Loop => data.loop;

    /// The camera at any time, between frames too. A loop goes round again; anything else rests on its last frame.
    public Frame FrameAt(double seconds) {
        double time = Loop ? Wrap(seconds, Duration) : Math.Max(seconds, 0);
        int last = data.frames.Length - 1;
        int index = (int)Math.Min(time * fps + 1e-9, last);
        Frame frame = data.frames[index], next = data.frames[Math.Min(index + 1, last)];
        double share = (time - frame.time) * fps;
        if (index == last || share < 1e-9 || next.cut || next.jump)
            return frame;
        double aspect = Spread(frame.fovHorizontal) / Spread(frame.fovVertical);
        frame.time = time;
        frame.position = Vec3.Lerp(frame.position, next.position, share);
        frame.rotation = Quat.Slerp(frame.rotation, next.rotation, share);
        frame.fovVertical += (next.fovVertical - frame.fovVertical) * share;
        frame.fovHorizontal = Widen(frame.fovVertical, aspect);
        return frame;
    }

    /// The events after `from`, up to and including `to`. Start with a negative `from` to get one at 0.
    public ArraySegment<TakeEvent> EventsBetween(double from, double to) {
        int first = CountUpTo(from);
        return new ArraySegment<TakeEvent>(data.events, first, Math.Max(CountUpTo(to) - first, 0));
    }

    int CountUpTo(double time) {
        int count = 0;
        while (count < data.events.Length && data.events[count].time <= time)
            count++;
        return count;
    }
}

}
