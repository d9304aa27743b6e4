#include "core/solve/compose/Picture.h"
#include "core/solve/repair/remedies/Remedies.h"

namespace railwright {

namespace {

using runtime::BlendRoute;

std::size_t shotAt(const Sequence& sequence, double time) {
    return partAt(sequence.starts(), time + 1e-9);
}

/// Appends the project in which `change` has changed the blend or the cut into the camera on screen. It is given a
/// `Transition` that has its `blend`.
template <class Change>
void changeBlend(Remedies& remedies, const Fault& fault, const Change& change) {
    const Project& project = fault.project();
    if (const Shared<Sequence> sequence = find(project.sequences, fault.finding.take)) {
        const std::size_t index = shotAt(*sequence, fault.finding.worstAt);
        addRemedy(remedies, project, *sequence, [&](Sequence& changed) {
            Shot& shot = changed.shots[index];
            Transition blend{.blend = shot.blend, .curve = shot.curve, .route = shot.route};
            change(blend);
            if (!shot.locked)
                std::tie(shot.blend, shot.curve, shot.route) =
                    std::tuple(std::min(blend.blend.value_or(0), shot.duration), blend.curve, blend.route);
        });
    } else if (const Shared<BuiltDirector> director = findBuilt(fault.context.program.directors, fault.finding.take)) {
        const BuiltCamera* outgoing =
            fault.isAtCut() ? fault.context.onScreen(fault.frame - 1).camera : fault.onScreen.outgoing;
        const auto idOf = [&](const BuiltCamera* camera) {
            return static_cast<runtime::CameraId>(
                std::ranges::find(director->cameras, camera, &Shared<BuiltCamera>::get) - director->cameras.begin());
        };
        const runtime::Transition used = director->rules->transitionFor(idOf(outgoing), idOf(fault.onScreen.camera));
        const Transition before{outgoing->source->name, fault.onScreen.camera->source->name, used.blend, used.curve,
                                used.route};
        Transition after = before;
        change(after);
        addRemedy(remedies, project, *director->source, [&](Director& changed) {
            if (after != before)
                setTransition(changed, after);
        });
    }
}

/// Moves the cut at the start of a shot by some seconds. Both cameras keep their own timing, and the sequence its
/// length.
void shiftCut(Remedies& remedies, const Fault& fault, const Sequence& sequence, std::size_t index, double seconds) {
    constexpr double mostTrimmed = 0.6;
    if (index == 0 || index >= sequence.shots.size())
        return;
    const Shot& before = sequence.shots[index - 1];
    const Shot& after = sequence.shots[index];
    const Shot& trimmed = seconds > 0 ? after : before;
    if (before.locked || after.locked ||
        std::abs(seconds) > std::min(mostTrimmed * trimmed.duration, trimmed.duration - trimmed.blend))
        return;
    addRemedy(remedies, fault.project(), sequence, [&](Sequence& changed) {
        changed.shots[index - 1].duration += seconds;
        changed.shots[index].duration -= seconds;
        if (find(fault.project().cameras, after.camera)->hasOwnClock())
            changed.shots[index].start = std::max(after.start + seconds, 0.0);
    });
}

} // namespace

void setTransition(Director& director, const Transition& transition) {
    std::erase_if(director.transitions,
                  [&](const Transition& other) { return other.from == transition.from && other.to == transition.to; });
    director.transitions.push_back(transition);
}

void addBlendRemedies(Remedies& remedies, const Fault& fault) {
    for (const double longer : {1.0, 1.5, 2.2, 3.2}) {
        for (const bool clear : fault.isOfMotion() ? std::vector{false, true} : std::vector{true}) {
            changeBlend(remedies, fault, [&](Transition& blend) {
                blend.blend = tidy(blend.blend.value_or(0) * longer, longer > 1 ? 0.05 : 1e-6);
                blend.route = clear ? BlendRoute::Clear : blend.route;
                blend.curve = fault.isOfMotion() || longer > 1 ? runtime::BlendCurve::InOut : blend.curve;
            });
        }
    }
}

void addCutRemedies(Remedies& remedies, const Fault& fault) {
    const Finding& finding = fault.finding;
    if (const Shared<Sequence> sequence = find(fault.project().sequences, finding.take)) {
        const std::size_t index = shotAt(*sequence, finding.worstAt);
        const std::vector<double> starts = sequence->starts();
        const double frame = 1 / fault.context.take.fps;
        if (fault.isAtCut()) {
            for (const double seconds : {0.5, -0.5, 1.0, -1.0})
                shiftCut(remedies, fault, *sequence, index, snapped(seconds, frame));
        } else {
            shiftCut(remedies, fault, *sequence, index, std::ceil((finding.end - starts[index]) / frame + 0.5) * frame);
            shiftCut(remedies, fault, *sequence, index + 1,
                     std::floor((finding.start - starts[index + 1]) / frame + 1e-6) * frame);
        }
    }
    if (fault.onScreen.outgoing != nullptr)
        changeBlend(remedies, fault, [](Transition& blend) { blend.blend = 0; });
    for (const double seconds : fault.isAtCut() ? std::vector{1.0, 2.0, 3.5} : std::vector<double>())
        changeBlend(remedies, fault,
                    [&](Transition& blend) { blend = {blend.from, blend.to, seconds, {}, BlendRoute::Clear}; });
}

} // namespace railwright
