using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// The shots that a game can ask a conversation camera for.
public enum ShotSize { Wide, Full, Medium, CloseUp, TwoShot, OverShoulder }

/// The textbook's form of a shot that is not a single.
struct GroupForm {
    /// The most of the picture's height, and of its width, that the subjects may take.
    public double fill, width;
    /// The shown part of each body, as a share of its height from the top.
    public double body;
}

/// The textbook's shots. A share of the picture's height is counted from its top.
static class ShotSizes {
    /// Where the lowest part that a group shot has to show may be.
    public const double LowestShown = 0.93;
    /// The share of the picture's width by which a lone subject is off its middle, to have room to look into.
    public const double LookingRoom = 0.1;
    /// The degrees from the line at which a pair or a group looks best.
    public const double NearlySquare = 78;

    /// The share of the picture above the eyes.
    const double UpperThird = 1.0 / 3;
    const double LeastHeadroom = 0.05;
    /// The eyes of a single sink this far, and no further, to keep the top of the head in the picture.
    const double LowestEyes = 0.36;

    /// The vertical FOV of each size, and the degrees from where a lone subject faces round to the camera. An
    /// over-the-shoulder shot has neither, because both follow from the gap between the two subjects.
    static readonly double[] Fovs = { 42, 34, 28, 22, 32 }, Swings = { 45, 35, 32, 26, 0 };
    /// The least height of each size's picture, in the subject's heights and in close-ups. The second makes a large
    /// head loosen every size, so that the sizes stay distinct.
    static readonly double[] Statures = { 2.5, 1.25, 0.62, 0.3, 0.9, 0.52 }, CloseUps = { 1, 1, 1.5, 1, 1.8, 1.4 };

    /// Whether a shot is close on one subject. Such a shot has a reverse, which shows the other in the same way.
    public static bool IsSingle(this ShotSize size) {
        return size == ShotSize.Medium || size == ShotSize.CloseUp || size == ShotSize.OverShoulder;
    }

    public static double TextbookFov(this ShotSize size) => Fovs[(int)size];
    public static double TextbookSwing(this ShotSize size) => Swings[(int)size];

    /// A wide shot shows its subjects larger by the factor `tightening`.
    public static GroupForm GroupFormOf(ShotSize size, double tightening) {
        if (size == ShotSize.Wide)
            return new GroupForm { fill = 0.4 * tightening, width = Math.Min(0.55 * tightening, 0.85), body = 1 };
        if (size == ShotSize.Full)
            return new GroupForm { fill = 0.85, width = 0.85, body = 1 };
        return new GroupForm { fill = 0.9, width = 0.8, body = 0.55 };
    }

    /// The metres that the picture spans from top to bottom at a figure's eyes, in the textbook's shot of that size.
    public static double PictureHeightFor(Figure figure, ShotSize size) {
        const double loosestCloseUp = 0.56; // A head that needs more than this share of the height is cropped.
        double wholeHead = (figure.crown.y - figure.head.y) / (LowestEyes - LeastHeadroom);
        return Math.Max(Statures[(int)size] * figure.height,
                        CloseUps[(int)size] * Math.Min(wholeHead, loosestCloseUp * figure.height));
    }

    /// Returns the place from which a frame spans `height` metres at a figure's eyes, with the eyes on the upper third
    /// and the head at the share `x` of its width. The top of a very large head is cropped.
    public static Vec3 EyeForSingle(Frame frame, Figure figure, double height, double x) {
        double halfHeight = Spread(frame.fovVertical), depth = height / 2 / halfHeight;
        double y = Clamp(LeastHeadroom + (figure.crown.y - figure.head.y) / height, UpperThird, LowestEyes);
        var seen = new Vec3((2 * x - 1) * Spread(frame.fovHorizontal), (1 - 2 * y) * halfHeight, -1);
        return figure.head - frame.rotation * seen * depth;
    }
}

}
