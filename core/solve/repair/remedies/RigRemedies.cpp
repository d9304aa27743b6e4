#include "core/solve/compose/Picture.h"
#include "core/solve/repair/remedies/Remedies.h"

namespace railwright {

void collideSmoothly(Camera& camera) {
    camera.collision.mode = runtime::CollisionMode::Smooth;
    camera.collision.grace = 0;
    camera.chosenRadius.reset();
}

void scaleSpring(Camera& camera, double factor) {
    constexpr Range useful{2, 100};
    if (camera.body.type == BodyType::Follow) {
        camera.body.type = BodyType::Spring;
        camera.body.stiffness = 2 * runtime::Body().stiffness;
    }
    camera.body.integrator = runtime::Integrator::Exact;
    camera.body.stiffness = std::clamp(tidy(camera.body.stiffness * factor, 0.1),
                                       std::min(useful.least, camera.body.stiffness), useful.most);
}

void scaleBoom(Camera& camera, const Subject& subject, double factor) {
    const double length = std::abs(camera.body.distance);
    const double scaled = std::max(length * factor, std::min(length, 0.9 * subject.height));
    if (length == 0 || !camera.follows())
        return;
    camera.body.distance = tidy(std::copysign(std::min(scaled, 1000.0), camera.body.distance), 0.01);
    if (camera.body.type == BodyType::Follow || camera.body.type == BodyType::Spring)
        camera.body.height = tidy(std::lerp(subject.aimHeight, camera.body.height, scaled / length), 0.01);
}

void addRigRemedies(Remedies& remedies, const Fault& fault, const BuiltCamera& camera) {
    const Camera& source = *camera.source;
    if (!source.bodyHas(BodyTrait::NeedsSubject) || fault.isAtCut() || fault.finding.rule == Rule::WideFov)
        return;
    const Subject& subject = *camera.subject->source;
    const auto suggest = [&](const auto& change) { addRemedy(remedies, fault.project(), source, change); };
    if (source.collides() || !fault.isOfMotion())
        suggest(collideSmoothly);
    for (const double factor : {0.5, 0.25, 2.0})
        suggest([&](Camera& changed) { scaleSpring(changed, factor); });
    for (const double factor : {0.75, 0.55, 0.4, 1.3})
        suggest([&](Camera& changed) { scaleBoom(changed, subject, factor); });
    if (fault.finding.rule == Rule::TooClose)
        suggest([&](Camera& changed) {
            changed.collision.minDistance = std::max(changed.collision.minDistance, tidy(subject.height / 2, 0.01));
            changed.body.distance =
                std::copysign(std::max(std::abs(changed.body.distance), subject.height), changed.body.distance);
        });
    if (source.body.type == BodyType::Follow || source.body.type == BodyType::Spring)
        for (const double rise : {0.1, 0.6})
            suggest(
                [&](Camera& changed) { changed.body.height = tidy(subject.aimHeight + rise * subject.height, 0.01); });
    if (fault.finding.rule == Rule::Jerk)
        suggest([](Camera& changed) { changed.body.verticalDamping = std::max(changed.body.verticalDamping, 0.3); });
}

} // namespace railwright
