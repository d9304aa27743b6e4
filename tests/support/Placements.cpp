#include "tests/support/Placements.h"

#include "core/check/measures/NearVolume.h"
#include "core/io/export/Export.h"

#include <fmt/format.h>
#include <railwright/Json.h>

namespace railwright::test {

namespace {

constexpr double placedFrameSeconds = 1.0 / 15;
constexpr double greetingGap = 1.4;

// Both sequences are made in the open, with Ada at the origin facing -Z. The cameras are all on her right.
constexpr const char* placedScenes = R"(
    'fps': 30,
    'rails': [{'name': 'Arc', 'duration': 2, 'points': [{'position': [2.6, 1.2, 1.2]}, {'position': [2.8, 1.5, -0.4]},
                                                        {'position': [1.8, 1.8, -2]}]}],
    'subjects': [{'name': 'Ada'}, {'name': 'Ben', 'position': [0, 0, -1.4], 'yaw': 180}],
    'cameras': [
        {'name': 'Play', 'subject': 'Ada', 'body': {'type': 'follow', 'distance': 2}, 'collision': {'mode': 'off'}},
        {'name': 'Talk', 'body': {'type': 'conversation'}},
        {'name': 'Round', 'subject': 'Ada', 'body': {'type': 'rail', 'rail': 'Arc'}, 'lens': {'fov': 45}},
        {'name': 'Low', 'subject': 'Ada', 'body': {'type': 'fixed', 'position': [0.8, 0.9, -2]}, 'lens': {'fov': 35}},
        {'name': 'High', 'subject': 'Ada', 'body': {'type': 'fixed', 'position': [1.2, 2.6, 1.6]}, 'lens': {'fov': 45}},
        {'name': 'Both', 'subject': 'Ada', 'body': {'type': 'fixed', 'position': [3.6, 1.6, -0.7]},
         'aim': {'group': ['Ben']}, 'lens': {'fov': 35}},
        {'name': 'On Ben', 'subject': 'Ben', 'body': {'type': 'fixed', 'position': [0.95, 1.65, 1.4]}, 'lens': {'fov': 24}},
        {'name': 'On Ada', 'subject': 'Ada', 'body': {'type': 'fixed', 'position': [0.95, 1.65, -2.8]}, 'lens': {'fov': 24}}],
    'sequences': [
        {'name': 'Chest', 'cast': [{'subject': 'Ada'}],
         'shots': [{'camera': 'Round', 'duration': 2}, {'camera': 'Low', 'duration': 1}, {'camera': 'High', 'duration': 1}]},
        {'name': 'Greeting', 'cast': [{'subject': 'Ada'}, {'subject': 'Ben', 'position': [0, 0, -1.4], 'yaw': 180}],
         'shots': [{'camera': 'Both', 'duration': 1}, {'camera': 'On Ben', 'duration': 1}, {'camera': 'On Ada', 'duration': 1}]}],
    'directors': [{'name': 'Game', 'subject': 'Ada', 'camera': 'Play'}])";

runtime::Export exportOfPlacedScenes() {
    std::string error;
    return must(runtime::parseExport(printExport(compile(projectOf(placedScenes, 2), {})), error));
}

struct CountedWorld : runtime::World {
    const SceneSnapshot* level = nullptr;
    mutable int sweeps = 0;

    [[nodiscard]] std::optional<runtime::Contact> sweep(Vec3 from, Vec3 to, double radius) const override {
        ++sweeps;
        return level->sweep(from, to, radius);
    }
    [[nodiscard]] bool encloses(Vec3 point, double reach) const override { return level->encloses(point, reach); }
};

/// One scene at one place, with the director that plays it.
class JudgedScene {
public:
    JudgedScene(const runtime::Export& exported, const SceneSnapshot& level, std::vector<PlacedActor> party,
                unsigned seed, PlacementTally& tally)
        : director(must(runtime::LiveDirector::create(exported, "Game"))), m_party(std::move(party)), m_seed(seed),
          m_tally(tally) {
        m_world.level = &level;
        for (const PlacedActor& actor : m_party)
            director.placeSubject(actor.name, actor.feet, heading(actor.yaw), actor.height);
        m_frame = director.step(m_party[0].feet, heading(m_party[0].yaw), 0);
        director.world = &m_world;
        ++tally.placements;
    }

