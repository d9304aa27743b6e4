#pragma once

#include "core/rail/Bearings.h"

namespace railwright {

/// The intermediate results from which a rail's tables were built, kept so that an edit refits only the few segments
/// that it changed. The data is held in a few long lists instead of one object for each segment, because on a long rail
/// copying takes most of the time of a drag.
struct ArcLengthFits {
    std::vector<std::size_t> firstPieces{0}; ///< The index of each segment's first piece, then the number of pieces.
    std::vector<double> distances{0};        ///< Metres along the rail to each segment, then to the rail's end.
    std::vector<double> lengths;             ///< The length of each segment, in metres.
    std::vector<double> offsets;             ///< Metres to each piece from the start of that piece's segment.
    std::vector<TransportedFrame> ups; ///< For each segment, a frame for each piece and one for the segment's end.
    std::size_t fresh = 0;             ///< How many segments had to be fitted instead of reused.

    [[nodiscard]] std::span<const TransportedFrame> upsOf(std::size_t segment) const {
        return std::span(ups).subspan(firstPieces[segment] + segment,
                                      firstPieces[segment + 1] - firstPieces[segment] + 1);
    }
};

/// Fills in the pieces and the length of `tables`, whose segments must already be set. A segment that is unchanged from
/// `earlier` reuses its fit from `earlierFits`.
[[nodiscard]] ArcLengthFits fitPieces(runtime::Rail& tables, const runtime::Rail& earlier,
                                      const ArcLengthFits& earlierFits);

} // namespace railwright
