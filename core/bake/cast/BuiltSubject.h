#pragma once

#include "core/bake/RecordedMotion.h"
#include "core/bake/cast/Character.h"
#include "core/bake/cast/LevelNode.h"
#include "core/rail/BuiltRail.h"

namespace railwright {

class Footing;

/// Where a subject is at any time, from its moves, a level's node or a recording.
struct Blocking {
    std::vector<runtime::Move> moves; ///< In order of time, and never empty. The first is where the subject starts.
    List<BuiltRail> rails;            ///< The rail of each move, or null for a mark or a rail that has no shape.
    Shared<LevelNode> node;
    Shared<RecordedMotion> recording; ///< Set while the user drives the subject, who then follows nothing else.
    Shared<Footing> footing;          ///< Null unless the subject is grounded.
    double height = 0;

    /// The subject's mark, before its feet are put on the floor.
    [[nodiscard]] runtime::Mark plannedAt(double time) const;
    [[nodiscard]] runtime::Mark markAt(double time) const;
    /// Gives a pose the pitch and roll of the rail that the subject is on, if it faces along that and is not grounded.
    void tilt(runtime::SubjectPose& pose, double time) const;

    /// A number that changes whenever the subject jumps to a new rail or mark.
    [[nodiscard]] std::size_t moveAt(double time) const { return recording || node ? 0 : moveIndexAt(moves, time); }
};

/// A subject that has been compiled, with its references resolved.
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

    [[nodiscard]] runtime::SubjectPose poseAt(double time) const;
    /// Whether the subject is a mere capsule that walks a certain rail at a time.
    [[nodiscard]] bool standsInOn(const Shared<BuiltRail>& path, double time) const {
        return path && !source->hasModel() && !blocking->recording && blocking->rails[blocking->moveAt(time)] == path;
    }
    /// How far the player has turned the view by a time, since the start.
    [[nodiscard]] runtime::LookInput lookAt(double time) const;
    /// The actions of the run that is being driven or replayed.
    [[nodiscard]] const std::vector<PlayerAction>& playedActions() const {
        return blocking->recording ? blocking->recording->actions : actions;
    }

    /// How the player is aiming at a time, and whom it is locked on to.
    [[nodiscard]] const PlayerAction& actionAt(double time) const;

    /// How many times the subject has jumped to another rail or mark, or has respawned, by a time.
    [[nodiscard]] std::size_t teleportsBy(double time) const;

    /// Points on the subject's real shape, of which there are none for a capsule.
    [[nodiscard]] BodyPoints bodyPointsAt(double time) const;
    /// The second at which the subject's last move or clip ends, if it has any beyond its first rail.
    [[nodiscard]] std::optional<double> lastAction() const;
    /// The second by which the subject has done all that it does, which is 0 for one who only stands.
    [[nodiscard]] double busyUntil() const;
};

} // namespace railwright
