#include "core/survey/Playtest.h"

#include "core/bake/Compile.h"
#include "core/bake/TakeSimulator.h"
#include "core/survey/Sightings.h"

namespace railwright {

Cause causeOf(Rule rule, const Camera& camera, const std::string& object) {
    const bool isOfObject = rule != Rule::SubjectOffscreen && rule != Rule::TooClose && !camera.follows();
    return {rule, camera.name, isOfObject ? object : ""};
}

Playtest::Playtest(const Program& program, Id director, Shared<PlayLog> earlier, SurveyChanges changes)
    : m_director(findBuilt(program.directors, director)), m_player(playerOf(program, *m_director->subject)),
      m_earlier(changes.everywhere ? nullptr : std::move(earlier)), m_changes(std::move(changes)) {
    for (const std::string& aspect : program.project.settings->allAspectTexts()) {
        const bool isOwn = m_programs.empty();
        Program& inAspect = m_programs[isOwn ? "" : aspect] =
            isOwn ? program : recompile(withOutputFormat(program.project, {}, aspect), program);
        inAspect.project.props.clear(); // Each replay copies the project, and the scenery has the props already.
    }
    std::ranges::transform(m_director->source->zones, std::back_inserter(m_zoneBounds), reachOf);
}

bool Playtest::stillHolds(const Outcome& outcome) const {
    const auto hasChanged = [&](const std::string& camera) {
        return m_changes.cameras.contains(camera) || (outcome.cameras.size() > 1 && m_changes.blends.contains(camera));
    };
    return std::ranges::none_of(outcome.cameras, hasChanged) &&
           std::ranges::none_of(m_changes.zones, [&](const Bounds& zone) { return zone.overlaps(outcome.aims); });
}

Shared<Outcome> Playtest::play(const Replay& replay) const {
    const std::uint64_t hash = replay.hash();
    if (const std::scoped_lock lock(m_mutex); m_log.contains(hash))
        return m_log.at(hash);
    Shared<Outcome> outcome = m_earlier && m_earlier->contains(hash) ? m_earlier->at(hash) : nullptr;
    if (!outcome || !stillHolds(*outcome))
        outcome = share(playAfresh(replay));
    const std::scoped_lock lock(m_mutex);
    return m_log[hash] = outcome;
}

std::optional<Sighting> Playtest::sightingOf(const Cause& cause, const Replay& replay) const {
    const Shared<Outcome> outcome = play(replay);
    const auto found =
        std::ranges::find(outcome->sightings, cause.key(), [](const Sighting& each) { return each.cause.key(); });
    return found != outcome->sightings.end() ? std::optional(*found) : std::nullopt;
}

Outcome Playtest::playAfresh(const Replay& replay) const {
    Performed done = perform(replay, m_player);
    if (!done.hasFloor)
        return {};
    const Shared<RecordedMotion> motion = share(std::move(done.motion));
    Outcome outcome;
    // A bone that is aimed at may be anywhere on the body.
    const Vec3 spare = Vec3{1, 1, 1} * (m_director->subject->aimBone ? m_player.pose.height : 0);
    for (const runtime::SubjectPose& pose : motion->poses)
        outcome.aims.add(Bounds{aimPoint(pose) - spare, aimPoint(pose) + spare});

    // Cameras whose zones are far off would run in every frame, and never be shown.
    const Director& whole = *m_director->source;
    Director near{static_cast<const Thing&>(whole), whole.subject, whole.camera, whole.blend};
    for (std::size_t zone = 0; zone < whole.zones.size(); ++zone)
        if (m_zoneBounds[zone].overlaps(outcome.aims))
            near.zones.push_back(whole.zones[zone]);
    const std::vector<std::string> names = near.cameraNames();
    const auto isNear = [&](const std::string& name) { return name.empty() || std::ranges::count(names, name) > 0; };
    std::ranges::copy_if(whole.transitions, std::back_inserter(near.transitions), [&](const Transition& transition) {
        return isNear(transition.from) && isNear(transition.to);
    });
    Program program = compileReplay(m_programs.at(replay.aspect), share(std::move(near)), motion);
    program.cast = share(Scene()); // A game moves its other characters as it likes, so they hide nothing here.

    runtime::Take take{m_player.fps, infinity, false, {}};
    std::vector<FrameNotes> notes;
    take.frames.reserve(motion->poses.size());
    notes.reserve(motion->poses.size());
    TakeSimulator simulator(*program.directors.front());
    for (std::size_t index = 0; index < motion->poses.size(); ++index) {
        const double time = (std::round(motion->start * take.fps) + static_cast<double>(index)) / take.fps;
        BakedFrame baked = simulator(time, index > 0 ? 1 / take.fps : 0);
        baked.frame.time = time;
        if (notes.empty() || notes.back().director.live != baked.notes.director.live)
            outcome.cameras.push_back(findBuilt(program.cameras, baked.notes.director.live)->source->name);
        take.frames.push_back(baked.frame);
        notes.push_back(std::move(baked.notes));
    }
    outcome.sightings = sightingsIn({program, whole.id, take, notes, {}}, *program.directors.front()->subject);
    return outcome;
}

} // namespace railwright
