#pragma once

#include "OverShoulder.h"
#include "Setup.h"

namespace railwright::runtime {

/// The designer's lenses and sizes, for one picture's shape.
struct ShotStyle {
    double fov = 28;       ///< That of a medium shot, vertically. The other sizes have lenses in proportion.
    double widestFov = 60; ///< How far a lens may open where there is no room to stand back.
    double looseness = 1;  ///< The factor by which a single shows more than the textbook's.
    double aspect = 1;
    double clearance = 0.2; ///< The metres that the eye keeps from everything.
};

/// Finds where to put a conversation's camera for one shot. It tries the likely places in order, and asks the world
/// only about those that could beat the best so far.
class SetupSearch {
public:
    /// With the two sweeps that the camera makes in every frame, a frame never has over 64.
    static constexpr int mostSweeps = 62;

    /// `world` may be null. `outgoing` is the picture that is cut from, or null.
    SetupSearch(const Party& party, const ShotStyle& style, const World* world, const Frame* outgoing)
        : m_party(party), m_style(style), m_world(world), m_outgoing(outgoing) {}

    /// Returns the side of the line that has more room. Where there is little to choose, that is the side that the two
    /// face, or else the one that the picture was taken from before.
    [[nodiscard]] double roomierSide(std::size_t subject, std::size_t partner, std::optional<Vec3> eyeBefore) {
        constexpr double worthOfFacing = 0.4; // A clear view in one direction is worth 1.
        constexpr double worthOfStaying = 0.3;
        const Figure& first = m_party[subject];
        const Figure& second = m_party[partner];
        const double line = lineYawOf(first, second);
        const double reach = first.height + second.height;
        double lead = worthOfFacing * dot(heading(first.yaw) + heading(second.yaw), heading(line + 90));
        if (eyeBefore)
            lead += worthOfStaying * std::clamp(leftOfLine(first, second, *eyeBefore), -1.0, 1.0);
        for (const double side : {1.0, -1.0})
            for (const double swing : {30.0, 80.0})
                lead += side * (roomFrom(first.head(), first.head() + heading(line + side * swing) * reach, 0) +
                                roomFrom(second.head(), second.head() - heading(line - side * swing) * reach, 0));
        return lead < -tie ? -1 : 1;
    }

    /// Returns the best way of taking a shot whose size, subject, partner and side are given. If that size has no good
    /// place, the result has another. One that the game has asked for is given up less readily.
    [[nodiscard]] Setup find(Setup wanted, bool wasAsked) {
        using Sizes = std::array<ShotSize, 3>;
        constexpr std::array<Sizes, 6> fallbacks{{{ShotSize::Wide, ShotSize::Full, ShotSize::Medium},
                                                  {ShotSize::Full, ShotSize::TwoShot, ShotSize::Medium},
                                                  {ShotSize::Medium, ShotSize::OverShoulder, ShotSize::CloseUp},
                                                  {ShotSize::CloseUp, ShotSize::Medium, ShotSize::OverShoulder},
                                                  {ShotSize::TwoShot, ShotSize::OverShoulder, ShotSize::Medium},
                                                  {ShotSize::OverShoulder, ShotSize::Medium, ShotSize::CloseUp}}};
        const double costOfFallback = wasAsked ? 4 : 1;
        double cost = 0;
        m_sweepsAllowed = mostSweeps - 2 * sweepsKeptForFallback;
        for (const ShotSize size : fallbacks[static_cast<std::size_t>(wanted.size)]) {
            wanted.size = size;
            wanted.height = pictureHeightFor(m_party[wanted.subject], size) * m_style.looseness;
            if (size == ShotSize::OverShoulder)
                tryOverShoulder(wanted, cost);
            else
                tryAllRound(wanted, cost);
            cost += costOfFallback;
            m_sweepsAllowed += sweepsKeptForFallback;
        }
        return m_best;
    }

    /// Whether the setup that was found shows its subject from the right side, and from outside everything.
    [[nodiscard]] bool hasFoundAPicture() const { return m_leastCost < costOfHiddenSubject; }

private:
    /// Costs that differ by less than this are equal, so that every runtime chooses alike whatever its rounding.
    static constexpr double tie = 0.003;
    static constexpr int sweepsKeptForFallback = 12;
    static constexpr int mostSweepsInTry = 9;

