#pragma once

#include "core/rail/Bearings.h"

namespace railwright {

/// What a rail's tables were laid from, kept so that an edit fits only the few segments that it touched. It is a few
/// long lists and not one object for each segment, as on a long rail the copying is most of a drag's time.
struct Fits {
    std::vector<std::size_t> firsts{0}; ///< Each segment's first piece, and then the number of pieces.
    std::vector<double> distances{0};   ///< Metres to each segment, and then to the end.
    std::vector<double> lengths;        ///< Of each segment.
    std::vector<double> offsets;        ///< Metres from its segment's start to each piece.
    std::vector<Carried> ups;           ///< For each segment, one for each piece and one for its end.
    std::size_t fresh = 0;              ///< How many segments had to be fitted.

    [[nodiscard]] std::span<const Carried> upsOf(std::size_t segment) const {
        return std::span(ups).subspan(firsts[segment] + segment, firsts[segment + 1] - firsts[segment] + 1);
    }
};

/// Gives tables that have their segments their pieces and their length.
[[nodiscard]] Fits layPieces(runtime::Rail& tables, const runtime::Rail& earlier, const Fits& earlierFits);

} // namespace railwright
