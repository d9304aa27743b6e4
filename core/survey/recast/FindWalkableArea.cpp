#include "core/base/Error.h"
#include "core/survey/WalkableArea.h"
#include "core/survey/recast/Heightfield.h"
#include <deque>
#include <fmt/format.h>
#include <utility>

namespace railwright {

namespace {

using Span = Heightfield::Span;

/// Spreads from the start over a heightfield, and gathers its spans into cells.
class Flood {
public:
    /// `corner` is the column and the row of the square at the heightfield's low corner.
    Flood(const SceneSnapshot& world, const Heightfield& field, double height, const Movement& movement, double spacing,
          int spansInSide, std::array<int, 2> corner)
        : m_world(world), m_field(field), m_height(height), m_movement(movement), m_spansInSide(spansInSide),
          m_corner(corner), m_cellOf(field.spanCount(), unvisited), m_result{spacing} {}

    /// The span nearest to the start that a player can stand on, within a few radii.
    [[nodiscard]] std::optional<Span> spanAt(Vec3 start) {
        for (int ring = 0; ring < 4; ++ring)
            for (int yaw = 0; yaw < 360; yaw += 45)
                if (const std::optional<Span> span =
                        m_field.spanBelow(start + worldUp * (m_height / 2) + heading(yaw) * (ring * radius()));
                    span && hasRoom(*span))
                    return span;
        return std::nullopt;
    }

    /// Returns nothing if the player can reach the border of the heightfield.
    [[nodiscard]] std::optional<WalkableArea> from(Span start, const Progress& progress) && {
        m_exits.push_back({start, 0});
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
        for (std::size_t done = 0; done < m_exits.size(); ++done) {
            progress.throwIfCancelled();
            const auto [span, source] = m_exits[done];
            if (m_cellOf[span.index] == unvisited && !addCell(span))
                return std::nullopt;
            if (std::vector<CellIndex>& next = m_result.cells[source].next;
                source != m_cellOf[span.index] && std::ranges::count(next, m_cellOf[span.index]) == 0)
                next.push_back(m_cellOf[span.index]);
        }
        return std::move(m_result);
    }

private:
    static constexpr CellIndex unvisited = std::numeric_limits<CellIndex>::max();
    static constexpr CellIndex blocked = unvisited - 1;

    /// A span that the player can get to from a cell.
    struct Exit {
        Span to;
        CellIndex from = 0;
    };

    [[nodiscard]] double radius() const { return m_movement.radiusFor(m_height); }
    [[nodiscard]] double stepHeight() const { return m_movement.stepFor(m_height); }
    [[nodiscard]] double spanWidth() const { return m_result.spacing / m_spansInSide; }

    /// Recast keeps away from ledges as well as walls. A player can stand at a ledge, so the level itself is asked
    /// there.
    bool hasRoom(Span span) {
        if (m_cellOf[span.index] != unvisited || m_field.isInTheOpen(span))
            return m_cellOf[span.index] != blocked;
        for (const double share : {0.0, 0.5, 1.0})
            if (const double height = std::lerp(stepHeight() + radius(), m_height - 1.2 * radius(), share);
                m_world.nearest(m_field.positionOf(span) + worldUp * height, radius()))
                m_cellOf[span.index] = blocked;
        return m_cellOf[span.index] != blocked;
    }

    /// Where the player lands after walking off a ledge, if there is a floor below.
    [[nodiscard]] std::optional<Span> dropFrom(Span span, int direction) {
        const Vec3 hip = m_field.positionOf(span) + worldUp * (stepHeight() + radius());
        const Vec3 beyond = hip + Heightfield::wayOf(direction) * (radius() + 2 * spanWidth());
        const std::optional<Span> landing = m_field.spanBelow(beyond);
        if (!landing || m_field.positionOf(*landing).y > m_field.positionOf(span).y - stepHeight())
            return std::nullopt;
        const bool falls =
            !m_world.sweep(hip, beyond, 0.9 * radius()) &&
            !m_world.sweep(beyond, m_field.positionOf(*landing) + worldUp * (m_height / 2), 0.9 * radius());
        return falls && hasRoom(*landing) ? landing : std::nullopt;
    }

