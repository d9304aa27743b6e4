#include "core/io/level/fbx/BlenderActions.h"

#include "core/io/level/fbx/FbxWarnings.h"

#include <fmt/format.h>

namespace railwright {

namespace {

struct BlenderTakeName {
    std::string_view object;
    std::string_view action; ///< Empty if the take is not named in Blender's way.

    explicit BlenderTakeName(std::string_view take)
        : object(take.substr(0, take.find('|'))), action(take.substr(std::min(object.size() + 1, take.size()))) {}

    [[nodiscard]] bool isOwnAction() const {
        return action.starts_with(object) && action.substr(object.size()).starts_with("Action");
    }
};

} // namespace

BlenderActions::BlenderActions(const std::vector<FbxTake>& takes) {
    for (const FbxTake& take : takes)
        if (const BlenderTakeName name(take.name); name.isOwnAction())
            m_ownedActions.insert(name.action);
}

void BlenderActions::dropBorrowedClips(FileCamera& camera, std::vector<std::string>& warnings) const {
    const auto isBorrowed = [&](BlenderTakeName name) {
        return m_ownedActions.contains(name.action) && !name.isOwnAction();
    };
    std::set<std::string_view> withOwnClip;
    for (const CameraClip& clip : camera.clips)
        if (const BlenderTakeName name(clip.name); !isBorrowed(name))
            withOwnClip.insert(name.object);
    std::set<std::string> dropped;
    for (const CameraClip& clip : camera.clips)
        if (const BlenderTakeName name(clip.name); isBorrowed(name) && withOwnClip.contains(name.object))
            dropped.insert(clip.name);
    std::erase_if(camera.clips, [&](const CameraClip& clip) { return dropped.contains(clip.name); });
    if (!dropped.empty())
        warnings.push_back(fmt::format("clips that give \"{}\" the action of another object are left out: {}",
                                       camera.name, someNamesOf(dropped)));
}

} // namespace railwright
