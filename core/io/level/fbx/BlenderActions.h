#pragma once

#include "core/io/level/AnimatedCamera.h"
#include "core/io/level/fbx/FbxTakes.h"

namespace railwright {

/// By default, Blender exports every action on every animated object, as a take named "Object|Action". It names a new
/// action after its object, so "Camera|CubeAction" is only the cube's action, tried on the camera.
class BlenderActions {
public:
    /// The takes must outlive this object.
    explicit BlenderActions(const std::vector<FbxTake>& takes);

    /// Drops a camera's clips that give an object another's action, unless the object has no other clip.
    void dropBorrowedClips(FileCamera& camera, std::vector<std::string>& warnings) const;

private:
    std::set<std::string_view> m_ownedActions; ///< The actions that are named after an object that plays them.
};

} // namespace railwright
