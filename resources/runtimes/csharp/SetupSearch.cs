using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// The designer's lenses and sizes, for one picture's shape.
struct ShotStyle {
    /// That of a medium shot, vertically. The other sizes have lenses in proportion.
    public double fov;
    /// How far a lens may open where there is no room to stand back.
    public double widestFov;
    /// The factor by which a single shows more than the textbook's.
    public double looseness;
    public double aspect;
    /// The metres that the eye keeps from everything.
    public double clearance;

    /// The factor by which the designer's lenses are wider than the textbook's.
    public double LensFactor => Spread(fov) / Spread(ShotSize.Medium.TextbookFov());
}

/// Finds where to put a conversation's camera for one shot. It tries the likely places in order, and asks the world
/// only about those that could beat the best so far.
struct SetupSearch {
    /// With the two sweeps that the camera makes in every frame, a frame never has over 64.
    const int MostSweeps = 62;
    const int SweepsKeptForFallback = 12, MostSweepsInTry = 9;

    /// The sizes to try for each ShotSize, in order.
    static readonly ShotSize[][] Fallbacks = {
        new[] { ShotSize.Wide, ShotSize.Full, ShotSize.Medium },
        new[] { ShotSize.Full, ShotSize.TwoShot, ShotSize.Medium },
        new[] { ShotSize.Medium, ShotSize.OverShoulder, ShotSize.CloseUp },
        new[] { ShotSize.CloseUp, ShotSize.Medium, ShotSize.OverShoulder },
        new[] { ShotSize.TwoShot, ShotSize.OverShoulder, ShotSize.Medium },
        new[] { ShotSize.OverShoulder, ShotSize.Medium, ShotSize.CloseUp },
    };
    /// The degrees from the line that are tried after the textbook's.
    static readonly double[] SingleSwings = { 48, 14, 68, 92, 125 }, GroupSwings = { 58, 104, 38, 128, 22 };
    /// The degrees from the line at which each side's room is measured.
    static readonly double[] RoomSwings = { 30, 80 };

    readonly Party party;
    readonly ShotStyle style;
    readonly ProjectWorld world;
    readonly Frame? outgoing;
    Setup best;
    double leastCost;
    /// Of what the latest sweep met, or zero.
    Vec3 normal;
    int sweeps, sweepsAllowed;

    /// `outgoing` is the picture that is cut from, or null.
    public SetupSearch(Party party, ShotStyle style, ProjectWorld world, Frame? outgoing) : this() {
        this.party = party;
        this.style = style;
        this.world = world;
        this.outgoing = outgoing;
        best = Setup.Of(ShotSize.Wide, 0, 1, 1);
        leastCost = double.PositiveInfinity;
    }

    /// Whether the setup that was found shows its subject from the right side, and from outside everything.
    public bool HasFoundAPicture => leastCost < Setup.CostOfHiddenSubject;

    /// Returns the side of the line that has more room. Where there is little to choose, that is the side that the two
    /// face, or else the one that the picture was taken from before.
    public double RoomierSide(int subject, int partner, Vec3? eyeBefore) {
        const double worthOfFacing = 0.4, worthOfStaying = 0.3; // A clear view in one direction is worth 1.
        Figure first = party[subject], second = party[partner];
        double line = first.LineYawTo(second), far = first.height + second.height;
        double lead = worthOfFacing * Dot(Heading(first.yaw) + Heading(second.yaw), Heading(line + 90));
        if (eyeBefore.HasValue)
            lead += worthOfStaying * Clamp(first.LeftOfLineTo(second, eyeBefore.Value), -1, 1);
        for (int side = 1; side >= -1; side -= 2)
            foreach (double swing in RoomSwings)
                lead += side * (RoomFrom(first.head, first.head + Heading(line + side * swing) * far, 0) +
                                RoomFrom(second.head, second.head - Heading(line - side * swing) * far, 0));
        return lead < -SameCost ? -1 : 1;
    }

