#include "core/survey/reach/StandingRoom.h"

namespace railwright {

/// The part of one triangle that lies in one square.
struct StandingRoom::Piece {
    Square square;
    std::int16_t moment = FloorCell::still;
    bool facesUp = true;
    double area = 0;
    Vec3 point; ///< The square's middle if that is on the piece, or else the piece's own middle.
};

namespace {

/// A convex polygon, with room for a triangle that has been cut by the four sides of a square.
struct Polygon {
    std::array<Vec3, 8> corners;
    std::size_t count = 0;

    /// The part that lies on the positive side of `at` along an axis, or with a `side` of -1 on the negative side.
    [[nodiscard]] Polygon cut(double Vec3::* axis, double at, double side) const {
        Polygon kept;
        for (std::size_t index = 0; index < count && kept.count + 2 <= corners.size(); ++index) {
            const Vec3 from = corners[index];
            const Vec3 to = corners[(index + 1) % count];
            const double before = (from.*axis - at) * side;
            const double after = (to.*axis - at) * side;
            if (before >= 0)
                kept.corners[kept.count++] = from;
            if (before * after < 0)
                kept.corners[kept.count++] = lerp(from, to, before / (before - after));
        }
        return kept;
    }

    [[nodiscard]] Polygon around(double Vec3::* axis, Vec3 middle, double width) const {
        return cut(axis, middle.*axis - width / 2, 1).cut(axis, middle.*axis + width / 2, -1);
    }

    /// The area as seen from above.
    [[nodiscard]] double area() const {
        double twice = 0;
        for (std::size_t index = 2; index < count; ++index)
            twice += cross(corners[index - 1] - corners[0], corners[index] - corners[0]).y;
        return std::abs(twice) / 2;
    }

    [[nodiscard]] Vec3 middle() const {
        Vec3 sum;
        for (std::size_t index = 0; index < count; ++index)
            sum += corners[index];
        return sum / static_cast<double>(count);
    }
};

Bounds boundsOf(const Triangle& triangle) {
    Bounds bounds;
    for (const Vec3 corner : triangle)
        bounds.add(corner);
    return bounds;
}

} // namespace

StandingRoom::StandingRoom(const Player& player, const Moments& moments)
    : m_player(player), m_moments(moments), m_capsule(player.capsule()), m_tree(gatherFloors()) {}

std::vector<Bounds> StandingRoom::gatherFloors() {
    std::vector<Bounds> boxes;
    const auto add = [&](const PlacedModel& placed, int moment) {
        const Mesh& mesh = placed.model->mesh();
        for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
            const Triangle corners = placed.triangleAt(index);
            const Vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
            // Either side of a face can be stood on, as either side collides.
            if (!placed.filterFor(Surfaces::Colliding).accepts(mesh, index) ||
                std::abs(unit(normal).y) <= m_capsule.steepest())
                continue;
            m_floors.push_back({corners, static_cast<std::int16_t>(moment), normal.y > 0});
            m_bounds.add(boxes.emplace_back(boundsOf(corners)));
            m_area += moment <= 0 ? std::abs(normal.y) / 2 : 0;
        }
    };
    for (const PlacedModel& placed : m_player.scenery->still().models())
        add(placed, FloorCell::still);
    for (int moment = 0; moment < m_moments.count(); ++moment)
        for (const PlacedModel& placed : m_moments.world(moment).moving())
            add(placed, moment);
    return boxes;
}

void StandingRoom::addPieces(std::vector<Piece>& pieces, const Floor& floor, const FloorGrid& grid, Square tile) const {
    constexpr int side = FloorGrid::tileSide;
    const Vec3 first = grid.middleOf({tile.x * side, tile.z * side}, 0);
    const Vec3 last = grid.middleOf({tile.x * side + side - 1, tile.z * side + side - 1}, 0);
    const auto squareNearest = [&](Vec3 point) {
        return grid.squareOf({std::clamp(point.x, first.x, last.x), 0, std::clamp(point.z, first.z, last.z)});
    };
    const Bounds bounds = boundsOf(floor.corners);
    const Square low = squareNearest(bounds.low);
    const Square high = squareNearest(bounds.high);
    const Polygon whole{{floor.corners[0], floor.corners[1], floor.corners[2]}, 3};
    for (int z = low.z; z <= high.z; ++z) {
        const Polygon row = whole.around(&Vec3::z, grid.middleOf({0, z}, 0), grid.spacing);
        for (int x = low.x; x <= high.x && row.count > 2; ++x) {
            const Ray down{grid.middleOf({x, z}, bounds.high.y + 1), -worldUp};
            const Polygon piece = row.around(&Vec3::x, down.origin, grid.spacing);
            if (piece.area() < 1e-6 * grid.spacing * grid.spacing)
                continue;
            const std::optional<double> hit = castOnto(floor.corners, down);
            pieces.push_back({{x, z}, floor.moment, floor.facesUp, piece.area(), hit ? down.at(*hit) : piece.middle()});
        }
    }
}

