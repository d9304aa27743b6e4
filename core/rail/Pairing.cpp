#include "core/rail/Pairing.h"

#include "core/rail/Slopes.h"

namespace railwright {

namespace {

/// The distance along a rail of each point that it passes through, and of the end of a closed rail's lap.
std::vector<double> stationsOf(const BuiltRail& rail) {
    std::vector<double> stations;
    for (std::size_t index = 0; index < rail.arrivals.size(); ++index)
        if (!rail.source->isGuide(index))
            stations.push_back(rail.arrivals[index].distance);
    if (rail.tables.closed)
        stations.push_back(rail.tables.length);
    return stations;
}

} // namespace

runtime::Curve pairingOf(const BuiltRail& guide, const BuiltRail& own) {
    std::vector<double> from = stationsOf(guide);
    std::vector<double> to = stationsOf(own);
    if (from.size() != to.size() || from.size() < 2 || guide.tables.closed != own.tables.closed) {
        from = {0, guide.tables.length};
        to = {0, own.tables.length};
    }
    runtime::Curve pairing;
    for (std::size_t index = 0; index < from.size(); ++index)
        pairing.push_back({from[index], to[index]});
    const auto slopeBetween = [](const runtime::Key& a, const runtime::Key& b) {
        return b.time > a.time ? (b.value - a.value) / (b.time - a.time) : 0;
    };
    smoothInside(pairing);
    pairing.front().slope = slopeBetween(pairing[0], pairing[1]);
    pairing.back().slope = slopeBetween(pairing[pairing.size() - 2], pairing.back());
    if (guide.tables.closed && own.tables.closed)
        smoothSeam(pairing);
    return pairing;
}

} // namespace railwright
