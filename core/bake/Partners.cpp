#include "core/bake/Partners.h"

namespace railwright {

bool shareScene(const runtime::SubjectPose& a, const runtime::SubjectPose& b) {
    constexpr double heightsInScene = 8;
    const double height = std::max(a.height, b.height);
    return distance(a.position, b.position) < heightsInScene * height &&
           length(across(a.position - b.position, worldUp)) > 0.05 * height;
}

const BuiltSubject* partnerOf(const Program& program, const BuiltSubject& subject, double time) {
    constexpr double widestGaze = 70;
    const runtime::SubjectPose own = subject.poseAt(time);
    const BuiltSubject* partner = nullptr;
    double least = infinity;
    for (const auto& other : program.subjects) {
        if (other.get() == &subject || !other->problem.empty())
            continue;
        const runtime::SubjectPose pose = other->poseAt(time);
        const double aside = angleBetween(heading(own.yaw), across(pose.position - own.position, worldUp));
        if (const double remoteness = distance(pose.position, own.position) * (1 + aside / widestGaze);
            aside < widestGaze && shareScene(own, pose) && remoteness < least) {
            partner = other.get();
            least = remoteness;
        }
    }
    return partner;
}

Shared<BuiltSubject> nearestTo(const Program& program, const BuiltSubject& subject, double time) {
    const Vec3 own = subject.poseAt(time).position;
    Shared<BuiltSubject> nearest;
    double least = infinity;
    for (const auto& other : program.subjects) {
        if (other.get() == &subject || !other->problem.empty())
            continue;
        if (const double gap = distance(other->poseAt(time).position, own); gap < least) {
            nearest = other;
            least = gap;
        }
    }
    return nearest;
}

} // namespace railwright
