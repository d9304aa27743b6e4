#include "core/survey/SurveyInputs.h"

namespace railwright {

SurveyInputs surveyInputsOf(const Program& program, const BuiltDirector& director) {
    const Project& project = program.project;
    SurveyInputs inputs{.parts = {director.source}, .problem = director.problem, .unreadFile = program.unreadFile()};
    std::vector<Shared<void>>& parts = inputs.parts;
    const auto addSourceOf = [&](const auto& built) { parts.push_back(built ? built->source : nullptr); };
    const auto addFile = [&](const std::string& path) {
        if (const auto asset = program.assets.find(path); asset != program.assets.end())
            parts.push_back(asset->second);
    };

    for (const Shared<BuiltCamera>& camera : director.cameras) {
        addSourceOf(camera);
        addSourceOf(camera ? camera->rail : nullptr);
        addSourceOf(camera ? camera->guide : nullptr);
    }
    for (const Shared<Waiver>& waiver : project.waivers)
        if (waiver->position && waiver->take == director.source->name)
            parts.push_back(waiver);
    for (const Shared<Level>& level : project.levels) {
        parts.push_back(level);
        addFile(level->path);
    }
    parts.insert(parts.end(), project.props.begin(), project.props.end());
    for (const Shared<BuiltSubject>& subject : program.subjects) {
        addSourceOf(subject);
        addFile(subject->source->model.path);
        std::ranges::for_each(subject->blocking->rails, addSourceOf);
    }
    for (const FieldOf<Settings>& field : fieldsOf<Settings>())
        if (field.group() != "lighting" && field.group() != "export")
            inputs.settings.push_back(field.get(*project.settings));
    return inputs;
}

} // namespace railwright
