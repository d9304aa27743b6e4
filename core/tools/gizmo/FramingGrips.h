#pragma once

#include "core/document/Edit.h"
#include "core/tools/draw/DrawList.h"

namespace railwright {

/// The handles on the camera view that set a camera's framing. Pixels are measured from the picture's top left.
class FramingGrips {
public:
    enum class Grip : std::uint8_t { Place, DeadZone, Damping, LookAhead };

    /// The camera must aim at a subject or a point, and must outlive this object.
    FramingGrips(const Camera& camera, Pixel size) : m_camera(camera), m_size(size) {}

    [[nodiscard]] Pixel pixelOf(Grip grip) const;
    [[nodiscard]] std::optional<Grip> gripAt(Pixel pixel) const;

    /// Returns the edit that results from dragging `grip` to the pixel `to`.
    [[nodiscard]] Edit dragged(Project project, Grip grip, Pixel to) const;

    void draw(Overlay& overlay, std::optional<Grip> lit) const;

private:
    [[nodiscard]] std::vector<Grip> grips() const;
    [[nodiscard]] Pixel onSlider(Grip grip, double seconds) const;

    const Camera& m_camera;
    Pixel m_size;
};

} // namespace railwright
