#include "core/scene/DepthOfField.h"

#include "core/base/EigenBridge.h"

namespace railwright {

namespace {

using Radiance =
    Eigen::Array4f; ///< Red, green and blue in linear light, each times the fourth number, which is coverage.

constexpr float radiusSteps = 4; ///< Radii are rounded to a quarter of a pixel.

/// A disc of light that adds up to 1, as the changes along each of its rows. Adding a disc to a picture of such changes
/// costs in proportion to its radius and not to its area, and one running sum along each row then finishes them all.
struct DiscEdge {
    std::ptrdiff_t offset = 0;
    float change = 0;
};

std::vector<DiscEdge> discOf(double radius, std::ptrdiff_t stride) {
    // The area of the disc between its centre line and a height.
    const auto areaTo = [&](double height) {
        const double y = std::clamp(height / radius, -1.0, 1.0);
        return radius * radius * (y * std::sqrt(1 - y * y) + std::asin(y));
    };
    std::vector<DiscEdge> edges;
    const double density = 1 / (runtime::pi * radius * radius);
    for (auto row = -std::lround(radius - 1e-9); row <= std::lround(radius - 1e-9); ++row) {
        const double half = (areaTo(static_cast<double>(row) + 0.5) - areaTo(static_cast<double>(row) - 0.5)) / 2;
        for (const double side : {-1.0, 1.0}) {
            const double edge = 0.5 + side * half;
            const double beyond = edge - std::floor(edge);
            const std::ptrdiff_t offset = row * stride + static_cast<std::ptrdiff_t>(std::floor(edge));
            edges.push_back({offset, static_cast<float>(-side * density * (1 - beyond))});
            edges.push_back({offset + 1, static_cast<float>(-side * density * beyond)});
        }
    }
    return edges;
}

/// Blurs a picture in layers of similar depth, from the back to the front, so that a blurred background stays behind
/// what is sharp, and a blurred foreground spreads over it.
class LayeredBlur {
public:
    LayeredBlur(std::span<const Colour> pixels, std::vector<int> radii, std::size_t width)
        : m_pixels(pixels), m_radii(std::move(radii)), m_width(width), m_height(pixels.size() / width),
          m_result(pixels.size(), Radiance::Zero()) {
        const auto [least, most] = std::ranges::minmax(m_radii);
        const int widest = std::max(-least, most);
        m_margin = static_cast<std::size_t>(static_cast<float>(widest) / radiusSteps) + 3;
        m_stride = m_width + 2 * m_margin;
        m_changes.resize(m_stride * (m_height + 2 * m_margin), Radiance::Zero());
        for (int steps = 0; steps <= widest; ++steps)
            m_discs.push_back(
                discOf(std::max(steps, 1) / static_cast<double>(radiusSteps), static_cast<std::ptrdiff_t>(m_stride)));
        for (std::size_t byte = 0; byte < m_linear.size(); ++byte)
            m_linear.at(byte) = static_cast<float>(Colour{static_cast<std::uint8_t>(byte)}.linear()[0]);
    }

    /// Lays the pixels whose signed radii are from `least` to `most` over the layers so far.
    void addLayer(int least, int most) {
        const bool sharp = least < 0 && most > 0;
        bool any = false;
        for (std::size_t y = 0; y < m_height; ++y) {
            for (std::size_t x = 0; x < m_width; ++x) {
                const std::size_t index = y * m_width + x;
                if (m_radii[index] < least || m_radii[index] > most)
                    continue;
                const Colour colour = m_pixels[index];
                const Radiance light(m_linear[colour.red], m_linear[colour.green], m_linear[colour.blue], 1);
                if (sharp) {
                    m_result[index] = light;
                    continue;
                }
                any = true;
                Radiance* centre = &m_changes[(y + m_margin) * m_stride + x + m_margin];
                for (const DiscEdge& edge : m_discs[static_cast<std::size_t>(std::abs(m_radii[index]))])
                    centre[edge.offset] += light * edge.change;
            }
        }
        if (any)
            layOver();
    }

    [[nodiscard]] const std::vector<Radiance>& result() const { return m_result; }

private:
    void layOver() {
        for (std::size_t y = 0; y < m_height; ++y) {
            const Radiance* row = &m_changes[(y + m_margin) * m_stride];
            Radiance sum = Radiance::Zero();
            for (std::size_t x = 0; x < m_margin; ++x)
                sum += row[x];
            for (std::size_t x = 0; x < m_width; ++x) {
                sum += row[m_margin + x];
                if (Radiance& under = m_result[y * m_width + x]; sum.w() > 1e-4F)
                    under = sum.w() >= 1 ? Radiance(sum / sum.w()) : Radiance(sum + under * (1 - sum.w()));
            }
        }
        std::ranges::fill(m_changes, Radiance::Zero());
    }

    std::span<const Colour> m_pixels;
    std::vector<int> m_radii;
    std::size_t m_width;
    std::size_t m_height;
    std::vector<Radiance> m_result;
    std::size_t m_margin = 0;
    std::size_t m_stride = 0;
    std::vector<Radiance> m_changes;
    std::vector<std::vector<DiscEdge>> m_discs;
    std::array<float, 256> m_linear{};
};

} // namespace

ThinLens ThinLens::of(const runtime::Frame& frame, double sensorSpan, runtime::FovAxis axis) {
    const double focalLength =
        sensorSpan / 2000 /
        std::tan(radians(axis == runtime::FovAxis::Vertical ? frame.fov.vertical : frame.fov.horizontal) / 2);
    return {focalLength, frame.fStop, frame.focusDistance, 2 * focalLength * std::tan(radians(frame.fov.vertical) / 2)};
}

void applyDepthOfField(std::span<Colour> pixels, std::span<const float> depths, std::size_t width,
                       const ThinLens& lens) {
    constexpr int sharp = 2;   // A circle that is no wider than its pixel changes nothing.
    constexpr int slight = 14; // A slightly blurred edge still hides what is far behind it.
    constexpr int any = std::numeric_limits<int>::max();
    const std::size_t height = pixels.size() / width;
    std::vector<int> radii(depths.size());
    std::ranges::transform(depths, radii.begin(), [&](float depth) {
        const double steps =
            std::clamp(lens.blurAt(depth), -widestBlur, widestBlur) * static_cast<double>(height) / 2 * radiusSteps;
        return static_cast<int>(steps + std::copysign(0.5, steps));
    });
    LayeredBlur blur(pixels, std::move(radii), width);
    for (const auto& [least, most] :
         {std::pair(slight + 1, any), {sharp + 1, slight}, {-sharp, sharp}, {-slight, -sharp - 1}, {-any, -slight - 1}})
        blur.addLayer(least, most);

    constexpr std::size_t levels = 8191;
    static const auto encoded = [] {
        std::vector<std::uint8_t> bytes;
        for (std::size_t level = 0; level <= levels; ++level)
            bytes.push_back(Colour::fromLinear({static_cast<float>(level) / levels}).red);
        return bytes;
    }();
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        const Radiance& light = blur.result()[index];
        if (light.w() <= 0)
            continue;
        const Eigen::Array4i level = ((light / light.w()).max(0).min(1) * levels + 0.5F).cast<int>();
        const auto byteOf = [&](int channel) { return encoded[static_cast<std::size_t>(level[channel])]; };
        pixels[index] = {byteOf(0), byteOf(1), byteOf(2)};
    }
}

} // namespace railwright
