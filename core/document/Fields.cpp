// The field table: every setting that a project can hold.

#include "core/document/FieldBinding.h"

namespace railwright {

namespace {

using binding::field;
using runtime::Body;
using runtime::Lens;

constexpr Range fovRange{1, 179};
constexpr Range pitchRange{-90, 90};
constexpr Range anyAngle{-36000, 36000};

Field metres(std::string_view key, std::string_view label, Range range, std::string_view help) {
    return {.key = key, .label = label, .unit = "m", .range = range, .help = help};
}

Field seconds(std::string_view key, std::string_view label, std::string_view help) {
    return {.key = key, .label = label, .unit = "s", .range = {0, 86400}, .help = help};
}

Field angle(std::string_view key, std::string_view label, Range range, std::string_view help) {
    return {.key = key, .label = label, .unit = "°", .range = range, .step = 0.25, .help = help};
}

Field place(std::string_view key, std::string_view label, std::string_view help) {
    return {.key = key,
            .label = label,
            .type = FieldType::Vector,
            .unit = "m",
            .range = {-worldLimit, worldLimit},
            .help = help};
}

Field choice(std::string_view key, std::string_view label, std::vector<Choice> choices, std::string_view help) {
    return {.key = key, .label = label, .type = FieldType::Choice, .choices = std::move(choices), .help = help};
}

Field flag(std::string_view key, std::string_view label, std::string_view help) {
    return {.key = key, .label = label, .type = FieldType::Flag, .help = help};
}

Field reference(std::string_view key, std::string_view label, Kind kind, std::string_view help) {
    return {.key = key, .label = label, .type = FieldType::Reference, .refersTo = kind, .help = help};
}

Field turns(std::string_view key, std::string_view label) {
    return {.key = key,
            .label = label,
            .type = FieldType::Whole,
            .range = {-100, 100},
            .step = 0.05,
            .help = "Whole turns to add on the way to this key. Without them an angle goes the short way round."};
}

Field duration(std::string_view help) {
    return {.key = "duration",
            .label = "Duration",
            .unit = "s",
            .range = {0.001, 86400},
            .step = 0.02,
            .unset = "automatic",
            .firstValue = 5,
            .help = help};
}

Field note() {
    return {.key = "note", .label = "Note", .type = FieldType::Text, .help = "Free text, kept with the project."};
}

Field required(Field description) {
    description.required = true;
    return description;
}

Field optional(std::string_view unset, Field description, double firstValue = 0) {
    description.firstValue = firstValue;
    description.unset = unset;
    return description;
}

/// A thing's own fields, between those that all things have.
template <class T>
std::vector<FieldOf<T>> thing(std::vector<FieldOf<T>> fields) {
    if (T::kind != Kind::Level)
        fields.insert(fields.begin(), field<T>({.key = "name",
                                                .label = "Name",
                                                .type = FieldType::Name,
                                                .required = true,
                                                .help = "Unique within its kind. References follow a rename."},
                                               &T::name));
    fields.push_back(field<T>(flag("hidden", "Hidden", "Not drawn in the editor. Exports are unchanged."), &T::hidden));
    fields.push_back(field<T>(flag("locked", "Locked", "Cannot be clicked, moved or deleted."), &T::locked));
    fields.push_back(field<T>(note(), &T::note));
    return fields;
}

bool stands(const Subject& subject) {
    return subject.rail.empty();
}
bool isFixed(const Camera& camera) {
    return camera.body.type == BodyType::Fixed;
}
bool isSprung(const Camera& camera) {
    return camera.body.type == BodyType::Spring;
}
bool follows(const Camera& camera) {
    return camera.follows();
}
bool ridesRail(const Camera& camera) {
    return camera.ridesRail();
}
bool aimsAtPoint(const Camera& camera) {
    return camera.aimType() == AimType::Point;
}
bool aimsItself(const Camera& camera) {
    return isFixed(camera) && (camera.aimType() == AimType::Path || camera.aimType() == AimType::Keys);
}

} // namespace

template <>
const std::vector<FieldOf<Settings>>& fieldsOf() {
    static const std::vector fields{
        field<Settings>({.key = "fps",
                         .label = "Frame rate",
                         .unit = "fps",
                         .range = {1, 1000},
                         .step = 0.1,
                         .help = "How many frames a second are previewed and exported."},
                        &Settings::fps),
        field<Settings>(
            {.key = "aspect",
             .label = "Aspect",
             .type = FieldType::Aspect,
             .range = {0.05, 20},
             .choices = {{"4:3", "4:3"}, {"16:9", "16:9"}, {"21:9", "21:9"}, {"1:1", "1:1"}, {"9:16", "9:16"}},
             .help = "The picture's width to its height, from the list or typed, like 3:2 or 2.39."},
            &Settings::aspect),
    };
    return fields;
}

template <>
const std::vector<FieldOf<Level>>& fieldsOf() {
    static const auto fields = thing<Level>({
        field<Level>({.key = "path",
                      .label = "File",
                      .type = FieldType::Path,
                      .required = true,
                      .help = "A glTF, GLB, OBJ or FBX file. It is read again whenever it changes."},
                     &Level::path),
        field<Level>({.key = "scale",
                      .label = "Scale",
                      .range = {1e-6, 1e6},
                      .step = 0.002,
                      .help = "Applied after the file's own unit. 0.01 suits an OBJ in centimetres."},
                     &Level::scale),
        field<Level>(choice("up", "Up axis", {{"y", "Y"}, {"z", "Z"}},
                            "Applied after the file's own axes. Choose Z if the level lies on its side."),
                     &Level::up),
        field<Level>(place("position", "Position", "Where the level's origin stands in the game."), &Level::position),
        field<Level>(angle("yaw", "Yaw", anyAngle, "Turns the level about its origin."), &Level::yaw),
    });
    return fields;
}

template <>
const std::vector<FieldOf<Prop>>& fieldsOf() {
    static const auto fields = thing<Prop>({
        field<Prop>(choice("shape", "Shape", {{"box", "Box"}}, "The prop's form."), &Prop::shape),
        field<Prop>(required(place("position", "Position", "The centre of the prop.")), &Prop::position),
        field<Prop>({.key = "size",
                     .label = "Size",
                     .type = FieldType::Vector,
                     .unit = "m",
                     .range = {0.0001, 100000},
                     .required = true,
                     .help = "Width, height and depth, before yaw."},
                    &Prop::size),
        field<Prop>(angle("yaw", "Yaw", anyAngle, "Turns the prop about its centre."), &Prop::yaw),
        field<Prop>({.key = "colour", .label = "Colour", .type = FieldType::Colour, .help = "How it is drawn."},
                    &Prop::colour),
    });
    return fields;
}

template <>
const std::vector<FieldOf<Rail>>& fieldsOf() {
    static const auto fields = thing<Rail>({
        field<Rail>(flag("closed", "Closed", "Joins the last point to the first, and goes round again."),
                    &Rail::closed),
        field<Rail>(choice("curve", "Curve",
                           {{"centripetal", "Centripetal"}, {"uniform", "Uniform"}, {"chordal", "Chordal"}},
                           "Centripetal never loops or doubles back between points. Uniform is the textbook curve, "
                           "for evenly spaced points. Chordal swings wider."),
                    &Rail::curve),
        field<Rail>(choice("ends", "Ends", {{"through", "Through the end points"}, {"guides", "End points only steer"}},
                           "Whether the rail reaches its first and last points."),
                    &Rail::ends)
            .when([](const Rail& rail) { return !rail.closed; }),
        field<Rail>(duration("How long the ride takes. Left empty, it goes at 4 m/s."), &Rail::duration),
        field<Rail>(choice("pace", "Pace", {{"distance", "Constant speed"}, {"segment", "Equal time per segment"}},
                           "How the time is shared out. Ticks on the rail are an equal time apart."),
                    &Rail::pace),
        field<Rail>(
            choice(
                "ease", "Ease",
                {{"none", "None"}, {"in", "Start at rest"}, {"out", "End at rest"}, {"inOut", "Start and end at rest"}},
                "Whether the ride speeds up from rest and slows to it."),
            &Rail::ease),
    });
    return fields;
}

template <>
const std::vector<FieldOf<Point>>& fieldsOf() {
    static const std::vector fields{
        field<Point>(required(place("position", "Position", "Where the rail passes.")), &Point::position),
        field<Point>(
            optional("any time", seconds("time", "Time", "Be here at this second. It never changes the rail's shape.")),
            &Point::time),
        field<Point>(seconds("hold", "Hold", "Stay here this long."), &Point::hold),
        field<Point>(
            optional("no key", angle("fov", "FOV", fovRange, "The FOV here, in place of the lens's."), Lens().fov),
            &Point::fov),
        field<Point>(
            optional("no key", angle("yaw", "Yaw", anyAngle,
                                     "Where a camera aimed by keys faces: 0 is along -Z, and positive turns left.")),
            &Point::yaw),
        field<Point>(turns("yawTurns", "Yaw turns"), &Point::yawTurns).when([](const Point& point) {
            return point.yaw.has_value();
        }),
        field<Point>(optional("no key", angle("pitch", "Pitch", anyAngle, "How far a camera aimed by keys looks up.")),
                     &Point::pitch),
        field<Point>(
            optional("no key", angle("roll", "Roll", anyAngle,
                                     "The roll here, in place of the lens's. Positive tips the top to the left.")),
            &Point::roll),
        field<Point>(turns("rollTurns", "Roll turns"), &Point::rollTurns).when([](const Point& point) {
            return point.roll.has_value();
        }),
        field<Point>(note(), &Point::note),
    };
    return fields;
}

template <>
const std::vector<FieldOf<Subject>>& fieldsOf() {
    static const auto fields = thing<Subject>({
        field<Subject>(reference("rail", "Walks", Kind::Rail, "The rail that its feet follow. With none, it stands."),
                       &Subject::rail),
        field<Subject>(place("position", "Position", "Where its feet are."), &Subject::position).when(stands),
        field<Subject>(angle("yaw", "Yaw", anyAngle, "0 faces -Z, and positive turns left."), &Subject::yaw)
            .when(stands),
        field<Subject>(metres("height", "Height", {0.01, 1000}, "From its feet to the top of its head."),
                       &Subject::height),
        field<Subject>(metres("aimHeight", "Aim height", {-1000, 1000}, "How far above its feet cameras look."),
                       &Subject::aimHeight),
    });
    return fields;
}

template <>
const std::vector<FieldOf<Camera>>& fieldsOf() {
    static const auto fields = thing<Camera>({
        field<Camera>(reference("subject", "Subject", Kind::Subject, "Whom it follows or looks at."), &Camera::subject),
        field<Camera>(
            duration("The length of its take. Left empty, that of its rail, else of its subject's, else 1 s."),
            &Camera::duration),

        field<Camera>(
            required(choice("body.type", "Type",
                            {{"fixed", "Fixed"}, {"rail", "Rail"}, {"follow", "Follow"}, {"spring", "Spring"}},
                            "Fixed stands still, rail rides a rail, follow is bolted behind the subject, and spring is "
                            "pulled along behind it.")),
            &Camera::body, &Body::type),
        field<Camera>(reference("body.rail", "Rail", Kind::Rail, "The rail that it rides."), &Camera::rail)
            .when(ridesRail),
        field<Camera>(required(place("body.position", "Position", "Where it stands.")), &Camera::body, &Body::position)
            .when(isFixed),
        field<Camera>(angle("body.yaw", "Yaw", anyAngle, "0 looks along -Z, and positive turns left."), &Camera::body,
                      &Body::yaw)
            .when(aimsItself),
        field<Camera>(angle("body.pitch", "Pitch", pitchRange, "Positive looks up."), &Camera::body, &Body::pitch)
            .when(aimsItself),
        field<Camera>(
            metres("body.distance", "Distance", {-10000, 10000}, "How far behind the subject; negative is in front."),
            &Camera::body, &Body::distance)
            .when(follows),
        field<Camera>(metres("body.height", "Height", {-10000, 10000}, "How far above the subject's feet."),
                      &Camera::body, &Body::height)
            .when(follows),
        field<Camera>({.key = "body.stiffness",
                       .label = "Stiffness",
                       .unit = "1/s²",
                       .range = {0.01, 1e6},
                       .step = 0.2,
                       .help = "How hard it is pulled to its ideal place. It lags by 2 × speed ÷ √stiffness."},
                      &Camera::body, &Body::stiffness)
            .when(isSprung),
        field<Camera>(choice("body.integrator", "Integrator", {{"exact", "Exact"}, {"euler", "Euler (textbook)"}},
                             "Exact moves the same at any frame rate. Euler matches games that use the textbook step."),
                      &Camera::body, &Body::integrator)
            .when(isSprung),

        field<Camera>(
            optional("automatic", choice("aim.type", "Look",
                                         {{"subject", "At the subject"},
                                          {"path", "Along the path"},
                                          {"point", "At a point"},
                                          {"keys", "By the points' keys"}},
                                         "Automatic looks at the subject if there is one, and along the path if not.")),
            &Camera::aim),
        field<Camera>(required(place("aim.target", "Target", "The point that it looks at.")), &Camera::target)
            .when(aimsAtPoint),
        field<Camera>(choice("aim.up", "Horizon", {{"world", "Level"}, {"rail", "Carried by the rail"}},
                             "Level keeps the horizon flat. Carried by the rail goes upside down through a loop."),
                      &Camera::up)
            .when([](const Camera& camera) { return camera.ridesRail() && camera.aimType() != AimType::Keys; }),

        field<Camera>(angle("lens.fov", "FOV", fovRange, "The field of view. A rail's FOV keys take its place."),
                      &Camera::lens, &Lens::fov),
        field<Camera>(choice("lens.fovAxis", "FOV axis", {{"vertical", "Vertical"}, {"horizontal", "Horizontal"}},
                             "Which angle the FOV is, and so which is kept when the aspect changes."),
                      &Camera::lens, &Lens::fovAxis),
        field<Camera>(metres("lens.near", "Near", {0.0001, 1e6}, "Nothing nearer is drawn."), &Camera::lens,
                      &Lens::nearPlane),
        field<Camera>({.key = "lens.far",
                       .label = "Far",
                       .unit = "m",
                       .range = {0.001, 1e8},
                       .step = 1,
                       .help = "Nothing further is drawn."},
                      &Camera::lens, &Lens::farPlane),
        field<Camera>(angle("lens.roll", "Roll", anyAngle,
                            "Positive tips the top to the left. A rail's roll keys take its place."),
                      &Camera::lens, &Lens::roll),
    });
    return fields;
}

} // namespace railwright
