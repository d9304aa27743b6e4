// The rule "clipping": something comes between the eye and the near plane, or the eye is inside something.

#include "core/base/Parallel.h"
#include "core/check/measures/NearVolume.h"
#include "core/check/rules/Rules.h"

#include <set>
#include <utility>

namespace railwright {

namespace {

Finding moment(double start, double end, double gap, const std::string& object) {
    return {.rule = Rule::Clipping,
            .start = start,
            .end = end,
            .worstAt = (start + end) / 2,
            .value = gap,
            .magnitude = -gap,
            .object = object};
}

/// Finds where the near volume touches anything on its way from one frame to the next. `earlier` and `obstacles` are
/// the world in those two frames.
std::optional<Finding> touchesOn(const SceneSnapshot& earlier, const SceneSnapshot& obstacles,
                                 const runtime::Frame& from, const runtime::Frame& to) {
    constexpr double furthestMove =
        0.5; // The metres that something may move in a frame, and still be caught passing through.
    std::optional<Finding> found;
    const auto test = [&](const NearSweep& sweep, const Triangle& triangle, const PlacedModel& placed,
                          std::size_t index) {
        const bool throughout = found && found->start == from.time && found->end == to.time;
        if (throughout && (found->value == 0 || sweep.gapTo(triangle) >= found->value))
            return;
        if (const auto shares = sweep.touch(triangle)) {
            const Finding touch =
                moment(std::lerp(from.time, to.time, shares->first), std::lerp(from.time, to.time, shares->second),
                       sweep.gapTo(triangle), placed.nameOf(placed.model->mesh().objectOf(index)));
            if (found)
                found->merge(touch);
            else
                found = touch;
        }
    };
    const NearSweep sweep(from, to);
    obstacles.forEachTriangleNear(sweep.centre(), sweep.reach(), Surfaces::Clipping,
                                  [&](const Triangle& triangle, const PlacedModel& placed, std::size_t index) {
                                      if (!placed.moves)
                                          test(sweep, triangle, placed, index);
                                  });
    if (obstacles.moving().empty())
        return found;

    // A moving triangle is tested where it ends up, against the camera's move as the triangle sees it.
    SceneSnapshot()
        .with(obstacles.moving())
        .forEachTriangleNear(
            sweep.centre(), sweep.reach() + furthestMove, Surfaces::Clipping,
            [&](const Triangle& triangle, const PlacedModel& placed, std::size_t index) {
                const auto before = std::ranges::find_if(earlier.moving(), [&](const PlacedModel& other) {
                    return other.owner == placed.owner && other.model == placed.model;
                });
                const auto middleOf = [](const Triangle& corners) {
                    return (corners[0] + corners[1] + corners[2]) / 3;
                };
                const Vec3 moved = before != earlier.moving().end()
                                       ? middleOf(triangle) - middleOf(before->triangleAt(index))
                                       : Vec3();
                runtime::Frame carried = from;
                if (length(moved) < furthestMove + distance(from.position, to.position)) // Anything faster has jumped.
                    carried.position += moved;
                if (distance(nearestOn(triangle, to.position), to.position) <=
                    distance(carried.position, to.position) + sweep.reach())
                    test(NearSweep(carried, to), triangle, placed, index);
            });
    return found;
}

/// Returns what the near volume touches on its way into each frame, or null where it touches nothing.
std::vector<std::unique_ptr<Finding>> touchesIn(const CheckContext& context) {
    constexpr std::size_t framesInBatch = 256;
    std::vector<std::unique_ptr<Finding>> touches(context.frames.size());
    forBatchesInParallel(touches.size(), framesInBatch, [&](std::size_t first, std::size_t end) {
        context.progress.throwIfCancelled();
        SceneSnapshot obstacles = first > 0 ? context.obstaclesIn(first - 1) : SceneSnapshot();
        for (std::size_t index = first; index < end; ++index) {
            const bool moves = context.movesInto(index);
            const SceneSnapshot earlier = std::exchange(obstacles, context.obstaclesIn(index));
            if (const std::optional<Finding> touch =
                    touchesOn(moves ? earlier : obstacles, obstacles, context.frames[moves ? index - 1 : index],
                              context.frames[index]))
                touches[index] = std::make_unique<Finding>(*touch);
        }
    });
    return touches;
}

/// Follows the eye through the objects that it passes into.
class Passage {
public:
    void note(const Finding& touch) {
        if (touch.value == 0)
            m_entered.insert(touch.object);
    }

    /// Returns the object that the eye is inside. If it has just `crossed` a surface, that object may be of any size.
    [[nodiscard]] std::optional<std::string> objectAround(Vec3 eye, const SceneSnapshot& obstacles, bool crossed) {
        std::optional<std::string> object = enclosingObject(obstacles, eye, crossed ? infinity : thickestWall);
        if (object || !crossed)
            return object;
        // Where solids overlap, the eye sees the front of one from within another, so each is also tested alone.
        std::erase_if(m_entered, [&](const std::string& name) {
            return !obstacles.isInsideObject(eye, name, Surfaces::Clipping);
        });
        return m_entered.empty() ? std::nullopt : std::optional(*m_entered.begin());
    }

private:
    std::set<std::string> m_entered;
};

std::string faultOf(const Finding& finding) {
    if (finding.value == 0)
        return fmt::format("The camera passes through \"{}\"", finding.object);
    return fmt::format("The near plane cuts into \"{}\", which comes within {:.{}f} cm of the eye", finding.object,
                       finding.value * 100, finding.value < 0.001 ? 3 : 1);
}

} // namespace

std::vector<Finding> findClipping(const CheckContext& context) {
    if (context.program.scenery->instances().empty() && !context.program.solids)
        return {};
    const std::vector<runtime::Frame>& frames = context.frames;
    std::vector<Finding> findings;
    std::optional<std::string> inside;
    Passage passage;
    const double gap = 1 / context.take.fps;
    const std::vector<std::unique_ptr<Finding>> touches = touchesIn(context);
    for (std::size_t index = 0; index < frames.size(); ++index) {
        context.progress.throwIfCancelled();
        const bool moves = context.movesInto(index);
        const runtime::Frame& from = frames[moves ? index - 1 : index];
        const runtime::Frame& to = frames[index];
        const std::unique_ptr<Finding>& touch = touches[index];

        // Deep inside an object, no surface touches the near volume. The eye can get there only by starting inside or
        // by passing through a surface.
        const double untouchedUntil = touch ? touch->start : to.time;
        if (inside && moves)
            addOrMerge(findings, moment(from.time, untouchedUntil, 0, *inside), gap);
        if (touch) {
            addOrMerge(findings, *touch, gap);
            passage.note(*touch);
        }
        const bool touched = moves && !findings.empty() && findings.back().end >= from.time && (touch || !inside);
        if (moves && !touched)
            continue;
        const bool crossed = touched && findings.back().value == 0;
        inside = touch && touch->end == to.time
                     ? std::nullopt
                     : passage.objectAround(to.position, context.obstaclesIn(index), crossed);
        if (inside)
            addOrMerge(findings, moment(touch ? touch->end : from.time, to.time, 0, *inside), gap);
    }

    for (Finding& finding : findings)
        finding.message = fmt::format("{}. {}.", faultOf(finding), adviceOnPath(context.onScreenIn(finding)));
    return findings;
}

} // namespace railwright
