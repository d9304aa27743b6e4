#include "core/rail/BuiltRail.h"

#include "core/base/Error.h"
#include "core/rail/Bearings.h"
#include "core/rail/Channels.h"
#include "core/rail/CornerTurns.h"
#include "core/rail/Shape.h"

#include <numeric>

namespace railwright {

namespace {

/// Builds the table that gives a piece for each even step of distance. A piece fills every step from the first one
/// after its start, until a later piece takes over.
std::vector<std::uint32_t> bucketsOf(const runtime::Rail& tables, const ArcLengthFits& fits) {
    const std::size_t pieces = tables.pieces.size();
    // With more steps than pieces, a lookup seldom has to search. On a very long rail the extra steps would only crowd
    // the cache.
    const std::size_t steps = std::max(pieces, std::min<std::size_t>(4 * pieces, 100'000));
    const double stepsInMetre = tables.length > 0 ? static_cast<double>(steps) / tables.length * (1 + 1e-12) : 0;
    std::vector<std::uint32_t> buckets(steps + 1);
    for (std::size_t segment = 0; segment < fits.lengths.size(); ++segment) {
        for (std::size_t piece = fits.firstPieces[segment]; piece < fits.firstPieces[segment + 1]; ++piece) {
            const auto step =
                static_cast<std::uint32_t>((fits.distances[segment] + fits.offsets[piece]) * stepsInMetre);
            buckets[std::min<std::size_t>(step + 1, steps)] = static_cast<std::uint32_t>(piece);
        }
    }
    std::inclusive_scan(buckets.begin(), buckets.end(), buckets.begin(),
                        [](std::uint32_t a, std::uint32_t b) { return std::max(a, b); });
    return buckets;
}

std::vector<runtime::Box> boxesOf(const std::vector<runtime::Segment>& segments) {
    const std::size_t count = segments.size();
    std::vector<runtime::Box> boxes(2 * count);
    for (std::size_t node = 2 * count - 1; node > 0; --node) {
        Bounds bounds;
        if (node >= count) {
            // A cubic lies within the convex hull of its Bezier control points.
            const auto& [a, b, c, d] = segments[node - count];
            for (const Vec3 control : {a, a + b / 3, a + (b * 2 + c) / 3, a + b + c + d})
                bounds.add(control);
        } else {
            for (const runtime::Box& child : {boxes[2 * node], boxes[2 * node + 1]})
                bounds.add(Bounds{child.low, child.high});
        }
        boxes[node] = {bounds.low, bounds.high};
    }
    return boxes;
}

void addTiming(BuiltRail& built, const Rail& rail) {
    Timing timing = timingOf(rail, built.knots, built.tables, built.fits);
    for (const Channel& channel : channels)
        built.tables.*channel.curve = curveOf(channel, rail, timing);
    built.tables.duration = timing.duration;
    built.tables.timing = std::move(timing.curve);
    built.arrivals = std::move(timing.arrivals);
    built.eases = timing.eases;
    built.tables.turns = cornerTurnsOf(rail, built.tables, built.arrivals, built.turnRate);
}

Rail untimed(Rail rail) {
    for (Point& point : rail.points) {
        point.time.reset();
        point.hold = 0;
    }
    return rail;
}

} // namespace

std::size_t BuiltRail::indexAfter(std::size_t segment) const {
    const auto next = std::ranges::upper_bound(knots, segment);
    return std::min(static_cast<std::size_t>(next - knots.begin()), knots.size() - (source->guided() ? 1 : 0));
}

BuiltRail buildRail(Shared<Rail> rail, const BuiltRail* earlier, std::optional<double> turnRate) {
    BuiltRail built{.source = std::move(rail)};
    runtime::Rail& tables = built.tables;
    const BuiltRail none;
    const BuiltRail& before = earlier != nullptr ? *earlier : none;
    built.turnRate = turnRate.value_or(before.turnRate);
    try {
        Shape shape = shapeOf(*built.source);
        built.knots = std::move(shape.knots);
        tables.closed = built.source->closed;
        tables.pace = built.source->pace == Pace::Segment ? runtime::Pace::Segment : runtime::Pace::Distance;
        tables.segments = std::move(shape.segments);
        built.fits = fitPieces(tables, before.tables, before.fits);
        tables.buckets = bucketsOf(tables, built.fits);
        tables.boxes = boxesOf(tables.segments);
        tables.bearings = bearingsOf(tables, built.fits);
        addTiming(built, *built.source);
    } catch (const Error& error) {
        built.problem = error.cause();
        if (built.hasShape())
            addTiming(built, untimed(*built.source));
    }
    return built;
}

} // namespace railwright
