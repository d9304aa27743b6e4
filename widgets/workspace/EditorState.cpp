#include "widgets/workspace/EditorState.h"

#include "core/base/Words.h"
#include "widgets/controls/Text.h"

namespace railwright {

Shared<BuiltCamera> EditorState::cameraOnScreen() const {
    const Shared<LazyTake> playable = take();
    return findBuilt(shownProgram()->cameras, playable ? playable->preview(time).notes.camera : active);
}

bool EditorState::loading() const {
    return std::ranges::any_of(levels, [](const auto& level) { return level.second.loading; });
}

SoundLengths EditorState::soundLengths() const {
    SoundLengths lengths;
    for (const auto& [file, sound] : sounds)
        lengths.emplace_hint(lengths.end(), file, sound->length);
    return lengths;
}

const Finding* EditorState::finding() const {
    const auto found =
        std::ranges::find_if(report->findings, [&](const Finding& other) { return chosen && other.overlaps(*chosen); });
    return found == report->findings.end() ? nullptr : &*found;
}

const SurveyFinding* EditorState::surveyFinding() const {
    const auto survey = replayed ? surveys.find(replayed->director) : surveys.end();
    if (survey == surveys.end())
        return nullptr;
    const std::vector<SurveyFinding>& findings = survey->second->findings;
    const auto found = std::ranges::find_if(findings, [&](const SurveyFinding& other) {
        // A waiver of one place parts a cause into a finding that is waived and one that is not.
        return other.key() == replayed->key() && other.waiver == replayed->waiver;
    });
    return found == findings.end() ? nullptr : &*found;
}

Shared<Survey> EditorState::shownSurvey() const {
    if (surveys.contains(active))
        return surveys.at(active);
    for (const auto& [director, survey] : surveys)
        if (std::ranges::count(survey->cameras, active) > 0)
            return survey;
    return nullptr;
}

std::size_t EditorState::findingCount(bool errors) const {
    std::size_t count = report->count(errors);
    for (const auto& [director, survey] : surveys)
        count += survey->count(errors);
    return count;
}

double EditorState::duration() const {
    if (driving())
        return program->recording->longest();
    double longest = 0;
    if (const Shared<Sequence> sequence = find(project().sequences, active)) {
        // Until a scene is covered, the playhead can go past a last cue that is silent, to where the next should end.
        constexpr double roomForACue = 8;
        longest = sequence->cueStarts().back() +
                  (sequence->shots.empty() && !sequence->cues.empty() && !sequence->cues.back().isSpoken() && !proposal
                       ? roomForACue
                       : 0);
    }
    if (const Shared<Camera> camera = find(project().cameras, active))
        for (const StatedFraming& framing : camera->framings)
            longest = std::max(longest, framing.time);
    for (const Shared<LazyTake>& playable : {take(), program->takeOf(active)})
        longest = std::max(longest, playable ? playable->duration() : 0);
    if (longest > 0 || take())
        return longest;
    for (const auto& rail : program->rails)
        longest = std::max(longest, rail->tables.duration);
    return longest;
}

QString EditorState::problemOf(Ref ref) const {
    Names paths;
    if (const Shared<Level> level = find(project().levels, ref.id))
        paths = {level->path};
    else if (const Shared<Subject> subject = find(project().subjects, ref.id); subject && subject->hasModel())
        paths = {subject->model.path};
    else if (const Shared<Sequence> sequence = find(project().sequences, ref.id))
        std::ranges::transform(sequence->sounds(), std::back_inserter(paths), &AudioClip::path);
    for (const std::string& file : paths)
        if (const std::string& error = levels.at(file).error; !error.empty())
            return qs(error);
    for (const Shared<Program>& built : {whole, ref.kind == Kind::Subject || ref.id == active ? program : whole})
        if (const QString problem = qs(built->problemOf(ref)); !problem.isEmpty())
            return capitalised(problem) + '.';
    const auto asset = paths.empty() ? program->assets.end() : program->assets.find(paths.front());
    return asset != program->assets.end() ? qs(summaryOf(asset->second->stillModel().mesh().warnings)) : QString();
}

} // namespace railwright
