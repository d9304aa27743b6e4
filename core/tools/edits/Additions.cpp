#include "core/tools/edits/Additions.h"

#include "core/base/Error.h"
#include "core/document/Edits.h"
#include "core/document/Transform.h"
#include "core/scene/Shapes.h"
#include "core/tools/HitTesting.h"
#include "core/tools/edits/CastEdits.h"
#include "core/tools/edits/ViewKeys.h"

namespace railwright {

namespace {

Shared<Subject> selectedSubject(const ToolContext& context) {
    for (const auto& subject : context.project().subjects)
        if (context.selection.contains(refTo(*subject)) && !subject->absent)
            return subject;
    return nullptr;
}

/// A preset's points as offsets from what is filmed, for a move of radius 1 that starts on the +Z side.
std::vector<Vec3> offsetsOf(RailPreset preset) {
    if (preset == RailPreset::Crane)
        return {{0, -0.08, 0.6}, {0.15, 0.1, 0.8}, {0.4, 0.45, 0.9}, {0.65, 0.9, 0.85}};
    if (preset == RailPreset::FlyBy)
        return {{-1.6, 0.3, 0.9}, {-0.6, 0.15, 0.62}, {0.6, 0.15, 0.62}, {1.6, 0.3, 0.9}};
    std::vector<Vec3> ring;
    for (int angle = 0; angle < 360; angle += 30)
        ring.push_back(turn(worldUp, angle) * Vec3{0, 0.25, 1});
    return ring;
}

/// The current rail, or else that of the camera which is being watched.
Shared<BuiltRail> railInHand(const ToolContext& context) {
    if (const Shared<Rail> current = currentRail(context.project(), context.selection))
        return findBuilt(context.program->rails, current->id);
    const Shared<BuiltCamera> camera = findBuilt(context.program->cameras, context.active);
    return camera && camera->source->ridesByTime() ? camera->rail : nullptr;
}

/// Whether someone of this height could walk on the floor under the whole of a rail.
bool isWalkable(const BuiltRail& rail, const SceneSnapshot& level, double height) {
    constexpr int samples = 200;
    for (int sample = 0; sample <= samples; ++sample) {
        const Vec3 place = rail.positionAtDistance(rail.tables.length * sample / samples);
        const double drop = place.y - level.floorBelow(place + worldUp * (height / 2)).value_or(-infinity);
        if (drop < -Movement().stepFor(height) || drop > 1.5 * height)
            return false;
    }
    return true;
}

/// A camera's rail lies at eye height, or higher. So a subject for it walks on the floor under it if it can, and is
/// otherwise a small marker that flies along it, with no head to hit what the camera passes under.
void fitToCameraRail(Subject& subject, const BuiltRail& rail, const SceneSnapshot& level) {
    constexpr double markerHeight = 0.6;
    subject.grounded = isWalkable(rail, level, subject.height);
    if (!subject.grounded) {
        subject.height = markerHeight;
        subject.aimHeight = markerHeight / 2;
    }
}

} // namespace

Edit addSubject(const ToolContext& context, bool walking) {
    Subject subject{{.name = "Subject"}};
    const Shared<BuiltRail> rail = walking ? railInHand(context) : nullptr;
    if (!rail) {
        subject.position = markAhead(context).position;
        return add(context.project(), subject);
    }
    subject.rail = rail->source->name;
    const auto rides = [&](const Shared<BuiltCamera>& camera) { return camera->rail == rail; };
    if (const SceneSnapshot& level = context.program->scenery->still();
        rail->hasShape() && std::ranges::any_of(context.program->cameras, rides) &&
        !context.program->scenery->instances().empty())
        fitToCameraRail(subject, *rail, level);
    return add(context.project(), subject);
}

Shared<Subject> subjectForCamera(const ToolContext& context, Project& project, bool walking) {
    if (Shared<Subject> selected = selectedSubject(context))
        return selected;
    if (context.program->subjects.empty())
        project = addSubject(context, walking).project;
    return *std::ranges::find(project.subjects, false, &Subject::absent);
}

Edit addCamera(const ToolContext& context, BodyType type) {
    Project project = context.project();
    Shared<Subject> subject = selectedSubject(context);
    Camera camera;
    camera.body.type = type;
    camera.name =
        std::string(fieldOf<Camera>("body.type")->choices.at(static_cast<std::size_t>(type)).label) + " camera";
    if (camera.ridesRail()) {
        if (project.rails.empty())
            throw Error("This camera needs a rail to ride. Lay one first.");
        const Shared<Rail> current = currentRail(project, context.selection);
        camera.rail = (current ? current : project.rails.back())->name;
    }
    if (camera.needsSubject())
        subject = subjectForCamera(context, project, camera.follows());
    camera.body.pitch = type == BodyType::Frame ? -35 : defaultsFor(camera).body.pitch;
    camera.collision.mode = defaultsFor(camera).collision.mode;
    if (type == BodyType::Frame) {
        camera.body.yaw = snapped(anglesOf(context.view.rotation).yaw, 45);
        camera.body.distance = 12;
        camera.body.maxLag = 3; // A falling subject would otherwise leave the picture.
        camera.framing = {.deadWidth = 0.2, .deadHeight = 0.2};
    } else if (camera.follows()) {
        // The usual distances suit a person. A much smaller subject would be a speck, and a giant would fill the lens.
        if (const double scale = std::sqrt(subject->height / Subject().height); std::abs(std::log(scale)) > 0.3) {
            camera.body.distance = tidy(camera.body.distance * scale, 0.1);
            camera.body.height = tidy(camera.body.height * scale * std::min(scale, 1.0), 0.1);
        }
    }
    if (subject)
        camera.subject = subject->name;
    return add(std::move(project), camera);
}

Edit addFixedCamera(const ToolContext& context, const EditorCamera& view) {
    Camera camera{{.name = "Fixed camera"}};
    camera.body.type = BodyType::Fixed;
    camera.body.position = roundedForFile(view.eye);
    camera.body.yaw = roundedForFile(view.angles.yaw);
    camera.body.pitch = roundedForFile(view.angles.pitch);
    camera.lens.roll = roundedForFile(view.angles.roll);
    camera.lens.fov = roundedForFile(view.fov);
    const Shared<Subject> subject = selectedSubject(context);
    const double aspect = context.project().settings->aspect.ratio();
    if (subject &&
        placeInShot(view, aspect, aimPoint(findBuilt(context.program->subjects, subject->id)->poseAt(context.time)))) {
        camera.subject = subject->name;
        camera.chosenAim = AimType::Path; // With this aim, a fixed camera keeps its own yaw and pitch.
    }
    return add(context.project(), camera);
}

Edit addBox(const ToolContext& context) {
    Prop box{{.name = "Box"}};
    box.size = {2, 2, 2};
    box.position = markAhead(context).position + worldUp * (box.size.y / 2);
    return add(context.project(), box);
}

Edit addRailPreset(const ToolContext& context, RailPreset preset) {
    constexpr std::array<std::string_view, 3> names{"Orbit", "Crane", "Fly-by"};
    constexpr double leastRadius = 4;
    constexpr double clearance = 0.85;
    // A right-click on the level keeps the selection, but the user means the place of the click, not the selection.
    const bool clickedElsewhere = context.addAt && !partAt(context, *context.addAt);
    const Selection filmed = clickedElsewhere ? Selection() : context.selection;
    Bounds bounds = filmed.empty() ? Bounds() : context.boundsOf(filmed);
    if (bounds.empty())
        bounds.add(markAhead(context).position + worldUp * Subject().aimHeight);
    const Vec3 centre = bounds.centre();
    const Quat facing = turn(worldUp, anglesOf(context.view.rotation).yaw);
    const std::vector<Vec3> offsets = offsetsOf(preset);

    double radius = std::max(leastRadius, 2.5 * bounds.radius());
    const SceneSnapshot walls = context.ignoringSelection().scene;
    for (const Vec3 offset : offsets)
        if (const std::optional<Hit> hit =
                walls.cast({centre, unit(facing * offset), bounds.radius()}, Surfaces::Colliding))
            radius = std::min(radius, std::max(clearance * hit->distance / length(offset), 1.2 * bounds.radius()));

    Rail rail{{.name = std::string(names.at(static_cast<std::size_t>(preset)))}};
    rail.closed = preset == RailPreset::Orbit;
    rail.duration = rail.closed ? 12 : 6;
    rail.ease = preset == RailPreset::Crane ? Ease::InOut : Ease::None;
    for (const Vec3 offset : offsets)
        rail.points.push_back({roundedForFile(centre + facing * offset * radius)});
    Edit edit = add(context.project(), rail);

    Camera camera = cameraRiding(edit.project.rails.back()->name);
    if (const Shared<Subject> subject = selectedSubject(context); subject && filmed.size() == 1) {
        camera.subject = subject->name;
    } else {
        camera.chosenAim = AimType::Point;
        camera.aim.target = roundedForFile(centre);
    }
    edit.project = add(edit.project, camera).project;
    return edit;
}

Edit nudge(const ToolContext& context, Vec3 direction, double metres) {
    const Vec3 axis = std::ranges::max(worldAxes, {}, [&](Vec3 one) { return std::abs(dot(one, direction)); });
    const Transform transform{.move = axis * std::copysign(metres, dot(axis, direction))};
    return {"Nudge " + describe(context.selection), transformed(context.project(), context.selection, transform),
            context.selection};
}

} // namespace railwright
