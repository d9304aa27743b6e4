#include "core/scene/Material.h"

namespace railwright {

namespace {

int wrappedTexel(double texel, int size, Wrap wrap) {
    if (wrap == Wrap::Clamp)
        return static_cast<int>(std::clamp(texel, 0.0, size - 1.0));
    const double period = wrap == Wrap::Mirror ? 2.0 * size : size;
    const auto within = static_cast<int>(std::clamp(texel - period * std::floor(texel / period), 0.0, period - 1));
    return within < size ? within : 2 * size - 1 - within;
}

} // namespace

double Texture::alphaAt(Uv uv) const {
    const double x = (1.0 * transform[0] * uv[0] + 1.0 * transform[1] * uv[1] + transform[2]) * image->width;
    const double y = (1.0 * transform[3] * uv[0] + 1.0 * transform[4] * uv[1] + transform[5]) * image->height;
    if (!std::isfinite(x + y))
        return 1;
    const auto texel = [&](double column, double row) {
        const int index =
            wrappedTexel(row, image->height, wrap[1]) * image->width + wrappedTexel(column, image->width, wrap[0]);
        return image->pixels[4 * static_cast<std::size_t>(index) + 3] / 255.0;
    };
    if (pixelated)
        return texel(std::floor(x), std::floor(y));
    const double left = std::floor(x - 0.5);
    const double top = std::floor(y - 0.5);
    const auto along = [&](double row) { return std::lerp(texel(left, row), texel(left + 1, row), x - 0.5 - left); };
    return std::lerp(along(top), along(top + 1), y - 0.5 - top);
}

} // namespace railwright
