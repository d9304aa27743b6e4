#pragma once

#include "core/scene/Stage.h"

#include <map>

namespace railwright {

/// Merges props into a few larger solids for drawing, because each solid costs the graphics driver about as much as
/// thousands of triangles. A merged solid is made again only when one of its props changes.
class PropBatches {
public:
    /// The stage with its props merged. Each prop is one object of a merged solid.
    [[nodiscard]] Stage merge(const Stage& stage);
    /// Which merged solid a prop went into in the last `merge`, and which of that solid's objects it is.
    [[nodiscard]] std::optional<std::pair<Ref, std::size_t>> find(Id prop) const;

private:
    struct Batch {
        std::vector<Solid> props;
        Solid merged;
    };

    /// Props with neighbouring ids share a batch, unless they are so far apart that floats would blur them.
    using Key = std::array<std::int64_t, 4>;
    std::map<Key, Batch> m_batches;
};

} // namespace railwright
