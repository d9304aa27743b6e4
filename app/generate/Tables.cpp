#include "app/generate/Tables.h"

#include "core/document/RigFields.h"

#include <fmt/format.h>
#include <railwright/Needs.h>
#include <sstream>

namespace railwright::generate {

namespace {

/// The keys that every export has had. A key that is added later never joins this list.
constexpr std::array<std::string_view, 33> firstKeys{
    "body.type",     "body.rail",      "body.position",  "body.yaw",         "body.pitch",      "body.distance",
    "body.height",   "body.stiffness", "body.lead",      "body.integrator",  "aim.type",        "aim.target",
    "aim.up",        "aim.screenX",    "aim.screenY",    "aim.deadWidth",    "aim.deadHeight",  "aim.damping",
    "aim.lookAhead", "aim.bank",       "collision.mode", "collision.radius", "collision.grace", "lens.fov",
    "lens.fovAxis",  "lens.widestFov", "lens.near",      "lens.far",         "lens.roll",       "lens.sizeDistance",
    "shake.preset",  "shake.strength", "shake.seed"};

Conversion conversionFor(const Field& field) {
    if (field.unit != "m")
        return Conversion::None;
    if (field.type != FieldType::Vector)
        return Conversion::Length;
    return field.leaf() == "size" ? Conversion::Size : Conversion::Position;
}

Setting settingOf(const Field& field, const Value& initial) {
    Setting setting{field, conversionFor(field), initial, initial, field.type == FieldType::Number && !field.derived};
    if (std::ranges::count(firstKeys, field.key) > 0)
        setting.whenMissing.reset();
    // The exports from before these keys were played without them, and new cameras have them.
    if (field.key == "collision.minDistance" || field.key == "body.safeArea" || field.key == "fade.subject")
        setting.whenMissing = 0.0;
    return setting;
}

} // namespace

std::vector<SettingsGroup> settingsGroups() {
    std::vector<SettingsGroup> groups;
    const auto add = [&](const Field& field, const Value& initial) {
        const auto found = std::ranges::find(groups, field.group(), &SettingsGroup::name);
        (found != groups.end() ? *found : groups.emplace_back(SettingsGroup{std::string(field.group())}))
            .fields.push_back(settingOf(field, initial));
    };
    for (const auto& field : rigFields())
        add(field, field.get(blankOf<runtime::RigSettings>()));
    for (const Field& field : fieldsOf<Camera>())
        if (field.nested() && field.live && field.type == FieldType::Reference)
            add(field, std::string());
    return groups;
}

std::string_view spaceNameOf(const EnginePreset& engine) {
    const auto axesAndUnit = [](const EnginePreset& preset) {
        return std::tuple(preset.space.x, preset.space.y, preset.space.z, preset.space.unit);
    };
    return std::ranges::find(enginePresets, axesAndUnit(engine), axesAndUnit)->key;
}

std::string knownNeedsAsLines(std::string_view indent) {
    std::string lines;
    for (const std::string_view need : runtime::knownNeeds)
        lines += fmt::format("{}\"{}\",\n", indent, need);
    return lines;
}

std::string wrapped(std::string_view words, std::string_view first, std::string_view others) {
    constexpr std::size_t columns = 120;
    std::string text;
    std::string line(first);
    std::istringstream stream{std::string(words)};
    for (std::string word; stream >> word; line += ' ' + word) {
        if (line.size() + 1 + word.size() > columns) {
            text += line + '\n';
            line = others;
        }
    }
    return text + line + '\n';
}

} // namespace railwright::generate