    /// The share of a way along which a sphere is free to move.
    [[nodiscard]] double roomFrom(Vec3 from, Vec3 to, double radius) {
        if (m_world == nullptr)
            return 1;
        ++m_sweeps;
        const std::optional<Contact> contact = m_world->sweep(from, to, radius);
        m_normal = contact ? contact->normal : Vec3();
        return contact ? std::min(contact->distance / distance(from, to), 1.0) : 1;
    }

    [[nodiscard]] bool isWorthTrying(double cost) const {
        return cost < m_leastCost - tie && m_sweeps + mostSweepsInTry <= m_sweepsAllowed;
    }

    /// The factor by which the designer's lenses are wider than the textbook's.
    [[nodiscard]] double lensFactor() const {
        return halfSpanOf(m_style.fov) / halfSpanOf(textbookCameraFor(ShotSize::Medium).fov);
    }

    void tryAllRound(Setup setup, double cost) {
        constexpr double swingForUnitCost = 50;
        constexpr double shareOfSlope = 0.3; // A child is seen from a little above, and a giant from a little below.
        const bool single = isSingle(setup.size);
        const TextbookCamera textbook = textbookCameraFor(setup.size);
        const std::array<double, 6> swings = single ? std::array<double, 6>{textbook.swing, 48, 14, 68, 92, 125}
                                                    : std::array<double, 6>{nearlySquare, 58, 104, 38, 128, 22};
        const double slope = slopeBetween(m_party[setup.subject], m_party[setup.partner]);
        setup.elevation = single ? 4 + std::clamp(shareOfSlope * slope, -12.0, 10.0) : 7;
        setup.fov = std::min(widen(textbook.fov, lensFactor()), m_style.widestFov);
        setup.x = 0.5 + lookingRoom;
        for (const double swing : swings) {
            setup.swing = swing;
            attempt(setup, cost + std::pow((swing - swings[0]) / swingForUnitCost, 2));
        }
    }

    void tryOverShoulder(Setup setup, double cost) {
        constexpr double steepest = 20; // In degrees. Beyond it, one of the two is no match for the other's shoulder.
        const Figure& subject = m_party[setup.subject];
        const Figure& listener = m_party[setup.partner];
        const double slope = slopeBetween(subject, listener);
        const double depth = distance(subject.head(), listener.head()) + textbookBehind(listener) / lensFactor();
        setup.elevation = slope + shoulderRise;
        setup.fov = std::min(2 * degrees(std::atan(setup.height / 2 / depth)), m_style.widestFov);
        if (std::abs(slope) < steepest)
            attempt(setup, cost);
    }

    /// Swings an over-the-shoulder shot to its best layout, and returns what that costs. Another shot costs nothing.
    [[nodiscard]] double layOut(Setup& setup) const {
        if (setup.size != ShotSize::OverShoulder)
            return 0;
        const Fov fov = fovOf(setup.fov, FovAxis::Vertical, m_style.aspect);
        double least = std::numeric_limits<double>::infinity();
        for (const ShoulderLayout& layout : shoulderLayouts) {
            const std::optional<ShoulderSwing> swing = shoulderSwing(m_party[setup.subject], m_party[setup.partner],
                                                                     setup.height, setup.elevation, fov, layout);
            if (swing && swing->cost < least - tie) {
                least = swing->cost;
                setup.swing = swing->degrees;
                setup.x = layout.subject;
            }
        }
        return least / 2;
    }

    /// The camera ducks a ceiling, and climbs a slope. Where a wall is in the way, it comes nearer with a wider lens.
    /// Failing that, it is only drawn in.
    void attempt(Setup setup, double cost) {
        constexpr double costOfOpening = 0.7; // For each doubling of the lens's width.
        constexpr double costOfCramping = 5;  // For each halving of the picture.
        constexpr double costOfDucking = 0.3;
        constexpr double duckingDegrees = 14;
        constexpr double spare = 0.88;
        if (!isWorthTrying(cost))
            return;
        const Vec3 head = m_party[setup.subject].head();
        double layoutCost = layOut(setup);
        Frame frame = frameOf(setup, m_party, m_style.aspect);
        if (!isWorthTrying(cost + layoutCost))
            return;
        double room = roomFrom(head, frame.position, m_style.clearance);
        if (std::abs(m_normal.y) > 0.7 && setup.size != ShotSize::OverShoulder) {
            cost += costOfDucking;
            setup.elevation += std::copysign(duckingDegrees, m_normal.y);
            frame = frameOf(setup, m_party, m_style.aspect);
            room = roomFrom(head, frame.position, m_style.clearance);
        }
        if (room < 1 && setup.fov < m_style.widestFov) {
            const double wider = std::min(widen(setup.fov, 1 / std::max(spare * room, 0.01)), m_style.widestFov);
            cost += costOfOpening * std::log2(halfSpanOf(wider) / halfSpanOf(setup.fov));
            setup.fov = wider;
            layoutCost = layOut(setup);
            if (cost + layoutCost >= m_leastCost - tie)
                return;
            frame = frameOf(setup, m_party, m_style.aspect);
            room = roomFrom(head, frame.position, m_style.clearance);
        }
        if (room < 1) {
            setup.reach = std::max(0.97 * room, 0.01);
            frame.position = lerp(head, frame.position, setup.reach);
            cost += (isSingle(setup.size) ? 0.5 : 2) - costOfCramping * std::log2(setup.reach);
        }
        cost += layoutCost + costOfCrowding(setup, m_party, frame, m_style.clearance) + costOfAngle(setup, frame);
        if (cost < m_leastCost - tie)
            cost += costOfClutter(setup, frame);
        if (cost < m_leastCost - tie) {
            m_leastCost = cost;
            m_best = setup;
        }
    }

