#include "tests/support/CutReview.h"

#include "tests/support/Stages.h"

namespace railwright::test {

namespace {

bool isDrawnIn(const runtime::Frame& frame, Vec3 point) {
    const Pixel place = drawnAt(frame, point);
    return place.x > 0 && place.x < 1 && place.y > 0 && place.y < 1;
}

double ratioOf(double a, double b) {
    return std::max(a / b, b / a);
}

} // namespace

Still::Still(const Program& program, const Performer& performer, const runtime::Frame& picture) : frame(picture) {
    constexpr double threeQuarters =
        55; // The most degrees by which the subject of a single faces away from the camera.
    constexpr double backToCamera = 112;
    std::vector<const BuiltSubject*> faces;
    const auto turnOf = [&](const BuiltSubject& subject) {
        const runtime::SubjectPose pose = subject.poseAt(frame.time);
        return angleBetween(heading(pose.yaw), frame.position - aimPoint(pose));
    };
    for (const auto& subject : program.subjects)
        if (isDrawnIn(frame, aimPoint(subject->poseAt(frame.time))) && turnOf(*subject) < backToCamera)
            faces.push_back(subject.get());
    if (faces.size() != 1 || turnOf(*faces[0]) > threeQuarters ||
        isDrawnIn(frame, faces[0]->poseAt(frame.time).position))
        return;
    single = faces[0];
    eyeLine = drawnAt(frame, positionOf(performer.eyes, *single, frame.time)).y;
    metres =
        2 * distance(frame.position, aimPoint(single->poseAt(frame.time))) * std::tan(radians(frame.fov.vertical) / 2);
}

double foregroundShare(const Program& program, const runtime::Frame& frame, const BuiltSubject& subject) {
    constexpr int columns = 80;
    constexpr int rows = 45;
    const SceneSnapshot scene = program.scene.at(frame.time);
    const View view = View::through(frame, {columns, rows});
    const double range = distance(frame.position, aimPoint(subject.poseAt(frame.time)));
    double hits = 0;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            if (const std::optional<Hit> hit = scene.cast(view.rayThrough({column + 0.5, row + 0.5}));
                hit && hit->owner.kind == Kind::Subject && hit->owner != refTo(*subject.source) &&
                hit->distance < range)
                ++hits;
    return hits / (columns * rows);
}

CutReview::CutReview(const Program& program, const Performer& performer) {
    constexpr std::size_t framesBetweenSingles = 24;
    const Sequence& sequence = *program.project.sequences[0];
    const std::vector<double> starts = sequence.starts();
    const std::vector<double> cueStarts = sequence.cueStarts();
    const runtime::Take& take = program.sequences[0]->take->bakeAll();
    std::optional<Still> last;
    std::size_t shotStart = 0;
    double reaction = 0;
    for (std::size_t index = 0; index < take.frames.size(); ++index) {
        const Still still(program, performer, take.frames[index]);
        const double time = still.frame.time;
        if (last && partAt(starts, time + frameTolerance) != partAt(starts, last->frame.time + frameTolerance)) {
            addCut(program, *last, still);
            shotStart = index;
        }
        last = still;
        const bool reacts =
            still.single != nullptr && still.single->source->name != sequence.cues[partAt(cueStarts, time)].subject;
        reaction = reacts ? reaction + 1 / take.fps : 0;
        longestReaction = std::max(longestReaction, reaction);
        if (still.single == nullptr || (index - shotStart) % framesBetweenSingles != 0)
            continue;
        singles.push_back(still);
        // A gesture may well duck the head, and the camera should not follow that.
        if (std::ranges::none_of(still.single->source->clips, [&](const SubjectClip& clip) {
                return time > clip.time && time < clip.time + clip.duration.value_or(2);
            }))
            eyeLines = {std::min(eyeLines.least, still.eyeLine), std::max(eyeLines.most, still.eyeLine)};
    }
}

void CutReview::addCut(const Program& program, const Still& before, const Still& after) {
    cuts.push_back(after.frame.time);
    for (const auto& subject : program.subjects)
        if (const Vec3 aim = aimPoint(subject->poseAt(after.frame.time));
            isDrawnIn(before.frame, aim) && isDrawnIn(after.frame, aim))
            leastCutAngle =
                std::min(leastCutAngle, angleBetween(before.frame.position - aim, after.frame.position - aim));
    if (before.single == nullptr || after.single == nullptr || before.single == after.single)
        return;
    ++reverses;
    worstLensRatio = std::max(worstLensRatio, ratioOf(before.frame.fov.vertical, after.frame.fov.vertical));
    worstSizeRatio = std::max(worstSizeRatio, ratioOf(before.metres, after.metres));
}

double shareOfBeatShowing(const Program& program, const Beat& beat, const std::vector<Landmark>& landmarks) {
    double frames = 0;
    double shown = 0;
    for (const runtime::Frame& frame : program.sequences[0]->take->bakeAll().frames) {
        if (frame.time < beat.span.least || frame.time > beat.span.most)
            continue;
        const auto isShown = [&](const Landmark& landmark) {
            return isDrawnIn(frame, positionOf(landmark, *program.subjects[beat.subject], frame.time));
        };
        ++frames;
        shown += std::ranges::all_of(landmarks, isShown) ? 1 : 0;
    }
    return shown / frames;
}

} // namespace railwright::test
