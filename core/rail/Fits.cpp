#include "core/rail/Fits.h"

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

} // namespace

Fits layPieces(runtime::Rail& tables, const runtime::Rail& earlier, const Fits& earlierFits) {
    constexpr std::size_t spare = 256; // Pieces that an edit may add without everything being moved again.
    Fits fits;
    tables.pieces.reserve(earlier.pieces.size() + spare);
    fits.offsets.reserve(earlier.pieces.size() + spare);
    fits.ups.reserve(earlierFits.ups.size() + spare);

    for (std::uint32_t segment = 0; segment < tables.segments.size(); ++segment) {
        // An unchanged segment is where it was, counting either from the start or, after an insertion, from the end.
        const auto isAt = [&](std::size_t index) {
            return index < earlier.segments.size() && same(earlier.segments[index], tables.segments[segment]);
        };
        if (const std::size_t was =
                isAt(segment) ? segment : segment + earlier.segments.size() - tables.segments.size();
            isAt(was)) {
            const std::size_t first = earlierFits.firsts[was];
            const std::size_t count = earlierFits.firsts[was + 1] - first;
            extend(tables.pieces, std::span(earlier.pieces).subspan(first, count));
            extend(fits.offsets, std::span(earlierFits.offsets).subspan(first, count));
            extend(fits.ups, earlierFits.upsOf(was));
            fits.lengths.push_back(earlierFits.lengths[was]);
        } else {
            const SegmentFit fit = fitSegment(tables.segments[segment]);
            extend<runtime::Piece>(tables.pieces, fit.pieces);
            std::ranges::transform(fit.pieces, std::back_inserter(fits.offsets), &runtime::Piece::start);
            extend<Carried>(fits.ups, carryAlong(fit.segment, fit.pieces));
            fits.lengths.push_back(fit.length);
            ++fits.fresh;
        }
        for (std::size_t index = fits.firsts.back(); index < tables.pieces.size(); ++index) {
            tables.pieces[index].start = tables.length + fits.offsets[index];
            tables.pieces[index].segment = segment;
        }
        tables.length += fits.lengths.back();
        fits.firsts.push_back(tables.pieces.size());
        fits.distances.push_back(tables.length);
    }
    return fits;
}

} // namespace railwright
