#pragma once

#include "../Export.h"
#include "Node.h"

namespace railwright::runtime::loading {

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
                          change["route"].choice<BlendRoute>({"direct", "around", "clear", "auto"})};
    };
    return {node["name"].text(),
            node["subject"].text(),
            node["aimHeight"].number() / space.unit,
            {camera(node["camera"]), node["blend"].number(0), ZoneMap(node["zones"].list(zoneOf)),
             node["transitions"].list(transitionOf)}};
}

} // namespace railwright::runtime::loading
