using System;

namespace Railwright {

/// A critically damped spring, whose stiffness is in 1/s^2.
struct Spring {
    public Vec3 position, velocity;

    public static Spring At(Vec3 place) => new Spring { position = place };

    /// Advances the spring with the closed-form solution. The step is exact for a goal that moves in a straight line
    /// during it, so the result does not depend on the frame rate.
    public void Advance(Vec3 goalBefore, Vec3 goal, double stiffness, double seconds) {
        if (seconds <= 0)
            return;
        double rate = Math.Sqrt(stiffness), decay = Math.Exp(-rate * seconds);
        Vec3 goalVelocity = (goal - goalBefore) / seconds;
        Vec3 steadyLag = goalVelocity * (2 / rate);
        Vec3 offset = position - goalBefore + steadyLag;
        Vec3 drift = velocity - goalVelocity + offset * rate;
        Vec3 left = (offset + drift * seconds) * decay;
        position = goal - steadyLag + left;
        velocity = goalVelocity + drift * decay - left * rate;
    }

    /// Advances the spring by a semi-implicit Euler step. The spring's path depends on the frame rate.
    public void AdvanceEuler(Vec3 goal, double stiffness, double seconds) {
        velocity += ((goal - position) * stiffness - velocity * (2 * Math.Sqrt(stiffness))) * seconds;
        position += velocity * seconds;
    }

    /// Drags a spring that has just been advanced to within `most` metres of its goal. A `most` of 0 is no limit.
    public void LimitLag(Vec3 goalBefore, Vec3 goal, double most, double seconds) {
        if (most <= 0 || Vec3.Distance(position, goal) <= most)
            return;
        Vec3 away = Vec3.Unit(position - goal);
        double parting = seconds > 0 ? Vec3.Dot(velocity - (goal - goalBefore) / seconds, away) : 0;
        position = goal + away * most;
        velocity -= away * Math.Max(parting, 0);
    }

    public static double LagBehind(double value, double goalBefore, double goal, double lag, double seconds) {
        return LagBehind(Vec3.Right * value, Vec3.Right * goalBefore, Vec3.Right * goal, lag, seconds).x;
    }

    /// Moves `value` towards a goal by a first-order lag with the time constant `lag`, in seconds. Like Advance, the
    /// step is exact for a goal that moves in a straight line.
    public static Vec3 LagBehind(Vec3 value, Vec3 goalBefore, Vec3 goal, double lag, double seconds) {
        if (lag <= 0 || seconds <= 0)
            return lag <= 0 ? goal : value;
        double left = Math.Exp(-seconds / lag);
        return goal - (goal - goalBefore) * (lag / seconds * (1 - left)) + (value - goalBefore) * left;
    }
}

}
