#include "core/solve/compose/NamedShot.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/check/measures/Continuity.h"
#include "core/document/Edits.h"
#include "core/solve/compose/SetupSearch.h"

namespace railwright {

namespace {

/// Where the newest fixed camera on either end of the shot's line stands.
std::optional<Vec3> establishedSide(const Program& program, const NamedShot& shot, double time) {
    std::vector<const BuiltSubject*> cast = shot.subjects;
    if (const BuiltSubject* partner = partnerOf(program, *cast[0], time))
        cast.push_back(partner);
    std::optional<Vec3> side;
    for (const auto& camera : program.cameras)
        if (camera->source->standsStill() && std::ranges::count(cast, camera->subject.get()) > 0)
            side = camera->source->body.position;
    return side;
}

/// Finds a shot of one of two subjects together with its reverse, so that the reverse will match if it is asked for.
std::optional<Setup> findReversible(const Program& program, const NamedShot& shot, double time) {
    return isSingle(shot.size) && shot.subjects.size() == 2 ? findReverses(program, shot, time)[0]
                                                            : findSetup(program, shot, time);
}

} // namespace

std::vector<const BuiltSubject*> NamedShot::featured() const {
    const bool everyone = size == ShotSize::Wide || size == ShotSize::Full;
    return {subjects.begin(), everyone ? subjects.end() : subjects.begin() + (size == ShotSize::TwoShot ? 2 : 1)};
}

NamedShot NamedShot::reversed() const {
    return {size, angle, {subjects.at(1), subjects.at(0)}, side};
}

std::string nameOfShot(const NamedShot& shot) {
    const std::string& first = shot.subjects[0]->source->name;
    const std::string angle = std::array{", high", "", ", low"}.at(static_cast<std::size_t>(shot.angle));
    if (shot.size == ShotSize::OverShoulder)
        return fmt::format("{} over {}{}", first, shot.subjects[1]->source->name, angle);
    if (shot.size == ShotSize::TwoShot)
        return fmt::format("{} and {}{}", first, shot.subjects[1]->source->name, angle);
    const std::string size = std::array{"wide", "full", "medium", "close-up"}.at(static_cast<std::size_t>(shot.size));
    return (shot.featured().size() > 1 ? "Group" : first) + ' ' + size + angle;
}

Proposal proposeShot(const Program& program, NamedShot shot, double time) {
    for (const BuiltSubject* subject : shot.subjects)
        program.require(refTo(*subject->source));
    if (shot.subjects.size() < 2 && (shot.size == ShotSize::TwoShot || shot.size == ShotSize::OverShoulder))
        throw Error("This shot needs two subjects. Select both, or one who faces another.");
    const std::optional<Vec3> established = establishedSide(program, shot, time);
    shot.side = established ? established : shot.side;
    std::optional<Setup> setup = findReversible(program, shot, time);
    shot.side.reset();
    const std::optional<Setup> anywhere = setup ? setup : findReversible(program, shot, time);
    if (!anywhere)
        throw Error(
            fmt::format("There is no room for the shot \"{}\" with a clear view. Try a closer shot or another height.",
                        nameOfShot(shot)));
    if (!setup && established)
        throw Error(fmt::format("The shot \"{}\" has room only across the line from the other cameras. Try a closer "
                                "shot or another height.",
                                nameOfShot(shot)));

    const Edit edit = add(program.project, anywhere->camera);
    const Camera& camera = *edit.project.cameras.back();
    return {std::string(addedShot), recompile(edit.project, program), edit.selection, camera.id,
            fmt::format("This would add the camera \"{}\", {:.1f} m away with a {:g}° lens.", camera.name,
                        distance(camera.body.position, aimPoint(shot.subjects[0]->poseAt(time))), camera.lens.fov)};
}

} // namespace railwright
