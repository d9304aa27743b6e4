#pragma once

#include "core/base/Affine.h"
#include "core/scene/animation/Keyframes.h"

#include <functional>
#include <optional>
#include <span>
#include <string>

namespace railwright {

/// Multiplies each coordinate of `v` by the same coordinate of `scale`.
[[nodiscard]] constexpr Vec3 scaledBy(Vec3 v, Vec3 scale) {
    return {v.x * scale.x, v.y * scale.y, v.z * scale.z};
}

/// A node's translation, rotation and scale, which are what an animation can change.
struct NodePose {
    Vec3 translation;
    Quat rotation;
    Vec3 scale{1, 1, 1};

    [[nodiscard]] Affine transform() const;
};

/// How a node is affected by the scale of the nodes above it. glTF has only the first way.
enum class ScaleInheritance : std::uint8_t {
    Whole,        ///< The node is stretched along its parent's axes, which may shear it.
    AlongOwnAxes, ///< The parent's scale multiplies the node's own.
    Compensated,  ///< The parent's own scale moves the node but does not resize it, as with Maya's joints.
};

/// Where a node is, with its scale kept apart for the children that do not inherit it whole.
struct NodeFrame {
    Affine unscaled;
    Vec3 scale{1, 1, 1};          ///< Along the axes of `unscaled`.
    Vec3 inheritedScale{1, 1, 1}; ///< The factor of `scale` that comes from the nodes above.

    [[nodiscard]] Affine transform() const {
        return {unscaled.x * scale.x, unscaled.y * scale.y, unscaled.z * scale.z, unscaled.origin};
    }
    /// The frame of a child of this node.
    [[nodiscard]] NodeFrame child(const NodePose& pose, ScaleInheritance inheritance) const;
};

/// The keys of one property of one node.
struct Track {
    enum class Property : std::uint8_t { Translation, Rotation, Scale };
    std::size_t node = 0;
    Property property = Property::Translation;
    Keyframes keys;
};

/// One property of a pose, as a track holds it.
[[nodiscard]] Keyframes::Numbers numbersOf(const NodePose& pose, Track::Property property);

struct AnimationClip {
    std::string name;
    double duration = 0;
    std::vector<Track> tracks; ///< In order of node.
};

/// What a skeleton plays at one instant. Each layer is blended over the result of the layers before it, and the first
/// over the rest pose.
struct ClipMix {
    struct Layer {
        const AnimationClip* clip = nullptr; ///< One of the skeleton's own clips.
        double time = 0;
        double weight = 1;
        /// Whether the clip leaves whatever it has no keys for as the layers before it have it, and not at rest.
        bool onlyKeyed = false;
    };
    /// Turns a node about its own origin, after the clips. The rotation is in the skeleton's space.
    struct Turn {
        std::size_t node = 0;
        Quat rotation;
    };
    std::vector<Layer> layers;
    Vec3 offset; ///< Moves the whole skeleton, to undo the travel of a clip that walks away from its origin.
    std::optional<Turn> turn;
};

/// Gives the mix for any second of a take's clock. Any thread may call it.
using Animation = std::function<ClipMix(double time)>;

/// Every node of a file, with the clips that move them.
struct Skeleton {
    struct Node {
        std::string name;
        std::optional<std::size_t> parent; ///< An earlier index in `nodes`.
        NodePose rest;
        std::optional<Affine> matrix; ///< Takes the place of the pose, for a node that no clip can move.
        ScaleInheritance inheritance = ScaleInheritance::Whole;
    };
    std::vector<Node> nodes;
    std::vector<AnimationClip> clips;

    /// Adds a clip, without its tracks that only hold a node at rest. An unnamed clip is named by its number.
    void addClip(AnimationClip clip);
    [[nodiscard]] const AnimationClip* clipNamed(std::string_view name) const;
    /// The first node of that name that a clip can move, or else the first of that name. If no node has the name,
    /// blanks at its end are ignored, because the first release kept those of an OBJ file's names.
    [[nodiscard]] std::optional<std::size_t> nodeNamed(std::string_view name) const;
    /// For each node, whether it or a node above it passes a test.
    [[nodiscard]] std::vector<bool> atOrUnder(const std::function<bool(std::size_t node)>& passes) const;
    /// For each node, whether any clip moves it or a node above it.
    [[nodiscard]] std::vector<bool> movedNodes() const;
};

/// Works out where some of a skeleton's nodes are, and visits only those and the nodes above them.
class NodeSolver {
public:
    NodeSolver() = default;
    NodeSolver(const Skeleton& skeleton, std::span<const std::size_t> wanted);

    /// The transform of each wanted node into the skeleton's space. The skeleton must be the one given at the start.
    [[nodiscard]] std::vector<Affine> solve(const Skeleton& skeleton, const ClipMix& mix) const;

private:
    struct Step {
        std::size_t node = 0;
        std::optional<std::size_t> parent; ///< An earlier index in `m_steps`.
    };
    std::vector<Step> m_steps;
    std::vector<std::size_t> m_wanted; ///< Indices into `m_steps`.
};

} // namespace railwright
