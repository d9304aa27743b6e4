#pragma once

#include "core/scene/PlacedModel.h"

namespace railwright {

/// A few triangles that stand for a body when the check asks how much of it shows. They are spread evenly by area.
struct BodyShape {
    struct Sample {
        bool animated = false; ///< Whether the triangle is in the asset's animated model, and not its still one.
        std::size_t triangle = 0;
    };
    std::vector<Sample> head; ///< Empty if the body has no node that is called a head.
    std::vector<Sample> whole;
};

/// Samples the triangles of an asset for which `belongs` is true.
[[nodiscard]] BodyShape bodyShapeOf(const Asset& asset,
                                    const std::function<bool(const Mesh&, std::size_t triangle)>& belongs);

/// Points on a body in the world, at one time.
struct BodyPoints {
    std::vector<Vec3> head;
    std::vector<Vec3> whole;
};

[[nodiscard]] BodyPoints bodyPointsAt(const BodyShape& shape, const Instance& instance, double time);

/// The words of a node's or a clip's name in lower case, such as "run" and "fast" for "Armature|RunFast_02".
[[nodiscard]] std::vector<std::string> wordsOfName(std::string_view name);

} // namespace railwright
