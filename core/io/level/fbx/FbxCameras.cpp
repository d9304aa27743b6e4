#include "core/io/level/AnimatedCamera.h"
#include "core/io/level/fbx/FbxObjects.h"

#include <railwright/Aim.h>

namespace railwright {

namespace {

void addKeysOf(AnimatedCamera& camera, const FbxObject& object, std::initializer_list<const char*> properties) {
    for (const char* name : properties) {
        const auto found = object.properties.find(name);
        if (found == object.properties.end())
            continue;
        for (const Shared<FbxCurve>& curve : found->second.curves) {
            if (!curve || curve->keys.size() < 2)
                continue;
            camera.addKeyTimes(curve->keys.front().time, curve->keys.back().time);
            for (std::size_t index = 1; index < curve->keys.size(); ++index)
                if (curve->keys[index - 1].interpolation == FbxCurve::Interpolation::Step)
                    camera.steps.push_back(curve->keys[index].time);
        }
    }
}

/// A lens is given by its focal length and the film's size, or by an angle, or by both. An animated one wins.
runtime::Fov fbxFovAt(const FbxObject& lens, double time) {
    constexpr double millimetresInInch = 25.4;
    constexpr double givenVertically = 2;
    const double width = lens.number("FilmWidth", 36 / millimetresInInch);
    const double filmAspect = width / lens.number("FilmHeight", 24 / millimetresInInch);
    const double aspect = lens.number("AspectWidth", filmAspect) / lens.number("AspectHeight", 1);
    const auto isAnimated = [&](const char* key) {
        return lens.properties.contains(key) && lens.properties.at(key).curves[0];
    };
    const double focalLength = lens.number("FocalLength", 0, time);
    if (focalLength > 0 && (isAnimated("FocalLength") || !isAnimated("FieldOfView")))
        return fovOf(2 * degrees(std::atan(width * millimetresInInch / 2 / focalLength)), runtime::FovAxis::Horizontal,
                     aspect);
    const bool vertical = lens.number("ApertureMode", 0) == givenVertically;
    return fovOf(lens.number("FieldOfView", 40, time),
                 vertical ? runtime::FovAxis::Vertical : runtime::FovAxis::Horizontal, aspect);
}

Eigen::Affine3d fbxCameraAt(const FbxObject& node, const Eigen::Affine3d& space, double time) {
    // An FBX camera looks along its own +X.
    Eigen::Affine3d world = space * node.worldAt(time) * Eigen::AngleAxisd(radians(-90), Eigen::Vector3d::UnitY());
    if (node.lookAt != nullptr) {
        const Vec3 toTarget = fromEigen(space * node.lookAt->worldAt(time).translation() - world.translation());
        world.linear() = toEigen(lookAlong(unit(toTarget, {0, 0, -1}))).matrix();
    }
    return world;
}

} // namespace

std::vector<AnimatedCamera> readFbxCameras(const std::string& path) {
    const auto file = std::make_shared<const FbxObjects>(path);
    const Eigen::Affine3d space =
        fbxSpace([&](const std::string& name, double otherwise) { return file->settings.number(name, otherwise); });
    const double metresInUnit = space.linear().col(0).norm();
    std::vector<AnimatedCamera> cameras;
    for (const FbxObject* node : file->nodes) {
        const FbxObject* lens = node->attribute;
        if (lens == nullptr || lens->type != "Camera")
            continue;
        AnimatedCamera& camera = cameras.emplace_back(AnimatedCamera{node->name});
        for (const FbxObject* first : {node, node->lookAt})
            for (const FbxObject* moving = first; moving != nullptr; moving = moving->parent)
                addKeysOf(camera, *moving, {"Lcl Translation", "Lcl Rotation"});
        addKeysOf(camera, *lens, {"FocalLength", "FieldOfView"});
        camera.orthographic = lens->number("CameraProjectionType", 0) == 1;
        camera.nearPlane = lens->number("NearPlane", 0) * metresInUnit;
        camera.farPlane = lens->number("FarPlane", infinity) * metresInUnit;
        camera.transformAt = [file, node, space](double time) { return fbxCameraAt(*node, space, time); };
        camera.fovAt = [file, lens](double time) { return fbxFovAt(*lens, time); };
    }
    return cameras;
}

} // namespace railwright