    runtime::LiveDirector director;

    /// Steps once and judges the picture. Returns whether it shows an actor's face.
    bool step(std::size_t subject) {
        const runtime::Frame before = m_frame;
        m_world.sweeps = 0;
        m_frame = director.step(m_party[0].feet, heading(m_party[0].yaw), placedFrameSeconds);
        m_tally.mostSweeps = std::max(m_tally.mostSweeps, m_world.sweeps);
        const Vec3 eye = m_frame.position;
        const bool passesWall = !m_frame.cut && m_world.level->hides(before.position, eye);
        if (objectClippedBy(m_frame, *m_world.level) || passesWall)
            note(m_tally.framesInWall, "in a wall");
        if (std::ranges::any_of(m_party, [&](const PlacedActor& actor) { return gapTo(actor, eye) < 0; }))
            note(m_tally.framesInActor, "in an actor");
        if (!m_frame.cut && distance(before.position, eye) > 0.25 * std::max(m_party[0].height / 1.8, 1.0) + 0.1)
            note(m_tally.jumps, "jumps");
        if (m_party.size() == 2) {
            const bool isLeft = cross(m_party[1].feet - m_party[0].feet, eye - m_party[0].feet).y > 0;
            if (std::exchange(m_wasLeft, isLeft).value_or(isLeft) != isLeft)
                note(m_tally.crossings, "crosses the line");
        }
        return showsFace(m_party[subject]);
    }

    void judge(bool shown) {
        int unseen = 0;
        ++m_tally.judged;
        if (shown)
            ++m_tally.shown;
        else
            note(unseen, "misses its subject");
    }

private:
    void note(int& count, std::string_view fault) {
        ++count;
        if (std::exchange(m_lastFault, fault) != fault && m_tally.firstFault.size() < 400)
            m_tally.firstFault += fmt::format(" Seed {} {} at {:.1f} s.", m_seed, fault, m_frame.time);
    }

    [[nodiscard]] static double gapTo(const PlacedActor& actor, Vec3 point) {
        return gapToFigure({actor.feet, 0, 0, actor.height}, point);
    }

    /// The face is where a capsule has its visor.
    [[nodiscard]] bool showsFace(const PlacedActor& actor) const {
        const Vec3 face = actor.feet + worldUp * (0.82 * actor.height);
        const Vec3 seen = inverse(m_frame.rotation) * (face - m_frame.position);
        const auto isWithin = [&](double aside, double fov) {
            return std::abs(aside) < -seen.z * std::tan(radians(fov / 2));
        };
        const auto isBehind = [&](const PlacedActor& other) {
            constexpr int steps = 100;
            for (int step = 0; step < steps && &other != &actor; ++step)
                if (gapTo(other, lerp(m_frame.position, face, 1.0 * step / steps)) < 0)
                    return true;
            return false;
        };
        return isWithin(seen.x, m_frame.fov.horizontal) && isWithin(seen.y, m_frame.fov.vertical) &&
               !m_world.level->hides(m_frame.position, face) && std::ranges::none_of(m_party, isBehind);
    }

    std::vector<PlacedActor> m_party;
    unsigned m_seed;
    PlacementTally& m_tally;
    CountedWorld m_world;
    runtime::Frame m_frame;
    std::optional<bool> m_wasLeft;
    std::string_view m_lastFault;
};

} // namespace

std::string PlacementTally::summary() const {
    return fmt::format("{} placements: {} of {} show their subject ({:.2f}%), {} frames in a wall, {} in an actor, {} "
                       "crossings, {} jumps, {} sweeps at most.{}",
                       placements, shown, judged, 100 * shareShown(), framesInWall, framesInActor, crossings, jumps,
                       mostSweeps, firstFault);
}

PlacementLevel::PlacementLevel(const RealStage& stage)
    : m_world(stage.world()), m_floor(stage.floor), m_export(exportOfPlacedScenes()) {}

