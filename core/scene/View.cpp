#include "core/scene/View.h"

#include "core/base/EigenBridge.h"

namespace railwright {

namespace {

Eigen::Matrix4d projectionOf(const View& view) {
    const double aspect = view.size.x / view.size.y;
    const double depth = view.farPlane - view.nearPlane;
    const double sum = view.farPlane + view.nearPlane;
    if (view.orthographic()) {
        const double scale = 2 / view.orthographicHeight;
        return Eigen::Matrix4d{
            {scale / aspect, 0, 0, 0}, {0, scale, 0, 0}, {0, 0, -2 / depth, -sum / depth}, {0, 0, 0, 1}};
    }
    const double scale = 1 / std::tan(radians(view.fovVertical) / 2);
    return Eigen::Matrix4d{{scale / aspect, 0, 0, 0},
                           {0, scale, 0, 0},
                           {0, 0, -sum / depth, -2 * view.farPlane * view.nearPlane / depth},
                           {0, 0, -1, 0}};
}

} // namespace

std::array<double, 16> View::matrix() const {
    std::array<double, 16> columns{};
    Eigen::Map<Eigen::Matrix4d>(columns.data()) =
        projectionOf(*this) * Eigen::Isometry3d(toEigen(inverse(rotation))).matrix();
    return columns;
}

std::optional<Pixel> View::project(Vec3 point) const {
    if (depthOf(point) < nearPlane)
        return std::nullopt;
    const Eigen::Vector3d normalised =
        (projectionOf(*this) * toEigen(inverse(rotation) * (point - eye)).homogeneous()).hnormalized();
    return Pixel{(1 + normalised.x()) * size.x / 2, (1 - normalised.y()) * size.y / 2};
}

Unprojection View::unproject(Pixel pixel) const {
    const Pixel normalised{2 * pixel.x / size.x - 1, 1 - 2 * pixel.y / size.y};
    const Eigen::Matrix4d back = projectionOf(*this).inverse();
    const auto fromEye = [&](double z) {
        // hnormalized() is the division by w.
        return rotation * fromEigen((back * Eigen::Vector4d(normalised.x, normalised.y, z, 1)).hnormalized());
    };
    const Vec3 nearOffset = fromEye(-1);
    const Vec3 farOffset = fromEye(1);
    const Vec3 direction = unit(farOffset - nearOffset);
    const Vec3 origin = orthographic() ? eye + across(nearOffset, direction) : eye;
    return {normalised,
            eye + nearOffset,
            eye + farOffset,
            {origin, direction, dot(nearOffset, direction), dot(farOffset, direction)}};
}

double View::metresPerPixel(Vec3 point) const {
    const double height = orthographic() ? orthographicHeight
                                         : 2 * std::max(depthOf(point), nearPlane) * std::tan(radians(fovVertical) / 2);
    return height / size.y;
}

} // namespace railwright
