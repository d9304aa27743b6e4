#include "core/tools/edits/CastEdits.h"

#include "core/document/Edits.h"
#include "core/tools/edits/TimeEdits.h"

namespace railwright {

bool looksLikeCharacter(const Asset& asset) {
    constexpr double largestStatue = 3;
    if (!asset.animated)
        return asset.bounds().radius() < largestStatue;
    return asset.stillModel().mesh().triangles.size() < asset.animated->mesh().triangles.size() / 10;
}

Edit addCharacter(Project project, const std::string& path, const Shared<Asset>& asset, runtime::Mark mark, Id recast) {
    if (find(project.subjects, recast)) {
        update(project.subjects, recast, [&](Subject& subject) { subject = withModel(subject, path, asset); });
        return {"Set model", std::move(project), {{Kind::Subject, recast}}};
    }
    const std::string file = path.substr(path.rfind('/') + 1);
    const std::string stem = file.substr(0, file.rfind('.'));
    Subject subject{{.name = stem.find_first_not_of(" \t") == std::string::npos ? "Subject" : stem}};
    subject.position = mark.position;
    subject.yaw = mark.yaw;
    subject.grounded = true;
    return add(std::move(project), withModel(subject, path, asset));
}

runtime::Mark markAhead(const ToolContext& context) {
    const Vec3 spot = context.pointAhead();
    return {roundedForFile(context.floorPointBelow(spot).value_or(spot)),
            snapped(yawOf(unit(context.view.eye - spot)), 15)};
}

Edit addClip(Project project, Id subject, const std::string& name, double time) {
    const SubjectClip clip{name, onFrame(project, time)};
    return appendPart(std::move(project), &Project::subjects, subject, &Subject::clips, clip);
}

Edit addMove(const Project& project, const BuiltSubject& subject, double time) {
    time = subject.clock.worldAt(time);
    const runtime::Mark mark = subject.blocking->markAt(time);
    return appendPart(project, &Project::subjects, subject.source->id, &Subject::moves,
                      {onFrame(project, time), {}, roundedForFile(mark.position), roundedForFile(mark.yaw)});
}

Edit showObject(Project project, Id subject, const std::string& name, bool shown) {
    update(project.subjects, subject, [&](Subject& changed) {
        std::vector<ModelRule>& rules = changed.model.objects;
        const bool hadRule = std::erase_if(rules, [&](const ModelRule& rule) { return rule.name == name; }) > 0;
        const auto hides = [&](const ModelRule& rule) { return matchesPattern(name, rule.name); };
        if (!shown || !hadRule || std::ranges::any_of(rules, hides))
            rules.push_back({{name, shown ? Role::Solid : Role::Ignored}});
    });
    return {(shown ? "Show " : "Hide ") + name, std::move(project), {{Kind::Subject, subject}}};
}

} // namespace railwright
