#include "widgets/workspace/TakeChooser.h"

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

/// The second at which a sequence first shows a camera, if it does.
std::optional<double> firstShotOf(const Project& project, Id sequence, Id camera) {
    const Shared<Sequence> shots = find(project.sequences, sequence);
    const Shared<Camera> shown = find(project.cameras, camera);
    for (std::size_t index = 0; shots && shown && index < shots->shots.size(); ++index)
        if (shots->shots[index].camera == shown->name)
            return shots->starts()[index] + (index > 0 ? shots->shots[index].blend : 0);
    return std::nullopt;
}

/// The sequence with its own cast in which a camera or a rail is worked on, or 0. Anywhere else it would film an empty
/// spot.
Id sceneOfThing(const EditorState& state, Ref thing) {
    const Program& whole = *state.whole;
    if (whole.stages.contains(state.scene) && firstShotOf(whole.project, state.scene, thing.id))
        return state.scene;
    const auto owner = whole.belongings.find(thing.id);
    return owner != whole.belongings.end() && whole.stages.contains(owner->second) ? owner->second : 0;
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
        // A camera that is made in a scene is tried with that scene's cast.
        next.scene = isTake(before.whole->project, take) ? take : next.scene;
        next.active = take;
    } else if (!isTake(project, next.active)) {
        next.active = isTake(project, next.scene) ? next.scene : firstTakeOf(*next.whole);
    }
    if (!find(project.cameras, next.active) || !ownsCast(project, next.scene))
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

    // Selecting a camera in its scene shows its picture.
    const std::optional<Ref> thing =
        ownsCast(next.whole->project, next.active) ? newlySelected(before, next) : std::nullopt;
    const Shared<LazyTake> take = next.whole->takeOf(next.active);
    if (const std::optional<double> start =
            thing ? firstShotOf(next.whole->project, next.active, thing->id) : std::nullopt;
        start && take && !next.playing && take->preview(next.time).notes.camera != thing->id)
        next.time = (LazyTake::frameCount(*start, take->fps()) - 1) / take->fps();
}

} // namespace railwright
