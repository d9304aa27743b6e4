#include "core/survey/recast/Heightfield.h"

namespace railwright {

namespace {

void requireMemory(bool had) {
    if (!had)
        throw std::bad_alloc();
}

std::array<float, 3> floatsOf(Vec3 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

} // namespace

Heightfield::Heightfield(const SceneSnapshot& world, const Bounds& region, double cell, double playerHeight,
                         const Movement& movement, const Progress& progress)
    : m_origin(region.low), m_cell(cell) {
    const double steepest = std::cos(radians(50));
    const Vec3 size = region.high - region.low;
    const double layer = std::max(playerHeight / 50, size.y / (RC_SPAN_MAX_HEIGHT - 1));
    const auto climb = static_cast<int>(std::ceil(movement.stepFor(playerHeight) / layer - 1e-6));
    const auto headroom = static_cast<int>(playerHeight / layer) - 1;
    rcContext context(false);
    rcHeightfield solid;
    requireMemory(rcCreateHeightfield(&context, solid, static_cast<int>(std::lround(size.x / cell)),
                                      static_cast<int>(std::lround(size.z / cell)), floatsOf({}).data(),
                                      floatsOf(size).data(), static_cast<float>(cell), static_cast<float>(layer)));
    for (const PlacedModel& placed : world.models()) {
        const Mesh& mesh = placed.model->mesh();
        for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
            progress.throwIfCancelled();
            if (!placed.filterFor(Surfaces::Colliding).accepts(mesh, index))
                continue;
            const auto [a, b, c] = placed.triangleAt(index);
            // Either side of a face can be stood on, as either side collides.
            const bool isFloor = std::abs(unit(cross(b - a, c - a)).y) > steepest;
            requireMemory(rcRasterizeTriangle(&context, floatsOf(a - m_origin).data(), floatsOf(b - m_origin).data(),
                                              floatsOf(c - m_origin).data(), isFloor ? RC_WALKABLE_AREA : RC_NULL_AREA,
                                              solid, climb));
        }
    }
    rcFilterLowHangingWalkableObstacles(&context, climb, solid);
    rcFilterWalkableLowHeightSpans(&context, headroom, solid);
    requireMemory(m_field && rcBuildCompactHeightfield(&context, headroom, climb, solid, *m_field));
    requireMemory(
        rcErodeWalkableArea(&context, static_cast<int>(std::ceil(movement.radiusFor(playerHeight) / cell)), *m_field));
}

Vec3 Heightfield::positionOf(Span span) const {
    return m_origin + Vec3{(span.x + 0.5) * m_cell, m_field->spans[span.index].y * static_cast<double>(m_field->ch),
                           (span.z + 0.5) * m_cell};
}

std::optional<Heightfield::Span> Heightfield::stepFrom(Span span, int direction) const {
    const int layer = rcGetCon(m_field->spans[span.index], direction);
    if (layer == RC_NOT_CONNECTED)
        return std::nullopt;
    const int x = span.x + rcGetDirOffsetX(direction);
    const int z = span.z + rcGetDirOffsetY(direction);
    return Span{x, z, m_field->cells[x + z * m_field->width].index + static_cast<std::uint32_t>(layer)};
}

std::optional<Heightfield::Span> Heightfield::spanBelow(Vec3 point) const {
    const Vec3 inCells = (point - m_origin) / m_cell;
    const bool inField = inCells.x >= 0 && inCells.z >= 0 && inCells.x < m_field->width && inCells.z < m_field->height;
    if (!inField)
        return std::nullopt;
    Span span{static_cast<int>(inCells.x), static_cast<int>(inCells.z)};
    const rcCompactCell column = m_field->cells[span.x + span.z * m_field->width];
    for (span.index = column.index + column.count; span.index-- > column.index;)
        if (positionOf(span).y <= point.y)
            return span;
    return std::nullopt;
}

} // namespace railwright
