using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// How a stretch's picture has the subject's partner.
enum PartnerShown { Not, Beside, InFront }

/// The part of a sequence's take from one cut to the next, with what is needed to fit it to another place. All of it is
/// in the project's space.
sealed class Stretch {
    /// The times of its first frame and its last.
    public readonly double start, end;
    /// Whom it shows, and who is at the other end of the line. Either may be empty.
    public readonly string subject, partner;
    /// The subject's. The camera is mirrored, swung and drawn in about the point this high.
    public readonly double eyeHeight;
    public readonly double partnerHeight;
    public readonly PartnerShown partnerShown;
    readonly LineSample[] samples;
    /// Where the baked camera is halfway through.
    readonly Vec3 middleEye;

    public Stretch(StretchData data, Take take, EngineSpace space) {
        start = data.start;
        end = data.end;
        subject = data.subject;
        partner = data.partner;
        eyeHeight = data.eyeHeight / space.unit;
        partnerHeight = data.partnerHeight / space.unit;
        partnerShown = ShownIn(data);
        samples = Array.ConvertAll(data.samples, each => new LineSample { position = space.PointIn(each.position),
                                                                          toward = space.PointIn(each.toward) });
        middleEye = space.PointIn(take.FrameAt(TimeAt(0.5)).position);
    }

    public bool IsAlone => string.IsNullOrEmpty(partner);

    /// Throws FormatException if this runtime cannot play the stretch.
    public static void Check(StretchData data) {
        ShownIn(data);
        if (data.samples == null || data.samples.Length == 0)
            throw new FormatException("A take's stretch has no samples. Export it again.");
    }

    /// The second of the take at a share of the stretch's length.
    public double TimeAt(double share) => Mix(start, end, share);

    public LineSample LineAt(double time) {
        int last = samples.Length - 1;
        double along = end > start ? Clamp((time - start) / (end - start), 0, 1) * last : 0;
        int index = (int)along;
        LineSample from = samples[index], to = samples[Math.Min(index + 1, last)];
        return new LineSample { position = Lerp(from.position, to.position, along - index),
                                toward = Lerp(from.toward, to.toward, along - index) };
    }

    /// Whether a stretch of another version of the export is this one, so that one fit suits both.
    public bool IsLike(Stretch other) {
        return start == other.start && end == other.end && subject == other.subject && partner == other.partner &&
               Distance(middleEye, other.middleEye) < 1e-3;
    }

    static PartnerShown ShownIn(StretchData data) => Choices.Parse<PartnerShown>("partnerShown", data.partnerShown);
}

}
