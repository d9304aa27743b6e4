#pragma once

#include "../SettingsTable.h"
#include "../Space.h"
#include "Node.h"

namespace railwright::runtime::loading {

// Each of the next functions reads one kind of setting into the project's space.

[[nodiscard]] inline double valueOf(const settingsTable::Number& row, const Node& node, const Space& space) {
    return node.number(row.leastExported) / (row.conversion == settingsTable::Conversion::Length ? space.unit : 1);
}

[[nodiscard]] inline bool valueOf(const settingsTable::Flag& /*row*/, const Node& node, const Space& /*space*/) {
    return node.flag();
}

[[nodiscard]] inline int valueOf(const settingsTable::Whole& /*row*/, const Node& node, const Space& /*space*/) {
    return static_cast<int>(node.index());
}

[[nodiscard]] inline Vec3 valueOf(const settingsTable::Vector& row, const Node& node, const Space& space) {
    if (row.conversion == settingsTable::Conversion::Position)
        return space.positionIn(node.vector());
    return node.vector() / (row.conversion == settingsTable::Conversion::Size ? space.unit : 1);
}

[[nodiscard]] inline int valueOf(const settingsTable::Choice& row, const Node& node, const Space& /*space*/) {
    return node.choice<int>(row.names);
}

/// Reads each of an exported camera's settings by its name.
[[nodiscard]] inline RigSettings settingsOf(const Node& camera, const Space& space) {
    RigSettings rig;
    settingsTable::forEach(rig, [&](const auto& row, auto& member) {
        const settingsTable::Path& path = row.path;
        const bool isOlder = row.whenMissing && !(camera.has(path.group) && camera[path.group].has(path.name));
        member = static_cast<std::decay_t<decltype(member)>>(
            isOlder ? *row.whenMissing : valueOf(row, camera[path.group][path.name], space));
    });
    return rig;
}

} // namespace railwright::runtime::loading
