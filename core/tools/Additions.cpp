#include "core/tools/Additions.h"

#include "core/base/Error.h"
#include "core/document/Edits.h"
#include "core/document/Transform.h"
#include "core/tools/Pointing.h"
#include "core/tools/ViewKeys.h"

namespace railwright {

namespace {

Shared<Subject> selectedSubject(const Situation& situation) {
    for (const auto& subject : situation.project().subjects)
        if (situation.selection.contains(refTo(*subject)))
            return subject;
    return nullptr;
}

Vec3 floorAhead(const Situation& situation) {
    const Vec3 spot = situation.spotAhead();
    return tidy(situation.footOf(spot).value_or(spot));
}

/// Offsets from what is filmed, for a move of radius 1 that starts towards +Z.
std::vector<Vec3> offsetsOf(Starter starter) {
    if (starter == Starter::Crane)
        return {{0, -0.08, 0.6}, {0.15, 0.1, 0.8}, {0.4, 0.45, 0.9}, {0.65, 0.9, 0.85}};
    if (starter == Starter::FlyBy)
        return {{-1.6, 0.3, 0.9}, {-0.6, 0.15, 0.62}, {0.6, 0.15, 0.62}, {1.6, 0.3, 0.9}};
    std::vector<Vec3> ring;
    for (int angle = 0; angle < 360; angle += 30)
        ring.push_back(turn(worldUp, angle) * Vec3{0, 0.25, 1});
    return ring;
}

} // namespace

Edit addSubject(const Situation& situation, bool walking) {
    Subject subject{{.name = "Subject"}};
    if (const Shared<Rail> rail = currentRail(situation.project(), situation.selection); rail && walking)
        subject.rail = rail->name;
    else
        subject.position = floorAhead(situation);
    return add(situation.project(), subject);
}

Edit addCamera(const Situation& situation, BodyType type) {
    Project project = situation.project();
    Shared<Subject> subject = selectedSubject(situation);
    Camera camera;
    camera.body.type = type;
    camera.name =
        std::string(fieldOf<Camera>("body.type")->choices.at(static_cast<std::size_t>(type)).label) + " camera";
    if (camera.ridesRail()) {
        if (project.rails.empty())
            throw Error("This camera needs a rail to ride. Lay one first.");
        const Shared<Rail> current = currentRail(project, situation.selection);
        camera.rail = (current ? current : project.rails.back())->name;
    }
    if (camera.needsSubject() && !subject) {
        if (project.subjects.empty())
            project = addSubject(situation, camera.follows()).project;
        subject = project.subjects.front();
    }
    if (camera.follows())
        camera.collision = runtime::CollisionMode::Smooth;
    if (subject)
        camera.subject = subject->name;
    return add(std::move(project), camera);
}

Edit addFixedCamera(const Situation& situation, const Navigator& view) {
    Camera camera{{.name = "Fixed camera"}};
    camera.body.type = BodyType::Fixed;
    camera.body.position = tidy(view.eye);
    camera.body.yaw = tidy(view.angles.yaw);
    camera.body.pitch = tidy(view.angles.pitch);
    camera.lens.roll = tidy(view.angles.roll);
    camera.lens.fov = tidy(view.fov);
    const Shared<Subject> subject = selectedSubject(situation);
    const double aspect = situation.project().settings->aspect.ratio();
    if (subject && placeInShot(view, aspect,
                               aimPoint(findBuilt(situation.program->subjects, subject->id)->poseAt(situation.time)))) {
        camera.subject = subject->name;
        camera.aim = AimType::Path; // On a fixed camera this keeps its own yaw and pitch.
    }
    return add(situation.project(), camera);
}

Edit addBox(const Situation& situation) {
    Prop box{{.name = "Box"}};
    box.size = {2, 2, 2};
    box.position = floorAhead(situation) + worldUp * (box.size.y / 2);
    return add(situation.project(), box);
}

Edit addStarter(const Situation& situation, Starter starter) {
    constexpr std::array<std::string_view, 3> names{"Orbit", "Crane", "Fly-by"};
    constexpr double leastRadius = 4;
    constexpr double clearance = 0.85;
    // A right-click on the level keeps the selection, but it is the place of the click that is meant.
    const bool clickedElsewhere = situation.addAt && !partAt(situation, *situation.addAt);
    const Selection filmed = clickedElsewhere ? Selection() : situation.selection;
    Bounds bounds = filmed.empty() ? Bounds() : situation.boundsOf(filmed);
    if (bounds.empty())
        bounds.add(floorAhead(situation) + worldUp * Subject().aimHeight);
    const Vec3 centre = bounds.centre();
    const Quat facing = turn(worldUp, anglesOf(situation.view.rotation).yaw);
    const std::vector<Vec3> offsets = offsetsOf(starter);

    double radius = std::max(leastRadius, 2.5 * bounds.radius());
    const Stage walls = situation.lookingPastSelection().stage;
    for (const Vec3 offset : offsets)
        if (const std::optional<Hit> hit = walls.cast({centre, unit(facing * offset), bounds.radius()}))
            radius = std::min(radius, std::max(clearance * hit->distance / length(offset), 1.2 * bounds.radius()));

    Rail rail{{.name = std::string(names.at(static_cast<std::size_t>(starter)))}};
    rail.closed = starter == Starter::Orbit;
    rail.duration = rail.closed ? 12 : 6;
    rail.ease = starter == Starter::Crane ? Ease::InOut : Ease::None;
    for (const Vec3 offset : offsets)
        rail.points.push_back({tidy(centre + facing * offset * radius)});
    Edit edit = add(situation.project(), rail);

    Camera camera = cameraRiding(edit.project.rails.back()->name);
    if (const Shared<Subject> subject = selectedSubject(situation); subject && filmed.size() == 1) {
        camera.subject = subject->name;
    } else {
        camera.aim = AimType::Point;
        camera.target = tidy(centre);
    }
    edit.project = add(edit.project, camera).project;
    return edit;
}

Edit nudge(const Situation& situation, Vec3 direction, double metres) {
    const Vec3 axis = std::ranges::max(worldAxes, {}, [&](Vec3 one) { return std::abs(dot(one, direction)); });
    const Transform transform{.move = axis * std::copysign(metres, dot(axis, direction))};
    return {"Nudge " + describe(situation.selection), transformed(situation.project(), situation.selection, transform),
            situation.selection};
}

} // namespace railwright
