#include "tests/conformance/RecordAnswers.h"

#include "core/io/export/Export.h"
#include "tests/conformance/Balls.h"
#include "tests/conformance/DirectorRun.h"

#include <railwright/Json.h>
#include <railwright/Rig.h>

namespace railwright::test {

namespace {

void addRailSamples(Json& samples, const BuiltRail& built) {
    const runtime::Rail& rail = built.tables;
    for (int step = -1; step < 14; ++step) {
        const double share = step / 11.3;
        const runtime::Place place = placeAtDistance(rail, share * rail.length);
        const Vec3 query = positionAt(rail, place) + heading(77.0 * step) * 1.3 + worldUp * 0.4;
        samples.push_back({{"rail", built.source->name},
                           {"time", share * rail.duration},
                           {"atTime", xyz(positionAt(rail, placeAtTime(rail, share * rail.duration)))},
                           {"distance", share * rail.length},
                           {"atDistance", xyz(positionAt(rail, place))},
                           {"direction", xyz(directionAt(rail, place))},
                           {"query", xyz(query)},
                           {"nearest", xyz(positionAt(rail, nearestPlace(rail, query)))}});
    }
}

/// Samples a take at a few fixed times. A sequence is also sampled at every frame, so that each of its cuts and blends
/// is covered.
void addTakeSamples(Json& samples, const Program& program, Ref ref) {
    const LazyTake& take = *program.takeOf(ref.id);
    std::vector times{-1.0, 0.0, 0.31, 0.99, 1.0, 1.01, 1.77, 2.5, 3.93, 9.21};
    if (ref.kind == Kind::Sequence)
        std::ranges::transform(take.bakeAll().frames, std::back_inserter(times), &runtime::Frame::time);
    for (const double time : times) {
        const runtime::Frame frame = take.at(time);
        samples.push_back({{"take", displayName(program.project, ref)},
                           {"time", time},
                           {"position", xyz(frame.position)},
                           {"rotation", xyzw(frame.rotation)},
                           {"fovVertical", frame.fov.vertical},
                           {"cut", frame.cut}});
    }
}

void addEventSamples(Json& samples, const Sequence& sequence) {
    for (const auto& [from, to] : {std::pair(-1.0, 0.0), {0, 1.25}, {1.25, 9}}) {
        Json events = Json::array();
        for (const Event& event : sequence.events)
            if (event.time > from && event.time <= to)
                events.push_back({{"name", event.name}});
        samples.push_back({{"take", sequence.name}, {"from", from}, {"to", to}, {"events", events}});
    }
}

/// Records a camera's frames while a player runs an S-bend between balls, at an uneven frame rate with one hitch.
Json runOf(const BuiltCamera& camera, std::vector<Balls::Ball> balls) {
    Balls world;
    world.balls = std::move(balls);
    const auto ballJson = [](const Balls::Ball& ball) {
        return Json{{"centre", xyz(ball.centre)}, {"radius", ball.radius}};
    };
    Json run{{"camera", camera.source->name}, {"balls", arrayOf(world.balls, ballJson)}};
    runtime::RigState state;
    runtime::SubjectPose subject = camera.subject ? camera.subject->poseAt(0) : runtime::SubjectPose();
    double time = 0;
    for (int step = 0; step < 130; ++step) {
        const double usual = step % 3 == 0 ? 0.0213 : 0.0337;
        const double seconds = step == 0 ? 0 : usual + (step == 70 ? 0.08 : 0);
        time += seconds;
        subject.position = {0.8 * std::sin(1.3 * time), 0.1 * time, 3 - 4 * time};
        subject.yaw = 55 * std::sin(1.9 * time);
        std::vector<runtime::SubjectPose> group(camera.group.size(), subject);
        for (runtime::SubjectPose& member : group)
            member.position = {-4 + time, 0, -3};
        const runtime::LookInput look = lookInputAt(step);
        const runtime::Frame frame =
            runtime::step(camera.rig, state,
                          {time, camera.aspect, subject, world.balls.empty() ? nullptr : &world, group.data(),
                           group.size(), nullptr, look},
                          seconds);
        run["steps"].push_back(
            {{"seconds", seconds},
             {"subjectPosition", xyz(subject.position)},
             {"subjectForward", xyz(heading(subject.yaw))},
             {"group", arrayOf(group, [](const runtime::SubjectPose& member) { return xyz(member.position); })},
             {"position", xyz(frame.position)},
             {"rotation", xyzw(frame.rotation)},
             {"fovVertical", frame.fov.vertical}});
        if (camera.source->bodyHas(BodyTrait::TakesLook))
            run["steps"].back()["look"] = {{"yaw", look.yaw}, {"pitch", look.pitch}};
    }
    return run;
}

void addRuns(Json& runs, const BuiltCamera& camera) {
    if (!camera.source->collides()) {
        runs.push_back(runOf(camera, {}));
        return;
    }
    runs.push_back(runOf(camera, {{{2.5, 1.5, 2}, 1.2}, {{-3.2, 2, -4}, 2}, {{3.5, 1.5, -7}, 1}}));
    // In this run the player starts inside one ball, brushes another, and runs into the crease between two more.
    runs.push_back(
        runOf(camera, {{{0.3, 1.2, 3.1}, 0.9}, {{1.5, 1.7, -2}, 0.65}, {{-0.9, 1.6, -8}, 1}, {{0.4, 1.9, -8.1}, 1}}));
}

void addSubjectSamples(Json& samples, const BuiltSubject& subject) {
    for (int step = 0; step < 24; ++step) {
        const runtime::SubjectPose pose = subject.poseAt(0.29 * step);
        samples.push_back({{"subject", subject.source->name},
                           {"time", 0.29 * step},
                           {"position", xyz(pose.position)},
                           {"direction", xyz(heading(pose.yaw))}});
    }
}

bool hasAnswerFor(const Json& list, const char* key, const std::string& name) {
    return std::ranges::any_of(list, [&](const Json& answer) { return answer.at(key) == name; });
}

} // namespace

void recordMissingAnswers(Json& answers, const Program& program) {
    for (const auto& rail : program.rails)
        if (!hasAnswerFor(answers["railSamples"], "rail", rail->source->name))
            addRailSamples(answers["railSamples"], *rail);
    for (const Ref take : program.takes())
        if (!hasAnswerFor(answers["takeSamples"], "take", displayName(program.project, take)))
            addTakeSamples(answers["takeSamples"], program, take);
    for (const auto& sequence : program.project.sequences)
        if (!hasAnswerFor(answers["eventSamples"], "take", sequence->name))
            addEventSamples(answers["eventSamples"], *sequence);
    for (const auto& camera : program.cameras)
        if (!hasAnswerFor(answers["runs"], "camera", camera->source->name))
            addRuns(answers["runs"], *camera);
    std::string error;
    const runtime::Export exported = runtime::parseExport(printExport(program), error).value_or(runtime::Export());
    for (const runtime::ExportedDirector& director : exported.directors)
        if (!hasAnswerFor(answers["directorRuns"], "director", director.name))
            answers["directorRuns"].push_back(directorRunOf(exported, director.name));
    for (const auto& subject : program.subjects)
        if (!hasAnswerFor(answers["subjectSamples"], "subject", subject->source->name))
            addSubjectSamples(answers["subjectSamples"], *subject);
}

} // namespace railwright::test
