#include "core/solve/compose/NamedShot.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/check/measures/Continuity.h"
#include "core/document/Edits.h"
#include "core/solve/compose/ShotGeometry.h"

namespace railwright {

namespace {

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

/// Makes the camera that shows a frame. It aims at the subject that is least on the move, so that it pans least.
Camera cameraFor(const NamedShot& shot, const runtime::Frame& frame, std::span<const Actor> featured) {
    const Actor& held = *std::ranges::min_element(featured, {}, [](const Actor& actor) {
        return distance(actor.subject->poseAt(std::max(actor.time - 2, 0.0)).position,
                        actor.subject->poseAt(actor.time + 2).position);
    });
    const Pixel place = placeOf(frame, held.aim());
    Camera camera{{.name = nameOfShot(shot)}, {}, held.subject->source->name};
    camera.body.position = tidy(frame.position);
    camera.lens.fov = frame.fov.vertical;
    camera.framing = {tidy(std::clamp(place.x, 0.02, 0.98), 0.001), tidy(std::clamp(place.y, 0.02, 0.98), 0.001)};
    camera.framing.damping = held.subject->aimBone ? 0.4 : 0; // A bone bobs with every gesture.
    return camera;
}

/// Returns what it costs that the level and the cast are in a picture's way, or nothing if it cannot be taken at all.
std::optional<double> costOfObstacles(const NamedShot& shot, const runtime::Frame& frame,
                                      std::span<const Actor> featured, const CheckSettings& limits) {
    constexpr double leastSeen = 0.6;
    const Actor& first = featured.front();
    const double room = roomNeededBy(frame, limits);
    if (frame.position.y < first.pose.position.y + std::min(room, first.pose.height / 8) ||
        !first.hasRoomFor(frame.position, room))
        return std::nullopt;
    double cost = 0;
    for (const Actor& actor : featured) {
        const double seen = isInPicture(placeOf(frame, actor.crown())) ? actor.shareSeen(frame) : 0;
        if (seen < leastSeen)
            return std::nullopt;
        cost += 5 * (1 - seen);
    }
    constexpr double shoulderShare = 0.22; // A listener may fill this much of the picture for nothing.
    constexpr double mostShoulder = 0.45;  // The check reports someone who fills half of it.
    const double clutter = first.clutterIn(frame, shot.featured());
    if (shot.size != ShotSize::OverShoulder)
        return cost + 6 * clutter;
    const double ofOthers = first.clutterIn(frame, shot.subjects);
    if (clutter - ofOthers > mostShoulder)
        return std::nullopt;
    return cost + 6 * ofOthers + 10 * std::max(clutter - ofOthers - shoulderShare, 0.0);
}

std::optional<ActionLine> lineOf(const Program& program, const NamedShot& shot, double time) {
    const BuiltSubject* second =
        shot.subjects.size() > 1 ? shot.subjects[1] : partnerOf(program, *shot.subjects[0], time);
    if (second == nullptr)
        return std::nullopt;
    return ActionLine{shot.subjects[0]->poseAt(time).position, second->poseAt(time).position};
}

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

} // namespace

std::vector<const BuiltSubject*> NamedShot::featured() const {
    const bool everyone = size == ShotSize::Wide || size == ShotSize::Full;
    return {subjects.begin(), everyone ? subjects.end() : subjects.begin() + (size == ShotSize::TwoShot ? 2 : 1)};
}

std::optional<Setup> findSetup(const Program& program, const NamedShot& shot, double time) {
    std::vector<Actor> actors;
    actors.reserve(shot.subjects.size());
    for (const BuiltSubject* subject : shot.subjects)
        actors.emplace_back(program, *subject, time);
    const std::span featured = std::span(actors).first(shot.featured().size());
    const Settings& settings = *program.project.settings;
    const std::optional<ActionLine> line = lineOf(program, shot, time);
    const auto isOverTheLine = [&](Vec3 eye) {
        return line && shot.side && line->degreesOff(eye) * std::copysign(1.0, line->degreesOff(*shot.side)) < 3;
    };

    std::optional<ShotCandidate> best;
    for (const auto& [frame, cost] : candidatesFor(shot, actors, settings.aspect.ratio())) {
        if (best && cost >= best->cost)
            break;
        const std::optional<double> obstacles =
            isOverTheLine(frame.position) ? std::nullopt : costOfObstacles(shot, frame, featured, settings.check);
        if (obstacles && (!best || cost + *obstacles < best->cost))
            best = {frame, cost + *obstacles};
    }
    if (!best)
        return std::nullopt;
    return Setup{shot, cameraFor(shot, best->frame, featured), best->frame, best->cost};
}

Proposal proposeShot(const Program& program, NamedShot shot, double time) {
    for (const BuiltSubject* subject : shot.subjects)
        program.require(refTo(*subject->source));
    if (shot.subjects.size() < 2 && (shot.size == ShotSize::TwoShot || shot.size == ShotSize::OverShoulder))
        throw Error("This shot needs two subjects. Select both, or one who faces another.");
    const std::optional<Vec3> established = establishedSide(program, shot, time);
    shot.side = established ? established : shot.side;
    std::optional<Setup> setup = findSetup(program, shot, time);
    shot.side.reset();
    const std::optional<Setup> anywhere = setup ? setup : findSetup(program, shot, time);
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
