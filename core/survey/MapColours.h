#pragma once

#include "core/survey/Survey.h"

namespace railwright {

/// The colour that stands for a camera in its zones, its shots and a survey's map. No camera has the colour of a
/// finding.
[[nodiscard]] inline Colour colourOfCamera(const Project& project, std::string_view name) {
    constexpr std::array<std::uint32_t, 8> palette{0x4aa8e8, 0xa678f0, 0x4cc98a, 0xe87ac4,
                                                   0x3fd0d0, 0x7f8cf5, 0x9ccb52, 0xc9a58a};
    const auto index =
        static_cast<std::size_t>(std::ranges::find(project.cameras, name, &Camera::name) - project.cameras.begin());
    return Colour::of(palette.at(index % palette.size()));
}

[[nodiscard]] constexpr Colour colourOfSeverity(bool error) {
    return Colour::of(error ? 0xff3b3b : 0xffe14d);
}

inline constexpr Colour colourOfUnreached = Colour::of(0x50555e);

/// The colour of each cell of a survey: that of its worst finding, or else a faint one for its camera.
[[nodiscard]] inline std::vector<Colour> mapColours(const Project& project, const Survey& survey) {
    std::map<Id, Colour> cameras;
    for (const auto& camera : project.cameras)
        cameras[camera->id] = colourOfCamera(project, camera->name);
    std::vector<Colour> colours;
    for (const SurveyFinding* finding : survey.findingsByCell())
        colours.push_back(finding != nullptr ? colourOfSeverity(finding->isError()).faded(0.8)
                                             : cameras[survey.cameras[colours.size()]].faded(0.4));
    return colours;
}

} // namespace railwright
