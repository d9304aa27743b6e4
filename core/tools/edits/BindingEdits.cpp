#include "core/tools/edits/BindingEdits.h"

#include "core/base/Error.h"
#include "core/document/Bindings.h"
#include "core/document/Edits.h"
#include "core/rail/BindingCurve.h"

namespace railwright {

Edit addBinding(Project project, Id camera) {
    const Camera& owner = *find(project.cameras, camera);
    if (owner.bindings.size() >= runtime::Binding::mostInCamera)
        throw Error(fmt::format("A camera can have {} bindings at most.", runtime::Binding::mostInCamera));
    std::vector<CameraBinding> candidates{{"lens.fov", owner.subject.empty() ? "zoom" : "speed"}};
    if (owner.bodyHas(BodyTrait::TakesLook))
        candidates.insert(candidates.begin(), {"body.distance", "pitch"});
    for (const Choice& choice : fieldOf<CameraBinding>("setting")->choices)
        candidates.push_back({std::string(choice.key), "parameter"});
    std::ranges::stable_partition(candidates,
                                  [&](const CameraBinding& each) { return settingOf(each).applies(owner); });
    CameraBinding binding = *std::ranges::find_if(candidates, [&](const CameraBinding& each) {
        return std::ranges::count(owner.bindings, each.setting, &CameraBinding::setting) == 0;
    });
    binding.points = levelCurveFor(binding, owner, project);
    return appendPart(std::move(project), &Project::cameras, camera, &Camera::bindings, binding);
}

Project withInputHeld(Project project, Id camera, const std::string& input, double value) {
    update(project.cameras, camera, [&](Camera& held) {
        for (CameraBinding& binding : held.bindings)
            if (binding.input == input)
                binding.points = {{value, valueAt(curveOf(binding), value)}};
        if (input == "pitch" && held.bodyHas(BodyTrait::TakesLook))
            held.body.pitch = held.body.minPitch = held.body.maxPitch = std::clamp(value, -90.0, 90.0);
    });
    return project;
}

} // namespace railwright
