#include "core/io/export/RailExport.h"

#include "core/document/Field.h"
#include "core/io/export/Export.h"
#include "core/io/export/LineText.h"
#include "core/io/export/Rounding.h"
#include "core/rail/Channels.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

namespace railwright {

namespace {

template <class Item, class Print>
void writeLines(JsonWriter& writer, std::string_view key, const std::vector<Item>& items, const Print& print) {
    writer.addList(key, items.size(), [&](std::string& out, std::size_t index) {
        LineText line(out);
        print(line, items[index]);
    });
}

void writeCurve(JsonWriter& writer, std::string_view name, const runtime::Curve& curve) {
    writeLines(writer, name, curve, [](LineText& line, const runtime::Key& key) {
        line.print(R"({"time": )", key.time, R"(, "value": )", key.value, R"(, "slope": )", key.slope, "}");
    });
}

void writeTables(JsonWriter& writer, const BuiltRail& rail) {
    constexpr int tablesVersion = 1;
    const runtime::Rail& tables = rail.tables;
    writer.openObject("tables");
    writer.addMembers({{"version", tablesVersion},
                       {"length", tables.length},
                       {"pace", tables.pace == runtime::Pace::Segment ? "segment" : "distance"}});
    writeLines(writer, "segments", tables.segments, [](LineText& line, const runtime::Segment& s) {
        line.print(R"({"a": )", s.a, R"(, "b": )", s.b, R"(, "c": )", s.c, R"(, "d": )", s.d, "}");
    });
    writeLines(writer, "pieces", tables.pieces, [](LineText& line, const runtime::Piece& piece) {
        const auto& [a, b, c, d, e, f] = piece.coefficients;
        line.print(R"({"segment": )", Rounded<double>{1.0 * piece.segment}, R"(, "start": )", piece.start,
                   R"(, "perMetre": )", piece.perMetre, R"(, "coefficients": [)", a, ", ", b, ", ", c, ", ", d, ", ", e,
                   ", ", f, "]}");
    });
    writeLines(writer, "bearings", tables.bearings, [](LineText& line, const runtime::Bearing& bearing) {
        line.print(R"({"up": )", Rounded{bearing.up}, R"(, "yaw": )", Rounded{bearing.yaw}, "}");
    });
    constexpr std::size_t bucketsOnLine = 1000;
    writer.addList("buckets", (tables.buckets.size() + bucketsOnLine - 1) / bucketsOnLine,
                   [&](std::string& out, std::size_t line) {
                       const auto rest = std::span(tables.buckets).subspan(line * bucketsOnLine);
                       out += fmt::to_string(fmt::join(rest.first(std::min(rest.size(), bucketsOnLine)), ", "));
                   });
    writeLines(writer, "boxes", tables.boxes, [](LineText& line, const runtime::Box& box) {
        line.print(R"({"low": )", Rounded{box.low}, R"(, "high": )", Rounded{box.high}, "}");
    });
    writeCurve(writer, "timing", tables.timing);
    for (const Channel& channel : channels)
        writeCurve(writer, channel.key, tables.*channel.curve);
    writer.addList("turns", tables.turns.size(), [&](std::string& out, std::size_t index) {
        const runtime::CornerTurn& corner = tables.turns[index];
        const auto vectors = [](const std::vector<Vec3>& list) {
            return arrayOf(list, [](Vec3 way) { return roundedXyz(way); });
        };
        out += printOnOneLine({{"start", corner.start},
                               {"end", corner.end},
                               {"directions", vectors(corner.directions)},
                               {"ups", vectors(corner.ups)},
                               {"headings", vectors(corner.headings)}});
    });
    writer.close();
}

} // namespace

void writeRail(JsonWriter& writer, const BuiltRail& rail, const runtime::Space& space) {
    const runtime::Rail& tables = rail.tables;
    writer.openObject();
    writer.addMembers({{"name", rail.source->name},
                       {"closed", tables.closed},
                       {"length", tables.length * space.unit},
                       {"duration", tables.duration}});
    for (const std::string key : {"curve", "ends", "pace", "ease"})
        writer.addMembers({{key, choiceOf(*rail.source, key)}});
    writer.addMembers({{"easeIn", rail.source->easeIn}, {"easeOut", rail.source->easeOut}});
    writer.addList("points", rail.arrivals.size(), [&](std::string& out, std::size_t index) {
        const Point& point = rail.source->points[index];
        LineText(out).print(R"({"position": )", Rounded{space.positionOut(point.position)}, R"(, "distance": )",
                            Rounded{rail.arrivals[index].distance * space.unit}, R"(, "time": )",
                            Rounded{rail.arrivals[index].time}, R"(, "beat": )", point.time.has_value(),
                            R"(, "hold": )", point.hold, R"(, "tension": )", point.tension, "}");
    });
    const Json probes = arrayOf(probeShares, [&](double share) {
        const double time = share * tables.duration;
        return Json{{"time", time},
                    {"position", roundedXyz(space.positionOut(positionAt(tables, placeAtTime(tables, time))))}};
    });
    writer.addMembers({{"probes", probes}});
    writeTables(writer, rail);
    writer.close();
}

} // namespace railwright
