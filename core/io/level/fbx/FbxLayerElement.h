#pragma once

#include "core/io/level/fbx/FbxRecord.h"

#include <span>

namespace railwright {

/// A corner of a polygon, by each of the numbers that a mesh's values may be listed by.
struct FbxCorner {
    std::size_t polygon = 0;
    std::size_t corner = 0; ///< Counted through all the mesh's polygons.
    std::size_t point = 0;  ///< The index of the control point.
};

/// One kind of value across a mesh, such as its normals, which FBX calls a layer element.
class FbxLayerElement {
public:
    /// `values` and `indices` name the element's arrays, and `width` is how many numbers make a value. The element's
    /// record may be an empty one.
    FbxLayerElement(const FbxRecord& element, std::string_view values, std::string_view indices, std::size_t width);

    [[nodiscard]] bool empty() const { return m_values.empty(); }
    /// The value at a corner. It is empty if the file gives none there.
    [[nodiscard]] std::span<const float> at(const FbxCorner& corner) const;

private:
    std::vector<float> m_values;
    std::vector<std::int32_t> m_indices;           ///< Empty if the values are listed directly.
    std::size_t FbxCorner::* m_listedBy = nullptr; ///< Null if one value serves the whole mesh.
    std::size_t m_width;
};

} // namespace railwright