bool PlacementLevel::hasRoom(const PlacedActor& actor, const std::vector<PlacedActor>& others) const {
    const double radius = runtime::figureRadius(actor.height);
    const auto headOf = [](const PlacedActor& of) { return of.feet + worldUp * (0.82 * of.height); };
    const Vec3 shin = actor.feet + worldUp * (radius + 0.15);
    const Vec3 top = actor.feet + worldUp * (actor.height - radius);
    return !m_world.nearest(shin, radius) && !m_world.sweep(shin, top, radius) &&
           std::ranges::all_of(others, [&](const PlacedActor& other) {
               return distance(other.feet, actor.feet) > radius + runtime::figureRadius(other.height) + 0.15 &&
                      !m_world.hides(headOf(actor), headOf(other));
           });
}

std::vector<PlacedActor> PlacementLevel::partyAt(unsigned seed, std::size_t size, double gap) const {
    constexpr std::array names{"Ada", "Ben", "Cai", "Dot"};
    SeededRandom random(seed);
    std::vector<PlacedActor> party;
    while (party.size() < size) {
        party.clear();
        const Vec3 first =
            m_floor.cells[static_cast<std::size_t>(random.between(0, static_cast<double>(m_floor.cells.size())))]
                .position;
        const double facing = random.between(0, 360);
        const double ring = gap > 0 ? gap / 2 : random.between(0.45, 1.1) + 0.12 * static_cast<double>(size - 2);
        const Vec3 middle = first + heading(facing) * ring;
        for (std::size_t index = 0; index < size; ++index) {
            const double jitter = gap > 0 || index == 0 ? 0 : random.between(-20, 20);
            const double yaw = facing + 360.0 * static_cast<double>(index) / static_cast<double>(size) + jitter;
            PlacedActor actor{names.at(index), middle - heading(yaw) * ring, yaw, random.between(0.9, 2.4)};
            // A sequence's cast keeps to the anchor's level, and a conversation's may stand on a stair.
            const double step = gap > 0 ? 0.1 : 0.5;
            const auto floor = m_world.sweep(actor.feet + worldUp * step, actor.feet - worldUp * step, 0);
            actor.feet.y += floor && gap == 0 ? step - floor->distance : 0;
            if (!floor || !hasRoom(actor, party))
                break;
            party.push_back(actor);
        }
    }
    return party;
}

std::vector<PlacedActor> PlacementLevel::partyOf(unsigned seed, std::size_t size) const {
    return partyAt(seed, size, 0);
}

void PlacementLevel::converse(unsigned seed, std::size_t size, PlacementTally& tally) const {
    constexpr int lines = 8;
    const std::vector<PlacedActor> party = partyOf(seed, size);
    JudgedScene scene(m_export, m_world, party, seed, tally);
    std::vector<std::string> names(size);
    std::ranges::transform(party, names.begin(), &PlacedActor::name);
    scene.director.converse("Talk", names, 0);
    SeededRandom random(seed + 1);
    std::size_t speaker = 0;
    for (int line = 0; line < lines; ++line) {
        scene.director.speak(party[speaker].name);
        const int frames = static_cast<int>(random.between(2, 5) / placedFrameSeconds);
        int shown = 0;
        for (int frame = 0; frame < frames; ++frame)
            shown += scene.step(speaker) ? 1 : 0;
        scene.judge(2 * shown > frames);
        speaker = (speaker + static_cast<std::size_t>(random.between(1, static_cast<double>(size)))) % size;
    }
}

void PlacementLevel::playAnchored(unsigned seed, PlacementTally& tally) const {
    const std::size_t size = 1 + seed % 2;
    const std::vector<PlacedActor> party = partyAt(seed, size, greetingGap);
    const runtime::ExportedTake& take = *m_export.take(size == 1 ? "Chest" : "Greeting");
    JudgedScene scene(m_export, m_world, party, seed, tally);
    scene.director.play(take.name, 0, runtime::SubjectPlace{party[0].feet, heading(party[0].yaw)});
    int frame = 1;
    for (const runtime::TakeShot& shot : take.shots) {
        int frames = 0;
        int shown = 0;
        for (; frame * placedFrameSeconds < shot.start + shot.duration - 0.01; ++frame, ++frames)
            shown += scene.step(shot.camera == "On Ben" ? 1 : 0) ? 1 : 0;
        scene.judge(shown >= 0.9 * frames);
    }
}

} // namespace railwright::test
