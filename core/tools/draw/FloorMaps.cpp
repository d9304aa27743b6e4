#include "core/survey/MapColours.h"
#include "core/tools/draw/Drawing.h"

#include <ranges>

namespace railwright {

namespace {

/// Colours squares of a floor with as few lines as it can. Each is a run of squares along x that are level and have one
/// colour.
struct FloorStrips {
    std::optional<double> cutaway;
    std::vector<Line> strips;

    void add(Vec3 middle, double side, Colour colour, double breadth) {
        constexpr std::size_t floorsInSquare = 3;
        const Vec3 from = middle + Vec3{-side / 2, 0.03, 0};
        const auto recent = strips | std::views::reverse | std::views::take(floorsInSquare);
        const auto before = std::ranges::find_if(
            recent, [&](const Line& strip) { return strip.colour == colour && distance(strip.to, from) < 0.02; });
        if (before != recent.end())
            before->to.x += side;
        else if (middle.y <= cutaway.value_or(infinity))
            strips.push_back({from, from + Vec3{side, 0, 0}, colour, static_cast<float>(-breadth)});
    }
};

} // namespace

std::vector<Line> mapOf(const Project& project, const Survey& survey, std::optional<double> cutaway) {
    const WalkableArea& floor = *survey.floor;
    FloorStrips map{cutaway};
    const std::vector<Colour> colours = mapColours(project, survey);
    for (std::size_t index = 0; index < colours.size(); ++index)
        if (const FloorCell& cell = floor.cells[index]; cell.moment <= 0)
            map.add(floor.grid.middleOf(cell.square, cell.position.y), floor.grid.spacing, colours[index],
                    floor.grid.spacing);
    for (const UnreachedFloor& part : floor.unreached) // Stripes show on a grey level too.
        map.add(part.position, part.side, colourOfUnreached.faded(0.8), part.side / 2);
    return std::move(map.strips);
}

std::vector<Line> mapOf(const FloorTrial& trial, std::optional<double> cutaway) {
    constexpr Colour playing = Colour::of(0x4cc98a);
    const double side = trial.grid.spacing;
    FloorStrips map{cutaway};
    for (const FloorTrial::Spot& spot : trial.spots)
        map.add(trial.grid.middleOf(trial.grid.squareOf(spot.position), spot.position.y), side,
                spot.failed == 0 ? playing.faded(0.4) : colourOfSeverity(spot.failed == spot.tried).faded(0.8), side);
    for (const FloorTrial::Spot& spot : trial.spots)
        if (const Vec3 from = spot.position + worldUp * 0.08; spot.failed > 0 && from.y <= cutaway.value_or(infinity))
            map.strips.push_back({from, from + heading(spot.failingYaw) * (side / 2), colours::outline, 2});
    return std::move(map.strips);
}

} // namespace railwright
