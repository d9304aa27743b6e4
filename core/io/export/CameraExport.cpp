#include "core/io/export/CameraExport.h"

#include "core/bake/CameraProbes.h"
#include "core/document/RigFields.h"
#include "core/io/export/Rounding.h"
#include "core/rail/CameraChannels.h"

namespace railwright {

namespace {

using runtime::Space;

Json named(const std::string& name) {
    return {{"name", name}};
}

Json curveJson(const runtime::Curve& curve) {
    return arrayOf(curve, [](const runtime::Key& key) {
        return Json{{"time", key.time}, {"value", key.value}, {"slope", key.slope}};
    });
}

Json settingJson(const Field& field, const Value& value, const Space& space) {
    return std::visit(
        [&]<class T>(const T& held) -> Json {
            if constexpr (std::is_same_v<T, Vec3>)
                return roundedXyz(field.leaf() == "size" ? held * space.unit : space.positionOut(held));
            else if constexpr (std::is_same_v<T, double>)
                return field.unit == "m" ? held * space.unit : held;
            else if constexpr (std::is_same_v<T, Names>)
                return arrayOf(held, named);
            else if constexpr (std::is_same_v<T, Unset> || std::is_same_v<T, ScreenPlaces>)
                throw std::logic_error("only a plain value that has been worked out can be exported");
            else
                return held;
        },
        value);
}

/// Prints the rig's settings, and among them the names and the editor's own settings, which only the document has.
void addSettings(Json& json, const BuiltCamera& built, const Space& space) {
    const auto slotOf = [&](const Field& field) -> Json& {
        return json[std::string(field.group())][std::string(field.leaf())];
    };
    for (const auto& field : fieldsOf<Camera>()) {
        if (!field.nested())
            continue;
        // Each key is made here, so that the export has the field table's order.
        Json& slot = slotOf(field);
        if (std::ranges::count(rigFields(), field.key, &Field::key) == 0)
            slot = settingJson(field, field.get(*built.source), space);
    }
    for (const auto& field : rigFields())
        slotOf(field) = settingJson(field, field.get(built.rig), space);
}

Json probeJson(const runtime::Probe& probe) {
    return {{"seconds", probe.seconds},
            {"time", probe.time},
            {"subjectPosition", xyz(probe.subjectPosition)},
            {"subjectForward", xyz(probe.subjectForward)},
            {"position", roundedXyz(probe.position)},
            {"rotation", roundedXyzw(probe.rotation)}};
}

Json namesOfTrue(std::initializer_list<std::pair<const char*, bool>> features) {
    Json names = Json::array();
    for (const auto& [name, used] : features)
        if (used)
            names.push_back(named(name));
    return names;
}

void addKeys(Json& camera, const runtime::CameraKeys& keys, const Space& space) {
    camera["aim"]["targets"] = arrayOf(keys.targets, [&](const runtime::AimTarget& target) {
        constexpr std::array types{"path", "point", "ownSubject"};
        return Json{{"time", target.time},
                    {"blend", target.blend},
                    {"type", types.at(static_cast<std::size_t>(target.type))},
                    {"subject", target.subject},
                    {"target", roundedXyz(space.positionOut(target.point))},
                    {"focusOnly", target.focusOnly}};
    });
    for (const CameraChannel& channel : cameraChannels)
        camera["curves"][std::string(channel.key)] = curveJson(keys.*channel.curve);
}

} // namespace

Json cameraJson(const BuiltCamera& built, const Space& space) {
    const Camera& camera = *built.source;
    const runtime::SubjectPose subject = built.subject ? built.subject->poseAt(0) : runtime::SubjectPose();
    Json json{{"name", camera.name},
              {"subject", camera.subject},
              {"aimHeight", subject.aimHeight * space.unit},
              {"height", subject.height * space.unit}};
    addSettings(json, built, space);
    json["body"]["guide"] = camera.hasGuide() ? camera.guide : "";
    json["body"]["pairing"] = curveJson(built.pairing ? *built.pairing : runtime::Curve());
    json["remembers"] = camera.remembers();
    addKeys(json, built.keys ? *built.keys : runtime::CameraKeys(), space);
    json["bindings"] =
        arrayOf(built.bindings ? *built.bindings : runtime::Bindings(), [](const runtime::Binding& binding) {
            return Json{{"setting", binding.setting->key},
                        {"input", binding.name},
                        {"curve", curveJson(binding.curve)},
                        {"damping", binding.damping}};
        });
    json["bakedOnly"] = Json::array(); // The format requires the list, and a live camera has every feature.
    json["needs"] = namesOfTrue({{"keys", !camera.keys.empty()},
                                 {"aim.targets", !camera.targets.empty()},
                                 {"lens.fStop", built.rig.lens.fStop > 0},
                                 {"body.guide", camera.hasGuide()},
                                 {"body.verticalDamping", camera.dampsVertically()},
                                 {"bounds", camera.hasBounds()},
                                 {"tension", built.rail && !built.rail->tables.turns.empty()},
                                 {"aim.focusOnly", std::ranges::any_of(camera.targets, &AimEntry::onlyFocuses)},
                                 {"bindings", !camera.bindings.empty()},
                                 {"body.maxLag", camera.body.maxLag > 0},
                                 {"body.holdHeight", camera.holdsHeight()},
                                 {"body.leash", camera.body.leash > 0},
                                 {"shake.move", camera.shake.move > 0}});
    json["probes"] = arrayOf(probesOf(built, subject, space), probeJson);
    return json;
}

} // namespace railwright
