#pragma once

#include "core/bake/cast/BuiltSubject.h"

namespace railwright {

/// Those who are in a scene, each as they would be alone, with what is said there and how its time runs.
struct Company {
    List<BuiltSubject> members;
    std::vector<Cue> cues;
    WorldClock clock;

    [[nodiscard]] Shared<BuiltSubject> named(std::string_view name) const {
        const auto found = std::ranges::find(
            members, name, [](const Shared<BuiltSubject>& member) { return std::string_view(member->source->name); });
        return found == members.end() ? nullptr : *found;
    }

    bool operator==(const Company&) const = default;
};

} // namespace railwright
