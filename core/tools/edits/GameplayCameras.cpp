#include "core/tools/edits/GameplayCameras.h"

#include "core/document/Edits.h"
#include "core/document/Field.h"
#include "core/tools/edits/Additions.h"

namespace railwright {
namespace {

/// Turns a length that suits a person into one that suits a subject.
struct LengthScale {
    double height = 0;

    [[nodiscard]] double operator()(double metres) const { return tidy(metres * height / Subject().height, 0.01); }
};

Camera plainCamera(std::string name, BodyType type) {
    Camera camera;
    camera.body.type = type;
    camera = defaultsFor(camera);
    camera.body.type = type;
    camera.name = std::move(name);
    return camera;
}

/// The parameter "aim" brings the camera in over the right shoulder at 1, and over the left at -1.
Camera thirdPersonCamera(LengthScale sized) {
    const std::string aim(PlayerAction::aimParameter);
    constexpr double aimingLag = 0.1;
    Camera camera = plainCamera("Third person", BodyType::Orbit);
    camera.body.distance = sized(4);
    camera.body.stiffness = 200;
    camera.body.maxPitch = 50;
    camera.bindings = {{"body.distance", aim, {{-1, sized(1.8)}, {0, sized(4)}, {1, sized(1.8)}}, aimingLag},
                       {"body.shoulder", aim, {{-1, sized(-0.65)}, {0, 0}, {1, sized(0.65)}}, aimingLag},
                       {"lens.fov", aim, {{-1, 45}, {0, 60}, {1, 45}}, aimingLag}};
    return camera;
}

Camera platformerCamera(LengthScale sized, const Movement& movement) {
    Camera camera = plainCamera("Platformer", BodyType::Orbit);
    camera.body.pitch = -25;
    camera.body.minPitch = -75;
    camera.body.maxPitch = 10;
    camera.body.distance = sized(7.5);
    camera.body.stiffness = 60;
    camera.body.leash = 0.6;
    camera.body.holdHeight = tidy(1.1 * movement.jumpHeight * movement.jumps, 0.1);
    camera.bindings = {{"body.distance", "pitch", {{-75, sized(11)}, {-25, sized(7.5)}, {10, sized(4)}}}};
    return camera;
}

Camera vehicleCamera(LengthScale sized, const Movement& movement) {
    Camera camera = plainCamera("Vehicle", BodyType::Spring);
    camera.body.distance = sized(6);
    camera.body.height = sized(2.8);
    camera.body.stiffness = 50;
    camera.body.maxLag = sized(2.5);
    camera.aim.up = runtime::AimUp::Subject;
    camera.bindings = {{"lens.fov", "speed", {{0, 58}, {movement.speed, 74}}, 0.4}};
    return camera;
}

Camera topDownCamera(LengthScale sized) {
    Camera camera = plainCamera("Top-down", BodyType::Frame);
    camera.body.pitch = -60;
    camera.body.distance = sized(16);
    camera.body.stiffness = 40;
    camera.body.maxLag = sized(3);
    camera.body.holdHeight = sized(1.5);
    camera.framing = {.deadWidth = 0.06, .deadHeight = 0.06};
    camera.lens.fov = 40;
    camera.fade.occluders = true;
    return camera;
}

Camera firstPersonCamera() {
    Camera camera = plainCamera("First person", BodyType::Orbit);
    camera.body.distance = 0;
    camera.body.pitch = 0;
    camera.body.minPitch = -85;
    camera.body.maxPitch = 85;
    camera.collision.mode = runtime::CollisionMode::Snap;
    camera.lens.fov = 70;
    camera.lens.nearPlane = 0.05;
    return camera;
}

} // namespace

Camera cameraFor(Genre genre, const Subject& subject) {
    const LengthScale sized{subject.height};
    const std::array cameras{thirdPersonCamera(sized), platformerCamera(sized, subject.movement),
                             vehicleCamera(sized, subject.movement), topDownCamera(sized), firstPersonCamera()};
    Camera camera = cameras.at(static_cast<std::size_t>(genre));
    camera.subject = subject.name;
    return camera;
}

Edit addConversationCamera(const ToolContext& context) {
    return add(context.project(), plainCamera("Conversation", BodyType::Conversation));
}

Edit addGameplayCamera(const ToolContext& context, Genre genre) {
    Project project = context.project();
    const Shared<Subject> subject = subjectForCamera(context, project, true);
    return add(std::move(project), cameraFor(genre, *subject));
}

} // namespace railwright
