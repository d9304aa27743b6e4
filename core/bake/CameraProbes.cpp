#include "core/bake/CameraProbes.h"

namespace railwright {

std::vector<runtime::Probe> probesOf(const BuiltCamera& built, const runtime::SubjectPose& subject,
                                     const runtime::Space& space) {
    runtime::LiveCamera live(built.rig, subject, space, built.aspect);
    std::vector<runtime::Probe> probes;
    double time = 0;
    for (const double seconds : {0.0, 0.05, 0.2, 0.125}) {
        time += seconds;
        const Vec3 forward = heading(subject.yaw + 60 * time);
        const Vec3 position = roundedForFile(space.positionOut(subject.position + forward * (5 * time)));
        const Vec3 facing = roundedForFile(space.directionOut(forward));
        const runtime::Frame frame = live.step(position, facing, seconds);
        probes.push_back({time, frame.position, frame.rotation, seconds, position, facing});
    }
    return probes;
}

} // namespace railwright
