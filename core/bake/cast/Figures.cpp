#include "core/bake/cast/Figures.h"

#include "core/base/Maths.h"

namespace railwright {

namespace {

void measureHead(MeasuredFigure& figure, const std::vector<Vec3>& points) {
    constexpr double sampledShare = 0.75; // A few points spread evenly over a head span about this much of it.
    constexpr double radiusInHeads = 0.42;
    Bounds head;
    for (const Vec3 point : points)
        head.add(point);
    figure.headHeight = std::max((head.high.y - head.low.y) / sampledShare, figure.headHeight);
    figure.headRadius = radiusInHeads * figure.headHeight;

    // A subject that stands upright is framed by its mark and its stated height, which do not bob with the animation.
    constexpr double mostLeanInHeads = 0.7;
    constexpr double mostBobInHeads = 0.3;
    const Vec3 offset = head.centre() + worldUp * (figure.headHeight / 2) - figure.crown;
    if (const Vec3 lean = across(offset, worldUp); length(lean) > mostLeanInHeads * figure.headHeight)
        figure.crown += lean;
    if (std::abs(offset.y) > mostBobInHeads * figure.headHeight)
        figure.crown.y += offset.y;

    // An adult's eyes are halfway up the head. The larger a cartoon's head is, the lower in it they are drawn.
    constexpr Range headInHeights{0.2, 0.5};
    constexpr double lowestInHeads = 0.15;
    const double cartoon = std::clamp((figure.headHeight / figure.height - headInHeights.least) /
                                          (headInHeights.most - headInHeights.least),
                                      0.0, 1.0);
    figure.eyes = Vec3{figure.crown.x, head.centre().y - cartoon * lowestInHeads * figure.headHeight, figure.crown.z} +
                  heading(figure.yaw) * (0.8 * figure.headRadius);
}

} // namespace

MeasuredFigure figureOf(const runtime::SubjectPose& pose, const BodyPoints& body) {
    MeasuredFigure figure{runtime::Figure::standing(pose.position, pose.yaw, pose.height), pose.height / 7};
    if (!body.head.empty()) {
        measureHead(figure, body.head);
    } else if (body.whole.empty()) {
        constexpr double visorDrop = 1.1; // In radii below the top, as `figureMesh` draws a capsule.
        figure.headRadius = runtime::figureRadius(pose.height);
        figure.eyes = figure.crown + (heading(pose.yaw) - worldUp * visorDrop) * figure.headRadius;
    }
    figure.stature = std::max(figure.crown.y - pose.position.y, figure.headHeight);
    figure.radius = std::max(runtime::figureRadius(pose.height), 0.6 * figure.headHeight);
    return figure;
}

runtime::Head headOf(const BuiltSubject& subject) {
    const runtime::Figure figure = figureOf(subject.poseAt(0), subject.bodyPointsAt(0));
    // A capsule stands in for a person, whose eyes are far above the visor. It is still given room for its width.
    const double eyeDrop =
        subject.character ? (figure.crown.y - figure.eyes.y) / figure.height : runtime::Head().eyeDrop;
    return {roundedForFile(eyeDrop), roundedForFile(figure.headRadius / figure.height)};
}

} // namespace railwright
