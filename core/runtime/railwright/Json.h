#pragma once

// Reads an export with nlohmann-json. It is the one header that needs anything beyond the standard library, and no
// other includes it.

#include "Export.h"

#include <nlohmann/json.hpp>

#include <initializer_list>
#include <string>

namespace railwright::runtime {

namespace loading {

/// A place in the file. Whatever is missing or of the wrong type reads as zero and is noted, so nothing throws.
class Node {
public:
    Node(const nlohmann::json& json, std::string& error) : m_json(json), m_error(error) {}

    [[nodiscard]] Node operator[](const char* key) const {
        const auto found = m_json.find(key);
        if (found == m_json.end())
            fail(std::string("the export lacks \"") + key + '"');
        return {found == m_json.end() ? m_json : *found, m_error};
    }

    /// A rate may be of any size. Anything else is refused long before arithmetic on it could overflow.
    [[nodiscard]] double rate() const { return expect(m_json.is_number()) ? m_json.get<double>() : 0; }
    [[nodiscard]] double number(double least = -1e15) const {
        if (rate() < least || rate() > 1e15)
            fail("the export has a number that is out of range");
        return rate();
    }
    [[nodiscard]] std::uint32_t index() const {
        return expect(m_json.is_number_unsigned()) ? m_json.get<std::uint32_t>() : 0;
    }
    [[nodiscard]] bool flag() const { return expect(m_json.is_boolean()) && m_json.get<bool>(); }
    [[nodiscard]] std::string text() const {
        return expect(m_json.is_string()) ? m_json.get<std::string>() : std::string();
    }
    [[nodiscard]] Vec3 vector() const { return {(*this)["x"].number(), (*this)["y"].number(), (*this)["z"].number()}; }
    [[nodiscard]] Quat rotation() const {
        return {(*this)["x"].number(), (*this)["y"].number(), (*this)["z"].number(), (*this)["w"].number()};
    }

    /// `names` are in the enum's order.
    template <class Enum>
    [[nodiscard]] Enum choice(std::initializer_list<std::string_view> names) const {
        const auto found = std::find(names.begin(), names.end(), text());
        if (found == names.end())
            fail("this runtime does not know \"" + text() + "\". Use the one that came with the export");
        return static_cast<Enum>(found == names.end() ? 0 : found - names.begin());
    }

    template <class Read>
    [[nodiscard]] auto list(Read read) const {
        std::vector<decltype(read(*this))> items;
        if (expect(m_json.is_array()))
            for (const nlohmann::json& item : m_json)
                items.push_back(read(Node(item, m_error)));
        return items;
    }

    /// Only the first fault is kept, as the rest follow from it.
    void fail(const std::string& cause) const {
        if (m_error.empty())
            m_error = cause;
    }

private:
    [[nodiscard]] bool expect(bool good) const {
        if (!good)
            fail("the export has a value of the wrong type");
        return good;
    }

    const nlohmann::json& m_json;
    std::string& m_error;
};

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
                node["boxes"].list([](const Node& box) { return Box{box["low"].vector(), box["high"].vector()}; }),
                curveOf(node["timing"]),
                curveOf(node["fov"]),
                curveOf(node["roll"]),
                curveOf(node["yaw"]),
                curveOf(node["pitch"])};
    const std::size_t pieces = tables.pieces.size();
    if (pieces == 0 || tables.buckets.empty() || tables.bearings.size() != pieces + 1 ||
        tables.boxes.size() != 2 * tables.segments.size() ||
        *std::max_element(tables.buckets.begin(), tables.buckets.end()) >= pieces ||
        std::any_of(tables.pieces.begin(), tables.pieces.end(),
                    [&](const Piece& piece) { return piece.segment >= tables.segments.size(); }))
        node.fail("a rail's tables do not fit together");
    return tables;
}

