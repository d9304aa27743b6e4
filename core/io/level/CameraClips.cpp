#include "core/io/level/CameraClips.h"

#include "core/base/Error.h"

#include <algorithm>
#include <fmt/format.h>

namespace railwright {

namespace {

bool areAlternatives(const CameraClip& one, const CameraClip& other) {
    return std::ranges::any_of(one.channels, [&](const auto& channel) {
        // Some exporters write each property of a node as a clip of its own, all with one name or with none.
        if (one.name == other.name)
            return other.channels.contains(channel);
        const auto found = other.channels.lower_bound({channel.first, {}});
        return found != other.channels.end() && found->first == channel.first;
    });
}

} // namespace

std::vector<ClipGroup> groupClips(const std::string& camera, const std::vector<CameraClip>& clips,
                                  std::vector<std::string>& warnings) {
    constexpr std::size_t mostClips = 1000;
    if (clips.size() > mostClips)
        throw Error(fmt::format("it is over the limit of {} clips for one camera", mostClips), camera);
    std::vector<std::size_t> common;
    std::vector<const CameraClip*> alternatives;
    for (const CameraClip& clip : clips) {
        if (std::ranges::any_of(
                clips, [&](const CameraClip& other) { return &other != &clip && areAlternatives(clip, other); }))
            alternatives.push_back(&clip);
        else
            common.push_back(clip.index);
    }
    if (alternatives.empty())
        return {{{}, common}};
    if (!std::ranges::all_of(alternatives,
                             [&](const CameraClip* clip) { return areAlternatives(*clip, *alternatives.front()); }))
        warnings.push_back(
            fmt::format("the file does not say which clips of \"{}\" and of the nodes that carry it play "
                        "together, so each was imported alone. Export the scene as one clip",
                        camera));
    std::vector<ClipGroup> groups;
    for (const CameraClip* clip : alternatives) {
        groups.push_back({clip->name.empty() ? fmt::format("{} {}", camera, clip->index) : clip->name, common});
        groups.back().indices.push_back(clip->index);
    }
    return groups;
}

} // namespace railwright
