#pragma once

#include "core/document/Access.h"
#include "core/document/WorldClock.h"
#include "core/scene/Model.h"
#include "core/scene/Placement.h"

#include <functional>

namespace railwright {

/// A function that gives a placement for any time, in seconds on a take's clock. Any thread may call the function.
using Trajectory = std::function<Placement(double time)>;

/// The geometry of a level, a character or a built-in shape, in its own space. Any number of instances may share one.
struct Asset {
    /// The triangles that no clip moves, of which there may be none. Its mesh also has the file's lights and warnings.
    Shared<Model> still;
    Shared<Model> animated; ///< The triangles that some clip moves, or null. Both meshes list all the file's objects.
    Skeleton skeleton;
    JointSolver joints; ///< For the skin of `animated`.
    /// The path of the asset's own file, and of each buffer, material library and texture that was read with it.
    std::vector<std::string> files;

    [[nodiscard]] const Model& stillModel() const { return *still; }

    /// The models that have triangles.
    [[nodiscard]] List<Model> models() const {
        List<Model> both{still, animated};
        std::erase_if(both, [](const Shared<Model>& model) { return !model || model->mesh().triangles.empty(); });
        return both;
    }

    /// The box around every triangle at rest.
    [[nodiscard]] Bounds bounds() const {
        Bounds all;
        for (const auto& model : models())
            all.add(model->mesh().bounds);
        return all;
    }
};

/// Makes an asset of a mesh that never moves, and of another that the skeleton's clips move.
[[nodiscard]] inline Shared<Asset> assetOf(Mesh still, Mesh animated = {}, Skeleton skeleton = {},
                                           std::vector<std::string> files = {}) {
    JointSolver joints(skeleton, animated.skin.joints);
    return share(Asset{std::make_shared<const Model>(std::move(still)),
                       animated.triangles.empty() ? nullptr : std::make_shared<const Model>(std::move(animated)),
                       std::move(skeleton), std::move(joints), std::move(files)});
}

/// An asset with the clips that it plays.
struct AnimatedAsset {
    Shared<Asset> asset;
    Animation animation;
    /// A box that holds every pose, if one is known. A query that misses it never has to work out the pose.
    std::optional<Bounds> reach;
};

/// One use of an asset in the world: a level, a prop or a subject.
struct Instance {
    Ref owner;
    std::string name;
    Shared<Asset> asset;
    Placement placement;
    Trajectory trajectory; ///< If the trajectory is not empty, it takes the place of `placement`.
    bool hidden = false;   ///< The user has hidden the owner in the editor. Cameras still collide with the instance.
    Shared<Roles> roles;   ///< Null if every object is solid.
    Shared<AnimatedAsset> animated; ///< Null if the asset stands in its rest pose.

    [[nodiscard]] Placement placementAt(double time) const { return trajectory ? trajectory(time) : placement; }
    /// Returns a copy that shows, at each time of the screen, what this one does at the world's time then.
    [[nodiscard]] Instance on(const WorldClock& clock) const {
        Instance retimed = *this;
        if (clock.isScaled() && trajectory)
            retimed.trajectory = [clock, own = trajectory](double time) { return own(clock.worldAt(time)); };
        if (clock.isScaled() && animated)
            retimed.animated = share(AnimatedAsset{
                asset, [clock, own = animated](double time) { return own->animation(clock.worldAt(time)); },
                animated->reach});
        return retimed;
    }
};

} // namespace railwright
