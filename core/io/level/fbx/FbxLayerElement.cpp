#include "core/io/level/fbx/FbxLayerElement.h"

namespace railwright {

FbxLayerElement::FbxLayerElement(const FbxRecord& element, std::string_view values, std::string_view indices,
                                 std::size_t width)
    : m_values(element[values].array<float>()), m_width(width) {
    if (!indices.empty() && element["ReferenceInformationType"].value().text != "Direct")
        m_indices = element[indices].array<std::int32_t>();
    const std::string_view mapping = element["MappingInformationType"].value().text;
    if (mapping == "ByPolygonVertex")
        m_listedBy = &FbxCorner::corner;
    else if (mapping == "ByPolygon")
        m_listedBy = &FbxCorner::polygon;
    else if (mapping.starts_with("ByVert") || mapping == "ByControlPoint")
        m_listedBy = &FbxCorner::point;
    else if (mapping != "AllSame")
        m_values.clear();
}

std::span<const float> FbxLayerElement::at(const FbxCorner& corner) const {
    std::size_t index = m_listedBy != nullptr ? corner.*m_listedBy : 0;
    if (!m_indices.empty())
        index = index < m_indices.size() ? static_cast<std::size_t>(m_indices[index]) : SIZE_MAX;
    return index < m_values.size() / m_width ? std::span(m_values).subspan(index * m_width, m_width)
                                             : std::span<const float>();
}

} // namespace railwright
