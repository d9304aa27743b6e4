#include "app/generate/Tables.h"

#include <fmt/format.h>
#include <railwright/Export.h>
#include <sstream>

namespace railwright::generate {

std::vector<SettingsGroup> settingsGroups() {
    std::vector<Field> fields(fieldsOf<Camera>().begin(), fieldsOf<Camera>().end());
    // The export derives `lens.sizeDistance` from `lens.keepSize`, so the field table has no row for it.
    fields.push_back({.key = "lens.sizeDistance",
                      .unit = "m",
                      .help = "Above 0, the camera zooms to keep the subject the size that it has at this distance."});
    std::vector<SettingsGroup> groups;
    for (const Field& field : fields) {
        if (!field.nested() || !field.live)
            continue;
        const auto found = std::ranges::find(groups, field.group(), &SettingsGroup::name);
        (found != groups.end() ? *found : groups.emplace_back(SettingsGroup{std::string(field.group())}))
            .fields.push_back(field);
    }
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
