#pragma once

#include "../Export.h"
#include "../Needs.h"
#include "Rails.h"
#include "Settings.h"

namespace railwright::runtime::loading {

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
    return keys.empty() ? std::nullopt : std::optional(std::move(keys));
}

/// Reads a camera's probes. Earlier editors also wrote a guard, which is wrong on purpose and is left out.
[[nodiscard]] inline std::vector<Probe> probesOf(const Node& list) {
    std::vector<Probe> probes;
    for (const Node& p : list.items())
        if (!p.has("guard") || !p["guard"].flag())
            probes.push_back({p["time"].number(), p["position"].vector(), p["rotation"].rotation(),
                              p["seconds"].number(), p["subjectPosition"].vector(), p["subjectForward"].vector()});
    return probes;
}

[[nodiscard]] inline Bindings bindingsOf(const Node& camera) {
    Bindings bindings = camera.listOrEmpty("bindings", [](const Node& node) {
        const std::string input = node["input"].text();
        Binding binding{settableNamed(node["setting"].text()), Binding::inputNamed(input), input,
                        curveOf(node["curve"]), node["damping"].number(0)};
        if (binding.setting == nullptr)
            node.fail("this runtime cannot bind \"" + node["setting"].text() +
                      "\". Use the one that came with the export");
        if (binding.curve.empty())
            node.fail("a binding has no curve");
        return binding;
    });
    if (bindings.size() > Binding::mostInCamera)
        camera.fail("a camera has too many bindings");
    return bindings;
}

/// The sensor's size along the FOV's axis follows from the lens's focal length and its FOV.
[[nodiscard]] inline double sensorSpanOf(const Node& lens) {
    return 2 * lens["focalLength"].number(0) * std::tan(radians(lens["fov"].number()) / 2);
}

[[nodiscard]] inline ExportedCamera cameraOf(const Node& node, const Space& space) {
    for (const std::string& need : node.listOrEmpty("needs", [](const Node& each) { return each["name"].text(); }))
        if (std::find(knownNeeds.begin(), knownNeeds.end(), need) == knownNeeds.end())
            node.fail("this runtime does not know \"" + need + "\". Use the one that came with the export");
    return {node["name"].text(),
            {settingsOf(node, space), nullptr, nullptr, !node["subject"].text().empty()},
            node["body"]["rail"].text(),
            {{}, 0, node["aimHeight"].number() / space.unit, node["height"].number(0) / space.unit},
            bindingsOf(node),
            probesOf(node["probes"]),
            keysOf(node, space),
            node["subject"].text(),
            node["aim"]["type"].text() == "subject"
                ? node["aim"].listOrEmpty("group", [](const Node& member) { return member["name"].text(); })
                : std::vector<std::string>(),
            node["body"].has("guide") ? node["body"]["guide"].text() : std::string(),
            node["body"].has("pairing") ? curveOf(node["body"]["pairing"]) : Curve(),
            !node.has("remembers") || node["remembers"].flag(),
            sensorSpanOf(node["lens"])};
}

} // namespace railwright::runtime::loading
