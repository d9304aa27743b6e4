#include "core/scene/Scene.h"

namespace railwright {

Scene::Scene(std::vector<Instance> instances) : m_instances(share(std::move(instances))) {
    std::vector<PlacedModel> still;
    still.reserve(m_instances->size());
    for (const Instance& instance : *m_instances) {
        for (const auto& model : instance.asset->models()) {
            if (instance.trajectory || (instance.animated && model == instance.asset->animated))
                m_moving.push_back({instance, model});
            else
                still.push_back(placedAt(instance, model, 0));
        }
    }
    m_still = SceneSnapshot(std::move(still));
}

Scene Scene::with(const Scene& added) const {
    Scene more = *this;
    more.m_moving.insert(more.m_moving.end(), added.m_moving.begin(), added.m_moving.end());
    return more;
}

Scene Scene::on(const WorldClock& clock) const {
    Scene retimed = *this;
    for (MovingModel& moving : retimed.m_moving)
        moving.instance = moving.instance.on(clock);
    return retimed;
}

std::vector<PlacedModel> Scene::movingAt(double time, Ref except) const {
    std::vector<PlacedModel> moving;
    moving.reserve(m_moving.size());
    for (const auto& [instance, model] : m_moving)
        if (instance.owner != except)
            moving.push_back(placedAt(instance, model, time));
    return moving;
}

} // namespace railwright
