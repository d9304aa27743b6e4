// The subject's part of the field table.

#include "core/document/FieldBinding.h"

namespace railwright {

namespace {

using namespace table;

bool isStaged(const Subject& subject) {
    return subject.run.empty();
}
bool isFree(const Subject& subject) {
    return subject.isFree();
}
bool stands(const Subject& subject) {
    return isFree(subject) && subject.rail.empty();
}
bool hasModel(const Subject& subject) {
    return subject.hasModel();
}
bool isOnMark(const SubjectMove& move) {
    return move.isOnMark();
}
bool walksNoRail(const SubjectMove& move) {
    return move.rail.empty();
}

FieldOf<Subject> gait(std::string_view key, std::string_view label, std::string_view help,
                      std::string GaitNames::* member) {
    return field<Subject>(inFile(key, label, help), &Subject::gaits, member).when(hasModel);
}

} // namespace

template <>
const std::vector<FieldOf<Subject>>& fieldsOf() {
    static const auto fields = thing<Subject>({
        field<Subject>(reference("rail", "Walks", Kind::Rail, "The rail that its feet follow. With none, it stands."),
                       &Subject::rail)
            .when(isFree),
        field<Subject>(choice("facing", "Faces", {{"path", "Along the rail"}, {"keys", "By the points' yaw keys"}},
                              "Keys let it back up and turn on the spot, as in a recorded run."),
                       &Subject::facing)
            .when([](const Subject& subject) {
                return isFree(subject) && !(subject.rail.empty() && std::ranges::all_of(subject.moves, walksNoRail));
            }),
        field<Subject>(inFile("node", "Goes with",
                              "A node of an animated level that it goes with in place of a rail, such as a vehicle or "
                              "an actor's hips."),
                       &Subject::node)
            .when(isStaged),
        field<Subject>(place("position", "Position", "Where its feet are."), &Subject::position).when(stands),
        field<Subject>(
            angle("yaw", "Yaw", anyAngle,
                  "0 faces -Z, and positive turns left. On a node, it is added to the way that the node faces."),
            &Subject::yaw)
            .when(
                [](const Subject& subject) { return stands(subject) || (isStaged(subject) && !subject.node.empty()); }),
        field<Subject>(metres("height", "Height", {0.01, 1000}, "From its feet to the top of its head."),
                       &Subject::height),
        field<Subject>(metres("aimHeight", "Aim height", {-1000, 1000}, "How far above its feet cameras look."),
                       &Subject::aimHeight)
            .when([](const Subject& subject) { return !subject.hasModel() || subject.aimBone.empty(); }),
        field<Subject>(
            inFile("aimBone", "Aim bone", "A node of the model for cameras to look at, in place of the aim height."),
            &Subject::aimBone)
            .when(hasModel),
        field<Subject>(flag("grounded", "Grounded", "Keeps its feet on the floor under its rail or its mark."),
                       &Subject::grounded)
            .when(isStaged),
        field<Subject>(
            choice("posture", "Posture",
                   {{"automatic", "By its shape"}, {"upright", "Upright"}, {"fourLegged", "Four-legged"}},
                   "A four-legged body follows the slope. By its shape, that is a long one with its feet far apart."),
            &Subject::posture)
            .when(hasModel),
        field<Subject>(flag("turnsHead", "Turns its head", "During lines, it looks at whoever speaks or is spoken to."),
                       &Subject::turnsHead)
            .when(hasModel),
        field<Subject>(reference("run", "Replays", Kind::Rail,
                                 "A kept run, which it replays exactly. With none, it has its own rail, moves and "
                                 "grounding again."),
                       &Subject::run),
        field<Subject>(
            flag("solid", "Solid", "Other subjects' cameras collide with it and can clip it, as with a truck."),
            &Subject::solid),
        field<Subject>(
            optional("automatic",
                     colour("colour", "Colour", "The colour of its capsule, its path and its lane in the timeline.")),
            &Subject::colour),
        field<Subject>({.key = "model.path",
                        .label = "File",
                        .type = FieldType::Path,
                        .help = "A glTF, GLB or FBX file to draw in place of the capsule, with its origin at the feet "
                                "and +Z forwards."},
                       &Subject::model, &SubjectModel::path),
        field<Subject>({.key = "model.scale",
                        .label = "Scale",
                        .range = {1e-6, 1e6},
                        .step = 0.002,
                        .help = "Applied after the file's own unit. 0.01 suits a model in centimetres."},
                       &Subject::model, &SubjectModel::scale)
            .when(hasModel),
        field<Subject>(angle("model.yaw", "Yaw", anyAngle, "Turns a model that does not face +Z."), &Subject::model,
                       &SubjectModel::yaw)
            .when(hasModel),
        gait("gaits.idle", "Idle", "The clip that plays while it stands.", &GaitNames::idle),
        gait("gaits.walk", "Walk", "The clip that plays while it walks, at the rate that keeps its feet from sliding.",
             &GaitNames::walk),
        gait("gaits.run", "Run", "The clip that takes over from the walk as it goes faster.", &GaitNames::run),
        field<Subject>({.key = "movement.speed",
                        .label = "Speed",
                        .unit = "m/s",
                        .range = {0.01, 1000},
                        .step = 0.02,
                        .help = "How fast it runs as a player. It walks at half of that."},
                       &Subject::movement, &Movement::speed),
        field<Subject>(
            metres("movement.jumpHeight", "Jump height", {0, 1000}, "How high one jump takes it. At 0 it never jumps."),
            &Subject::movement, &Movement::jumpHeight),
        field<Subject>({.key = "movement.jumps",
                        .label = "Jumps",
                        .type = FieldType::Whole,
                        .range = {1, 10},
                        .step = 0.05,
                        .help = "How many jumps it has before it must land. 2 is a double jump."},
                       &Subject::movement, &Movement::jumps)
            .when([](const Subject& subject) { return subject.movement.jumpHeight > 0; }),
        field<Subject>({.key = "movement.gravity",
                        .label = "Gravity",
                        .unit = "m/s²",
                        .range = {0.1, 1000},
                        .step = 0.05,
                        .help = "How fast it gathers speed as it falls."},
                       &Subject::movement, &Movement::gravity),
        field<Subject>(
            optional("by its height",
                     metres("movement.radius", "Radius", {0.001, 1000},
                            "Half the width of the narrowest gap that it fits. Left empty, a sixth of its height."),
                     0.3),
            &Subject::movement, &Movement::radius),
        field<Subject>(optional("by its height",
                                metres("movement.stepHeight", "Step height", {0, 1000},
                                       "The highest step that it walks up. Left empty, 28% of its height."),
                                0.5),
                       &Subject::movement, &Movement::stepHeight),
    });
    return fields;
}

template <>
const std::vector<FieldOf<CastMember>>& fieldsOf() {
    const auto asOnASubject = [](std::string_view key, auto member) {
        return field<CastMember>(*fieldOf<Subject>(key), member);
    };
    static const std::vector fields{
        field<CastMember>(required(reference("subject", "Subject", Kind::Subject, "Who is staged.")),
                          &CastMember::subject),
        asOnASubject("rail", &Staging::rail),
        asOnASubject("facing", &Staging::facing),
        asOnASubject("node", &Staging::node),
        asOnASubject("position", &Staging::position),
        asOnASubject("yaw", &Staging::yaw),
        asOnASubject("run", &Staging::run),
    };
    return fields;
}

template <>
const std::vector<FieldOf<SubjectClip>>& fieldsOf() {
    static const std::vector fields{
        field<SubjectClip>(required(inFile("name", "Clip", "A clip of the subject's model.")), &SubjectClip::name),
        field<SubjectClip>(required(seconds("time", "Time", "The second of the take at which the clip starts.")),
                           &SubjectClip::time),
        field<SubjectClip>(duration("How long it plays. Left empty, it plays once."), &SubjectClip::duration),
        field<SubjectClip>({.key = "speed",
                            .label = "Speed",
                            .range = {0.01, 100},
                            .step = 0.005,
                            .help = "How many times faster than in its file the clip plays."},
                           &SubjectClip::speed),
        field<SubjectClip>(seconds("start", "Start", "The second of the clip itself at which it begins."),
                           &SubjectClip::start),
        field<SubjectClip>(
            seconds("blend", "Blend", "How long it takes to fade in, and to fade out, within its duration."),
            &SubjectClip::blend),
        field<SubjectClip>(
            flag("loop", "Loop", "Repeats the clip for its duration, and otherwise holds its last pose."),
            &SubjectClip::loop),
    };
    return fields;
}

template <>
const std::vector<FieldOf<SubjectMove>>& fieldsOf() {
    static const std::vector fields{
        field<SubjectMove>(required(seconds("time", "Time", "The second of the take at which the move begins.")),
                           &SubjectMove::time),
        field<SubjectMove>(
            reference("rail", "Walks", Kind::Rail,
                      "The rail that it walks from then on, from the start. With none, it stands on a mark."),
            &SubjectMove::rail),
        field<SubjectMove>(reference("faces", "Faces", Kind::Subject,
                                     "Whom it turns to, on the spot, as soon as it has finished any walk."),
                           &SubjectMove::faces)
            .when(walksNoRail),
        field<SubjectMove>(
            seconds("turn", "Turn", "How long it takes to come round from the way that it faced before."),
            &SubjectMove::turn),
        field<SubjectMove>(place("position", "Position", "Where its feet are."), &SubjectMove::position).when(isOnMark),
        field<SubjectMove>(angle("yaw", "Yaw", anyAngle, "0 faces -Z, and positive turns left."), &SubjectMove::yaw)
            .when(isOnMark),
    };
    return fields;
}

template <>
const std::vector<FieldOf<PlayerAction>>& fieldsOf() {
    static const std::vector fields{
        field<PlayerAction>(required(seconds("time", "Time", "The second of the take from which the rest holds.")),
                            &PlayerAction::time),
        field<PlayerAction>(
            {.key = "aim",
             .label = "Aim",
             .range = {-1, 1},
             .help = "The parameter aim: 1 over the right shoulder, -1 over the left, and 0 while not aiming."},
            &PlayerAction::aim),
        field<PlayerAction>(
            reference("lockOn", "Locked on to", Kind::Subject, "Whom an orbit camera keeps in the picture."),
            &PlayerAction::lockOn),
        field<PlayerAction>(
            flag("respawn", "Respawn", "The player has just been put somewhere else, so its cameras cut."),
            &PlayerAction::respawn),
    };
    return fields;
}

template <>
const std::vector<FieldOf<LookKey>>& fieldsOf() {
    constexpr Range anyTurn{-1e9, 1e9};
    static const std::vector fields{
        field<LookKey>(required(seconds("time", "Time", "The second of the take.")), &LookKey::time),
        field<LookKey>(angle("yaw", "Yaw", anyTurn, "How far the player has turned the view to the left by then."),
                       &LookKey::yaw),
        field<LookKey>(angle("pitch", "Pitch", anyTurn, "How far the player has turned the view upwards by then."),
                       &LookKey::pitch),
    };
    return fields;
}

} // namespace railwright
