#pragma once

#include "core/base/Colour.h"
#include "core/base/Maths.h"
#include "core/document/ObjectRule.h"

#include <optional>
#include <railwright/SubjectPose.h>
#include <vector>

namespace railwright {

enum class Facing : std::uint8_t { Path, Keys };
enum class BodyPlan : std::uint8_t { Automatic, Upright, FourLegged };

/// Gives a role to objects of a subject's model.
struct ModelRule : ObjectRule {
    static constexpr Kind kind = Kind::ModelRule;
};

/// The file that is drawn in place of a subject's capsule.
struct SubjectModel {
    std::string path; ///< The path is absolute while the project is open, and empty if there is no model.
    double scale = 1;
    double yaw = 0;
    std::vector<ModelRule> objects;

    bool operator==(const SubjectModel&) const = default;
};

/// The names of the clips that a model plays when it stands, walks and runs. Any of them may be empty.
struct GaitNames {
    std::string idle;
    std::string walk;
    std::string run;

    bool operator==(const GaitNames&) const = default;
};

/// An animation clip of a subject's model, played from a second of the take.
struct SubjectClip {
    static constexpr Kind kind = Kind::Clip;
    std::string name;
    double time = 0;
    std::optional<double> duration;
    double blend = 0.2;
    bool loop = false;
    double speed = 1;
    double start = 0;

    bool operator==(const SubjectClip&) const = default;
};

/// From a time on, a subject walks a rail, stands on a mark, or stays where it is and faces someone. It jumps if the
/// rail or the mark is not where it was.
struct SubjectMove {
    static constexpr Kind kind = Kind::Move;
    double time = 0;
    std::string rail;
    Vec3 position;
    double yaw = 0;
    std::string faces;
    double turn = 0;

    [[nodiscard]] bool isOnMark() const { return rail.empty() && faces.empty(); }
    [[nodiscard]] bool onlyTurns() const { return rail.empty() && !faces.empty(); }

    bool operator==(const SubjectMove&) const = default;
};

/// How far the player had turned the view by a second of a run, in degrees since its start.
struct LookKey {
    static constexpr Kind kind = Kind::Look;
    double time = 0;
    double yaw = 0;
    double pitch = 0;

    bool operator==(const LookKey&) const = default;
};

/// From a second of a run on, how the player is aiming and whom it is locked on to.
struct PlayerAction {
    static constexpr Kind kind = Kind::Action;
    /// The name of the parameter that `aim` sets.
    static constexpr std::string_view aimParameter = "aim";

    double time = 0;
    double aim = 0;
    std::string lockOn;
    bool respawn = false; ///< Whether the player has just been put somewhere else.

    bool operator==(const PlayerAction&) const = default;
};

/// How a subject moves as a player.
struct Movement {
    double speed = 8;
    double jumpHeight = 1.1;
    int jumps = 1;
    double gravity = 14;
    std::optional<double> radius;
    std::optional<double> stepHeight;

    [[nodiscard]] double radiusFor(double height) const { return radius.value_or(runtime::figureRadius(height)); }
    [[nodiscard]] double stepFor(double height) const { return stepHeight.value_or(0.28 * height); }

    bool operator==(const Movement&) const = default;
};

/// What a subject does: where it stands, what it walks and which clips it plays.
struct Staging {
    std::string rail;
    Facing facing = Facing::Path;
    Vec3 position;
    double yaw = 0;
    std::string node;
    std::vector<SubjectClip> clips;
    std::vector<SubjectMove> moves;
    std::string run;
    std::vector<LookKey> look;
    std::vector<PlayerAction> actions;

    /// The names of the rails that it walks or replays, of which some may be empty.
    [[nodiscard]] std::vector<std::string> railNames() const;

    bool operator==(const Staging&) const = default;
};

/// The staging that a sequence gives to a subject, or that a project gives to a library's subject.
struct CastMember : Staging {
    static constexpr Kind kind = Kind::CastMember;
    std::string subject;

    bool operator==(const CastMember&) const = default;
};

/// Who someone is, with the staging that they have wherever a sequence's cast does not take its place.
struct Subject : Thing, Staging {
    static constexpr Kind kind = Kind::Subject;
    double height = 1.8;
    double aimHeight = 1.5;
    std::string aimBone;
    bool grounded = false;
    bool solid = false;
    std::optional<Colour> colour;
    SubjectModel model;
    GaitNames gaits;
    Movement movement;
    BodyPlan posture = BodyPlan::Automatic;
    bool turnsHead = true;

    // The next two members are used only while a project is staged for a sequence (Cast.h).
    std::optional<Staging> ownStaging; ///< The staging that the sequence's has taken the place of.
    bool absent = false;               ///< Whether the sequence's cast lacks the subject.

    [[nodiscard]] Staging& staging() { return *this; }
    [[nodiscard]] const Staging& staging() const { return *this; }
    [[nodiscard]] bool hasModel() const { return !model.path.empty(); }
    /// Whether the subject's own rail, mark and moves place it, and not a node or a run.
    [[nodiscard]] bool isFree() const { return node.empty() && run.empty(); }
    /// Whether the subject's place or shape depends on a level's or a model's file.
    [[nodiscard]] bool usesFiles() const { return hasModel() || (run.empty() && (grounded || !node.empty())); }
    /// Returns the subject as it is played. A run takes the place of all else that says where the subject is.
    [[nodiscard]] Subject asPlayed() const;

    bool operator==(const Subject&) const = default;
};

} // namespace railwright
