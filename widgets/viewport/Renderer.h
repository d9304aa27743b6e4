#pragma once

#include "widgets/viewport/Picture.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QThread>

#include <future>

namespace railwright {

class RenderEngine;

/// Draws pictures offscreen with Qt 3D, which no code outside this folder sees. It draws on a thread of its own, in the
/// order in which it is asked, and does no work otherwise.
class Renderer {
public:
    enum class Quality : std::uint8_t {
        Coarse, ///< As `Quick`, with the level simplified by a few pixels.
        Quick,  ///< Without highlights, normal maps or soft shadows.
        Fine,   ///< Complete and anti-aliased, and several times slower without a GPU.
    };

    struct Drawn {
        std::optional<QImage> image; ///< Null if drawing failed, and nothing if more slices follow.
        double seconds = 0;
        /// Whether a mesh, a texture, a shader or a shadow map had to be made, which later pictures will not need.
        bool madeResources = false;
    };

    /// Chooses Qt 3D's back end and the OpenGL version. Call this once, before the QApplication is made.
    static void prepare();

    /// Throws an Error if OpenGL 3.3 is not available. The renderer must be destroyed before the QApplication.
    Renderer();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Starts Qt 3D in the background. Otherwise it starts with the first picture, so that a command that is refused
    /// never starts it: Qt 3D can hang if it is shut down before it has drawn anything.
    void warmUp();

    /// Starts to draw a picture, or one slice of it. An owner asks for the slices in order from 0, and others may draw
    /// in between.
    [[nodiscard]] std::future<Drawn> start(Picture picture, Quality quality, std::optional<std::size_t> slice = {},
                                           const void* owner = nullptr);
    /// Draws a whole picture, and waits for it. Returns a null image if drawing failed. `meanwhile` is called
    /// many times a second during the wait.
    [[nodiscard]] QImage render(const Picture& picture, Quality quality, const std::function<void()>& meanwhile = {});

    /// How long after a change a widget still waits for its picture. A later picture is shown when it is ready.
    /// Counting from the change keeps the waits of two views, and the work of a slow edit, from adding up.
    std::chrono::milliseconds longestWait{25};

    /// How many triangles have been sent to the graphics driver so far.
    [[nodiscard]] std::size_t trianglesUploaded() const;

private:
    template <class Work>
    auto onThread(Work work) const;
    /// Only the renderer's thread may call this.
    RenderEngine& engine();

    QThread m_thread;
    std::unique_ptr<QOffscreenSurface> m_surface;
    std::unique_ptr<RenderEngine> m_engine;
};

} // namespace railwright
