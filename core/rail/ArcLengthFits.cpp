#include "core/rail/ArcLengthFits.h"
#include "core/base/Parallel.h"

#include "core/rail/SegmentFit.h"

namespace railwright {

namespace {

bool same(const runtime::Segment& one, const runtime::Segment& other) {
    return one.a == other.a && one.b == other.b && one.c == other.c && one.d == other.d;
}

template <class T>
void extend(std::vector<T>& list, std::span<const T> more) {
    list.insert(list.end(), more.begin(), more.end());
}

/// Returns the index that a segment had in the earlier rail, if it is unchanged. Such a segment keeps its index,
/// counted either from the start or, after an insertion, from the end.
std::optional<std::size_t> earlierIndex(const runtime::Rail& tables, const runtime::Rail& earlier,
                                        std::size_t segment) {
    for (const std::size_t index : {segment, segment + earlier.segments.size() - tables.segments.size()})
        if (index < earlier.segments.size() && same(earlier.segments[index], tables.segments[segment]))
            return index;
    return std::nullopt;
}

struct FreshFit {
    SegmentFit fit;
    std::vector<TransportedFrame> ups;
};

/// Fits the run of changed segments that starts at `first`, or a few thousand of them, and returns the last one first.
std::vector<FreshFit> fitChangedFrom(const runtime::Rail& tables, const runtime::Rail& earlier, std::size_t first) {
    constexpr std::size_t mostAtOnce = 4096;
    constexpr std::size_t segmentsInBatch = 128;
    std::size_t count = 1;
    while (count < std::min(tables.segments.size() - first, mostAtOnce) &&
           !earlierIndex(tables, earlier, first + count))
        ++count;
    std::vector<FreshFit> fresh(count);
    forBatchesInParallel(count, segmentsInBatch, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            auto& [fit, ups] = fresh[count - 1 - index];
            fit = fitSegment(tables.segments[first + index]);
            ups = transportAlong(fit.segment, fit.pieces);
        }
    });
    return fresh;
}

} // namespace

ArcLengthFits fitPieces(runtime::Rail& tables, const runtime::Rail& earlier, const ArcLengthFits& earlierFits) {
    constexpr std::size_t spare = 256; // How many pieces an edit may add before the lists must reallocate.
    ArcLengthFits fits;
    tables.pieces.reserve(earlier.pieces.size() + spare);
    fits.offsets.reserve(earlier.pieces.size() + spare);
    fits.ups.reserve(earlierFits.ups.size() + spare);

    std::vector<FreshFit> fresh;
    for (std::uint32_t segment = 0; segment < tables.segments.size(); ++segment) {
        if (const std::optional<std::size_t> found = earlierIndex(tables, earlier, segment)) {
            const std::size_t was = *found;
            const std::size_t first = earlierFits.firstPieces[was];
            const std::size_t count = earlierFits.firstPieces[was + 1] - first;
            extend(tables.pieces, std::span(earlier.pieces).subspan(first, count));
            extend(fits.offsets, std::span(earlierFits.offsets).subspan(first, count));
            extend(fits.ups, earlierFits.upsOf(was));
            fits.lengths.push_back(earlierFits.lengths[was]);
        } else {
            if (fresh.empty())
                fresh = fitChangedFrom(tables, earlier, segment);
            const auto [fit, ups] = std::move(fresh.back());
            fresh.pop_back();
            extend<runtime::Piece>(tables.pieces, fit.pieces);
            std::ranges::transform(fit.pieces, std::back_inserter(fits.offsets), &runtime::Piece::start);
            extend<TransportedFrame>(fits.ups, ups);
            fits.lengths.push_back(fit.length);
            ++fits.fresh;
        }
        for (std::size_t index = fits.firstPieces.back(); index < tables.pieces.size(); ++index) {
            tables.pieces[index].start = tables.length + fits.offsets[index];
            tables.pieces[index].segment = segment;
        }
        tables.length += fits.lengths.back();
        fits.firstPieces.push_back(tables.pieces.size());
        fits.distances.push_back(tables.length);
    }
    return fits;
}

} // namespace railwright
