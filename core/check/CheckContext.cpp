#include "core/check/CheckContext.h"
#include "core/base/Parallel.h"
#include "core/check/measures/CameraMotion.h"
#include "core/check/measures/SubjectInFrame.h"

namespace railwright {

// The braces make the cancellable baking come before `allNotes`.
CheckContext::CheckContext(const Program& source, Id id, const Progress& watch)
    : CheckContext{source, id, source.takeOf(id)->bakeAll(watch.cancelOnly()), source.takeOf(id)->allNotes(), watch} {}

CheckContext::CheckContext(const Program& source, Id id, const runtime::Take& part,
                           const std::vector<FrameNotes>& partNotes, Progress watch)
    : program(source.stageOf(id)), limits(source.project.settings->check), take(part), frames(take.frames),
      notes(partNotes), progress(std::move(watch)), m_id(id), m_camera(findBuilt(program.cameras, id)),
      m_sequence(findBuilt(source.sequences, id)), m_director(findBuilt(source.directors, id)),
      m_starts(m_sequence ? m_sequence->source->starts() : std::vector<double>()) {}

CheckContext::OnScreen CheckContext::onScreen(std::size_t frame) const {
    const double time = frames[frame].time;
    if (m_camera)
        return {m_camera.get(), nullptr, time};
    if (const DirectorNotes& chosen = notes[frame].director; m_director)
        return {findBuilt(program.cameras, chosen.live).get(), findBuilt(program.cameras, chosen.outgoing).get(),
                chosen.liveClock, chosen.outgoingClock};
    const std::size_t index = partAt(m_starts, time + 1e-9);
    const Shot& shot = m_sequence->source->shots[index];
    const double into = time - m_starts[index];
    const bool blending = index > 0 && shot.blend > 0 && into < shot.blend - 1e-9;
    return {m_sequence->cameras[index].get(), blending ? m_sequence->cameras[index - 1].get() : nullptr,
            shot.start + into, blending ? m_sequence->source->shots[index - 1].start + time - m_starts[index - 1] : 0};
}

CheckContext::OnScreen CheckContext::onScreenIn(const Finding& finding) const {
    const OnScreen earlier = onScreen(indexAt(finding.worstAt - 0.15));
    return finding.rule == Rule::Jerk && earlier.outgoing != nullptr ? earlier : onScreen(indexAt(finding.worstAt));
}

bool CheckContext::movesInto(std::size_t frame) const {
    if (frame == 0 || frames[frame].cut || frames[frame].jump)
        return false;
    const auto stepInto = [&](std::size_t into) {
        return into > 0 && into < frames.size() ? distance(frames[into - 1].position, frames[into].position) : infinity;
    };
    return !isPop(stepInto(frame), std::min(stepInto(frame - 1), stepInto(frame + 1))) ||
           !onScreen(frame).camera->source->recorded;
}

const BuiltSubject* CheckContext::subjectOf(std::size_t frame) const {
    const OnScreen now = onScreen(frame);
    if (const Id favoured = notes[frame].favoured; favoured != 0 && !m_director)
        return findBuilt(program.subjects, favoured).get();
    if (const std::optional<std::size_t> entry = now.camera->aimedTargetAt(now.railTime))
        return now.camera->targets[*entry].get();
    return now.camera->subject ? now.camera->subject.get() : (m_director ? m_director->subject.get() : nullptr);
}

bool CheckContext::watches(std::size_t frame, const BuiltSubject& subject) const {
    if (m_director && m_director->subject.get() == &subject)
        return true;
    const auto shows = [&](const BuiltCamera* camera, double time) {
        if (camera->source->converses())
            return notes[frame].favoured == subject.source->id;
        // Once an aim track has begun, it alone says who is watched, and nobody is watched during a turn.
        if (const std::optional<std::size_t> entry = camera->aimedTargetAt(time)) {
            const runtime::AimTarget& target = camera->keys->targets[*entry];
            return camera->targets[*entry].get() == &subject && time >= target.time + target.blend - 1e-9;
        }
        return camera->subject.get() == &subject ||
               std::ranges::any_of(camera->group, [&](const auto& member) { return member.get() == &subject; });
    };
    const OnScreen now = onScreen(frame);
    return shows(now.camera, now.railTime) && (now.outgoing == nullptr || shows(now.outgoing, now.outgoingTime));
}

SceneSnapshot CheckContext::obstaclesIn(std::size_t frame) const {
    const Shared<BuiltSubject>& own = onScreen(frame).camera->subject;
    SceneSnapshot scenery = program.sceneryAround(own.get())->at(frames[frame].time);
    return program.solids
               ? scenery.with(program.solids->movingAt(frames[frame].time, own ? refTo(*own->source) : Ref()))
               : scenery;
}

bool CheckContext::hasFaded(std::size_t frame, const BuiltSubject& subject) const {
    return std::ranges::any_of(notes[frame].faded, [&](const Faded& faded) {
        return faded.owner.id == subject.source->id && faded.hidesSubject();
    });
}

bool CheckContext::isUnseen(std::size_t frame, const BuiltSubject& subject) const {
    const BuiltCamera& camera = *onScreen(frame).camera;
    const double time = frames[frame].time;
    return camera.overlooks(subject, time) || hasFaded(frame, subject) ||
           (camera.subject.get() == &subject && isFirstPerson(frames[frame].position, subject.poseAt(time)));
}

SceneSnapshot CheckContext::occludersIn(std::size_t frame, const BuiltSubject& subject) const {
    const double time = frames[frame].time;
    std::vector<PlacedModel> others = program.cast->movingAt(time, refTo(*subject.source));
    std::erase_if(others, [&](const PlacedModel& placed) {
        return isUnseen(frame, *findBuilt(program.subjects, placed.owner.id));
    });
    return program.sceneryAround(&subject)->at(time).with(std::move(others));
}

List<BuiltSubject> CheckContext::watchedSubjects() const {
    List<BuiltSubject> subjects{m_director ? m_director->subject : nullptr};
    for (const auto& camera : program.camerasOf(m_id)) {
        subjects.insert(subjects.end(), camera->group.begin(), camera->group.end());
        subjects.insert(subjects.end(), camera->targets.begin(), camera->targets.end());
        subjects.insert(subjects.end(), camera->script.party.begin(), camera->script.party.end());
        subjects.push_back(camera->subject);
    }
    std::erase(subjects, nullptr);
    std::ranges::sort(subjects, {}, [](const Shared<BuiltSubject>& subject) { return subject->source->id; });
    subjects.erase(std::ranges::unique(subjects).begin(), subjects.end());
    return subjects;
}

void addOrMerge(std::vector<Finding>& findings, const Finding& moment, double gap) {
    if (!findings.empty() && moment.start <= findings.back().end + gap + 1e-9)
        findings.back().merge(moment);
    else
        findings.push_back(moment);
}

std::vector<Finding> faultySpans(const CheckContext& context, double gap,
                                 const std::function<std::optional<Finding>(std::size_t frame)>& judge) {
    constexpr std::size_t framesInBatch = 256;
    std::vector<std::vector<Finding>> batches(context.frames.size() / framesInBatch + 1);
    forBatchesInParallel(context.frames.size(), framesInBatch, [&](std::size_t first, std::size_t end) {
        context.progress.throwIfCancelled();
        for (std::size_t index = first; index < end; ++index)
            if (const std::optional<Finding> moment = judge(index))
                addOrMerge(batches[first / framesInBatch], *moment, gap);
    });
    std::vector<Finding> findings;
    for (const std::vector<Finding>& batch : batches)
        for (const Finding& finding : batch)
            addOrMerge(findings, finding, gap);
    return findings;
}

std::string adviceOnPath(CheckContext::OnScreen onScreen) {
    const Camera& camera = *onScreen.camera->source;
    if (onScreen.outgoing != nullptr)
        return "This is in a blend, which goes straight from one camera to the other. Cut instead, or bring them "
               "closer";
    if (camera.recorded)
        return "This is the game's own camera, so mend it in the game and record again";
    if (camera.converses())
        return fmt::format("Give those whom \"{}\" films more room", camera.name);
    if (camera.collides())
        return fmt::format("Give \"{}\" a larger collision radius, less grace or another mode", camera.name);
    if (camera.ridesRail())
        return fmt::format("Repair or move the rail \"{}\"", camera.rail);
    return fmt::format("{} \"{}\"", camera.follows() ? "Turn on collision for" : "Move", camera.name);
}

} // namespace railwright
