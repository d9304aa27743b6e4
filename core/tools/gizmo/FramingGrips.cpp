#include "core/tools/gizmo/FramingGrips.h"

#include <fmt/format.h>

namespace railwright {

namespace {

/// The offset in pixels of the dead zone's grip from the zone's corner. The offset keeps the grip apart from the
/// `Place` grip when the dead zone has no size.
constexpr Pixel standOff{14, 14};
constexpr double sliderSeconds = 2;

} // namespace

std::vector<FramingGrips::Grip> FramingGrips::grips() const {
    std::vector<Grip> all{Grip::Place, Grip::DeadZone, Grip::Damping};
    if (m_camera.aimType() == AimType::Subject)
        all.push_back(Grip::LookAhead);
    return all;
}

Pixel FramingGrips::onSlider(Grip grip, double seconds) const {
    return {m_size.x * ((grip == Grip::Damping ? 0.04 : 0.54) + 0.42 * std::min(seconds / sliderSeconds, 1.0)),
            m_size.y - 12};
}

Pixel FramingGrips::pixelOf(Grip grip) const {
    const runtime::Framing& framing = m_camera.framing;
    const Pixel place{framing.screenX * m_size.x, framing.screenY * m_size.y};
    if (grip == Grip::Place)
        return place;
    if (grip == Grip::DeadZone)
        return place + Pixel{framing.deadWidth * m_size.x, framing.deadHeight * m_size.y} * 0.5 + standOff;
    return onSlider(grip, grip == Grip::Damping ? framing.damping : framing.lookAhead);
}

std::optional<FramingGrips::Grip> FramingGrips::gripAt(Pixel pixel) const {
    constexpr double reach = 9;
    for (const Grip grip : grips())
        if (length(pixelOf(grip) - pixel) <= reach)
            return grip;
    return std::nullopt;
}

Edit FramingGrips::dragged(Project project, Grip grip, Pixel to) const {
    const auto share = [](double value) { return tidy(std::clamp(value, 0.0, 1.0), 0.005); };
    runtime::Framing framing = m_camera.framing;
    if (grip == Grip::Place) {
        framing.screenX = share(to.x / m_size.x);
        framing.screenY = share(to.y / m_size.y);
    } else if (grip == Grip::DeadZone) {
        const Pixel size = (to - standOff - pixelOf(Grip::Place)) * 2;
        framing.deadWidth = share(size.x / m_size.x);
        framing.deadHeight = share(size.y / m_size.y);
    } else {
        const double left = onSlider(grip, 0).x;
        (grip == Grip::Damping ? framing.damping : framing.lookAhead) =
            sliderSeconds * share((to.x - left) / (onSlider(grip, sliderSeconds).x - left));
    }
    update(project.cameras, m_camera.id, [&](Camera& camera) { camera.framing = framing; });
    return {"Frame subject", std::move(project), {refTo(m_camera)}};
}

void FramingGrips::draw(Overlay& overlay, std::optional<Grip> lit) const {
    const Pixel place = pixelOf(Grip::Place);
    const Pixel corner = pixelOf(Grip::DeadZone) - standOff;
    overlay.figures.push_back(
        {rectangle(place * 2 - corner, corner), colours::currentRail, 1, colours::currentRail.faded(0.12)});
    overlay.figures.push_back({{corner, corner + standOff}, colours::currentRail, 1});
    for (const Grip grip : grips()) {
        const Pixel at = pixelOf(grip);
        if (grip == Grip::Damping || grip == Grip::LookAhead) {
            overlay.figures.push_back(
                {{onSlider(grip, 0), onSlider(grip, sliderSeconds)}, colours::outline.faded(0.7), 4});
            overlay.labels.push_back({onSlider(grip, 0) - Pixel{0, 15},
                                      grip == Grip::Damping
                                          ? fmt::format("Damping {:.2f} s", m_camera.framing.damping)
                                          : fmt::format("Look-ahead {:.2f} s", m_camera.framing.lookAhead),
                                      colours::handle});
        }
        overlay.figures.push_back(
            {grip == Grip::DeadZone ? rectangle(at - Pixel{4, 4}, at + Pixel{4, 4}) : circle(at, 5), colours::outline,
             1.5, grip == lit ? colours::handle : colours::currentRail});
    }
}

} // namespace railwright
