#include "widgets/viewport/Uniforms.h"

#include "widgets/viewport/Nodes.h"

#include <QVector2D>
#include <QVector4D>
#include <numbers>

namespace railwright {

using namespace nodes;

namespace {

float single(double value) {
    return static_cast<float>(value);
}

Vec3 linearOf(Colour colour) {
    const auto [red, green, blue] = colour.linear();
    return {red, green, blue};
}

/// The light that a part of the sky gives. It is greyer than the sky looks, as if it had bounced off the level on the
/// way.
Vec3 ambientFrom(Vec3 sky) {
    const double luminance = dot(sky, {0.2126, 0.7152, 0.0722});
    return lerp(sky, Vec3{1, 1, 1} * luminance, 0.6);
}

/// The four numbers whose dot product with the way to a lamp, and 1, goes from 0 at a spot's outer angle to 1 at its
/// inner angle.
QVector4D coneOf(const Light& lamp) {
    if (lamp.type != Light::Type::Spot)
        return {0, 0, 0, 1};
    const double outer = std::cos(radians(lamp.outerAngle));
    const double scale = 1 / std::max(std::cos(radians(lamp.innerAngle)) - outer, 0.001);
    return {toQt(lamp.direction * -scale), single(-outer * scale)};
}

} // namespace

QVariantMap viewUniforms(const Picture& picture) {
    constexpr double patternRepeat = 1000;
    constexpr double never = 1e12;
    const View& view = picture.view;
    const auto phase = [](double value) { return std::remainder(value, patternRepeat); };
    const double height = view.orthographic() ? view.orthographicHeight : 2 * std::tan(radians(view.fovVertical) / 2);
    return {{"viewProjection", matrixOf(view.matrix())},
            {"forward", toQt(view.forward())},
            {"eye", toQt(view.eye)},
            {"eyePhase", toQt({phase(view.eye.x), phase(view.eye.y), phase(view.eye.z)})},
            {"pictureSize", QVector2D(QPoint(picture.devicePixels().width(), picture.devicePixels().height()))},
            {"nearDepth", single(view.nearPlane)},
            {"perspective", view.orthographic() ? 0.0F : 1.0F},
            {"pixelRatio", single(picture.pixelRatio)},
            {"pixelSpan", single(height / view.size.y)},
            {"backdrop", channelsOf(picture.hasSky() ? picture.lighting.horizon : picture.backdrop)},
            {"haze", single(picture.hazeOrFog().value_or(never))},
            {"fadeDistance", single(picture.fadeDistance)},
            {"cutaway", single(picture.cutaway ? *picture.cutaway - view.eye.y : never)}};
}

QVariantMap lightUniforms(const SceneLights& lights, const Lighting& lighting, Vec3 eye) {
    QVariantList places;
    QVariantList strengths;
    QVariantList cones;
    std::vector<Light> lamps = lights.lamps;
    lamps.resize(SceneLights::mostLamps);
    for (const Light& lamp : lamps) {
        const bool directional = lamp.type == Light::Type::Directional;
        places.append(directional ? QVector4D(toQt(-lamp.direction), 0) : QVector4D(toQt(lamp.position - eye), 1));
        strengths.append(QVector4D(toQt(lamp.intensity / std::numbers::pi), single(directional ? 0 : 1 / lamp.range)));
        cones.append(coneOf(lamp));
    }
    const Light sun = lights.sun.value_or(Light());
    return {{"toSun", toQt(-sun.direction)},
            {"sunLight", toQt(sun.intensity / std::numbers::pi)},
            {"lightAbove",
             toQt(ambientFrom(lerp(linearOf(lighting.sky), linearOf(lighting.horizon), 0.4)) * lighting.ambient)},
            {"lightBelow", toQt(ambientFrom(linearOf(lighting.ground)) * lighting.ambient)},
            {"brightness", single(std::exp2(lighting.exposure))},
            {"lampCount", static_cast<int>(lights.lamps.size())},
            {"lampPlaces[0]", places},
            {"lampLights[0]", strengths},
            {"lampCones[0]", cones}};
}

} // namespace railwright
