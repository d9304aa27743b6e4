#include "widgets/workspace/TakeChooser.h"

#include "core/document/Values.h"
#include "core/tools/edits/TimeEdits.h"

namespace railwright {

namespace {

bool isTake(const Project& project, Id id) {
    return find(project.cameras, id) || find(project.sequences, id) || find(project.directors, id);
}

/// A project opens on its first director, or else its first sequence, or else its first camera. What it borrows comes
/// only after all of its own.
Id firstTakeOf(const Program& program) {
    const std::vector<Ref> takes = program.takes();
    const auto rank = [&](Ref take) { return std::pair(!thingAt(program.project, take)->isBorrowed(), take.kind); };
    return takes.empty() ? 0 : std::ranges::max(takes, {}, rank).id;
}

/// The thing whose parts have just become the selection, if there is one.
std::optional<Ref> newlySelected(const EditorState& before, const EditorState& after) {
    if (after.selection.empty() || ownerOf(*after.selection.begin()) != ownerOf(*after.selection.rbegin()))
        return std::nullopt;
    const Ref thing = ownerOf(*after.selection.begin());
    return std::ranges::count(before.selection, thing, ownerOf) == 0 ? std::optional(thing) : std::nullopt;
}

bool hasShotOf(const Project& project, Id sequence, Id camera) {
    const Shared<Sequence> shots = find(project.sequences, sequence);
    const Shared<Camera> shown = find(project.cameras, camera);
    return shots && shown && std::ranges::count(shots->shots, shown->name, &Shot::camera) > 0;
}

/// The sequence in which a camera or a rail is worked on, or 0. That is the one that is being shown if it has a shot of
/// the camera, or else the one with its own stage that the thing belongs to. Anywhere else it would film an empty spot.
Id sceneOfThing(const EditorState& state, Ref thing) {
    const Program& whole = *state.whole;
    if (hasShotOf(whole.project, state.scene, thing.id))
        return state.scene;
    if (const Shared<Camera> camera = find(whole.project.cameras, thing.id); camera && camera->converses())
        return 0;
    const auto owner = whole.belongings.find(thing.id);
    return owner != whole.belongings.end() && whole.stages.contains(owner->second) ? owner->second : 0;
}

/// Whether a camera is in no sequence or director yet, or is a conversation camera, which suits any scene.
bool isSpare(const Project& project, Id camera) {
    const Shared<Camera> found = find(project.cameras, camera);
    return found &&
           (found->converses() || (!found->isBorrowed() && referencesTo(project, Kind::Camera, found->name) == 0));
}

/// Returns the take that the selection asks for, or 0.
Id selectedTake(const EditorState& before, const EditorState& after) {
    if (after.selection.empty() || after.selection == before.selection)
        return 0;
    const Ref first = *after.selection.begin();
    if (const Id scene = sceneOfThing(after, ownerOf(first)); scene != 0)
        return newlySelected(before, after) ? scene : 0;
    // A camera's keys and aim targets are edited on the timeline of whichever take shows the camera.
    const auto isKeyOf = [&](const Selection& selection) {
        return std::ranges::any_of(selection, [&](Ref ref) {
            return ref.id == first.id &&
                   (ref.kind == Kind::Key || ref.kind == Kind::AimTarget || ref.kind == Kind::Framing);
        });
    };
    const bool onKeys = isKeyOf(after.selection) || (isKeyOf(before.selection) && before.whole != after.whole);
    return after.selection.size() == 1 && isTake(after.whole->project, first.id) && !onKeys ? first.id : 0;
}

/// Returns a take that has just been added, or 0. What a library or a sequence brings with it does not count.
Id addedTake(const EditorState& before, const EditorState& after) {
    const Program& whole = *after.whole;
    for (const Ref take : before.whole != after.whole ? whole.takes() : std::vector<Ref>())
        if (thingAt(before.whole->project, take) == nullptr && !thingAt(whole.project, take)->isBorrowed() &&
            sceneOfThing(after, take) == 0)
            return take.id;
    return 0;
}

} // namespace

void TakeChooser::choose(const EditorState& before, EditorState& next) {
    const Project& project = next.whole->project;
    if (before.openCount != next.openCount) {
        m_placesInSequences.clear();
        next.active = next.scene = firstTakeOf(*next.whole);
        return;
    }
    const Id selected = selectedTake(before, next);
    if (const Id take = selected != 0 ? selected : addedTake(before, next); take != 0 && take != next.active) {
        // A camera that is made in a scene, or has no other use, is tried with that scene's cast.
        next.scene = isTake(before.whole->project, take) && !isSpare(project, take) ? take : next.scene;
        next.active = take;
    } else if (!isTake(project, next.active)) {
        next.active = isTake(project, next.scene) ? next.scene : firstTakeOf(*next.whole);
    }
    if (!find(project.cameras, next.active) || !next.whole->stages.contains(next.scene))
        next.scene = next.active;
    keepPlaces(before, next);
}

void TakeChooser::keepPlaces(const EditorState& before, EditorState& next) {
    if (next.whole->recording)
        return;
    if (next.active != before.active && before.activeRef().kind == Kind::Sequence)
        m_placesInSequences[before.active] = before.time;
    const bool goingToAFinding = next.chosen != before.chosen;
    if (const auto place = m_placesInSequences.find(next.active);
        next.active != before.active && place != m_placesInSequences.end() && !goingToAFinding)
        next.time = place->second;

    // Selecting a camera of another scene goes there, and shows its picture. Within a scene, the playhead stays.
    if (const std::optional<Ref> thing = next.scene != before.scene ? newlySelected(before, next) : std::nullopt)
        next.time = nearestShotOf(next.whole->project, next.active, thing->id, next.time).value_or(next.time);
}

} // namespace railwright
