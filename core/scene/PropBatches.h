#pragma once

#include "core/scene/SceneSnapshot.h"

#include <map>

namespace railwright {

/// Merges props into a few larger models for drawing, because each separate model costs the graphics driver about as
/// much as thousands of triangles. A merged model is rebuilt only when one of its props changes.
class PropBatches {
public:
    /// Returns the scene's models, with the props merged. Each prop is one object of a merged model.
    [[nodiscard]] std::vector<PlacedModel> merge(const SceneSnapshot& scene);
    /// Returns the owner of the merged model that a prop went into in the last `merge`, and the prop's object index in
    /// that model.
    [[nodiscard]] std::optional<std::pair<Ref, std::size_t>> find(Id prop) const;

private:
    struct Batch {
        std::vector<PlacedModel> props;
        PlacedModel merged;
    };

    /// Identifies a batch. Props with neighbouring ids share a batch, unless they are so far apart that float vertices
    /// would lose precision.
    using Key = std::array<std::int64_t, 4>;
    std::map<Key, Batch> m_batches;
};

} // namespace railwright
