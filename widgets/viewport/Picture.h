#pragma once

#include "core/bake/BakedFrame.h"
#include "core/scene/DepthOfField.h"
#include "core/scene/SceneSnapshot.h"
#include "core/tools/draw/DrawList.h"
#include "core/tools/draw/Shading.h"

#include <QSize>

namespace railwright {

/// Everything that the renderer needs to draw one picture.
struct Picture {
    View view;             ///< The view's size is in logical pixels, as are line widths.
    double pixelRatio = 1; ///< Device pixels per logical pixel.
    SceneSnapshot scene;
    Shading shading = Shading::Textured;
    Lighting lighting; ///< Only a lit picture uses the lighting.
    Colour backdrop;   ///< What lies behind the scene in a picture that has no sky.
    /// The distance in metres at which a surface is half faded into the backdrop. Under a sky, the fog takes its place.
    std::optional<double> haze;
    DrawList lines;
    /// The viewing distance in metres that the grid's spacing should suit. No grid is drawn if this is empty.
    std::optional<double> gridFocus;
    std::optional<double> cutaway;
    double fadeDistance = 0;      ///< Surfaces nearer to the eye than this many metres dissolve.
    std::vector<Faded> faded;     ///< The objects to draw translucent: up to 16 for each placed model.
    std::optional<ThinLens> lens; ///< Gives the picture depth of field.

    [[nodiscard]] bool hasSky() const { return shading == Shading::Lit && !view.orthographic(); }
    [[nodiscard]] std::optional<double> hazeOrFog() const { return hasSky() ? lighting.fog : haze; }
    /// The colour of the pixels that nothing is drawn on. Under a sky, those are the pixels below the horizon.
    [[nodiscard]] Colour clearColour() const {
        return hasSky() ? (lighting.fog ? lighting.horizon : lighting.ground) : backdrop;
    }
    [[nodiscard]] QSize devicePixels() const { return (QSizeF(view.size.x, view.size.y) * pixelRatio).toSize(); }
};

} // namespace railwright
