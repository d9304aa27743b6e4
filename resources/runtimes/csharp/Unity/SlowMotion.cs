using System;
using UnityEngine;

namespace Railwright {

/// Multiplies Time.timeScale by the rate that a take asks for, and puts the game's own value back afterwards.
sealed class SlowMotion {
    /// Stands in for a rate of 0, so that a Time.timeScale of 0 always means that the game has paused.
    const double LeastRate = 1e-6;

    /// There is one Time.timeScale, so only one component changes it at a time.
    static SlowMotion holder;

    float gamesScale, writtenScale;
    bool isApplied;

    /// How fast the take that is playing asks the world to run.
    public double Rate { get; private set; } = 1;

    /// How long this frame lasts for the cameras. `take` is the one that is playing, or null. A take that sets the
    /// world's speed runs on unscaled time, except in a pause.
    public double Seconds(Take take) {
        if (Rate == 1 && (take == null || take.TimeScale.Count == 0))
            return Time.deltaTime;
        // A game that applies the rate itself also has a Time.timeScale of 0 while the rate is 0.
        if (Time.timeScale == 0 && (isApplied || Rate > 0))
            return 0;
        return Time.captureDeltaTime > 0 ? Time.captureDeltaTime
                                         : Math.Min(Time.unscaledDeltaTime, Time.maximumDeltaTime);
    }

    /// Notes a take's rate, and gives it to Unity if `applies` is set.
    public void Ask(double rate, bool applies) {
        Rate = rate;
        isApplied = applies && rate != 1;
        if (isApplied)
            Apply();
        else
            Restore();
    }

    public void End() { Ask(1, false); }

    void Apply() {
        // A pause is left alone, so a game may end it with the value that it read before it.
        if (Time.timeScale == 0 || (holder != null && holder != this))
            return;
        if (holder == null || Time.timeScale != writtenScale)
            gamesScale = Time.timeScale;
        holder = this;
        Time.timeScale = (float)(gamesScale * Math.Max(Rate, LeastRate));
        writtenScale = Time.timeScale;
    }

    void Restore() {
        if (holder != this)
            return;
        holder = null;
        if (Time.timeScale == writtenScale)
            Time.timeScale = gamesScale;
    }
}

}
