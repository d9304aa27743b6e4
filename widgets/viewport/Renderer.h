#pragma once

#include "core/bake/Moment.h"
#include "core/scene/Stage.h"
#include "core/tools/DrawList.h"

#include <QImage>

namespace railwright {

/// Everything in one picture.
struct Picture {
    View view;             ///< Its size is in logical pixels, as line widths are.
    double pixelRatio = 1; ///< Device pixels in one of those.
    Stage stage;
    Colour sky;
    double haze = 400; ///< Metres at which half of a colour is lost in the sky.
    DrawList lines;
    std::optional<double> gridFocus; ///< With a grid, the distance that its spacing should suit.
    std::optional<double> cutaway;
    double fadeDistance = 0;  ///< Nearer surfaces dissolve.
    std::vector<Faded> faded; ///< Up to 16 objects of each solid.

    [[nodiscard]] QSize devicePixels() const { return (QSizeF(view.size.x, view.size.y) * pixelRatio).toSize(); }
};

/// Draws pictures offscreen with Qt 3D. Nothing outside this folder knows that, and it does no work unless asked.
class Renderer {
public:
    enum class Quality : std::uint8_t {
        Coarse, ///< With few of the triangles of a large level.
        Quick,
        Fine, ///< Anti-aliased, and several times slower without a GPU.
    };

    /// Call once, before the QApplication is made.
    static void prepare();

    /// Throws an Error if there is no OpenGL 3.3. It must be destroyed before the QApplication.
    Renderer();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// A null image means that it failed.
    [[nodiscard]] QImage render(const Picture& picture, Quality quality);

    /// Draws a fine picture a slice at a time, from 0 on, so that the caller can do other things in between. Other
    /// owners may draw meanwhile. It gives the image with the last slice.
    [[nodiscard]] std::optional<QImage> renderSlice(const Picture& picture, std::size_t slice, const void* owner);

    /// How many triangles have been sent to the graphics driver so far.
    [[nodiscard]] std::size_t trianglesUploaded() const;

private:
    class Engine;
    std::unique_ptr<Engine> m_engine;
};

} // namespace railwright
