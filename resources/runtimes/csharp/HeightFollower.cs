using System;
using static Railwright.Maths;

namespace Railwright {

/// Gives the height at which a camera takes its subject's feet to be, so that a jump does not bob the view.
struct HeightFollower {
    /// In the air, a subject's rate of climb never stays the same for long. On a floor, a slope or a lift, it does.
    const double LandedAfter = 0.09, SameRate = 0.4;
    const double CatchUpLag = 0.2;

    double feet, held, damped;
    /// The subject's rate of climb when it last changed, and the seconds since then.
    double rate, steadyFor;

    /// Follows a subject that stands at a height, with nothing to catch up.
    public void Rest(double height) {
        feet = held = damped = height;
        rate = 0;
        steadyFor = LandedAfter;
    }

    /// Returns the height after a frame. The damping never lags by more than the subject is tall, so a long fall stays
    /// in the picture.
    public double Step(BodySettings body, SubjectPose subject, double seconds) {
        double before = held;
        Hold(subject.feet.y, body.holdHeight, seconds);
        damped = Spring.LagBehind(damped, before, held, body.verticalDamping, seconds);
        return damped = Clamp(damped, held - subject.height, held + subject.height);
    }

    public void Raise(double metres) {
        feet += metres;
        held += metres;
        damped += metres;
    }

    /// Keeps the height of the last floor while the subject is in the air above it, by up to `most` metres.
    void Hold(double now, double most, double seconds) {
        double rise = now - feet, gap = feet - held;
        if (seconds > 0 && Math.Abs(rise / seconds - rate) > SameRate) {
            rate = rise / seconds;
            steadyFor = 0;
        } else {
            steadyFor += seconds;
        }
        held = now - Clamp(steadyFor >= LandedAfter ? gap * Math.Exp(-seconds / CatchUpLag) : gap + rise, 0, most);
        feet = now;
    }
}

}
