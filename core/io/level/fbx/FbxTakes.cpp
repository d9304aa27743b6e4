#include "core/io/level/fbx/FbxTakes.h"

#include "core/base/Error.h"
#include "core/io/level/fbx/FbxKeys.h"

#include <fmt/format.h>

namespace railwright {

namespace {

/// A layer holds curve nodes. A curve node is connected to a property, and has a curve for each number that changes.
class FbxTakeReader {
public:
    explicit FbxTakeReader(const FbxFile& file) : m_file(file) {}

    FbxTake read(const FbxObject& stack) {
        FbxTake take{stack.name};
        for (const std::string prefix : {"Local", "Reference"}) {
            const Range span{stack.number(prefix + "Start") / m_file.ticksPerSecond(),
                             stack.number(prefix + "Stop") / m_file.ticksPerSecond()};
            if (!take.span && std::isfinite(span.most - span.least) && span.most > span.least)
                take.span = span;
        }
        const std::vector<const FbxObject*> layers = stack.sourcesOf("AnimationLayer");
        for (const FbxObject* layer : layers)
            if (layer->number("Mute") == 0)
                addLayer(take, layer == layers.front() ? FbxLayer() : layerOf(*layer),
                         layer->sourcesOf("AnimationCurveNode"));
        return take;
    }

    void addLayer(FbxTake& take, FbxLayer layer, const std::vector<const FbxObject*>& curveNodes) {
        const Shared<FbxLayer> shared = share(std::move(layer));
        for (const FbxObject* curveNode : curveNodes) {
            // A damaged file could multiply its curve nodes by connecting each to many layers and properties.
            constexpr double costOfALink = 4;
            m_keys +=
                costOfALink * static_cast<double>(curveNode->destinations.size() * (curveNode->sources.size() + 1));
            requireFewFbxKeys(m_keys);
            for (const auto& [object, property] : curveNode->destinations) {
                if (property.empty() || object->kind == "AnimationLayer")
                    continue;
                const double usual = property == "Lcl Scaling" ? 1 : 0;
                std::vector<FbxLayerValue>& layers = take.objects[object][property];
                if (!layers.empty() && layers.back().layer == shared)
                    continue;
                layers.push_back(
                    {shared, channelsOf(*curveNode, property, object->vector(property, {usual, usual, usual}))});
                if (layers.size() > mostLayers)
                    throw Error(fmt::format("its animation is over the limit of {} layers", mostLayers), object->name);
            }
        }
    }

private:
    static constexpr std::size_t mostLayers = 100;

    FbxLayer layerOf(const FbxObject& layer) {
        using enum FbxLayer::Blend;
        const double mode = layer.number("BlendMode");
        const Vec3 percent{layer.number("Weight", 100)};
        const FbxObject* weight = layer.sourceAt("Weight", "AnimationCurveNode");
        return {mode == 0 ? Add : (mode == 2 ? Mix : Replace),
                weight != nullptr ? channelsOf(*weight, "Weight", percent) : FbxChannels{percent},
                layer.number("RotationAccumulationMode") == 0, layer.number("ScaleAccumulationMode") == 0};
    }

    FbxChannels channelsOf(const FbxObject& curveNode, std::string_view property, Vec3 rest) {
        FbxChannels channels{{curveNode.number("d|X", curveNode.number("d|" + std::string(property), rest.x)),
                              curveNode.number("d|Y", rest.y), curveNode.number("d|Z", rest.z)}};
        for (const auto& [source, channel] : curveNode.sources) {
            if (source->kind != "AnimationCurve")
                continue;
            const auto [entry, isNew] = m_curves.try_emplace(source);
            if (isNew) {
                entry->second = readFbxCurve(m_file, *source->record);
                m_keys += entry->second ? static_cast<double>(entry->second->keys.size()) : 0;
                requireFewFbxKeys(m_keys);
            }
            channels.curves.at(channel == "d|Z" ? 2 : static_cast<std::size_t>(channel == "d|Y")) = entry->second;
        }
        return channels;
    }

    const FbxFile& m_file;
    std::unordered_map<const FbxObject*, Shared<FbxCurve>> m_curves;
    double m_keys = 0;
};

bool hasKeys(const FbxTake& take) {
    for (const auto& [object, properties] : take.objects)
        for (const auto& [property, layers] : properties)
            for (const FbxLayerValue& layer : layers)
                if (layer.channels.curves != FbxChannels().curves)
                    return true;
    return false;
}

} // namespace

Vec3 FbxChannels::at(double time) const {
    Vec3 value = constant;
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (const Shared<FbxCurve>& curve = curves.at(axis))
            value.*coordinates.at(axis) = curve->valueAt(time);
    return value;
}

void requireFewFbxKeys(double keys) {
    constexpr int mostMillions = 25;
    if (!(keys <= mostMillions * 1e6))
        throw Error(fmt::format(
            "its animation is over the limit of {} million keys. Export fewer clips, or shorter ones", mostMillions));
}

std::vector<FbxTake> readFbxTakes(const FbxFile& file) {
    FbxTakeReader reader(file);
    std::vector<FbxTake> takes;
    for (const FbxObject* stack : file.objectsOf("AnimationStack"))
        takes.push_back(reader.read(*stack));
    if (takes.empty())
        reader.addLayer(takes.emplace_back(), {}, file.objectsOf("AnimationCurveNode"));
    std::erase_if(takes, [](const FbxTake& take) { return !hasKeys(take); });
    return takes;
}

} // namespace railwright
