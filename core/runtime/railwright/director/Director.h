#pragma once

#include "Blend.h"

#include <array>
#include <cstddef>
#include <utility>

namespace railwright::runtime {

/// Any number by which the caller knows one of its cameras, such as an index into a list.
using CameraId = std::size_t;

/// Two times that are less than this many seconds apart count as the same, so rounding never moves a cut by a frame.
inline constexpr double sameInstant = 1e-9;

/// A request to put a camera on screen.
struct CameraChange {
    CameraId camera = 0;
    double time = 0;  ///< When the change begins, in seconds on the director's clock.
    double blend = 0; ///< How many seconds the change takes. 0 is a cut.
    BlendCurve curve = BlendCurve::InOut;
    BlendRoute route = BlendRoute::Direct;
};

/// The frame that a director puts on screen, and the camera that it comes from.
struct DirectedFrame {
    Frame frame;
    CameraId camera = 0; ///< The camera on screen. During a blend, this is the one with more weight.
    std::optional<CameraId> outgoing = std::nullopt; ///< During a blend, the camera that was live before.
};

/// Keeps track of which camera is live, and cuts or blends when that changes. The director owns no cameras and has no
/// clock: something else tells it when to change, such as a `ShotCursor` or the game, and supplies the cameras' frames.
///
/// A blend that is interrupted goes on underneath the next one, so the picture never jumps in position or velocity.
class Director {
public:
    explicit Director(CameraId first) { m_layers[0].change.camera = first; }

    /// The camera that is on screen, or that is being blended to.
    [[nodiscard]] CameraId live() const { return latest().camera; }
    [[nodiscard]] const CameraChange& latest() const { return m_layers[m_count - 1].change; }

    /// Whether a camera is live, or is still part of a blend.
    [[nodiscard]] bool shows(CameraId camera) const {
        for (std::size_t index = m_coasting ? 1 : 0; index < m_count; ++index)
            if (m_layers[index].change.camera == camera)
                return true;
        return false;
    }

    [[nodiscard]] bool isBlending() const { return m_count > 1; }

    /// Moves what the blends remember along with their cameras.
    void carry(const Carry& by) {
        for (std::size_t index = 0; index < m_count; ++index) {
            Layer& layer = m_layers[index];
            layer.blend.carry(by);
            layer.shown.frame.position = by.of(layer.shown.frame.position);
            layer.velocity = by.rotation * layer.velocity;
        }
    }

    /// Makes another camera live.
    void change(CameraChange next) {
        dropHidden(next.time);
        // These two curves start at full speed, which would be a jolt in the middle of another blend.
        if (m_count > 1 && (next.curve == BlendCurve::Linear || next.curve == BlendCurve::Out))
            next.curve = BlendCurve::InOut;
        if (m_count == m_layers.size()) {
            dropBelow(1);
            m_coasting = true;
        }
        const Layer& top = m_layers[m_count - 1];
        m_layers[m_count++] = {next, Blend(next.route, next.curve), top.shown, top.velocity};
        m_cut = next.blend == 0;
    }

    /// Returns the frame to show. Call this once for each picture, in order of time. `frameOf(camera)` must give that
    /// camera's present `AimedFrame`, and is called for each camera that the director `shows`. The first frame after a
    /// cut has `cut` set. `world` is what a clear route avoids. Without one, such a route is a plain arc.
    template <class FrameOf>
    [[nodiscard]] DirectedFrame step(double time, double aspect, const FrameOf& frameOf, const World* world = nullptr) {
        const double seconds = time - std::exchange(m_time, time);
        dropHidden(time);
        DirectedFrame result;
        for (std::size_t index = 0; index < m_count; ++index) {
            Layer& layer = m_layers[index];
            if (index == 0 && m_coasting) {
                layer.shown.frame.position += layer.velocity * seconds;
                layer.velocity = layer.velocity * std::exp(-seconds / coastingTime);
                result.camera = m_layers[1].change.camera;
                continue;
            }
            const AimedFrame own{frameOf(layer.change.camera)};
            AimedFrame shown = own;
            double progress = index == 0 ? 1 : (time - layer.change.time) / layer.change.blend;
            if (index > 0) {
                shown = layer.blend.between(m_layers[index - 1].shown, shown, progress, aspect, world);
                result.outgoing = m_layers[index - 1].change.camera;
            }
            if (index > 0 && layer.blend.isBlocked()) {
                layer.change.blend = 0;
                shown = own;
                shown.frame.cut = true;
                progress = 1;
                result.outgoing.reset();
            }
            if (eased(progress, layer.change.curve) >= 0.5)
                result.camera = layer.change.camera;
            layer.velocity =
                seconds > 0 ? (shown.frame.position - layer.shown.frame.position) / seconds : layer.velocity;
            layer.shown = shown;
        }
        result.frame = m_layers[m_count - 1].shown.frame;
        result.frame.cut = std::exchange(m_cut, false) || result.frame.cut;
        return result;
    }

private:
    static constexpr double coastingTime = 0.5;

    /// One change of camera, which blends in over all the layers before it.
    struct Layer {
        CameraChange change;
        Blend blend;
        AimedFrame shown; ///< The result of this layer and those before it, in the latest frame.
        Vec3 velocity;
    };

    void dropBelow(std::size_t index) {
        std::move(m_layers.begin() + static_cast<std::ptrdiff_t>(index),
                  m_layers.begin() + static_cast<std::ptrdiff_t>(m_count), m_layers.begin());
        m_count -= index;
        m_coasting = false;
    }

    /// Drops the layers that lie under a finished one.
    void dropHidden(double time) {
        for (std::size_t index = m_count - 1; index > 0; --index) {
            if (const CameraChange& change = m_layers[index].change;
                change.blend == 0 || time - change.time >= change.blend - sameInstant) {
                dropBelow(index);
                return;
            }
        }
    }

    std::array<Layer, 8> m_layers;
    std::size_t m_count = 1;
    /// Whether the first layer stands for blends that there was no room for. It then drifts to a stop on its own.
    bool m_coasting = false;
    bool m_cut = false; ///< Whether the live camera has changed by a cut since the last step.
    double m_time = 0;
};

} // namespace railwright::runtime
