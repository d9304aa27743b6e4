#include "core/tools/draw/Drawing.h"

namespace railwright {

void drawGame(Overlay& overlay, const ToolContext& context, const GamePose& pose) {
    constexpr Colour colour = colours::pick;
    constexpr double radius = 0.35;
    const auto& subjects = context.project().subjects;
    const auto named = std::ranges::find(subjects, pose.subject, &Subject::name);
    const Vec3 top = worldUp * (named == subjects.end() ? Subject().height : (*named)->height);

    DrawList list;
    drawFrustum(list, pose.camera, 1, colour, 2);
    const auto onRing = [&](double angle) { return pose.position + heading(pose.yaw + angle) * radius; };
    for (int angle = 0; angle < 360; angle += 30) {
        list.line(onRing(angle), onRing(angle + 30), colour, 2);
        list.line(onRing(angle) + top, onRing(angle + 30) + top, colour, 2);
        if (angle % 90 == 0)
            list.line(onRing(angle), onRing(angle) + top, colour, 2);
    }
    for (const double side : {-60, 60})
        list.line(onRing(side), pose.position + heading(pose.yaw) * (2.5 * radius), colour, 2);

    for (const Line& line : list.lines)
        if (const auto from = context.view.project(line.from), to = context.view.project(line.to); from && to)
            overlay.figures.push_back({{*from, *to}, line.colour, line.width});
    for (const auto& [point, text] :
         {std::pair(pose.position + top, "Player in game"), {pose.camera.position, "Game camera"}})
        if (const std::optional<Pixel> at = context.view.project(point))
            overlay.labels.push_back({*at + Pixel{10, -26}, text, colour});
}

} // namespace railwright
