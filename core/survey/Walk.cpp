#include "core/survey/Walk.h"

namespace railwright {

Shared<RecordedMotion> recordingOf(const Walk& walk, const BuiltSubject& subject, double fps) {
    Rail rail;
    for (const Vec3 position : walk.positions)
        rail.points.push_back({position});
    const BuiltRail built = buildRail(share(std::move(rail)));
    const runtime::Rail* tables = built.hasShape() ? &built.tables : nullptr;
    runtime::SubjectPose pose = subject.poseAt(0);
    const runtime::Move move{0,
                             {walk.positions.front(), pose.yaw},
                             {},
                             false,
                             tables != nullptr ? steepSpansOf(*tables) : std::vector<runtime::SteepSpan>()};
    RecordedMotion recording{.subject = subject.source->id, .fps = fps, .replayedState = walk.state};
    const auto count = static_cast<std::size_t>(LazyTake::frameCount(built.tables.duration + walk.hold, fps));
    for (std::size_t frame = 0; frame < count; ++frame) {
        const runtime::Mark mark = markAt(move, tables, static_cast<double>(frame) / fps);
        pose.position = mark.position;
        pose.yaw += std::remainder(mark.yaw - pose.yaw, 360);
        recording.poses.push_back(pose);
    }
    return share(std::move(recording));
}

} // namespace railwright
