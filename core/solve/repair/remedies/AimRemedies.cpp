#include "core/solve/compose/Picture.h"
#include "core/solve/repair/remedies/Remedies.h"

namespace railwright {

namespace {

/// Appends the project in which `change` has been applied to a camera's FOV, wherever that is set.
template <class Change>
void changeFov(Remedies& remedies, Project project, const BuiltCamera& camera, const Change& change) {
    const Project before = project;
    const auto apply = [&](std::optional<double>& fov) { fov = fov ? std::optional(change(*fov)) : fov; };
    if (camera.rail && !camera.rail->tables.fov.empty() && !camera.rail->source->locked)
        update(project.rails, camera.rail->source->id, [&](Rail& rail) {
            for (Point& point : rail.points)
                apply(point.fov);
        });
    update(project.cameras, camera.source->id, [&](Camera& changed) {
        changed.lens.fov = change(changed.lens.fov);
        if (changed.zoomsItself())
            changed.lens.widestFov = change(changed.lens.widestFov);
        for (CameraKey& key : changed.keys)
            apply(key.fov);
    });
    if (!camera.source->locked && !sameContent(project, before))
        remedies.push_back(std::move(project));
}

/// The widest FOV along a camera's axis that the check allows in every aspect.
double widestAllowed(const BuiltCamera& camera) {
    const double limit = camera.settings->check.fov;
    return std::floor(10 * (camera.source->lens.fovAxis == runtime::FovAxis::Horizontal
                                ? limit
                                : runtime::widen(limit, 1 / camera.shippedAspects.most))) /
           10;
}

/// Turns a fixed camera that does not pan to the middle of where its subject goes while the camera is on screen.
void turnToSubject(Remedies& remedies, const Fault& fault, const BuiltCamera& camera) {
    const CheckContext& context = fault.context;
    const BuiltSubject& subject = *fault.subjectIn(fault.frame);
    const auto directionIn = [&](std::size_t index) {
        return unit(middleOf(subject.poseAt(context.frames[index].time)) - camera.source->body.position);
    };
    const double worstYaw = yawOf(directionIn(fault.frame));
    Bounds angles;
    for (std::size_t index = 0; index < context.frames.size(); ++index)
        if (context.onScreen(index).camera == &camera)
            angles.add(Vec3{std::remainder(yawOf(directionIn(index)) - worstYaw, 360), pitchOf(directionIn(index)), 0});
    // A subject that is only just in the picture passes the check, but is no shot.
    const runtime::Fov fov = context.frames[fault.frame].fov;
    if (angles.high.x - angles.low.x > 0.8 * fov.horizontal || angles.high.y - angles.low.y > 0.6 * fov.vertical)
        return;
    addRemedy(remedies, fault.project(), *camera.source, [&](Camera& changed) {
        changed.body.yaw = tidy(std::remainder(worstYaw + angles.centre().x, 360), 0.1);
        changed.body.pitch = tidy(angles.centre().y, 0.1);
    });
}

void keepSubjectInPicture(Remedies& remedies, const Fault& fault, const BuiltCamera& camera) {
    const Camera& source = *camera.source;
    const auto suggest = [&](const auto& change) { addRemedy(remedies, fault.project(), source, change); };
    const BuiltSubject& subject = *fault.subjectIn(fault.frame);
    const runtime::Frame& frame = fault.context.frames[fault.frame];
    if (const double away = distance(frame.position, subject.poseAt(frame.time).position); away > 0.9 * frame.farPlane)
        for (const double spare : {1.5, 4.0})
            suggest([&](Camera& changed) {
                changed.lens.farPlane = std::min(std::ceil(spare * away), fieldOf<Camera>("lens.far")->range.most);
            });
    if (source.standsStill() && !source.aimsAtSomething())
        turnToSubject(remedies, fault, camera);
    for (const double share : {0.5, 0.2, 0.0})
        suggest([&](Camera& changed) {
            if (source.aimType() == AimType::Subject)
                tightenAim(changed, share);
        });
    // Aiming at the subject would take the camera's own keys out of play.
    if (source.hasAngleKeys())
        return;
    for (const double damping : {0.0, 0.3})
        suggest([&](Camera& changed) { aimAt(changed, subject.source->name, damping); });
}

} // namespace

void zoom(Remedies& remedies, const Project& project, const BuiltCamera& camera, double factor) {
    changeFov(remedies, project, camera, [&](double fov) {
        return std::clamp(tidy(runtime::widen(fov, factor), 0.1), 1.0, std::max({widestAllowed(camera), fov, 1.0}));
    });
}

void tightenAim(Camera& camera, double share) {
    for (const auto member : {&runtime::Framing::damping, &runtime::Framing::lookAhead, &runtime::Framing::deadWidth,
                              &runtime::Framing::deadHeight})
        camera.framing.*member = tidy(camera.framing.*member * share, 0.01);
}

void aimAt(Camera& camera, const std::string& subject, double damping) {
    camera.subject = camera.subject.empty() ? subject : camera.subject;
    camera.chosenAim.reset();
    camera.framing = {std::clamp(camera.framing.screenX, 0.25, 0.75), std::clamp(camera.framing.screenY, 0.25, 0.75), 0,
                      0, damping};
}

void addLensRemedies(Remedies& remedies, const Fault& fault, const BuiltCamera& camera) {
    const Rule rule = fault.finding.rule;
    if (rule == Rule::WideFov)
        changeFov(remedies, fault.project(), camera,
                  [&](double fov) { return std::min(fov, std::max(widestAllowed(camera), 1.0)); });
    for (const double factor : rule == Rule::JumpCut ? std::vector{0.6, 1.7} : std::vector<double>())
        zoom(remedies, fault.project(), camera, factor);
    for (const double factor : rule == Rule::SubjectOffscreen ? std::vector{1.3, 1.7, 2.3} : std::vector<double>())
        zoom(remedies, fault.project(), camera, factor);
}

void addAimRemedies(Remedies& remedies, const Fault& fault, const BuiltCamera& camera) {
    if (fault.finding.rule == Rule::SubjectOffscreen)
        keepSubjectInPicture(remedies, fault, camera);
    if (fault.finding.rule == Rule::TurnRate && camera.source->aimsAtSomething())
        for (const double damping : {0.15, 0.3, 0.5})
            addRemedy(remedies, fault.project(), *camera.source,
                      [&](Camera& changed) { changed.framing.damping = std::max(changed.framing.damping, damping); });
}

} // namespace railwright
