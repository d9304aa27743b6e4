// The rule "clipping": something comes between the eye and the near plane, or the eye is inside something.

#include "core/review/NearVolume.h"
#include "core/review/Screening.h"

namespace railwright {

namespace {

/// In a level, what has walls this near on all sides is taken for a block and not for a room.
constexpr double thickestWall = 2.5;

Finding moment(double start, double end, double gap, const std::string& object) {
    return {.rule = Rule::Clipping,
            .start = start,
            .end = end,
            .worstAt = (start + end) / 2,
            .value = gap,
            .gravity = -gap,
            .object = object};
}

std::optional<Finding> touchesOn(const Obstacles& obstacles, const runtime::Frame& from, const runtime::Frame& to) {
    const NearSweep sweep(from, to);
    std::optional<Finding> found;
    obstacles.forEachTriangleNear(
        sweep.centre(), sweep.reach(), [&](const Triangle& triangle, const Solid& solid, std::size_t object) {
            const bool throughout = found && found->start == from.time && found->end == to.time;
            if (throughout && (found->value == 0 || sweep.gapTo(triangle) >= found->value))
                return;
            if (const auto shares = sweep.touch(triangle)) {
                const Finding touch =
                    moment(std::lerp(from.time, to.time, shares->first), std::lerp(from.time, to.time, shares->second),
                           sweep.gapTo(triangle), solid.nameOf(object));
                if (found)
                    found->absorb(touch);
                else
                    found = touch;
            }
        });
    return found;
}

/// The name of the object that a point is inside, if any.
std::optional<std::string> objectRound(const Obstacles& obstacles, Vec3 point, double reach) {
    const Solid* solid = obstacles.solidRound(point, reach);
    if (solid == nullptr)
        return std::nullopt;
    const std::optional<Hit> wall = solid->cast({point, heading(1)});
    return wall ? wall->object : solid->name;
}

std::string faultOf(const Finding& finding) {
    if (finding.value == 0)
        return fmt::format("The camera passes through \"{}\"", finding.object);
    return fmt::format("The near plane cuts into \"{}\", which comes within {:.{}f} cm of the eye", finding.object,
                       finding.value * 100, finding.value < 0.001 ? 3 : 1);
}

} // namespace

std::vector<Finding> findClipping(const Screening& screening) {
    const Obstacles& obstacles = *screening.program.obstacles;
    const std::vector<runtime::Frame>& frames = screening.frames;
    std::vector<Finding> findings;
    std::optional<std::string> inside;
    const double gap = 1 / screening.take.fps;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        screening.progress.mayGoOn();
        const bool moves = screening.movesInto(index);
        const runtime::Frame& from = frames[moves ? index - 1 : index];
        const runtime::Frame& to = frames[index];
        const std::optional<Finding> touch = touchesOn(obstacles, from, to);

        // Deep inside a solid nothing touches. The eye can get there only by starting there or through a surface.
        if (inside && moves)
            note(findings, moment(from.time, touch ? touch->start : to.time, 0, *inside), gap);
        if (touch)
            note(findings, *touch, gap);
        const bool touched = moves && !findings.empty() && findings.back().end >= from.time && (touch || !inside);
        if (moves && !touched)
            continue;
        const bool crossed = touched && findings.back().value == 0;
        inside = touch && touch->end == to.time
                     ? std::nullopt
                     : objectRound(obstacles, to.position, crossed ? infinity : thickestWall);
        if (inside)
            note(findings, moment(touch ? touch->end : from.time, to.time, 0, *inside), gap);
    }

    for (Finding& finding : findings)
        finding.message = fmt::format("{}. {}.", faultOf(finding), adviceOnPath(screening.showingIn(finding)));
    return findings;
}

} // namespace railwright
