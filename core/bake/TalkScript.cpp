#include "core/bake/TalkScript.h"

#include "core/bake/Partners.h"

namespace railwright {

std::optional<std::size_t> TalkScript::speakerAt(double time) const {
    const auto next = std::ranges::upper_bound(turns, time + frameTolerance, {}, &Turn::time);
    return next == turns.begin() ? std::nullopt : std::optional((next - 1)->speaker);
}

TalkScript scriptOf(const Program& program, const Shared<BuiltSubject>& first) {
    TalkScript script;
    const auto join = [&](const Shared<BuiltSubject>& subject) {
        const auto index = static_cast<std::size_t>(std::ranges::find(script.party, subject) - script.party.begin());
        if (index == script.party.size())
            script.party.push_back(subject);
        return index;
    };
    if (const Shared<Sequence> scene = find(program.project.sequences, program.project.stagedFor)) {
        const std::vector<double> starts = scene->cueStarts();
        for (std::size_t index = 0; index < scene->cues.size(); ++index)
            if (const Shared<BuiltSubject> speaker = findBuilt(program.subjects, scene->cues[index].subject))
                script.turns.push_back({starts[index], join(speaker)});
        script.duration = starts.back();
    }
    if (script.party.empty() && !program.subjects.empty())
        join(first ? first : program.subjects.front());
    if (const auto listener = script.party.size() == 1 ? nearestTo(program, *script.party[0], 0) : nullptr;
        listener && shareScene(listener->poseAt(0), script.party[0]->poseAt(0)))
        join(listener);
    if (script.turns.empty() && !script.party.empty()) {
        script.duration = 0;
        for (const double seconds : {3.5, 3.0, 3.0, 0.4, 2.5, 3.0, 8.0}) {
            script.turns.push_back({script.duration, script.turns.size() % script.party.size()});
            script.duration += seconds;
        }
    }
    return script;
}

} // namespace railwright
