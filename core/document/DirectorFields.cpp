// The director's part of the field table.

#include "core/document/FieldBinding.h"

namespace railwright {

namespace {
using namespace table;

/// A transition has a shot's routes, and one more.
Field transitionRoute() {
    Field route = blendRoute();
    route.choices.push_back({"auto", "Automatic"});
    route.help = "Whether the blend goes straight, in an arc round what the cameras look at, or also round the level. "
                 "Automatic goes straight if it can, or else round the level, and cuts where there is no way.";
    return route;
}
} // namespace

template <>
const std::vector<FieldOf<Director>>& fieldsOf() {
    static const auto fields = thing<Director>({
        field<Director>(reference("subject", "Player", Kind::Subject, "Whose place chooses the camera."),
                        &Director::subject),
        field<Director>(reference("camera", "Camera", Kind::Camera, "The camera outside every zone."),
                        &Director::camera),
        field<Director>(seconds("blend", "Blend",
                                "How long a change of camera takes, unless a transition says otherwise. 0 is a cut."),
                        &Director::blend),
        field<Director>(duration("The length of its take. Left empty, that of the player's rail, else 1 s."),
                        &Director::duration),
        field<Director>({.key = "state",
                         .label = "Try state",
                         .type = FieldType::Text,
                         .help = "A game state that is set in its take and while you drive. A game starts with none."},
                        &Director::state)
            .when([](const Director& director) {
                return !director.state.empty() ||
                       std::ranges::any_of(director.zones, [](const Zone& zone) { return !zone.state.empty(); });
            }),
    });
    return fields;
}

template <>
const std::vector<FieldOf<Zone>>& fieldsOf() {
    static const std::vector fields{
        field<Zone>({.key = "name",
                     .label = "Name",
                     .type = FieldType::Name,
                     .required = true,
                     .help = "What the editor and the survey call it."},
                    &Zone::name),
        field<Zone>(required(reference("camera", "Camera", Kind::Camera,
                                       "The camera that is wanted while the player is inside.")),
                    &Zone::camera),
        field<Zone>(required(place("position", "Position", "The centre of the zone.")), &Zone::position),
        field<Zone>(
            required(extent("size", "Width, height and depth, before yaw. With an outline, only the height counts.")),
            &Zone::size),
        field<Zone>(angle("yaw", "Yaw", anyAngle, "Turns the zone about its centre."), &Zone::yaw),
        field<Zone>({.key = "outline",
                     .label = "Outline",
                     .type = FieldType::Corners,
                     .range = {-worldLimit, worldLimit},
                     .help = "Corners as x and z from its position, before yaw, in place of the box's rectangle."},
                    &Zone::outline),
        field<Zone>(
            metres("margin", "Margin", {0, 1000},
                   "The zone is left only when the player is this far outside, so that a border does not flicker."),
            &Zone::margin),
        field<Zone>(
            {.key = "priority",
             .label = "Priority",
             .range = {-1e6, 1e6},
             .step = 0.05,
             .help = "Where zones overlap, the highest priority wins, and then the zone that was entered last."},
            &Zone::priority),
        field<Zone>({.key = "state",
                     .label = "Game state",
                     .type = FieldType::Text,
                     .help = "If it is not empty, the zone counts only while the game has set a state of this name."},
                    &Zone::state),
        field<Zone>(note(), &Zone::note),
    };
    return fields;
}

template <>
const std::vector<FieldOf<Transition>>& fieldsOf() {
    const auto mayBlend = [](const Transition& transition) { return transition.blend != 0; };
    static const std::vector fields{
        field<Transition>(
            reference("from", "From", Kind::Camera, "The camera that is left. With none, it is any camera."),
            &Transition::from),
        field<Transition>(
            reference("to", "To", Kind::Camera, "The camera that takes over. With none, it is any camera."),
            &Transition::to),
        field<Transition>(
            optional("the director's", seconds("blend", "Blend", "How long the change takes. 0 is a cut."), 1),
            &Transition::blend),
        field<Transition>(blendCurve(), &Transition::curve).when(mayBlend),
        field<Transition>(transitionRoute(), &Transition::route).when(mayBlend),
    };
    return fields;
}

template <>
const std::vector<FieldOf<Start>>& fieldsOf() {
    static const std::vector fields{field<Start>(
        required(place("position", "Position", "A place on a floor, from which the survey also sets out.")),
        &Start::position)};
    return fields;
}

} // namespace railwright
