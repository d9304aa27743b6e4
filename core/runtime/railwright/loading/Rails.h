#pragma once

#include "../Rail.h"
#include "Node.h"

namespace railwright::runtime::loading {

[[nodiscard]] inline Curve curveOf(const Node& node) {
    return node.list(
        [](const Node& key) { return Key{key["time"].number(), key["value"].number(), key["slope"].rate()}; });
}

[[nodiscard]] inline Piece pieceOf(const Node& node) {
    Piece piece{node["start"].number(), node["perMetre"].rate(), {}, node["segment"].index()};
    const std::vector<double> coefficients =
        node["coefficients"].list([](const Node& value) { return value.number(); });
    std::copy_n(coefficients.begin(), std::min(coefficients.size(), piece.coefficients.size()),
                piece.coefficients.begin());
    return piece;
}

[[nodiscard]] inline Box boxOf(const Node& node) {
    const Vec3 low = node["low"].vector();
    const Node high = node["high"];
    return {low, {high["x"].number(low.x), high["y"].number(low.y), high["z"].number(low.z)}};
}

[[nodiscard]] inline CornerTurn cornerTurnOf(const Node& node) {
    const auto vectorsOf = [&](const char* key) {
        return node[key].list([](const Node& each) { return each.vector(); });
    };
    CornerTurn corner{node["start"].number(), node["end"].number(), vectorsOf("directions"), vectorsOf("ups"),
                      vectorsOf("headings")};
    if (std::min({corner.directions.size(), corner.ups.size(), corner.headings.size()}) < 2 ||
        corner.end <= corner.start)
        node.fail("a rail's tables do not fit together");
    return corner;
}

[[nodiscard]] inline Rail tablesOf(const Node& rail) {
    const Node node = rail["tables"];
    if (node["version"].number() > 1)
        node.fail("a rail's tables are newer than this runtime. Use the one that came with the export");
    Rail tables{rail["closed"].flag(),
                node["length"].number(0),
                rail["duration"].number(),
                node["pace"].choice<Pace>({"distance", "segment"}),
                node["segments"].list([](const Node& s) {
                    return Segment{s["a"].vector(), s["b"].vector(), s["c"].vector(), s["d"].vector()};
                }),
                node["pieces"].list(pieceOf),
                node["bearings"].list(
                    [](const Node& bearing) { return Bearing{bearing["up"].vector(), bearing["yaw"].number()}; }),
                node["buckets"].list([](const Node& bucket) { return bucket.index(); }),
                node["boxes"].list(boxOf),
                curveOf(node["timing"]),
                curveOf(node["fov"]),
                curveOf(node["roll"]),
                curveOf(node["yaw"]),
                curveOf(node["pitch"]),
                node.listOrEmpty("turns", cornerTurnOf)};
    const std::size_t pieces = tables.pieces.size();
    if (pieces == 0 || tables.buckets.empty() || tables.bearings.size() != pieces + 1 ||
        tables.boxes.size() != 2 * tables.segments.size() ||
        *std::max_element(tables.buckets.begin(), tables.buckets.end()) >= pieces ||
        std::any_of(tables.pieces.begin(), tables.pieces.end(),
                    [&](const Piece& piece) { return piece.segment >= tables.segments.size(); }))
        node.fail("a rail's tables do not fit together");
    return tables;
}

} // namespace railwright::runtime::loading