    /// Returns the best way of taking a shot whose size, subject, partner and side are given. If that size has no good
    /// place, the result has another. One that the game has asked for is given up less readily.
    public Setup Find(Setup wanted, bool wasAsked) {
        double cost = 0, costOfFallback = wasAsked ? 4 : 1;
        sweepsAllowed = MostSweeps - 2 * SweepsKeptForFallback;
        foreach (ShotSize size in Fallbacks[(int)wanted.size]) {
            wanted.size = size;
            wanted.height = ShotSizes.PictureHeightFor(party[wanted.subject], size) * style.looseness;
            if (size == ShotSize.OverShoulder)
                TryOverShoulder(wanted, cost);
            else
                TryAllRound(wanted, cost);
            cost += costOfFallback;
            sweepsAllowed += SweepsKeptForFallback;
        }
        return best;
    }

    /// The share of a way along which a sphere is free to move.
    double RoomFrom(Vec3 from, Vec3 to, double radius) {
        if (world.Game == null)
            return 1;
        sweeps++;
        Contact? contact = world.Sweep(from, to, radius);
        normal = contact?.normal ?? Zero;
        return contact.HasValue ? Math.Min(contact.Value.distance / Distance(from, to), 1) : 1;
    }

    bool WouldWin(double cost) => cost < leastCost - SameCost;
    bool IsWorthTrying(double cost) => WouldWin(cost) && sweeps + MostSweepsInTry <= sweepsAllowed;

    void TryAllRound(Setup setup, double cost) {
        const double swingForUnitCost = 50;
        const double shareOfSlope = 0.3; // A child is seen from a little above, and a giant from a little below.
        bool single = setup.size.IsSingle();
        double slope = party[setup.subject].SlopeTo(party[setup.partner]);
        double textbook = single ? setup.size.TextbookSwing() : ShotSizes.NearlySquare;
        setup.elevation = single ? 4 + Clamp(shareOfSlope * slope, -12, 10) : 7;
        setup.fov = Math.Min(Widen(setup.size.TextbookFov(), style.LensFactor), style.widestFov);
        setup.x = 0.5 + ShotSizes.LookingRoom;
        setup.swing = textbook;
        Attempt(setup, cost);
        foreach (double swing in single ? SingleSwings : GroupSwings) {
            setup.swing = swing;
            Attempt(setup, cost + Math.Pow((swing - textbook) / swingForUnitCost, 2));
        }
    }

    void TryOverShoulder(Setup setup, double cost) {
        const double steepest = 20; // In degrees. Beyond it, one of the two is no match for the other's shoulder.
        Figure subject = party[setup.subject], listener = party[setup.partner];
        double slope = subject.SlopeTo(listener);
        double depth = Distance(subject.head, listener.head) + OverShoulder.TextbookBehind(listener) / style.LensFactor;
        setup.elevation = slope + OverShoulder.Rise;
        setup.fov = Math.Min(2 * Degrees(Math.Atan(setup.height / 2 / depth)), style.widestFov);
        if (Math.Abs(slope) < steepest)
            Attempt(setup, cost);
    }

    /// Swings an over-the-shoulder shot to its best layout, and returns what that costs. Another shot costs nothing.
    double LayOut(ref Setup setup) {
        if (setup.size != ShotSize.OverShoulder)
            return 0;
        double least = double.PositiveInfinity;
        foreach (ShoulderLayout layout in OverShoulder.Layouts) {
            ShoulderSwing? swing = OverShoulder.SwingFor(setup, party, style.aspect, layout);
            if (!swing.HasValue || swing.Value.cost >= least - SameCost)
                continue;
            least = swing.Value.cost;
            setup.swing = swing.Value.degrees;
            setup.x = layout.subject;
        }
        return least / 2;
    }

