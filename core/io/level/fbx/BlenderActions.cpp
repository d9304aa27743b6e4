#include "core/io/level/fbx/BlenderActions.h"

#include <algorithm>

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

BlenderActions::BlenderActions(const std::vector<FbxTake>& takes) : m_takes(takes) {
    for (const FbxTake& take : takes)
        if (const BlenderTakeName name(take.name); name.isOwnAction())
            m_ownedActions.insert(name.action);
}

void BlenderActions::keepOwnClips(std::vector<CameraClip>& clips) {
    dropCopiesOfTheLens(clips);
    dropBorrowedClips(clips);
}

/// The lens is played from whichever take moves the camera. A camera that stands still keeps the longest take.
void BlenderActions::dropCopiesOfTheLens(std::vector<CameraClip>& clips) const {
    for (CameraClip& clip : clips)
        if (!BlenderTakeName(clip.name).action.empty())
            clip.channels.erase({lensPart, {}});
    const auto isIdle = [](const CameraClip& clip) { return clip.channels.empty(); };
    if (clips.empty() || !std::ranges::all_of(clips, isIdle)) {
        std::erase_if(clips, isIdle);
        return;
    }
    clips = {std::ranges::max(clips, {}, [&](const CameraClip& clip) {
        const Range span = m_takes[clip.index].span.value_or(Range{0, 0});
        return span.most - span.least;
    })};
}

/// An object that has only other objects' actions keeps them all.
void BlenderActions::dropBorrowedClips(std::vector<CameraClip>& clips) {
    const auto isBorrowed = [&](BlenderTakeName name) {
        return m_ownedActions.contains(name.action) && !name.isOwnAction();
    };
    std::set<std::string, std::less<>> withOwnClip;
    for (const CameraClip& clip : clips)
        if (const BlenderTakeName name(clip.name); !isBorrowed(name))
            withOwnClip.emplace(name.object);
    std::erase_if(clips, [&](const CameraClip& clip) {
        const BlenderTakeName name(clip.name);
        const bool dropped = isBorrowed(name) && withOwnClip.contains(name.object);
        if (dropped)
            m_borrowedClips.insert(clip.name);
        return dropped;
    });
}

} // namespace railwright
