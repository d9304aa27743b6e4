#include "core/document/DependentFields.h"

#include "core/document/Bindings.h"
#include "core/document/Edits.h"
#include "core/document/Field.h"
#include "core/document/Ripple.h"

#include <map>

namespace railwright {
namespace {

/// Converts a FOV along the other axis to the FOV along `axis` that gives the same picture.
double convertedFov(double fov, runtime::FovAxis axis, double aspect) {
    const double exact = runtime::widen(fov, axis == runtime::FovAxis::Horizontal ? aspect : 1 / aspect);
    // Snapping to this round value means that converting there and back gives the number that was typed.
    const double round = tidy(exact, 0.001);
    const Range range = fieldOf<Point>("fov")->range;
    return std::clamp(std::abs(exact - round) < 1e-5 ? round : roundedForFile(exact), range.least, range.most);
}

/// Converts the values of a camera's bindings that are FOVs, to the axis that the camera now has.
void convertBoundFovs(Camera& camera, double aspect) {
    for (CameraBinding& binding : camera.bindings)
        if (binding.setting == "lens.fov" || binding.setting == "lens.widestFov")
            for (auto& [input, value] : binding.points)
                value = convertedFov(value, camera.lens.fovAxis, aspect);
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
            for (CameraKey& key : camera.keys)
                if (key.fov)
                    key.fov = convertedFov(*key.fov, axis, aspect);
            convertBoundFovs(camera, aspect);
        });
    }
}

/// Scales the heights of the selected subjects by as much as their models have been scaled.
void scaleHeightsWithModels(Project& project, const Project& before, const Selection& selection) {
    for (const Ref ref : selection) {
        update(project.subjects, ref.id, [&](Subject& subject) {
            const double factor = subject.model.scale / find(before.subjects, ref.id)->model.scale;
            for (const std::string_view key : {"height", "aimHeight"}) {
                const FieldOf<Subject>& field = *fieldOf<Subject>(key);
                field.set(subject, std::clamp(roundedForFile(std::get<double>(field.get(subject)) * factor),
                                              field.range.least, field.range.most));
            }
        });
    }
}

/// Gives the selected cameras the default pitch and collision of their new type of body, unless the user has chosen
/// others.
void followDefaultsOfBody(Project& project, const Project& before, const Selection& selection) {
    for (const Ref ref : selection) {
        update(project.cameras, ref.id, [&](Camera& camera) {
            const Camera& was = defaultsFor(*find(before.cameras, ref.id));
            if (camera.body.pitch == was.body.pitch)
                camera.body.pitch = defaultsFor(camera).body.pitch;
            if (camera.collision.mode == was.collision.mode)
                camera.collision.mode = defaultsFor(camera).collision.mode;
        });
    }
}

/// A binding's values mean nothing for another setting, so its curve starts again. For another kind of input, the curve
/// keeps its shape over that input's usual range.
void refitBindings(Project& project, const Project& before, const Selection& selection) {
    for (const Ref ref : selection) {
        update(project.cameras, ref.kind == Kind::Binding ? ref.id : 0, [&](Camera& camera) {
            CameraBinding& binding = camera.bindings.at(ref.index);
            const CameraBinding& was = find(before.cameras, ref.id)->bindings.at(ref.index);
            const Range from = usualRangeOf(was.input, camera, before);
            const Range to = usualRangeOf(binding.input, camera, before);
            if (binding.setting != was.setting)
                binding.points = levelCurveFor(binding, camera, before);
            else if (unitOfInput(binding.input) != unitOfInput(was.input))
                for (auto& [input, value] : binding.points)
                    input =
                        roundedForFile(std::lerp(to.least, to.most, (input - from.least) / (from.most - from.least)));
        });
    }
}

/// A line that is given another sound is still as long as it was, until that sound has been measured.
void awaitNewSounds(Project& project, const Project& before, const Selection& selection) {
    for (const Ref ref : selection) {
        update(project.sequences, ref.kind == Kind::Cue ? ref.id : 0, [&](Sequence& sequence) {
            Cue& line = sequence.cues.at(ref.index);
            if (const Cue& was = find(before.sequences, ref.id)->cues.at(ref.index); was.sound != line.sound) {
                line.soundLength = line.sound.empty() ? std::nullopt : std::optional(was.length());
                line.duration = line.sound.empty() ? std::optional(was.length()) : std::nullopt;
            }
        });
    }
}

/// If both shots and lines have changed, the user has timed the two together, and nothing ripples.
void rippleFromNewLengths(Project& project, const Project& before, const Selection& selection) {
    std::map<Id, std::set<Kind>> rows;
    for (const Ref ref : selection)
        if (ref.kind == Kind::Shot || ref.kind == Kind::Cue)
            rows[ref.id].insert(ref.kind);
    for (const auto& [sequence, kinds] : rows)
        if (kinds.size() == 1)
            project = withRipple(std::move(project), before, sequence, *kinds.begin());
}

} // namespace

void updateDependentFields(Project& project, const Project& before, const Selection& selection, std::string_view key) {
    if (key == "sound")
        awaitNewSounds(project, before, selection);
    if (key == "duration" || key == "pause" || key == "text")
        rippleFromNewLengths(project, before, selection);
    if (key == "rail")
        for (const Ref ref : selection)
            if (const Shared<Subject> walker = find(project.subjects, ref.id); walker && walker->hasModel())
                removeUnusedRider(project, std::get<std::string>(valueOf(project, ref, key)));
    if (key == "lens.fovAxis")
        keepPicturesOnNewAxis(project, before, selection);
    if (key == "body.type")
        followDefaultsOfBody(project, before, selection);
    if (key == "setting" || key == "input")
        refitBindings(project, before, selection);
    if (key == "model.scale")
        scaleHeightsWithModels(project, before, selection);
    if (key == "export.engine" && project.settings->exporting.engine != before.settings->exporting.engine) {
        Settings settings = *project.settings;
        settings.exporting.runtime = presetOf(settings.exporting.engine).usualRuntime;
        project.settings = share(std::move(settings));
    }
}

} // namespace railwright
