#pragma once

#include "core/bake/RecordedMotion.h"
#include "core/bake/cast/Character.h"
#include "core/bake/cast/LevelNode.h"
#include "core/rail/BuiltRail.h"

#include <railwright/Carry.h>

namespace railwright {

class Footing;
struct Company;

/// Where a subject is at any second of the world's time, from its moves, a level's node or a recording.
struct Blocking {
    std::vector<runtime::Move> moves; ///< In order of time, and never empty. The first is where the subject starts.
    List<BuiltRail> rails;            ///< The rail of each move, or null for a mark or a rail that has no shape.
    Shared<LevelNode> node;
    Shared<RecordedMotion> recording; ///< Set while the user drives the subject, who then follows nothing else.
    Shared<Footing> footing;          ///< Null unless the subject is grounded.
    double height = 0;
    double stance = 0;              ///< From the fore feet to the hind feet of one who follows the slope, or else 0.
    std::vector<std::size_t> jumps; ///< For each move, how many up to it do not carry on from the one before.
    std::optional<runtime::Carry> carry; ///< Takes the subject along with a sequence that is played at a place.

    /// Where one of the moves has the subject at a time.
    [[nodiscard]] runtime::Mark markOf(std::size_t move, double time) const {
        return runtime::markAt(moves[move], rails[move] ? &rails[move]->tables : nullptr, time);
    }
    /// The second at which a move's walk and turn are over.
    [[nodiscard]] double endOf(std::size_t move) const {
        return moves[move].time + std::max(rails[move] ? rails[move]->tables.duration : 0, moves[move].turnSeconds);
    }
    /// The degrees by which the subject's body points up the slope.
    [[nodiscard]] double pitchAt(double time) const;
    /// The subject's mark, before its feet are put on the floor.
    [[nodiscard]] runtime::Mark plannedAt(double time) const;
    [[nodiscard]] runtime::Mark markAt(double time) const;
    /// Gives a pose the pitch and roll of the rail that the subject is on, if it faces along that and is not grounded.
    void tilt(runtime::SubjectPose& pose, double time) const;

    [[nodiscard]] std::size_t moveAt(double time) const { return recording || node ? 0 : moveIndexAt(moves, time); }
};

/// A subject that has been compiled, with its references resolved. Its functions and its body take the screen's time.
/// Its blocking and its lists keep the world's.
struct BuiltSubject {
    Shared<Subject> source;
    Shared<BuiltRail> rail; ///< The rail that the subject starts on, or null.
    Shared<Blocking> blocking;
    Colour colour;
    Shared<Character> character;            ///< Null unless the subject has a model that has been read.
    std::vector<runtime::PlayedClip> clips; ///< In the order of the source's.
    std::vector<LookKey> look;              ///< In order of time.
    std::vector<PlayerAction> actions;      ///< In order of time.
    std::optional<NodeSolver> aimBone;
    /// The capsule or the model. Its asset is null for a subject whose only body is a part of a level.
    Instance body;
    Shared<Scene> scenery; ///< Null unless the subject is grounded or goes with a node.
    std::string problem;
    std::vector<std::size_t> moveOrder; ///< For each of the blocking's moves after the first, its index in the source.
    Shared<Scene> surroundings;         ///< For one who goes with a node, the scenery without its own body.
    WorldClock clock;
    Shared<BuiltSubject> alone; ///< Set if the scene changes what it does: the subject as it would be by itself.
    Shared<Company> company;    ///< Set along with `alone`: what it was changed by.

    [[nodiscard]] runtime::SubjectPose poseAt(double time) const;
    /// Whether the subject is a mere capsule that walks a certain rail at a time.
    [[nodiscard]] bool standsInOn(const Shared<BuiltRail>& path, double time) const {
        return path && !source->hasModel() && !blocking->recording &&
               blocking->rails[blocking->moveAt(clock.worldAt(time))] == path;
    }
    /// How far the player has turned the view by a time, since the start.
    [[nodiscard]] runtime::LookInput lookAt(double time) const;
    /// The actions of the run that is being driven or replayed.
    [[nodiscard]] const std::vector<PlayerAction>& playedActions() const {
        return blocking->recording ? blocking->recording->actions : actions;
    }

    /// How the player is aiming at a time, and whom it is locked on to.
    [[nodiscard]] const PlayerAction& actionAt(double time) const;

    /// How many times the subject has jumped to another rail or mark by a time.
    [[nodiscard]] std::size_t jumpsBy(double time) const {
        return blocking->jumps[blocking->moveAt(clock.worldAt(time))];
    }
    /// The same, with its respawns.
    [[nodiscard]] std::size_t teleportsBy(double time) const;

    /// When one of the source's moves is really made. A turn waits for a walk, and any move gives way to the next.
    [[nodiscard]] Range spanOfMove(std::size_t index) const;

    /// Points on the subject's real shape, of which there are none for a capsule.
    [[nodiscard]] BodyPoints bodyPointsAt(double time) const;
    /// The second of the world at which the subject's last move or clip ends, if it has any beyond its first rail.
    [[nodiscard]] std::optional<double> lastAction() const;
    /// The second by which the subject has done all that it does, which is 0 for one who only stands.
    [[nodiscard]] double busyUntil() const;
};

} // namespace railwright
