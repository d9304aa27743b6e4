#pragma once

#include "../Export.h"
#include "../PackedFrames.h"
#include "Node.h"

#include <map>

namespace railwright::runtime::loading {

[[nodiscard]] inline Mark markOf(const Node& node, const Space& space) {
    return {space.positionIn(node["position"].vector()), yawOf(unit(space.directionIn(node["forward"].vector())))};
}

[[nodiscard]] inline Stretch stretchOf(const Node& node, const Space& space) {
    Stretch stretch{node["start"].number(0),
                    node["end"].number(0),
                    node["subject"].text(),
                    node["eyeHeight"].number(0) / space.unit,
                    node["partner"].text(),
                    node["partnerHeight"].number(0) / space.unit,
                    node["partnerShown"].choice<PartnerShown>({"not", "beside", "inFront"}),
                    node["samples"].list([&](const Node& sample) {
                        return LineSample{space.positionIn(sample["position"].vector()),
                                          space.positionIn(sample["toward"].vector())};
                    })};
    if (stretch.samples.empty())
        node.fail("a take's stretch has no samples");
    return stretch;
}

[[nodiscard]] inline ExportedSubject subjectOf(const Node& node, const Export& exported) {
    const Space& space = exported.space;
    const bool byKeys = node["facing"].text() == "keys";
    const auto moveOf = [&](const Node& move, double time) {
        const ExportedRail* rail = exported.rail(move["rail"].text());
        return Move{time,
                    markOf(move, space),
                    move["rail"].text(),
                    byKeys,
                    rail != nullptr ? steepSpansOf(rail->tables) : std::vector<SteepSpan>(),
                    move.numberOr("turnSeconds", 0),
                    move.numberOr("turnDegrees", 0, -360)};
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
                return PlayedClip{clip["name"].text(),      clip["time"].number(), clip["duration"].number(0),
                                  clip["blend"].number(0),  clip["loop"].flag(),   clip.numberOr("speed", 1),
                                  clip.numberOr("start", 0)};
            }),
            node["aimBone"].text(),
            node.has("followsSlope") && node["followsSlope"].flag(),
            {node.numberOr("eyeDrop", Head().eyeDrop), node.numberOr("headRadius", Head().radius)}};
}

[[nodiscard]] inline std::vector<Frame> packedFramesOf(const Node& take, double fps) {
    const std::vector<Node> channels = take["channels"].items();
    const auto has = [&](const std::string& name) {
        return std::any_of(channels.begin(), channels.end(),
                           [&](const Node& each) { return each["name"].text() == name; });
    };
    const auto valuesOf = [&](const std::string& name, std::size_t count) {
        for (const Node& channel : channels)
            if (channel["name"].text() == name)
                if (auto values = unpackChannel(channel["values"].text(), channel["scale"].number(), count))
                    return std::move(*values);
        take.fail("a take's channel \"" + name + "\" is missing or damaged");
        return std::vector<double>(count);
    };
    return unpackFrames(fps, valuesOf, has);
}

/// Reads what a compact take fades.
inline void addPackedFading(ExportedTake& take, const Node& node) {
    const auto unpacked = [](const Node& packed, std::size_t count) {
        auto values = unpackChannel(packed["values"].text(), packed["scale"].number(), count);
        if (!values)
            packed.fail("what a take fades is damaged");
        return std::move(values).value_or(std::vector<double>());
    };
    for (const Node& channel : node["channels"].items())
        if (channel["name"].text() == "fadeDistance")
            take.fadeDistances = unpacked(channel, take.take.frames.size());
    take.faded = node.listOrEmpty("faded", [&](const Node& span) {
        return FadedSpan{span["object"].text(), span["first"].index(), unpacked(span, 0)};
    });
}

/// Reads what each frame of a take fades, and joins an object's frames into spans.
inline void addFading(ExportedTake& take, const Node& node) {
    std::multimap<std::string, std::size_t> open; // The spans that reach the frame before, by object.
    for (const Node& frame : node["frames"].items()) {
        std::multimap<std::string, std::size_t> next;
        for (const Node& faded : frame.listOrEmpty("faded", [](const Node& each) { return each; })) {
            const std::string object = faded["object"].text();
            const auto before = open.extract(object);
            const std::size_t span = before ? before.mapped() : take.faded.size();
            if (!before)
                take.faded.push_back({object, take.fadeDistances.size(), {}});
            take.faded[span].opacities.push_back(faded["opacity"].number(0));
            next.emplace(object, span);
        }
        open = std::move(next);
        take.fadeDistances.push_back(frame.numberOr("fadeDistance", 0));
    }
}

[[nodiscard]] inline ExportedTake takeOf(const Node& node, double fps, const Export& exported) {
    const auto frameOf = [](const Node& f) {
        return Frame{f["time"].number(),
                     f["position"].vector(),
                     f["rotation"].rotation(),
                     {f["fovVertical"].number(), f["fovHorizontal"].number()},
                     f["near"].number(),
                     f["far"].number(),
                     f["cut"].flag(),
                     f["jump"].flag(),
                     f.numberOr("focusDistance", 0),
                     f.numberOr("fStop", 0),
                     f.numberOr("black", 0),
                     f.numberOr("timeScale", 1)};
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
            return TakeAudio{audio["path"].text(),        audio["time"].number(),        audio["gain"].number(),
                             audio.numberOr("start", 0),  audio.numberOr("duration", 0), audio.numberOr("fadeIn", 0),
                             audio.numberOr("fadeOut", 0)};
        })};
    take.cast = node.has("ownsCast") && node["ownsCast"].flag()
                    ? node["cast"].list([&](const Node& member) { return subjectOf(member, exported); })
                    : exported.subjects;
    take.sensors = node.listOrEmpty(
        "sensors", [](const Node& sensor) { return TakeSensor{sensor["time"].number(), sensor["height"].number(0)}; });
    take.lines = node.listOrEmpty("lines", [](const Node& line) {
        return TakeLine{line["subject"].text(), line["text"].text(), line["time"].number(), line["duration"].number(0)};
    });
    take.timeScale = node.listOrEmpty(
        "timeScale", [](const Node& key) { return RateKey{key["time"].number(0), key["rate"].number(0)}; });
    if (node.has("anchor"))
        take.anchor = markOf(node["anchor"], exported.space);
    else if (!take.cast.empty())
        take.anchor = take.cast.front().moves.front().mark;
    take.stretches = node.listOrEmpty("stretches", [&](const Node& each) { return stretchOf(each, exported.space); });
    if (node.has("channels"))
        addPackedFading(take, node);
    else
        addFading(take, node);
    if (take.take.frames.empty() || fps <= 0)
        node.fail("a take has no frames");
    return take;
}

} // namespace railwright::runtime::loading
