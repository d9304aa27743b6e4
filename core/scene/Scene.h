#pragma once

#include "core/scene/Asset.h"
#include "core/scene/SceneSnapshot.h"

namespace railwright {

/// Instances of assets over time. Whatever never moves is placed and indexed once, when the scene is made, so that `at`
/// only has to place what moves. Any thread may read a scene.
class Scene {
public:
    explicit Scene(std::vector<Instance> instances = {});

    /// Returns a copy of this scene that also has what moves in another, such as the subjects.
    [[nodiscard]] Scene with(const Scene& added) const;
    /// Returns a copy in which whatever moves keeps the world's time, as in `Instance::on`. Its `instances` do not.
    [[nodiscard]] Scene on(const WorldClock& clock) const;
    /// Returns a snapshot of everything in the scene at a time, in seconds on a take's clock.
    [[nodiscard]] SceneSnapshot at(double time) const { return m_still.with(movingAt(time)); }
    /// Places only what moves, apart from anything that belongs to `except`.
    [[nodiscard]] std::vector<PlacedModel> movingAt(double time, Ref except = {}) const;
    [[nodiscard]] bool moves() const { return !m_moving.empty(); }
    /// Returns a snapshot of only what never moves, for queries that have no time, such as where a rail has clearance.
    [[nodiscard]] const SceneSnapshot& still() const { return m_still; }

    /// Returns the instances that the scene was made from, without any that `with` added.
    [[nodiscard]] const std::vector<Instance>& instances() const { return *m_instances; }

    /// The instance of that list which belongs to a thing, or null. The list must be in order of owner.
    [[nodiscard]] const Instance* instanceOf(Ref owner) const {
        const auto found = std::ranges::lower_bound(instances(), owner, {}, &Instance::owner);
        return found != instances().end() && found->owner == owner ? &*found : nullptr;
    }

private:
    struct MovingModel {
        Instance instance;
        Shared<Model> model;
    };

    Shared<std::vector<Instance>> m_instances;
    SceneSnapshot m_still;
    std::vector<MovingModel> m_moving;
};

} // namespace railwright
