#include "core/bake/CameraNotes.h"

namespace railwright {

FrameNotes notesOf(const BuiltCamera& built, const runtime::RunningCamera& camera, const runtime::Fading& fading,
                   const ProjectStage& stage) {
    const Camera& source = *built.source;
    const runtime::RigState& state = camera.state();
    FrameNotes notes{source.id, state.ideal, state.spring.position, state.collision.contact, fading.distance()};
    notes.steered = state.view.steered;
    if (!built.script.party.empty())
        notes.favoured = built.script.party[state.bodies.conversation.latest().subject]->source->id;
    for (const runtime::Faded& occluder : fading.occluders())
        notes.faded.emplace_back(stage.occluder(occluder.id)).opacity = occluder.opacity;
    if (fading.subjectOpacity() < 1) {
        const bool asWhole =
            camera.rig.takesLook() && source.fade.subject * camera.subject().height > fading.distance();
        notes.faded.push_back(
            {refTo(*built.subject->source), asWhole ? Faded::wholeModel : 0, source.subject, fading.subjectOpacity()});
    }
    return notes;
}

} // namespace railwright
