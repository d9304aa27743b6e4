#include "core/rail/BuiltRail.h"

#include "core/base/Error.h"
#include "core/rail/Bearings.h"
#include "core/rail/Channels.h"
#include "core/rail/Shape.h"

#include <numeric>

namespace railwright {

namespace {

bool same(const runtime::Segment& one, const runtime::Segment& other) {
    return one.a == other.a && one.b == other.b && one.c == other.c && one.d == other.d;
}

/// An unchanged segment is where it was, counting either from the start or, after an insertion, from the end.
List<SegmentFit> fitsOf(const std::vector<runtime::Segment>& segments, const List<SegmentFit>& earlier) {
    List<SegmentFit> fits;
    fits.reserve(segments.size());
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const auto kept = [&](std::size_t at) {
            return at < earlier.size() && same(earlier[at]->segment, segments[index]);
        };
        const std::size_t shifted = index + earlier.size() - segments.size();
        if (kept(index) || kept(shifted))
            fits.push_back(earlier[kept(index) ? index : shifted]);
        else
            fits.push_back(share(fitSegment(segments[index])));
    }
    return fits;
}

/// Lays the fits end to end, and returns the distance to each knot.
std::vector<double> layPieces(runtime::Rail& tables, const List<SegmentFit>& fits) {
    std::vector<double> knotDistances{0};
    tables.pieces.reserve(std::transform_reduce(fits.begin(), fits.end(), std::size_t{0}, std::plus(),
                                                [](const auto& fit) { return fit->pieces.size(); }));
    for (std::uint32_t segment = 0; segment < fits.size(); ++segment) {
        for (const runtime::Piece& piece : fits[segment]->pieces)
            tables.pieces.push_back({tables.length + piece.start, piece.perMetre, piece.coefficients, segment});
        tables.length += fits[segment]->length;
        knotDistances.push_back(tables.length);
    }
    return knotDistances;
}

/// Each piece is the one at every step from the first after its start, until a later piece's first.
std::vector<std::uint32_t> bucketsOf(const runtime::Rail& tables) {
    const std::size_t steps = tables.pieces.size();
    const double stepsInMetre = tables.length > 0 ? static_cast<double>(steps) / tables.length * (1 + 1e-12) : 0;
    std::vector<std::uint32_t> buckets(steps + 1);
    for (std::uint32_t piece = 1; piece < steps; ++piece)
        buckets[std::min(static_cast<std::size_t>(tables.pieces[piece].start * stepsInMetre) + 1, steps)] = piece;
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
            // A cubic lies within its Bezier control points.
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

void addTiming(BuiltRail& built, const Rail& rail, const std::vector<double>& knotDistances) {
    Timing timing = timingOf(rail, built.knots, knotDistances);
    for (const Channel& channel : channels)
        built.tables.*channel.curve = curveOf(channel, rail, timing);
    built.tables.duration = timing.duration;
    built.tables.timing = std::move(timing.curve);
    built.arrivals = std::move(timing.arrivals);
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

BuiltRail buildRail(Shared<Rail> rail, const BuiltRail* earlier) {
    BuiltRail built{.source = std::move(rail)};
    runtime::Rail& tables = built.tables;
    std::vector<double> knotDistances;
    try {
        Shape shape = shapeOf(*built.source);
        built.fits = fitsOf(shape.segments, earlier != nullptr ? earlier->fits : built.fits);
        built.knots = std::move(shape.knots);
        tables.closed = built.source->closed;
        tables.pace = built.source->pace;
        tables.segments = std::move(shape.segments);
        knotDistances = layPieces(tables, built.fits);
        tables.buckets = bucketsOf(tables);
        tables.boxes = boxesOf(tables.segments);
        std::vector<std::span<const Carried>> ups(built.fits.size());
        std::ranges::transform(built.fits, ups.begin(), [](const auto& fit) { return std::span(fit->ups); });
        tables.bearings = bearingsOf(tables, ups);
        addTiming(built, *built.source, knotDistances);
    } catch (const Error& error) {
        built.problem = error.cause();
        if (built.hasShape())
            addTiming(built, untimed(*built.source), knotDistances);
    }
    return built;
}

} // namespace railwright
