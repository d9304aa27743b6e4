#include "tests/support/SeededPlayer.h"

#include "core/bake/CharacterController.h"

namespace railwright::test {
namespace {

/// What the player's hands do for a while.
struct Intent {
    double until = 0;
    std::optional<double> stick; ///< Degrees to the left of the look, unless the stick is released.
    bool running = false;
    runtime::LookInput lookRate; ///< Degrees a second.
};

Intent nextIntent(double now, SeededRandom& random) {
    Intent intent{now + random.between(0.3, 1.5)};
    const double way = random.between(0, 1);
    if (way < 0.9)
        intent.stick = way < 0.55 ? 0 : 45 * std::floor(random.between(0, 8));
    intent.running = random.between(0, 1) < 0.6;
    if (random.between(0, 1) < 0.5)
        intent.lookRate = {random.between(-240, 240), random.between(-50, 50)};
    return intent;
}

} // namespace

RecordedMotion seededPlay(const SceneSnapshot& world, const Subject& subject, Vec3 start, double seconds,
                          SeededRandom& random) {
    constexpr double fps = 60;
    constexpr double jumpsInSecond = 0.4;
    const runtime::SubjectPose first{start, random.between(-180, 180), subject.aimHeight, subject.height};
    CharacterController character(first, world, subject.movement);
    RecordedMotion run{subject.id, fps, {character.pose()}, {{}}, ""};
    Intent intent;
    double yawAtSpawn = 0;
    while (run.duration() < seconds) {
        if (run.duration() >= intent.until)
            intent = nextIntent(run.duration(), random);
        const runtime::LookInput before = run.look.back();
        const Vec3 way = intent.stick ? heading(first.yaw + before.yaw - yawAtSpawn + *intent.stick) : Vec3();
        const bool jumps = random.between(0, 1) < jumpsInSecond / fps;
        character.step(world, {.running = intent.running, .jumping = jumps, .direction = way}, 1 / fps);
        run.look.push_back({before.yaw + intent.lookRate.yaw / fps, before.pitch + intent.lookRate.pitch / fps});
        if (character.isLost()) {
            character = CharacterController(first, world, subject.movement);
            run.actions.push_back({.time = run.duration() + 1 / fps, .respawn = true});
            yawAtSpawn = before.yaw;
        }
        run.poses.push_back(character.pose());
    }
    return run;
}

} // namespace railwright::test