[[nodiscard]] inline Rig rigOf(const Node& camera, const Space& space) {
    const auto metres = [&](const Node& node) { return node.number() / space.unit; };
    const Node body = camera["body"];
    const Node aim = camera["aim"];
    const Node lens = camera["lens"];
    const Node collision = camera["collision"];
    const Node shake = camera["shake"];
    return {{body["type"].choice<BodyType>({"fixed", "rail", "follow", "spring", "dolly"}),
             space.positionIn(body["position"].vector()), body["yaw"].number(), body["pitch"].number(),
             metres(body["distance"]), metres(body["height"]), body["stiffness"].number(),
             body["integrator"].choice<Integrator>({"exact", "euler"}), metres(body["lead"])},
            {aim["type"].choice<AimType>({"subject", "path", "point", "keys"}),
             aim["up"].choice<AimUp>({"world", "rail"}), space.positionIn(aim["target"].vector()),
             aim["bank"].number()},
            {aim["screenX"].number(), aim["screenY"].number(), aim["deadWidth"].number(0), aim["deadHeight"].number(0),
             aim["damping"].number(), aim["lookAhead"].number()},
            {lens["fov"].number(), lens["fovAxis"].choice<FovAxis>({"vertical", "horizontal"}), metres(lens["near"]),
             metres(lens["far"]), lens["roll"].number(), lens["widestFov"].number(), metres(lens["sizeDistance"])},
            {collision["mode"].choice<CollisionMode>({"off", "snap", "smooth", "slide"}), metres(collision["radius"]),
             collision["grace"].number()},
            {shake["preset"].choice<ShakePreset>({"none", "steady", "handheld", "walking", "rough"}),
             shake["strength"].number(), static_cast<int>(shake["seed"].index())}};
}

[[nodiscard]] inline ExportedCamera cameraOf(const Node& node, const Space& space) {
    return {node["name"].text(),
            rigOf(node, space),
            node["body"]["rail"].text(),
            {{}, 0, node["aimHeight"].number() / space.unit, node["height"].number() / space.unit},
            node["bakedOnly"].list([](const Node& feature) { return feature["name"].text(); }),
            node["probes"].list([](const Node& p) {
                return Probe{p["time"].number(),    p["position"].vector(),        p["rotation"].rotation(),
                             p["seconds"].number(), p["subjectPosition"].vector(), p["subjectForward"].vector()};
            })};
}

[[nodiscard]] inline ExportedTake takeOf(const Node& node, double fps) {
    const auto frameOf = [](const Node& f) {
        return Frame{f["time"].number(),       f["position"].vector(),
                     f["rotation"].rotation(), {f["fovVertical"].number(), f["fovHorizontal"].number()},
                     f["near"].number(),       f["far"].number(),
                     f["cut"].flag(),          f["jump"].flag()};
    };
    ExportedTake take{
        node["name"].text(),
        {fps, node["duration"].number(), node["loop"].flag(), node["frames"].list(frameOf)},
        node["events"].list([](const Node& event) { return TakeEvent{event["name"].text(), event["time"].number()}; }),
        node["probes"].list([](const Node& p) {
            return Probe{p["time"].number(), p["position"].vector(), p["rotation"].rotation(), 0, {}, {}};
        })};
    if (take.take.frames.empty() || fps <= 0)
        node.fail("a take has no frames");
    return take;
}

} // namespace loading

/// Nothing if the JSON is not an export that this runtime can play, and then `error` says why.
[[nodiscard]] inline std::optional<Export> readExport(const nlohmann::json& json, std::string& error) {
    using namespace loading;
    error.clear();
    const Node root(json, error);
    if (!json.is_object() || json.value("format", nlohmann::json()) != "railwright-export")
        root.fail("this is not a Railwright export");
    if (root["version"].number() > 1)
        root.fail("the export is newer than this runtime. Use the one that came with it");

    const Node axes = root["space"];
    const Space space{axes["x"].vector(), axes["y"].vector(), axes["z"].vector(), axes["unit"].number(),
                      axes["cameraTurn"].rotation()};
    const auto railOf = [&](const Node& node) {
        return ExportedRail{node["name"].text(), space, tablesOf(node), node["probes"].list([](const Node& p) {
                                return Probe{p["time"].number(), p["position"].vector(), {}, 0, {}, {}};
                            })};
    };
    Export exported{root["engine"].text(),
                    space,
                    root["aspect"].number(),
                    root["rails"].list(railOf),
                    root["cameras"].list([&](const Node& node) { return cameraOf(node, space); }),
                    root["takes"].list([&](const Node& node) { return takeOf(node, root["fps"].number()); })};
    return error.empty() ? std::optional(std::move(exported)) : std::nullopt;
}

/// The same for the export's text.
[[nodiscard]] inline std::optional<Export> parseExport(std::string_view text, std::string& error) {
    return readExport(nlohmann::json::parse(text, nullptr, false), error);
}

} // namespace railwright::runtime
