#include "core/document/Bindings.h"

#include "core/document/Access.h"

namespace railwright {

const FieldOf<Camera>& settingOf(const CameraBinding& binding) {
    return *fieldOf<Camera>(binding.setting);
}

std::string_view unitOfInput(std::string_view input) {
    if (input == "pitch")
        return "°";
    return input == "speed" ? "m/s" : "";
}

Range usualRangeOf(std::string_view input, const Camera& camera, const Project& project) {
    if (input == "pitch")
        return {camera.body.minPitch, std::max(camera.body.maxPitch, camera.body.minPitch + 1)};
    const Shared<Subject> subject = find(project.subjects, camera.subject);
    return {0, input == "speed" ? (subject ? subject->movement : Movement()).speed : 1};
}

Outline levelCurveFor(const CameraBinding& binding, const Camera& camera, const Project& project) {
    const FieldOf<Camera>& setting = settingOf(binding);
    const Value own = setting.get(camera);
    const double value = std::holds_alternative<double>(own) ? std::get<double>(own) : setting.firstValue;
    const Range range = usualRangeOf(binding.input, camera, project);
    return {{range.least, value}, {range.most, value}};
}

} // namespace railwright
