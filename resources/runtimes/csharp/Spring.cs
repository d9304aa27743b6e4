using System;

namespace Railwright {

/// A critically damped spring, whose stiffness is in 1/s^2.
struct Spring {
    public Vec3 position, velocity;

    public static Spring At(Vec3 place) => new Spring { position = place };

    /// Exact for a goal that moves in a straight line during the step, so the frame rate does not show.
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

    /// The textbook step, whose path depends on the frame rate.
    public void AdvanceEuler(Vec3 goal, double stiffness, double seconds) {
        velocity += ((goal - position) * stiffness - velocity * (2 * Math.Sqrt(stiffness))) * seconds;
        position += velocity * seconds;
    }

    /// A first-order lag, exact in the same way as Advance.
    public static Vec3 LagBehind(Vec3 value, Vec3 goalBefore, Vec3 goal, double lag, double seconds) {
        if (lag <= 0 || seconds <= 0)
            return lag <= 0 ? goal : value;
        double left = Math.Exp(-seconds / lag);
        return goal - (goal - goalBefore) * (lag / seconds * (1 - left)) + (value - goalBefore) * left;
    }
}

}
