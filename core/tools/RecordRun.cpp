#include "core/tools/RecordRun.h"

#include "core/base/Error.h"
#include "core/document/Edits.h"
#include "core/rail/BuiltRail.h"

namespace railwright {

namespace {

constexpr double placeTolerance = 0.01;
constexpr double yawTolerance = 0.5;

bool still(const runtime::SubjectPose& a, const runtime::SubjectPose& b) {
    return distance(a.position, b.position) < 1e-4 && std::abs(a.yaw - b.yaw) < 1e-3;
}

Rail railThrough(const Run& run, const std::set<std::size_t>& frames) {
    Rail rail{{.name = "Run"}};
    const runtime::SubjectPose* last = nullptr;
    for (const std::size_t frame : frames) {
        const runtime::SubjectPose& pose = run.poses[frame];
        const double time = tidy(static_cast<double>(frame) / run.fps);
        const bool wouldBeAlone = frame == *frames.rbegin() && rail.points.size() == 1;
        if (last != nullptr && still(*last, pose) && !wouldBeAlone) {
            rail.points.back().hold = tidy(time - rail.points.back().time.value_or(0));
            continue;
        }
        const double turned = last != nullptr ? pose.yaw - last->yaw : 0;
        rail.points.push_back({.position = tidy(pose.position),
                               .time = time,
                               .yaw = tidy(std::remainder(pose.yaw, 360)),
                               .yawTurns = static_cast<int>(std::nearbyint(turned / 360))});
        last = &pose;
    }
    return rail;
}

} // namespace

Rail railOf(const Run& run) {
    // It starts with a point each second and wherever standing still begins or ends, then halves each span that strays.
    const std::vector<runtime::SubjectPose>& poses = run.poses;
    std::set<std::size_t> frames{0, poses.size() - 1};
    for (std::size_t frame = 1; frame + 1 < poses.size(); ++frame)
        if (frame % static_cast<std::size_t>(std::ceil(run.fps)) == 0 ||
            still(poses[frame - 1], poses[frame]) != still(poses[frame], poses[frame + 1]))
            frames.insert(frame);
    while (true) {
        const BuiltRail built = buildRail(share(railThrough(run, frames)));
        std::set<std::size_t> more = frames;
        for (std::size_t frame = 0; frame < poses.size(); ++frame) {
            const double time = static_cast<double>(frame) / run.fps;
            if (frames.contains(frame) ||
                (distance(positionAt(built.tables, placeAtTime(built.tables, time)), poses[frame].position) <=
                     placeTolerance &&
                 std::abs(std::remainder(valueAt(built.tables.yaw, time) - poses[frame].yaw, 360)) <= yawTolerance))
                continue;
            const auto next = frames.upper_bound(frame);
            more.insert((*std::prev(next) + *next) / 2);
        }
        if (more.size() == frames.size())
            return *built.source;
        frames = std::move(more);
    }
}

Edit keepRun(Project project, const Run& run) {
    if (run.poses.size() < 2 || !find(project.subjects, run.subject))
        throw Error("There is no run to keep. Drive a subject first.");
    Edit edit = add(std::move(project), railOf(run));
    update(edit.project.subjects, run.subject, [&](Subject& subject) {
        subject.rail = edit.project.rails.back()->name;
        subject.facing = Facing::Keys;
    });
    edit.name = "Keep run as rail";
    edit.selection.clear();
    return edit;
}

} // namespace railwright
