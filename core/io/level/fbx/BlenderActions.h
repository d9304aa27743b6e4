#pragma once

#include "core/io/level/CameraClips.h"
#include "core/io/level/fbx/FbxTakes.h"

namespace railwright {

/// By default, Blender exports every action on every animated object, as a take named "Object|Action", and writes every
/// camera's lens into each of those takes. It names a new action after its object, so "Camera|CubeAction" is only the
/// cube's action, tried on the camera.
class BlenderActions {
public:
    /// The number of a camera's lens among the channels of its clips.
    static constexpr std::size_t lensPart = 0;

    /// The takes must outlive this object.
    explicit BlenderActions(const std::vector<FbxTake>& takes);

    /// Drops those of a camera's clips that are there only because of that way of exporting.
    void keepOwnClips(std::vector<CameraClip>& clips);

    /// The names of the dropped clips that give a camera, or a node that carries one, the action of another object.
    [[nodiscard]] const std::set<std::string>& borrowedClips() const { return m_borrowedClips; }

private:
    void dropBorrowedClips(std::vector<CameraClip>& clips);
    void dropCopiesOfTheLens(std::vector<CameraClip>& clips) const;

    const std::vector<FbxTake>& m_takes;
    std::set<std::string_view> m_ownedActions; ///< The actions that are named after an object that plays them.
    std::set<std::string> m_borrowedClips;
};

} // namespace railwright
