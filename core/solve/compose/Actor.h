#pragma once

#include "core/bake/Program.h"
#include "core/bake/cast/Figures.h"
#include "core/solve/compose/Picture.h"

namespace railwright {

/// One subject at one time, with all that is round it. It is made once, and then judges many cameras quickly.
class Actor {
public:
    /// The program must outlive the actor.
    Actor(const Program& program, const BuiltSubject& who, double when);

    const BuiltSubject* subject;
    double time;
    runtime::SubjectPose pose;
    SceneSnapshot scenery; ///< What a camera has to keep out of.

    [[nodiscard]] Vec3 aim() const { return aimPoint(pose); }
    [[nodiscard]] const runtime::Figure& figure() const { return m_figure; }
    [[nodiscard]] Vec3 crown() const { return m_figure.crown; }
    [[nodiscard]] Vec3 eyes() const { return m_figure.eyes; }
    [[nodiscard]] double headRadius() const { return m_figure.headRadius; }
    [[nodiscard]] double stature() const { return m_figure.stature; }
    [[nodiscard]] double radius() const { return m_figure.radius; }

    /// Whether an eye is `room` metres clear of the level, on the subject's side of every wall, and not in anyone.
    [[nodiscard]] bool hasRoomFor(Vec3 eye, double room) const;
    [[nodiscard]] bool isCrowdedBy(Vec3 eye) const;
    /// The share of two lines of sight, to the head and the chest, that are clear. It is quicker than `shareSeen`.
    [[nodiscard]] double sightFrom(Vec3 eye) const;
    /// Whether the level or someone else stands between an eye and a point.
    [[nodiscard]] bool isHidden(Vec3 point, Vec3 eye) const { return m_occluders.hides(eye, point); }
    /// The degrees by which the subject faces away from an eye.
    [[nodiscard]] double degreesTurnedFrom(Vec3 eye) const;
    /// How much of the body in a picture can be seen, from 0 to 1, where the head counts for half.
    [[nodiscard]] double shareSeen(const runtime::Frame& frame) const;
    /// How much of a picture is filled by things that stand nearer than the subject, from 0 to 1. The nearer they are,
    /// the more they count. The floor does not count, and nor do the subjects in `meant`.
    [[nodiscard]] double clutterIn(const runtime::Frame& frame, const std::vector<const BuiltSubject*>& meant) const;
    /// The share of a picture that other subjects fill in front of this one. It is good to about a hundredth when it
    /// is near a quarter, and rougher otherwise.
    [[nodiscard]] double foregroundIn(const runtime::Frame& frame) const;

private:
    BodyPoints m_body;
    SceneSnapshot m_occluders;
    std::vector<runtime::SubjectPose> m_everyone;
    MeasuredFigure m_figure;
};

} // namespace railwright
