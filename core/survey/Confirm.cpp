#include "core/survey/Confirm.h"

#include "core/bake/Compile.h"
#include "core/check/rules/Rules.h"

namespace railwright {

namespace {

/// Looks for a change to a camera, from the frame `first` on, that is a flicker or flips the controls.
std::optional<Confirmation> confirmChange(const CheckContext& context, Rule rule, Id camera, std::size_t first) {
    constexpr double briefest = 0.3;
    std::optional<std::size_t> previous;
    for (std::size_t index = std::max<std::size_t>(first, 1); index < context.frames.size(); ++index) {
        const Id before = context.notes[index - 1].director.live;
        const Id after = context.notes[index].director.live;
        if (before == after)
            continue;
        const double time = context.frames[index].time;
        const bool shows = rule == Rule::Flicker
                               ? previous && time - context.frames[*previous].time <= briefest + 1 / context.take.fps
                               : after == camera && context.notes.back().director.live == camera &&
                                     turnBetween(context.frames[index - 1], context.frames.back()) > flippingTurn;
        if (shows)
            return Confirmation{time, takeName(context.program.project, before == camera ? after : before)};
        previous = index;
    }
    return std::nullopt;
}

} // namespace

std::optional<Confirmation> confirm(const Program& program, const BuiltDirector& director, const Suspect& suspect,
                                    const Walk& walk, const Progress& progress) {
    constexpr double lastStretch = 1.5; // The seconds of walking before the hold in which a change counts.
    const Shared<RecordedMotion> recording = recordingOf(walk, *director.subject, director.settings->fps);
    const Program walked = compile(program.project, program.assets, program, recording);
    if (!walked.takeOf(director.source->id))
        return std::nullopt;
    const CheckContext context(walked, director.source->id, progress);
    const double arrived = recording->duration() - walk.hold;
    const Id camera = director.cameras[suspect.camera]->source->id;
    if (static_cast<std::size_t>(suspect.rule) >= rules.size())
        return confirmChange(context, suspect.rule, camera, context.indexAt(arrived - lastStretch));
    for (const Finding& finding : rules.at(static_cast<std::size_t>(suspect.rule))(context))
        if (const CheckContext::OnScreen onScreen = context.onScreen(context.indexAt(finding.end));
            finding.end > arrived && onScreen.camera->source->id == camera && onScreen.outgoing == nullptr &&
            (finding.subject.empty() || finding.subject == director.source->subject))
            return Confirmation{std::max(finding.start, arrived), finding.object};
    return std::nullopt;
}

} // namespace railwright
