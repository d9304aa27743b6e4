#pragma once

#include <cstdint>

namespace railwright {

/// How surfaces are drawn.
enum class Shading : std::uint8_t {
    Clay,     ///< All in one grey, which shows their shapes.
    Textured, ///< In their own colours, with just enough shading to show their shapes.
    Lit,      ///< With their materials, lights, shadows and sky.
    Unlit,    ///< In their own colours alone.
};

} // namespace railwright
