#include "core/tools/RecordRun.h"

#include "core/base/Error.h"
#include "core/document/Edits.h"
#include "core/rail/FitRail.h"

namespace railwright {

Edit keepRun(Project project, const Run& run) {
    if (run.poses.size() < 2 || !find(project.subjects, run.subject))
        throw Error("There is no run to keep. Drive a subject first.");
    std::vector<Point> samples;
    samples.reserve(run.poses.size());
    for (const runtime::SubjectPose& pose : run.poses)
        samples.push_back(
            {.position = pose.position, .time = static_cast<double>(samples.size()) / run.fps, .yaw = pose.yaw});
    Rail rail = fitRail(samples, {});
    rail.name = "Run";
    Edit edit = add(std::move(project), rail);
    update(edit.project.subjects, run.subject, [&](Subject& subject) {
        subject.rail = edit.project.rails.back()->name;
        subject.facing = Facing::Keys;
    });
    edit.name = "Keep run as rail";
    edit.selection.clear();
    return edit;
}

} // namespace railwright