    /// Adds the cell of all the spans that are joined to `first` within its square. Returns false at the border.
    bool addCell(Span first) {
        const auto index = static_cast<CellIndex>(m_result.cells.size());
        const auto squareOf = [&](Span span) { return std::pair(span.x / m_spansInSide, span.z / m_spansInSide); };
        FloorCell cell{.x = m_corner[0] + squareOf(first).first, .z = m_corner[1] + squareOf(first).second};
        const Vec3 middle = Vec3{cell.x + 0.5, 0, cell.z + 0.5} * m_result.spacing;
        double least = infinity;
        m_cellOf[first.index] = index;
        for (m_open = {first}; !m_open.empty();) {
            const Span span = m_open.back();
            m_open.pop_back();
            if (m_field.isOnBorder(span))
                return false;
            cell.area += spanWidth() * spanWidth();
            const Vec3 position = m_field.positionOf(span);
            if (const double gap = length(across(position - middle, worldUp)); gap < least)
                std::tie(least, cell.position) = std::pair(gap, position);
            for (int direction = 0; direction < 4; ++direction) {
                const std::optional<Span> step = m_field.stepFrom(span, direction);
                const std::optional<Span> next = step ? step : dropFrom(span, direction);
                if (!next || !hasRoom(*next))
                    continue;
                if (!step || squareOf(*next) != squareOf(first))
                    m_exits.push_back({*next, index});
                else if (std::exchange(m_cellOf[next->index], index) == unvisited)
                    m_open.push_back(*next);
            }
        }
        const double floor = m_world.floorBelow(cell.position + worldUp * radius()).value_or(-infinity);
        cell.position.y = floor > cell.position.y - stepHeight() ? floor : cell.position.y;
        m_result.cells.push_back(std::move(cell));
        return true;
    }

    const SceneSnapshot& m_world;
    const Heightfield& m_field;
    double m_height;
    Movement m_movement;
    int m_spansInSide;
    std::array<int, 2> m_corner;
    std::vector<CellIndex> m_cellOf; ///< For each span.
    std::vector<Span> m_open;
    std::deque<Exit> m_exits;
    WalkableArea m_result;
};

void measureClearances(WalkableArea& floor) {
    for (int round = 0; round < 3; ++round) {
        for (CellIndex cell = 0; cell < floor.cells.size(); ++cell) {
            const auto isClear = [&](int x, int z) {
                const std::optional<CellIndex> next = floor.neighbour(cell, x, z);
                return next && floor.cells[*next].clearance >= round;
            };
            if (floor.cells[cell].clearance == round && isClear(1, 0) && isClear(-1, 0) && isClear(0, 1) &&
                isClear(0, -1))
                floor.cells[cell].clearance = round + 1;
        }
    }
}

} // namespace

bool canFindWalkableArea() {
    return true;
}

WalkableArea findWalkableArea(const SceneSnapshot& world, const runtime::SubjectPose& start, const Movement& movement,
                              double spacing, const Progress& progress) {
    // Recast numbers its spans in 24 bits, and a level may have several floors in a column.
    constexpr double mostSpansFromStart = 1400;
    const auto spansInSide =
        static_cast<int>(std::min(std::ceil(spacing / (0.6 * movement.radiusFor(start.height))), mostSpansFromStart));
    const double cell = spacing / spansInSide;
    Bounds level;
    level.add(start.position);
    for (const PlacedModel& placed : world.models())
        level.add(placed.bounds());

    // A level may be far larger than the part that is played, so the search starts with the part round the start.
    for (const double reach : {mostSpansFromStart * cell / 4, mostSpansFromStart * cell}) {
        Bounds region{level.low - worldUp * start.height, level.high + worldUp * start.height};
        for (const auto axis : {&Vec3::x, &Vec3::z}) {
            region.low.*axis =
                spacing * (std::floor(std::max(level.low.*axis, start.position.*axis - reach) / spacing) - 1);
            region.high.*axis =
                spacing * (std::ceil(std::min(level.high.*axis, start.position.*axis + reach) / spacing) + 1);
        }
        region.low.y = std::max(region.low.y, start.position.y - 200 * start.height);
        region.high.y = std::min(region.high.y, start.position.y + 200 * start.height);
        const Heightfield field(world, region, cell, start.height, movement, progress);
        Flood flood(world, field, start.height, movement, spacing, spansInSide,
                    {static_cast<int>(std::lround(region.low.x / spacing)),
                     static_cast<int>(std::lround(region.low.z / spacing))});
        const std::optional<Span> first = flood.spanAt(start.position);
        if (!first)
            throw Error("the player does not start on a floor with room to stand. Put it on a level or a prop");
        if (std::optional<WalkableArea> floor = std::move(flood).from(*first, progress)) {
            measureClearances(*floor);
            return std::move(*floor);
        }
    }
    throw Error(fmt::format("the player can walk further than {:.0f} m from its start along x or z, which is the limit "
                            "of a survey. Fence the playable area in with props",
                            mostSpansFromStart * cell));
}

} // namespace railwright
