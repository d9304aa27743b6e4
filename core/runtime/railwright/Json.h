#pragma once

// Reads an export with nlohmann-json. This is the only header that needs anything beyond the standard library, and no
// other header of the runtime includes it.

#include "LiveDirector.h"
#include "PackedFrames.h"

#include <nlohmann/json.hpp>

#include <initializer_list>
#include <string>

namespace railwright::runtime {

namespace loading {

/// A value in the JSON file. A value that is missing or of the wrong type reads as zero and sets the error message, so
/// nothing throws.
class Node {
public:
    Node(const nlohmann::json& json, std::string& error) : m_json(json), m_error(error) {}

    [[nodiscard]] Node operator[](const char* key) const {
        const auto found = m_json.find(key);
        if (found == m_json.end())
            fail(std::string("the export lacks \"") + key + '"');
        return {found == m_json.end() ? m_json : *found, m_error};
    }

    /// Whether the object has a key. An export from an earlier release lacks the keys that were added later.
    [[nodiscard]] bool has(const char* key) const { return m_json.contains(key); }
    [[nodiscard]] double numberOrZero(const char* key) const { return has(key) ? (*this)[key].number(0) : 0; }
    template <class Read>
    [[nodiscard]] auto listOrEmpty(const char* key, Read read) const {
        return has(key) ? (*this)[key].list(read) : std::vector<decltype(read(*this))>();
    }

    /// `rate` reads a number of any size. `number` refuses a value long before arithmetic on it could overflow.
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

    /// Reads a string as an enum value. `names` must be in the enum's order.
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