    /// What it costs that the camera is over the line, sees little of the subject's face, or makes a jump cut.
    [[nodiscard]] double costOfAngle(const Setup& setup, const Frame& frame) const {
        constexpr double costOfCrossing = 100;
        constexpr double turnForUnitCost = 40; // The degrees by which the face is turned away past its profile.
        constexpr double costOfJump = 5;
        constexpr double leastChangeOfAngle = 33;
        constexpr double leastChangeOfSize = 1.35;
        const Figure& subject = m_party[setup.subject];
        const Vec3 toEye = frame.position - subject.head();
        const double profile = isSingle(setup.size) ? 75 : 95;
        const double turned = angleBetween(heading(subject.yaw), across(toEye, worldUp));
        double cost = std::pow(std::clamp((turned - profile) / turnForUnitCost, 0.0, 2.5), 2);
        if (setup.side * leftOfLine(subject, m_party[setup.partner], frame.position) <= 0)
            cost += costOfCrossing;
        if (m_outgoing != nullptr) {
            const Vec3 toOutgoing = m_outgoing->position - subject.head();
            const double growth = length(toOutgoing) * halfSpanOf(m_outgoing->fov.vertical) /
                                  (length(toEye) * halfSpanOf(frame.fov.vertical));
            if (angleBetween(toEye, toOutgoing) < leastChangeOfAngle && growth < leastChangeOfSize &&
                growth > 1 / leastChangeOfSize)
                cost += costOfJump;
        }
        return cost;
    }

    /// What it costs that the level hides the subject's chest or the others' heads, looms at the picture's sides, or
    /// is seen from within.
    [[nodiscard]] double costOfClutter(const Setup& setup, const Frame& frame) {
        constexpr double costOfHiddenChest = 1;
        constexpr double costOfHiddenHead = 2.5;
        constexpr double costOfLooming = 2.5; // If something is right at the lens.
        const Figure& subject = m_party[setup.subject];
        const Vec3 eye = frame.position;
        if (m_world != nullptr && m_world->encloses(eye, thickestWall))
            return 2 * costOfHiddenSubject;
        const double drop = std::min(0.4 * setup.height, 0.35 * subject.stature);
        double cost = roomFrom(eye, subject.head() - worldUp * drop, 0) < 0.9 ? costOfHiddenChest : 0;
        for (std::size_t member = 0; member < m_party.size; ++member)
            if (member != setup.subject && setup.features(member) && roomFrom(eye, m_party[member].head(), 0) < 1)
                cost += costOfHiddenHead;
        const double depth = dot(subject.head() - eye, forwardOf(frame.rotation));
        for (const double side : {-0.7, 0.7}) {
            const Vec3 beside = frame.rotation * Vec3{side * halfSpanOf(frame.fov.horizontal), 0, -1} * depth;
            cost += costOfLooming * std::max(0.8 - roomFrom(eye, eye + beside, 0), 0.0) / 0.8;
        }
        return cost;
    }

    const Party& m_party;
    const ShotStyle& m_style;
    const World* m_world;
    const Frame* m_outgoing;
    Setup m_best;
    double m_leastCost = std::numeric_limits<double>::infinity();
    Vec3 m_normal; ///< Of what the latest sweep met, or zero.
    int m_sweeps = 0;
    int m_sweepsAllowed = mostSweeps;
};

} // namespace railwright::runtime
