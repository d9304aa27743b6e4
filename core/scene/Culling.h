#pragma once

#include "core/scene/PlacedModel.h"
#include "core/scene/View.h"

#include <span>

namespace railwright {

/// One cluster of one model that a view must draw.
struct VisibleCluster {
    std::size_t model = 0;   ///< An index into the models that were given.
    std::size_t cluster = 0; ///< An index into that model's `DrawMesh::clusters`.
    DrawMesh::Detail detail;
    bool blended = false; ///< Whether what is behind the cluster must be drawn before it.
    double distance = 0;  ///< Metres from the eye to the middle of the cluster.
};

/// The clusters that may show in a view, in the order to draw them: the opaque ones from near to far, so that few
/// hidden pixels are shaded, and then the blended ones from far to near. With no `budget`, each has its true triangles.
/// Otherwise each is simplified by the same number of pixels, and by just enough for about `budget` triangles to be
/// left in all. A picture is never simplified by more than a few pixels, unless that still leaves several times the
/// budget.
[[nodiscard]] std::vector<VisibleCluster> visibleClusters(std::span<const PlacedModel> models, const View& view,
                                                          std::optional<std::size_t> budget);

} // namespace railwright