    /// The camera ducks a ceiling, and climbs a slope. Where a wall is in the way, it comes nearer with a wider lens.
    /// Failing that, it is only drawn in.
    void Attempt(Setup setup, double cost) {
        const double costOfOpening = 0.7; // For each doubling of the lens's width.
        const double costOfCramping = 5;  // For each halving of the picture.
        const double costOfDucking = 0.3, duckingDegrees = 14, spare = 0.88;
        if (!IsWorthTrying(cost))
            return;
        Vec3 head = party[setup.subject].head;
        double layoutCost = LayOut(ref setup);
        Frame frame = setup.FrameOf(party, style.aspect);
        if (!IsWorthTrying(cost + layoutCost))
            return;
        double room = RoomFrom(head, frame.position, style.clearance);
        if (Math.Abs(normal.y) > 0.7 && setup.size != ShotSize.OverShoulder) {
            cost += costOfDucking;
            setup.elevation += normal.y < 0 ? -duckingDegrees : duckingDegrees;
            frame = setup.FrameOf(party, style.aspect);
            room = RoomFrom(head, frame.position, style.clearance);
        }
        if (room < 1 && setup.fov < style.widestFov) {
            double wider = Math.Min(Widen(setup.fov, 1 / Math.Max(spare * room, 0.01)), style.widestFov);
            cost += costOfOpening * Log2(Spread(wider) / Spread(setup.fov));
            setup.fov = wider;
            layoutCost = LayOut(ref setup);
            if (!WouldWin(cost + layoutCost))
                return;
            frame = setup.FrameOf(party, style.aspect);
            room = RoomFrom(head, frame.position, style.clearance);
        }
        if (room < 1) {
            setup.reach = Math.Max(0.97 * room, 0.01);
            frame.position = Lerp(head, frame.position, setup.reach);
            cost += (setup.size.IsSingle() ? 0.5 : 2) - costOfCramping * Log2(setup.reach);
        }
        cost += layoutCost + setup.CostOfCrowding(party, frame, style.clearance) + CostOfAngle(setup, frame);
        if (WouldWin(cost))
            cost += CostOfClutter(setup, frame);
        if (WouldWin(cost)) {
            leastCost = cost;
            best = setup;
        }
    }

    /// What it costs that the camera is over the line, sees little of the subject's face, or makes a jump cut.
    double CostOfAngle(Setup setup, Frame frame) {
        const double costOfCrossing = 100, costOfJump = 5;
        const double turnForUnitCost = 40; // The degrees by which the face is turned away past its profile.
        const double leastChangeOfAngle = 33, leastChangeOfSize = 1.35;
        Figure subject = party[setup.subject];
        Vec3 toEye = frame.position - subject.head;
        double profile = setup.size.IsSingle() ? 75 : 95;
        double turned = AngleBetween(Heading(subject.yaw), Across(toEye, Up));
        double cost = Math.Pow(Clamp((turned - profile) / turnForUnitCost, 0, 2.5), 2);
        if (setup.side * subject.LeftOfLineTo(party[setup.partner], frame.position) <= 0)
            cost += costOfCrossing;
        if (!outgoing.HasValue)
            return cost;
        Vec3 toOutgoing = outgoing.Value.position - subject.head;
        double growth =
            toOutgoing.Length * Spread(outgoing.Value.fovVertical) / (toEye.Length * Spread(frame.fovVertical));
        bool jumps = AngleBetween(toEye, toOutgoing) < leastChangeOfAngle && growth < leastChangeOfSize &&
                     growth > 1 / leastChangeOfSize;
        return jumps ? cost + costOfJump : cost;
    }

    /// What it costs that the level hides the subject's chest or the others' heads, looms at the picture's sides, or
    /// is seen from within.
    double CostOfClutter(Setup setup, Frame frame) {
        const double costOfHiddenChest = 1, costOfHiddenHead = 2.5;
        const double costOfLooming = 2.5; // If something is right at the lens.
        Figure subject = party[setup.subject];
        Vec3 eye = frame.position;
        if (world.IsInsideWall(eye))
            return 2 * Setup.CostOfHiddenSubject;
        double drop = Math.Min(0.4 * setup.height, 0.35 * subject.height);
        double cost = RoomFrom(eye, subject.head - Up * drop, 0) < 0.9 ? costOfHiddenChest : 0;
        for (int member = 0; member < party.Count; member++)
            if (member != setup.subject && setup.Features(member) && RoomFrom(eye, party[member].head, 0) < 1)
                cost += costOfHiddenHead;
        double depth = Dot(subject.head - eye, frame.rotation.Forward);
        for (int side = -1; side <= 1; side += 2) {
            Vec3 beside = frame.rotation * new Vec3(0.7 * side * Spread(frame.fovHorizontal), 0, -1) * depth;
            cost += costOfLooming * Math.Max(0.8 - RoomFrom(eye, eye + beside, 0), 0) / 0.8;
        }
        return cost;
    }
}

}