std::optional<Vec3> StandingRoom::standAt(const SceneSnapshot& world, Vec3 point) const {
    const auto onFloor = [&](Vec3 feet) -> std::optional<Vec3> {
        const double floor = world.floorBelow(feet + worldUp * m_capsule.step).value_or(-infinity);
        return floor > feet.y - m_capsule.step ? std::optional(Vec3{feet.x, floor, feet.z}) : std::nullopt;
    };
    std::optional<Vec3> feet = onFloor(point);
    for (int round = 0; round < 3 && feet; ++round) {
        const std::optional<Vec3> clear = m_capsule.clearOfWalls(world, *feet);
        if (clear == feet)
            return feet;
        feet = clear ? onFloor(*clear) : std::nullopt;
    }
    return std::nullopt;
}

std::optional<FloorCell> StandingRoom::cellOf(std::span<Piece> pieces, const FloorGrid& grid) const {
    constexpr std::size_t mostPiecesTried = 4;
    FloorCell cell{.square = pieces[0].square, .moment = pieces[0].moment};
    const SceneSnapshot& world =
        cell.moment == FloorCell::still ? m_player.scenery->still() : m_moments.world(cell.moment);
    std::array<double, 2> areas{}; // Of what faces down, and of what faces up.
    for (const Piece& piece : pieces)
        areas.at(piece.facesUp ? 1 : 0) += piece.area;
    const double square = grid.spacing * grid.spacing;
    const double area = std::min(areas[1] > 0 ? areas[1] : areas[0], square);
    cell.facesUp = areas[1] > 0;
    cell.area = cell.moment > 0 ? 0 : static_cast<float>(area);
    cell.time = static_cast<float>(m_moments.timeOf(std::max<int>(cell.moment, 0)));

    const Vec3 middle = grid.middleOf(cell.square, pieces.back().point.y);
    std::ranges::stable_sort(pieces, {}, [&](const Piece& piece) { return distance(piece.point, middle); });
    const auto standsAt = [&](Vec3 point) {
        const std::optional<Vec3> feet = standAt(world, point);
        if (!feet || grid.squareOf(*feet) != cell.square ||
            (cell.moment != FloorCell::still && !cell.facesUp &&
             world.encloses(*feet + worldUp * m_capsule.waist(), infinity)))
            return false;
        cell.position = *feet;
        cell.open = area > 0.999 * square && m_capsule.isInTheOpen(world, *feet, 0.6 * grid.spacing);
        return true;
    };
    if (std::ranges::any_of(pieces.first(std::min(pieces.size(), mostPiecesTried)), standsAt, &Piece::point))
        return cell;
    // A narrow gap may have room only at the side of the square.
    for (int yaw = 0; yaw < 360 && cell.facesUp; yaw += 45)
        if (standsAt(middle + heading(yaw) * (0.45 * grid.spacing)))
            return cell;
    return std::nullopt;
}

std::vector<FloorCell> StandingRoom::cellsOf(const FloorGrid& grid, Square tile) const {
    const double width = FloorGrid::tileSide * grid.spacing;
    const Vec3 low = grid.origin + Vec3{tile.x * width, 0, tile.z * width};
    std::vector<Piece> pieces;
    m_tree.forEach(
        [&](const Bounds& box) {
            return box.high.x >= low.x && box.high.z >= low.z && box.low.x <= low.x + width &&
                   box.low.z <= low.z + width;
        },
        [&](std::size_t floor) { addPieces(pieces, m_floors[floor], grid, tile); });
    std::ranges::stable_sort(pieces, {},
                             [](const Piece& piece) { return std::tie(piece.square, piece.moment, piece.point.y); });

    // The pieces of a square are one floor if each is within a step of the highest.
    std::vector<FloorCell> cells;
    for (auto end = pieces.end(); end != pieces.begin();) {
        const Piece top = *(end - 1);
        auto first = end - 1;
        while (first != pieces.begin() && (first - 1)->square == top.square && (first - 1)->moment == top.moment &&
               (first - 1)->point.y >= top.point.y - m_capsule.step)
            --first;
        const std::optional<FloorCell> cell = cellOf({first, end}, grid);
        // A player who is put on a low floor may be pushed up on to the one that was found before it.
        if (cell && (cells.empty() || cells.back().square != cell->square || cells.back().moment != cell->moment ||
                     std::abs(cells.back().position.y - cell->position.y) > m_capsule.step / 2))
            cells.push_back(*cell);
        end = first;
    }
    std::ranges::reverse(cells);
    return cells;
}

} // namespace railwright
