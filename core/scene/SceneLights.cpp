#include "core/scene/SceneLights.h"

namespace railwright {

namespace {

double strengthOf(const Light& light) {
    return std::max({light.intensity.x, light.intensity.y, light.intensity.z});
}

/// Some exporters write real lux and candela, and others write values near 1 that suit an exposure of 1. Returns the
/// factor that brings a file's lights to the second kind.
double exposureFor(const std::vector<Light>& lights) {
    constexpr double usualSun = 3;
    constexpr double brightestSun = 20;
    constexpr double brightestLamp = 500;
    constexpr double lumensPerWatt = 683; // Blender multiplies by this to write real units.
    double sun = 0;
    double lamp = 0;
    for (const Light& light : lights) {
        double& brightest = light.type == Light::Type::Directional ? sun : lamp;
        brightest = std::max(brightest, strengthOf(light));
    }
    if (sun > 0)
        return sun > brightestSun ? usualSun / sun : 1;
    return lamp > brightestLamp ? 1 / lumensPerWatt : 1;
}

} // namespace

SceneLights lightsOf(const SceneSnapshot& scene, const Lighting& lighting, Vec3 eye) {
    std::vector<Light> all;
    for (const PlacedModel& placed : lighting.fileLights ? scene.models() : SceneSnapshot::Models()) {
        const Placement& at = placed.placement;
        const double exposure = exposureFor(placed.model->mesh().lights);
        for (Light light : placed.model->mesh().lights) {
            light.position = at.toWorld(light.position);
            light.direction = at.rotation * light.direction;
            light.range *= at.scale;
            // A level that is scaled should look as it did, so its lamps grow with the square of the scale.
            light.intensity =
                light.intensity * (exposure * (light.type == Light::Type::Directional ? 1 : at.scale * at.scale));
            all.push_back(light);
        }
    }
    if (all.empty()) {
        const auto [red, green, blue] = lighting.sunColour.linear();
        return {Light{.direction = -forwardOf(rotationOf(Angles{lighting.sunYaw, lighting.sunHeight, 0})),
                      .intensity = Vec3{red, green, blue} * lighting.sunStrength}};
    }
    std::ranges::stable_sort(all, std::greater(), [&](const Light& light) {
        const bool directional = light.type == Light::Type::Directional;
        return std::pair(directional,
                         strengthOf(light) / (directional ? 1 : 1 + std::pow(distance(light.position, eye), 2)));
    });
    SceneLights lights;
    if (all.front().type == Light::Type::Directional) {
        lights.sun = all.front();
        all.erase(all.begin());
    }
    all.resize(std::min(all.size(), SceneLights::mostLamps));
    lights.lamps = std::move(all);
    return lights;
}

} // namespace railwright
