#pragma once

#include "core/scene/PlacedModel.h"
#include "core/scene/View.h"

#include <span>

namespace railwright {

/// The part of the world that a shadow map covers.
struct ShadowRegion {
    Vec3 centre;
    double radius = 0;

    bool operator==(const ShadowRegion&) const = default;
};

/// The region around all of the models, less any wide bare ground around their detail.
[[nodiscard]] ShadowRegion regionAround(std::span<const PlacedModel> models);

/// A smaller region just ahead of a view, for sharper shadows there. Nothing if `whole` is small enough already. The
/// region moves in long steps, so that one map serves many views.
[[nodiscard]] std::optional<ShadowRegion> regionAhead(const View& view, ShadowRegion whole);

/// The sun's square view of a region, deep enough to hold every caster. It is aligned to its own texels, so shadows
/// do not shimmer when the region moves.
[[nodiscard]] View sunView(Vec3 direction, ShadowRegion region, std::span<const PlacedModel> casters, int texels);

} // namespace railwright
