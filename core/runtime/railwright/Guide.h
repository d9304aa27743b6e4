#pragma once

#include "Rail.h"

namespace railwright::runtime {

/// A second rail, which a dolly's subject walks along. The caller keeps both parts alive.
struct Guide {
    const Rail* rail = nullptr; ///< Null if the dolly has no guide.
    /// For each distance along the guide, the distance along the dolly's own rail. A key's `time` is in metres here.
    const Curve* pairing = nullptr;

    /// The distance along the dolly's rail, `own`, that pairs with a distance along the guide. If both rails are
    /// closed, both distances count on from lap to lap.
    [[nodiscard]] double paired(double metres, const Rail& own) const {
        const double inLap = rail->closed ? wrap(metres, rail->length) : metres;
        const double laps =
            rail->closed && own.closed && rail->length > 0 ? std::round((metres - inLap) / rail->length) : 0;
        return valueAt(*pairing, inLap) + laps * own.length;
    }
};

} // namespace railwright::runtime
