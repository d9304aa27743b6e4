#include "core/document/Consequences.h"

#include "core/document/Field.h"

#include <map>

namespace railwright {
namespace {

/// The same picture's FOV along `axis`, given its FOV along the other axis.
double convertedFov(double fov, runtime::FovAxis axis, double aspect) {
    const double exact = runtime::widen(fov, axis == runtime::FovAxis::Horizontal ? aspect : 1 / aspect);
    const double round = tidy(snapped(exact, 0.001)); // Converting there and back gives the number that was typed.
    const Range range = fieldOf<Point>("fov")->range;
    return std::clamp(std::abs(exact - round) < 1e-5 ? round : tidy(exact), range.least, range.most);
}

void keepPicturesOnNewAxis(Project& project, const Project& before, const Selection& selection) {
    const double aspect = project.settings->aspect.ratio();
    std::map<std::string, runtime::FovAxis> keyedRails;
    for (const Ref ref : selection) {
        const Shared<Camera> camera = find(project.cameras, ref.id);
        if (!camera || camera->lens.fovAxis == find(before.cameras, ref.id)->lens.fovAxis || !camera->ridesRail())
            continue;
        const Shared<Rail> rail = find(project.rails, camera->rail);
        if (rail && std::ranges::any_of(rail->points, [](const Point& point) { return point.fov.has_value(); }))
            keyedRails.emplace(rail->name, camera->lens.fovAxis);
    }

    for (const auto& [name, axis] : keyedRails) {
        update(project.rails, find(project.rails, name)->id, [&](Rail& rail) {
            for (Point& point : rail.points)
                if (point.fov)
                    point.fov = convertedFov(*point.fov, axis, aspect);
        });
    }

    for (const auto& was : before.cameras) {
        const auto keyed = was->ridesRail() ? keyedRails.find(was->rail) : keyedRails.end();
        const runtime::FovAxis axis =
            keyed != keyedRails.end() ? keyed->second : find(project.cameras, was->id)->lens.fovAxis;
        if (axis == was->lens.fovAxis)
            continue;
        update(project.cameras, was->id, [&](Camera& camera) {
            camera.lens.fovAxis = axis;
            camera.lens.fov = convertedFov(camera.lens.fov, axis, aspect);
            camera.lens.widestFov = convertedFov(camera.lens.widestFov, axis, aspect);
        });
    }
}

} // namespace

void applyConsequences(Project& project, const Project& before, const Selection& selection, std::string_view key) {
    if (key == "lens.fovAxis")
        keepPicturesOnNewAxis(project, before, selection);
    if (key == "export.engine" && project.settings->exporting.engine != before.settings->exporting.engine) {
        Settings settings = *project.settings;
        settings.exporting.runtime = presetOf(settings.exporting.engine).usualRuntime;
        project.settings = share(std::move(settings));
    }
}

} // namespace railwright
