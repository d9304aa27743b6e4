#include "core/solve/cover/SceneSteps.h"

#include "core/base/Error.h"
#include "core/check/measures/Continuity.h"
#include <fmt/format.h>

namespace railwright {

namespace {

List<BuiltSubject> speakersOf(const Program& program, const Sequence& sequence) {
    constexpr double longestScene = 900;
    if (sequence.cues.empty())
        throw Error(
            fmt::format("\"{}\" has no lines. Paste a script, or press J to say who matters when.", sequence.name));
    if (const double length = std::max(sequence.cueStarts().back(), sequence.starts().back()); length > longestScene)
        throw Error(
            fmt::format("\"{}\" lasts {:g} s, which is over the limit of {:g} s for covering. Split it into scenes.",
                        sequence.name, length, longestScene));
    List<BuiltSubject> speakers;
    for (const Cue& cue : sequence.cues) {
        speakers.push_back(findBuilt(program.subjects, cue.subject));
        if (!speakers.back())
            throw Error(fmt::format(R"(Line {} of "{}" is for the subject "{}", which does not exist.)",
                                    speakers.size(), sequence.name, cue.subject));
        program.require(refTo(*speakers.back()->source));
    }
    return speakers;
}

/// The nearest other speaker in the cues, earlier or else later, who is in the scene. Failing that, whom the speaker
/// faces.
const BuiltSubject* listenerAt(const Program& program, const List<BuiltSubject>& speakers, std::size_t cue,
                               double time) {
    constexpr std::size_t cuesRemembered = 4;
    const BuiltSubject& speaker = *speakers[cue];
    for (std::size_t apart = 1; apart <= cuesRemembered; ++apart)
        for (const std::size_t other : {cue - apart, cue + apart})
            if (other < speakers.size() && shareScene(speaker.poseAt(time), speakers[other]->poseAt(time)))
                return speakers[other].get();
    return partnerOf(program, speaker, time);
}

/// The spans of the shots that must stay, by the index of the shot.
std::map<std::size_t, Range> lockedSpansOf(const Program& program, const Sequence& sequence) {
    const std::vector<double> starts = sequence.starts();
    std::map<std::size_t, Range> spans;
    for (std::size_t index = 0; index < sequence.shots.size(); ++index)
        if (const Shared<Camera> camera = find(program.project.cameras, sequence.shots[index].camera);
            sequence.shots[index].locked || (camera && camera->locked))
            spans[index] = {starts[index], starts[index + 1]};
    return spans;
}

/// What the speakers do, and whoever they face as they start to speak.
std::vector<Action> actionsInScene(const Program& program, const List<BuiltSubject>& speakers,
                                   const std::vector<double>& cueStarts) {
    std::set<const BuiltSubject*> watched{nullptr};
    std::vector<Action> actions;
    for (std::size_t cue = 0; cue < speakers.size(); ++cue)
        for (const BuiltSubject* subject : {speakers[cue].get(), listenerAt(program, speakers, cue, cueStarts[cue])})
            if (watched.insert(subject).second)
                std::ranges::copy(actionsOf(*subject, cueStarts.back()), std::back_inserter(actions));
    return actions;
}

/// The actions that are under way in a step, among those who are in the speaker's scene.
std::vector<Action> actionsDuring(const SceneStep& step, const std::vector<Action>& actions) {
    const double time = step.middle();
    std::vector<Action> during;
    std::ranges::copy_if(actions, std::back_inserter(during), [&](const Action& action) {
        return time > action.start && time < action.end &&
               (action.subject == step.speaker || shareScene(step.speaker->poseAt(time), action.subject->poseAt(time)));
    });
    return during;
}

bool hasJumpedFar(const BuiltSubject& subject, double since, const SceneStep& step) {
    return subject.jumpsBy(step.middle()) != subject.jumpsBy(since) &&
           distance(subject.poseAt(step.start).position, subject.poseAt(since).position) > subject.source->height;
}

/// The times at which there must be a chance to cut. A locked shot's are exact, and the others fall on frames.
std::set<double> boundariesOf(const List<BuiltSubject>& speakers, const std::vector<double>& cueStarts,
                              const std::map<std::size_t, Range>& locked, const std::vector<Action>& actions,
                              double fps) {
    std::set<double> times{0};
    for (const auto& [index, span] : locked)
        times.insert({span.least, span.most});
    const auto addIfApart = [&](double time) {
        if (const auto next = times.lower_bound(time - 0.9 / fps); next == times.end() || *next > time + 0.9 / fps)
            times.insert(time);
    };
    addIfApart(cueStarts.back());
    const double end = *times.rbegin();
    const auto addOnFrame = [&](double time) { addIfApart(std::min(std::ceil(time * fps - 1e-6) / fps, end)); };
    for (const auto& speaker : speakers)
        for (const runtime::Move& move : speaker->blocking->moves)
            addOnFrame(speaker->clock.screenAt(move.time));
    std::ranges::for_each(cueStarts, addOnFrame);
    for (const Action& action : actions) {
        addOnFrame(std::floor(action.start * fps) / fps);
        addOnFrame(action.end);
    }
    if (times.size() == 1)
        times.insert(cueStarts.back());
    return times;
}

} // namespace

std::vector<SceneStep> stepsOf(const Program& program, const Sequence& sequence) {
    const double fps = program.project.settings->fps;
    const double secondsInStep = std::max(0.5, 2 / fps);
    const List<BuiltSubject> speakers = speakersOf(program, sequence);
    const std::vector<double> cueStarts = sequence.cueStarts();
    const std::map<std::size_t, Range> locked = lockedSpansOf(program, sequence);
    const std::vector<Action> actions = actionsInScene(program, speakers, cueStarts);
    std::vector<SceneStep> steps;
    std::size_t lastCue = speakers.size();
    const auto addStep = [&](double start, double end) {
        SceneStep step{start, end};
        const std::size_t cue = partAt(cueStarts, step.middle());
        step.speaker = speakers[cue].get();
        step.listener = listenerAt(program, speakers, cue, step.middle());
        step.startsCue = std::exchange(lastCue, cue) != cue;
        step.startsScene = steps.empty() || hasJumpedFar(*step.speaker, steps.back().middle(), step);
        for (const auto& [index, span] : locked)
            step.locked = step.middle() > span.least && step.middle() < span.most ? index : step.locked;
        step.actions = actionsDuring(step, actions);
        steps.push_back(step);
    };
    double start = 0;
    for (const double boundary : boundariesOf(speakers, cueStarts, locked, actions, fps)) {
        const double from = start;
        const auto count = static_cast<int>(std::ceil((boundary - from) / secondsInStep - 1e-6));
        for (int index = 1; index <= count; ++index) {
            const double end =
                index == count ? boundary : snapped(std::lerp(from, boundary, 1.0 * index / count), 1 / fps);
            addStep(std::exchange(start, end), end);
        }
    }
    return steps;
}

std::vector<const BuiltSubject*> castOf(const std::vector<SceneStep>& steps) {
    std::vector<const BuiltSubject*> cast;
    for (const auto role : {&SceneStep::speaker, &SceneStep::listener})
        for (const SceneStep& step : steps)
            if (step.*role != nullptr && std::ranges::count(cast, step.*role) == 0)
                cast.push_back(step.*role);
    return cast;
}

} // namespace railwright