    /// Records an error. Only the first error is kept, because later ones follow from it.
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

[[nodiscard]] inline Body bodyOf(const Node& node, const Space& space) {
    const std::string name = node["type"].text();
    const std::optional<BodyType> type = bodyTypeNamed(name);
    if (!type)
        node.fail("this runtime does not know \"" + name + "\" as a body. Use the one that came with the export");
    Body body{type.value_or(BodyType()),
              node["integrator"].choice<Integrator>({"exact", "euler"}),
              space.positionIn(node["position"].vector()),
              node["yaw"].number(),
              node["pitch"].number(),
              node["distance"].number() / space.unit,
              node["height"].number() / space.unit,
              node["stiffness"].number(),
              node.numberOrZero("verticalDamping"),
              node["lead"].number() / space.unit};
    if (body.type == BodyType::Orbit) {
        body.minPitch = node["minPitch"].number();
        body.maxPitch = node["maxPitch"].number();
        body.shoulder = node["shoulder"].number() / space.unit;
        body.recentre = node["recentre"].number();
    }
    return body;
}

[[nodiscard]] inline UprightBox boundsOf(const Node& camera, const Space& space) {
    if (!camera.has("bounds"))
        return {};
    const Node bounds = camera["bounds"];
    return {space.positionIn(bounds["position"].vector()), bounds["size"].vector() / space.unit,
            bounds["yaw"].number()};
}

[[nodiscard]] inline Rig rigOf(const Node& camera, const Space& space) {
    const auto metres = [&](const Node& node) { return node.number() / space.unit; };
    const Node aim = camera["aim"];
    const Node lens = camera["lens"];
    const Node collision = camera["collision"];
    const Node shake = camera["shake"];
    return {
        {bodyOf(camera["body"], space),
         {aim["type"].choice<AimType>({"subject", "path", "point", "keys"}), aim["up"].choice<AimUp>({"world", "rail"}),
          space.positionIn(aim["target"].vector()), aim["bank"].number()},
         {aim["screenX"].number(), aim["screenY"].number(), aim["deadWidth"].number(0), aim["deadHeight"].number(0),
          aim["damping"].number(), aim["lookAhead"].number()},
         {lens["fov"].number(), lens["fovAxis"].choice<FovAxis>({"vertical", "horizontal"}), metres(lens["near"]),
          metres(lens["far"]), lens["roll"].number(), lens["widestFov"].number(1), metres(lens["sizeDistance"]),
          lens.numberOrZero("fStop"), lens.numberOrZero("focus") / space.unit},
         {collision["mode"].choice<CollisionMode>({"off", "snap", "smooth", "slide"}), metres(collision["radius"]),
          collision["grace"].number(), collision.numberOrZero("minDistance") / space.unit},
         {shake["preset"].choice<ShakePreset>({"none", "steady", "handheld", "walking", "rough"}),
          shake["strength"].number(), static_cast<int>(shake["seed"].index())},
         boundsOf(camera, space)},
        nullptr,
        nullptr,
        !camera["subject"].text().empty()};
}

[[nodiscard]] inline std::optional<CameraKeys> keysOf(const Node& camera, const Space& space) {
    if (!camera.has("curves"))
        return std::nullopt;
    const Node curves = camera["curves"];
    const auto targetOf = [&](const Node& node) {
        return AimTarget{node["time"].number(),
                         node["blend"].number(0),
                         node["type"].choice<AimTarget::Type>({"path", "point", "ownSubject"}),
                         space.positionIn(node["target"].vector()),
                         node["subject"].text(),
                         node.has("focusOnly") && node["focusOnly"].flag()};
    };
    CameraKeys keys{curveOf(curves["fov"]),     curveOf(curves["roll"]),
                    curveOf(curves["yaw"]),     curveOf(curves["pitch"]),
                    curveOf(curves["screenX"]), curveOf(curves["screenY"]),
                    curveOf(curves["focus"]),   camera["aim"]["targets"].list(targetOf)};
    const bool any = keys.fov.size() + keys.roll.size() + keys.yaw.size() + keys.pitch.size() + keys.screenX.size() +
                         keys.screenY.size() + keys.focus.size() + keys.targets.size() >
                     0;
    return any ? std::optional(std::move(keys)) : std::nullopt;
}

[[nodiscard]] inline ExportedSubject subjectOf(const Node& node, const Export& exported) {
    const Space& space = exported.space;
    const bool byKeys = node["facing"].text() == "keys";
    const auto moveOf = [&](const Node& move, double time) {
        const ExportedRail* rail = exported.rail(move["rail"].text());
        return Move{
            time,
            {space.positionIn(move["position"].vector()), yawOf(unit(space.directionIn(move["forward"].vector())))},
            move["rail"].text(),
            byKeys,
            rail != nullptr ? steepSpansOf(rail->tables) : std::vector<SteepSpan>()};
    };
    std::vector<Move> moves = node["moves"].list([&](const Node& move) { return moveOf(move, move["time"].number()); });
    moves.insert(moves.begin(), moveOf(node, 0));
    return {node["name"].text(),
            node["height"].number(),
            node["aimHeight"].number(),
            node["model"]["path"].text(),
            node["node"].text(),
            node["grounded"].flag(),
            std::move(moves),
            node["clips"].list([](const Node& clip) {
                return PlayedClip{clip["name"].text(), clip["time"].number(), clip["duration"].number(0),
                                  clip["blend"].number(0), clip["loop"].flag()};
            })};
}

[[nodiscard]] inline ExportedCamera cameraOf(const Node& node, const Space& space) {
    for (const std::string& need : node.listOrEmpty("needs", [](const Node& each) { return each["name"].text(); }))
        if (std::find(knownNeeds.begin(), knownNeeds.end(), need) == knownNeeds.end())
            node.fail("this runtime does not know \"" + need + "\". Use the one that came with the export");
    return {node["name"].text(),
            rigOf(node, space),
            node["body"]["rail"].text(),
            {{}, 0, node["aimHeight"].number() / space.unit, node["height"].number(0) / space.unit},
            node["bakedOnly"].list([](const Node& feature) { return feature["name"].text(); }),
            node["probes"].list([](const Node& p) {
                return Probe{p["time"].number(),
                             p["position"].vector(),
                             p["rotation"].rotation(),
                             p["seconds"].number(),
                             p["subjectPosition"].vector(),
                             p["subjectForward"].vector(),
                             p.has("guard") && p["guard"].flag()};
            }),
            keysOf(node, space),
            node["subject"].text(),
            node["aim"]["type"].text() == "subject"
                ? node["aim"].listOrEmpty("group", [](const Node& member) { return member["name"].text(); })
                : std::vector<std::string>(),
            node["body"].has("guide") ? node["body"]["guide"].text() : std::string(),
            node["body"].has("pairing") ? curveOf(node["body"]["pairing"]) : Curve(),
            !node.has("remembers") || node["remembers"].flag()};
}

[[nodiscard]] inline ExportedDirector directorOf(const Node& node, const Export& exported) {
    const Space& space = exported.space;
    const auto cameraOrAny = [&](const Node& name) {
        const std::optional<CameraId> id = exported.cameraId(name.text());
        if (!id && !name.text().empty())
            name.fail("a director uses the camera \"" + name.text() + "\", which the export lacks");
        return id;
    };
    const auto camera = [&](const Node& name) {
        if (name.text().empty())
            name.fail("a director or one of its zones has no camera");
        return cameraOrAny(name).value_or(0);
    };
    const auto zoneOf = [&](const Node& zone) {
        std::vector<Vec3> corners =
            zone["corners"].list([&](const Node& corner) { return space.positionIn(corner.vector()); });
        if (corners.size() < 3)
            zone.fail("a zone has fewer than three corners");
        corners.resize(std::max<std::size_t>(corners.size(), 3));
        const double bottom = corners.front().y;
        for (Vec3& corner : corners)
            corner.y = 0;
        return Zone{zone["name"].text(),
                    camera(zone["camera"]),
                    std::move(corners),
                    bottom,
                    bottom + zone["height"].number(0) / space.unit,
                    zone["margin"].number(0) / space.unit,
                    zone["priority"].number(),
                    zone["state"].text()};
    };
    const auto transitionOf = [&](const Node& change) {
        return Transition{cameraOrAny(change["from"]), cameraOrAny(change["to"]), change["blend"].number(0),
                          change["curve"].choice<BlendCurve>({"inOut", "linear", "in", "out"}),
                          change["route"].choice<BlendRoute>({"direct", "around", "clear"})};
    };
    return {node["name"].text(),
            node["subject"].text(),
            node["aimHeight"].number() / space.unit,
            {camera(node["camera"]), node["blend"].number(0), ZoneMap(node["zones"].list(zoneOf)),
             node["transitions"].list(transitionOf)}};
}

[[nodiscard]] inline std::vector<Frame> packedFramesOf(const Node& take, double fps) {
    const std::vector<Node> channels = take["channels"].list([](const Node& channel) { return channel; });
    return unpackFrames(fps, [&](const std::string& name, std::size_t count) {
        for (const Node& channel : channels)
            if (channel["name"].text() == name)
                if (auto values = unpackChannel(channel["values"].text(), channel["scale"].number(), count))
                    return std::move(*values);
        take.fail("a take's channel \"" + name + "\" is missing or damaged");
        return std::vector<double>(count);
    });
}

[[nodiscard]] inline ExportedTake takeOf(const Node& node, double fps) {
    const auto frameOf = [](const Node& f) {
        return Frame{f["time"].number(),
                     f["position"].vector(),
                     f["rotation"].rotation(),
                     {f["fovVertical"].number(), f["fovHorizontal"].number()},
                     f["near"].number(),
                     f["far"].number(),
                     f["cut"].flag(),
                     f["jump"].flag(),
                     f.numberOrZero("focusDistance"),
                     f.numberOrZero("fStop")};
    };
    ExportedTake take{
        node["name"].text(),
        {fps, node["duration"].number(), node["loop"].flag(),
         node.has("channels") && fps > 0 ? packedFramesOf(node, fps) : node["frames"].list(frameOf)},
        node["events"].list([](const Node& event) { return TakeEvent{event["name"].text(), event["time"].number()}; }),
        node["probes"].list([](const Node& p) {
            return Probe{p["time"].number(), p["position"].vector(), p["rotation"].rotation(), 0, {}, {}};
        }),
        node.listOrEmpty("shots",
                         [](const Node& shot) {
                             return TakeShot{shot["camera"].text(), shot["start"].number(), shot["duration"].number(),
                                             shot["blend"].number()};
                         }),
        node.listOrEmpty("audio", [](const Node& audio) {
            return TakeAudio{audio["path"].text(), audio["time"].number(), audio["gain"].number()};
        })};
    if (take.take.frames.empty() || fps <= 0)
        node.fail("a take has no frames");
    return take;
}

} // namespace loading

/// Reads an export from parsed JSON. If the JSON is not an export that this runtime can play, returns nothing and puts
/// the reason in `error`.
[[nodiscard]] inline std::optional<Export> readExport(const nlohmann::json& json, std::string& error) {
    using namespace loading;
    error.clear();
    const Node root(json, error);
    if (!json.is_object() || json.value("format", nlohmann::json()) != "railwright-export")
        root.fail("this is not a Railwright export");
    if (root["version"].number() > 2)
        root.fail("the export is newer than this runtime. Use the one that came with it");

    const Node axes = root["space"];
    const Space space{axes["x"].vector(), axes["y"].vector(), axes["z"].vector(), axes["unit"].number(1e-9),
                      axes["cameraTurn"].rotation()};
    const auto railOf = [&](const Node& node) {
        return ExportedRail{node["name"].text(), space, tablesOf(node), node["probes"].list([](const Node& p) {
                                return Probe{p["time"].number(), p["position"].vector(), {}, 0, {}, {}};
                            })};
    };
    Export exported{root["engine"].text(),
                    space,
                    root["aspect"].number(1e-9),
                    root["rails"].list(railOf),
                    root["cameras"].list([&](const Node& node) { return cameraOf(node, space); }),
                    root["takes"].list([&](const Node& node) { return takeOf(node, root["fps"].number()); })};
    if (error.empty()) // The subjects walk the rails, whose tables must be sound first.
        exported.subjects = root.listOrEmpty("subjects", [&](const Node& node) { return subjectOf(node, exported); });
    exported.directors = root.listOrEmpty("directors", [&](const Node& node) { return directorOf(node, exported); });
    return error.empty() ? std::optional(std::move(exported)) : std::nullopt;
}

/// Parses JSON text and reads it as `readExport` does.
[[nodiscard]] inline std::optional<Export> parseExport(std::string_view text, std::string& error) {
    return readExport(nlohmann::json::parse(text, nullptr, false), error);
}

} // namespace railwright::runtime
