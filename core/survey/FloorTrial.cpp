#include "core/survey/FloorTrial.h"

#include "core/bake/PlacedSequence.h"
#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/check/measures/NearVolume.h"
#include "core/check/measures/SubjectInFrame.h"
#include "core/survey/SurveyInputs.h"

#include <fmt/format.h>

namespace railwright {

namespace {

WalkableArea playableFloorFor(const Program& program, const Sequence& sequence, const Progress& progress) {
    constexpr double spacingInHeights = 0.4;
    const auto floorOf = [&](const Player& player, const OtherStarts& starts) {
        return findWalkableArea(player, starts, spacingInHeights * player.pose.height, progress);
    };
    for (const Shared<BuiltDirector>& director : program.directors)
        if (director->take)
            return floorOf(playerOf(program, *director->subject), otherStartsOf(program, *director));
    const Program& stage = program.stageOf(sequence.id);
    const BuiltSubject* first = firstOfCast(stage, sequence);
    if (first == nullptr)
        throw Error("The floor is found by walking it. Add a subject to the sequence's cast, or add a director.");
    Player player = playerOf(stage, *first);
    if (!sequence.places.empty())
        player.pose.position =
            runtime::carryBetween(anchorOf(stage, sequence), {sequence.places[0].position, sequence.places[0].yaw})
                .of(player.pose.position);
    return floorOf(player, {});
}

class PlaceJudge {
public:
    PlaceJudge(const Program& program, Id sequence)
        : m_placed(program, sequence), m_world(program.scenery->at(0)),
          m_duration(program.takeOf(sequence)->duration()), m_grace(program.project.settings->check.grace) {
        std::set<std::string_view> shown;
        for (const runtime::Stretch& stretch : m_placed.source().stretches())
            shown.insert({stretch.subject, stretch.partner});
        for (const Shared<BuiltSubject>& subject : program.stageOf(sequence).subjects)
            if (shown.contains(subject->source->name))
                m_cast.push_back(subject->poseAt(0));
        if (!m_cast.empty())
            m_anchorHeight = std::max(m_placed.anchor().position.y - m_cast.front().position.y, 0.0);
    }

    /// Returns whether the sequence plays well on a spot of floor, or nothing if its cast could not stand there.
    [[nodiscard]] std::optional<bool> playsAt(const runtime::Mark& place) const {
        const runtime::Carry by =
            carryBetween(m_placed.anchor(), {place.position + worldUp * m_anchorHeight, place.yaw});
        const bool hasRoom = std::ranges::all_of(m_cast, [&](const runtime::SubjectPose& member) {
            const Vec3 waist = by.of(middleOf(member));
            return !m_world.sweep(place.position + worldUp * (member.height / 2), waist, 0) &&
                   !m_world.nearest(waist, runtime::figureRadius(member.height)) &&
                   m_world.sweep(waist, waist - worldUp * (0.8 * member.height), 0);
        });
        return hasRoom ? std::optional(playsWell(by)) : std::nullopt;
    }

private:
    [[nodiscard]] bool playsWell(const runtime::Carry& by) const {
        constexpr double stepsInSecond = 8;
        constexpr double mostSteps = 120;
        const runtime::PlacedSource& source = m_placed.source();
        const int steps = static_cast<int>(std::clamp(m_duration * stepsInSecond, 1.0, mostSteps));
        runtime::Placing placing(by);
        double lostFor = 0;
        for (int step = 0; step <= steps; ++step) {
            const double time = m_duration * step / steps;
            const runtime::Frame frame = placing.step(source, time, &m_world, step > 0);
            const runtime::Sightline made = sightlineAt(source, by, time);
            if (squeezeOf(frame, made).spoilsShot() || objectClippedBy(frame, m_world))
                return false;
            const bool isLost = degreesOutside(made.frame, made.head) == 0 &&
                                (degreesOutside(frame, made.head) > 0 || m_world.hides(frame.position, made.head));
            lostFor = isLost ? lostFor + m_duration / steps : 0;
            if (lostFor > m_grace)
                return false;
        }
        return true;
    }

    PlacedSequence m_placed;
    SceneSnapshot m_world;
    double m_duration;
    double m_grace;
    std::vector<runtime::SubjectPose> m_cast; ///< Those who are filmed, as they start.
    double m_anchorHeight = 0;                ///< Above their feet, as for an anchor on a lever.
};

} // namespace

bool FloorTrial::holdsFor(const Program& program) const {
    if (program.takeOf(sequence) != take || program.scenery != scenery)
        return false;
    const runtime::Mark now = anchorOf(program.stageOf(sequence), *find(program.project.sequences, sequence));
    return now.position == anchor.position && now.yaw == anchor.yaw;
}

std::string FloorTrial::summary() const {
    std::size_t tried = 0;
    std::size_t failed = 0;
    for (const Spot& spot : spots) {
        tried += spot.tried;
        failed += spot.failed;
    }
    if (tried == 0)
        return "The cast has no room to stand anywhere on the floor.";
    if (failed == 0)
        return fmt::format("It plays in all {} tries, at {}.", tried, counted(spots.size(), "spot"));
    return fmt::format("It fails in {} of {} tries, at {}.", failed, tried,
                       counted(static_cast<std::size_t>(std::ranges::count_if(spots, &Spot::failed)), "spot"));
}

FloorTrial tryEverywhere(const Program& program, Id sequence, const Progress& progress) {
    constexpr std::size_t spotsInBatch = 64;
    program.require({Kind::Sequence, sequence});
    const Sequence& source = *find(program.project.sequences, sequence);
    const WalkableArea floor = playableFloorFor(program, source, progress.step(0, 4));
    FloorTrial trial{sequence,
                     floor.grid,
                     {},
                     program.takeOf(sequence),
                     program.scenery,
                     anchorOf(program.stageOf(sequence), source)};
    for (const FloorCell& cell : floor.cells)
        if (cell.moment <= 0)
            trial.spots.push_back({cell.position});
    const PlaceJudge judge(program, sequence);
    std::atomic<std::size_t> done = 0;
    forBatchesInParallel(trial.spots.size(), spotsInBatch, [&](std::size_t first, std::size_t end) {
        progress.throwIfCancelled();
        for (FloorTrial::Spot& spot : std::span(trial.spots).subspan(first, end - first)) {
            for (const double yaw : {0, 90, 180, -90}) {
                const std::optional<bool> plays = judge.playsAt({spot.position, yaw});
                spot.tried += plays ? 1 : 0;
                if (plays == false) {
                    ++spot.failed;
                    spot.failingYaw = yaw;
                }
            }
        }
        progress.report(0.25 +
                        0.75 * static_cast<double>(done += end - first) / static_cast<double>(trial.spots.size()));
    });
    std::erase_if(trial.spots, [](const FloorTrial::Spot& spot) { return spot.tried == 0; });
    return trial;
}

} // namespace railwright
